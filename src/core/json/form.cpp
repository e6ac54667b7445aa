#include "core/json/form.hpp"

namespace gridjudge {

void JsonForm::hash(std::string_view key, std::uint64_t& hash) {
  if (const auto field = coded(key, json::value(to_hex(hash)))) hash = field->hash();
}

void JsonForm::hash_if_any(std::string_view key, std::uint64_t& hash) {
  if (is_there(key, hash != 0)) this->hash(key, hash);
}

void JsonForm::seed(std::string_view key, std::uint64_t& seed) {
  if (const auto field = coded(key, json::value(std::to_string(seed))))
    seed = field->quoted_count();
}

void JsonForm::derived(std::string_view key, json::value value) {
  if (!read_) (*written_)[key] = std::move(value);
}

std::optional<JsonField> JsonForm::coded(std::string_view key, json::value value) {
  derived(key, std::move(value));
  return read_ ? std::optional((*read_)[key]) : std::nullopt;
}

bool JsonForm::is_there(std::string_view key, bool written) const {
  return read_ ? read_->has(key) : written;
}

void JsonForm::require(bool holds, std::string_view key, std::string_view expected) const {
  if (read_ && !holds) (*read_)[key].reject(expected);
}

JsonForm JsonForm::form_at(std::string_view key) {
  return read_ ? JsonForm((*read_)[key]) : JsonForm((*written_)[key].emplace_object());
}

std::vector<JsonForm> JsonForm::forms_at(std::string_view key, std::size_t count) {
  std::vector<JsonForm> forms;
  if (read_) {
    for (const JsonField& item : (*read_)[key].items()) forms.emplace_back(item);
  } else {
    json::array& items = (*written_)[key].emplace_array();
    items.resize(count);
    for (json::value& item : items) forms.emplace_back(item.emplace_object());
  }
  return forms;
}

}  // namespace gridjudge
