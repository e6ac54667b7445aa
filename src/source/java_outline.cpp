#include "source/java_outline.hpp"

#include <algorithm>
#include <span>

#include "source/lexemes.hpp"

namespace gridjudge {
namespace {

/// Follows the braces of a Java file, one declaration or statement at a time.
class JavaReader {
 public:
  explicit JavaReader(std::string_view code) {
    Lexemes head;
    int parentheses = 0;  // Braces inside them, as in an annotation, end no declaration.
    const Lexemes lexemes = lexemes_of(code);
    for (const std::string_view lexeme : lexemes) {
      parentheses += static_cast<int>(lexeme == "(") - static_cast<int>(lexeme == ")");
      if (parentheses > 0 || (lexeme != "{" && lexeme != "}" && lexeme != ";")) {
        head.push_back(lexeme);
        continue;
      }
      if (lexeme == "{") open_block(head);
      if (lexeme == "}" && !blocks_.empty()) blocks_.pop_back();
      if (lexeme == ";" && !head.empty() && head[0] == "package") read_package(head);
      head.clear();
    }
    read_used_types(lexemes);
  }

  JavaOutline outline() const {
    if (mains_.empty()) return {public_type_, "", used_types_};
    auto best = std::ranges::find(mains_, "Main");
    if (best == mains_.end()) best = std::ranges::find(mains_, public_type_);
    return {public_type_, package_ + (best == mains_.end() ? mains_[0] : *best), used_types_};
  }

 private:
  void read_package(const Lexemes& head) {
    for (const std::string_view part : std::span(head).subspan(1)) package_ += part;
    package_ += '.';
  }

  /// Finds `new Board` and `Board.move(`. A single capital is more likely a variable.
  void read_used_types(const Lexemes& lexemes) {
    for (std::size_t at = 1; at + 3 < lexemes.size(); ++at) {
      const std::string_view name = lexemes[at];
      const bool may_be_a_type = name.size() > 1 && (name[0] < 'a' || name[0] > 'z');
      const bool is_called = may_be_a_type && lexemes[at + 1] == "." && lexemes[at + 3] == "(";
      if ((lexemes[at - 1] == "new" || is_called) && !own_types_.contains(name)) {
        used_types_.emplace(name);
      }
    }
  }

  static std::string declared_type(const Lexemes& head) {
    for (std::size_t at = 0; at + 1 < head.size(); ++at) {
      const bool is_keyword = head[at] == "class" || head[at] == "interface" ||
                              head[at] == "enum" || head[at] == "record";
      if (is_keyword && is_word_byte(head[at + 1][0])) return std::string(head[at + 1]);
    }
    return "";
  }

  void open_block(const Lexemes& head) {
    const auto has = [&](std::string_view word) { return std::ranges::count(head, word) > 0; };
    const std::string outer = blocks_.empty() ? "" : blocks_.back();
    const std::string type = declared_type(head);
    own_types_.insert(type);
    if (blocks_.empty() && has("public") && public_type_.empty()) public_type_ = type;
    if (!outer.empty() && has("static") && shows_any(head, {"void main("})) {
      mains_.push_back(outer);
    }
    constexpr std::size_t kLongestName = 255;
    const bool is_member = !type.empty() && !outer.empty() && outer.size() < kLongestName;
    blocks_.push_back(is_member ? outer + "$" + type : type);
  }

  std::string package_;
  std::string public_type_;
  std::vector<std::string> blocks_;  ///< The open ones: a type's name, or empty for any other.
  std::vector<std::string> mains_;
  NameSet own_types_;
  NameSet used_types_;
};

}  // namespace

JavaOutline outline_java(std::string_view code) { return JavaReader(code).outline(); }

}  // namespace gridjudge
