#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gridjudge {

/// A piece of HTML. Only text and elements can make one, so users' text never becomes a tag.
class Markup {
 public:
  /// Each is a name and its value. One whose value is empty is left out.
  using Attributes = std::vector<std::pair<std::string_view, std::string>>;

  Markup() = default;
  static Markup text(std::string_view text);
  static Markup element(std::string_view tag, const Attributes& attributes, const Markup& content);

  const std::string& source() const { return source_; }
  bool is_empty() const { return source_.empty(); }

  Markup& operator+=(const Markup& more) {
    source_ += more.source_;
    return *this;
  }
  friend Markup operator+(Markup start, const Markup& more) { return start += more; }

 private:
  std::string source_;
};

/// An element with no other attribute than its `style`, which is a class and may be empty.
inline Markup tag(std::string_view name, std::string style, const Markup& content) {
  return Markup::element(name, {{"class", std::move(style)}}, content);
}

inline Markup tag(std::string_view name, std::string style, std::string_view text) {
  return tag(name, std::move(style), Markup::text(text));
}

}  // namespace gridjudge
