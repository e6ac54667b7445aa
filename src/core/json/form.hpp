#pragma once

#include <optional>

#include <boost/json/object.hpp>

#include "core/hash.hpp"
#include "core/json/json.hpp"
#include "core/names.hpp"

namespace gridjudge {

/// Lists the fields of a JSON object once, for both writing and reading. A struct joins in with
/// `void fields_of(JsonForm&, Struct&)`, and an enum with `names_of(Enum)`, each in its namespace.
/// While writing, `fields_of` must leave the struct as it is.
class JsonForm {
 public:
  explicit JsonForm(json::object& written) : written_(&written) {}
  explicit JsonForm(const JsonField& read) : read_(read) {}

  template <class Value>
  static json::value write(const Value& value);
  template <class Value>
  static void read(const JsonField& field, Value& value);

  bool is_reading() const { return read_.has_value(); }

  template <class Value>
  void field(std::string_view key, Value& value) {
    if (read_) return read((*read_)[key], value);
    derived(key, write(value));
  }
  /// A field that is always written, but that a reader can do without.
  template <class Value>
  void lenient(std::string_view key, Value& value) {
    if (is_there(key, true)) field(key, value);
  }
  /// A field that is left out while it is empty, false or zero.
  template <class Value>
  void if_any(std::string_view key, Value& value) {
    if (is_there(key, !is_empty(value))) field(key, value);
  }
  /// A field that is written as null while it is empty, false or zero.
  template <class Value>
  void or_null(std::string_view key, Value& value) {
    derived(key, nullptr);
    if_any(key, value);
  }
  void hash(std::string_view key, std::uint64_t& hash);
  void hash_if_any(std::string_view key, std::uint64_t& hash);
  /// A seed is stored as a string, because many readers of JSON round numbers above 2^53.
  void seed(std::string_view key, std::uint64_t& seed);

  /// A nested object, whose fields are named by `list(form)`.
  template <class List>
  void group(std::string_view key, const List& list) {
    JsonForm inner = form_at(key);
    list(inner);
  }
  /// An array of objects, whose fields are named by `list(form, item)`.
  template <class Item, class List>
  void each(std::string_view key, std::vector<Item>& items, const List& list) {
    std::vector<JsonForm> entries = forms_at(key, items.size());
    if (read_) items = std::vector<Item>(entries.size());
    for (std::size_t i = 0; i < items.size(); ++i) list(entries[i], items[i]);
  }

  /// A field that follows from the others, and so is never read.
  void derived(std::string_view key, json::value value);
  /// A field with an encoding of its own. It writes `value`, or returns the field to decode.
  std::optional<JsonField> coded(std::string_view key, json::value value);

  /// While reading, this says whether the JSON has `key`. While writing, it returns `written`.
  bool is_there(std::string_view key, bool written) const;
  /// Says whether `part` has a value. While reading, it first gives it one if the JSON has `key`.
  template <class Value>
  bool is_there(std::string_view key, std::optional<Value>& part) const {
    if (read_ && read_->has(key)) part.emplace();
    return part.has_value();
  }
  /// A reader rejects the field unless this holds.
  void require(bool holds, std::string_view key, std::string_view expected) const;

 private:
  JsonForm form_at(std::string_view key);
  /// One form for each object of an array. While writing, it makes an array of `count` objects.
  std::vector<JsonForm> forms_at(std::string_view key, std::size_t count);

  template <class Value>
  static bool is_empty(const Value& value) {
    if constexpr (requires { value.empty(); }) {
      return value.empty();
    } else {
      return !static_cast<bool>(value);
    }
  }

  json::object* written_ = nullptr;
  std::optional<JsonField> read_;
};

template <class Value>
json::value JsonForm::write(const Value& value) {
  if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
    return json::value(value);
  } else if constexpr (std::is_enum_v<Value>) {
    return json::value(name_of(value));
  } else if constexpr (requires { value.has_value(); }) {
    return write(*value);
  } else if constexpr (requires { value.begin(); }) {
    json::array items;
    for (const auto& item : value) items.push_back(write(item));
    return items;
  } else {
    json::object object;
    JsonForm form(object);
    fields_of(form, const_cast<Value&>(value));
    return object;
  }
}

template <class Value>
void JsonForm::read(const JsonField& field, Value& value) {
  if constexpr (std::is_same_v<Value, std::string>) {
    value = field.string();
  } else if constexpr (std::is_same_v<Value, bool>) {
    value = field.boolean();
  } else if constexpr (std::is_floating_point_v<Value>) {
    value = field.number();
  } else if constexpr (std::is_integral_v<Value>) {
    value = std::is_signed_v<Value> ? field.integer() : field.count();
  } else if constexpr (std::is_enum_v<Value>) {
    value = static_cast<Value>(field.choice(names_of(value)));
  } else if constexpr (requires { value.has_value(); }) {
    read(field, value.emplace());
  } else if constexpr (requires { value.begin(); }) {
    for (const JsonField& item : field.items()) read(item, value.emplace_back());
  } else {
    JsonForm form(field);
    fields_of(form, value);
  }
}

}  // namespace gridjudge
