#include "grammar/language/regex/outline.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <optional>
#include <regex>

#include <fmt/format.h>

#include "core/text/display.hpp"
#include "grammar/language/value.hpp"

namespace gridjudge::grammar {
namespace {

constexpr std::size_t kLongestExpression = 4000;
constexpr int kDeepestGroup = 100;
constexpr std::string_view kRepetitionSigns = "*+?{";

std::size_t capped(std::size_t length) { return std::min(length, Outline::kEndless); }

[[noreturn]] void reject_expression(std::string_view cause) {
  throw ValueError(fmt::format("this is no regular expression: {}", cause));
}

Outline letter_of(const ByteSet& bytes) {
  Outline letter{.kind = Outline::Kind::letter, .first = bytes, .shortest = 1, .longest = 1};
  // A wide set, such as [^\n], is drawn only from what people can read and type.
  const bool is_wide = bytes.count() > 0x7F;
  for (int code = is_wide ? ' ' : 0; code <= (is_wide ? '~' : 0xFF); ++code) {
    if (bytes[code]) letter.letters += static_cast<char>(code);
  }
  return letter;
}

/// Checktestdata uses std::regex too, so classes and ranges mean here what they mean there.
ByteSet bytes_in_brackets(std::string_view spelling) try {
  const std::regex brackets(spelling.begin(), spelling.end(), std::regex::extended);
  ByteSet bytes;
  for (int code = 0; code <= 0xFF; ++code) {
    const auto byte = static_cast<char>(code);
    bytes[code] = std::regex_match(&byte, &byte + 1, brackets);
  }
  return bytes;
} catch (const std::regex_error&) {
  reject_expression(fmt::format("{} has no closing ']', an unknown class or a bad range",
                                printable(excerpt(spelling, 40))));
}

class OutlineParser {
 public:
  explicit OutlineParser(std::string_view expression) : rest_(expression) {}

  Outline whole() && {
    Outline outline = alternatives(0);
    if (!rest_.empty()) reject_expression("a ')' has no '('");
    return outline;
  }

 private:
  bool take_if(char sign) {
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  bool is_at_one_of(std::string_view signs) const {
    return !rest_.empty() && signs.find(rest_[0]) != signs.npos;
  }

  Outline alternatives(int depth) {
    if (depth > kDeepestGroup) throw ValueError("this regular expression is too deeply nested");
    Outline node{.kind = Outline::Kind::alternatives, .shortest = Outline::kEndless};
    do {
      const Outline& part = node.parts.emplace_back(sequence(depth));
      node.first |= part.first;
      node.shortest = std::min(node.shortest, part.shortest);
      node.longest = std::max(node.longest, part.longest);
    } while (take_if('|'));
    return node;
  }

  Outline sequence(int depth) {
    Outline node;
    while (!rest_.empty() && !is_at_one_of("|)")) {
      const Outline& part = node.parts.emplace_back(term(depth));
      if (node.shortest == 0) node.first |= part.first;
      node.shortest = capped(node.shortest + part.shortest);
      node.longest = capped(node.longest + part.longest);
    }
    return node;
  }

  Outline term(int depth) {
    if (take_if('^')) return {.kind = Outline::Kind::start};
    if (take_if('$')) return {.kind = Outline::Kind::end};
    Outline node = atom(depth);
    while (is_at_one_of(kRepetitionSigns)) node = repeated(std::move(node));
    return node;
  }

  Outline atom(int depth) {
    if (is_at_one_of(kRepetitionSigns))
      reject_expression(fmt::format("'{}' has nothing before it to repeat", rest_[0]));
    if (take_if('(')) {
      Outline group = alternatives(depth + 1);
      if (!take_if(')')) reject_expression("a '(' is never closed");
      return group;
    }
    if (take_if('.')) return letter_of(ByteSet().set().reset('\0'));
    if (rest_[0] == '[') return letter_of(bytes_in_brackets(take(length_of_brackets())));
    if (take_if('\\')) require_escapable();
    return letter_of(ByteSet().set(static_cast<unsigned char>(take(1)[0])));
  }

  void require_escapable() const {
    if (rest_.empty()) reject_expression("it ends in a backslash");
    if (std::isalnum(static_cast<unsigned char>(rest_[0])) == 0) return;
    reject_expression(fmt::format(
        "Checktestdata has no \\{}; list the characters in brackets, such as [0-9]", rest_[0]));
  }

  /// A ']' that comes first is a letter, and that of [:digit:], [.a.] or [=a=] closes only itself.
  std::size_t length_of_brackets() const {
    std::size_t at = rest_.starts_with("[^") ? 2 : 1;
    do {
      const std::string_view pair = rest_.substr(at, 2);
      const std::size_t name_end = pair == "[:" || pair == "[." || pair == "[="
                                       ? rest_.find(std::string{pair[1], ']'}, at + 2)
                                       : rest_.npos;
      at = name_end == rest_.npos ? at + 1 : name_end + 2;
    } while (at < rest_.size() && rest_[at] != ']');
    return at + 1;
  }

  std::optional<std::size_t> count() {
    std::size_t number = Outline::kEndless;
    const char* const end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number).ptr;
    return take(end - rest_.data()).empty() ? std::nullopt : std::optional(capped(number));
  }

  Outline repeated(Outline part) {
    Outline node{.kind = Outline::Kind::repetition, .first = part.first};
    if (const char sign = take(1)[0]; sign == '{') {
      const std::optional<std::size_t> fewest = count();
      node.fewest = fewest.value_or(0);
      node.most = take_if(',') ? count().value_or(Outline::kEndless) : node.fewest;
      if (!fewest || node.most < node.fewest || !take_if('}'))
        reject_expression("a '{' must start a count, such as {3}, {1,9} or {2,}");
    } else {
      node.fewest = sign == '+' ? 1 : 0;
      node.most = sign == '?' ? 1 : Outline::kEndless;
    }
    node.shortest = capped(node.fewest * part.shortest);
    node.longest = capped(node.most * part.longest);
    node.parts.push_back(std::move(part));
    return node;
  }

  std::string_view rest_;
};

}  // namespace

Outline outline_of(std::string_view expression) {
  if (expression.size() > kLongestExpression)
    throw ValueError("this regular expression is too long");
  return OutlineParser(expression).whole();
}

}  // namespace gridjudge::grammar
