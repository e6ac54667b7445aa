#include "source/edits/mutants.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/numbers.hpp"
#include "source/edits/scopes.hpp"

namespace gridjudge {
namespace {

using Swaps = std::multimap<std::string_view, std::string_view>;

/// The swaps of a comparison move its boundary by one in each direction, as off-by-one errors do.
const Swaps kOperatorSwaps{
    {"<", "<="},  {"<", "+ 1 <"},   {"<=", "<"},  {"<=", "<= 1 +"}, {">", ">="},   {">", "> 1 +"},
    {">=", ">"},  {">=", "+ 1 >="}, {">=", "=="}, {"==", "!="},     {"==", ">="},  {"==", "<="},
    {"!=", "=="}, {"&&", "||"},     {"||", "&&"}, {"and", "or"},    {"or", "and"}, {"+", "-"},
    {"-", "+"},   {"*", "+"},       {"/", "*"},   {"//", "*"},      {"%", "+"},    {"+=", "-="},
    {"+=", "="},  {"-=", "+="},     {"^=", "|="}};
const Swaps kWordSwaps{{"true", "false"},         {"false", "true"},        {"True", "False"},
                       {"False", "True"},         {"min", "max"},           {"max", "min"},
                       {"front", "back"},         {"back", "front"},        {"popleft", "pop"},
                       {"pollFirst", "pollLast"}, {"pollLast", "pollFirst"}};
const Swaps kMendingSwaps{{"<", ">"},
                          {">", "<"},
                          {"<=", ">="},
                          {">=", "<="},
                          {"<=", "=="},
                          {"-=", "="},
                          {"++", "--"},
                          {"--", "++"},
                          {"/", "%"},
                          {"%", "/"},
                          {"pop", "popleft"},
                          {"append", "appendleft"},
                          {"push_back", "push_front"},
                          {"push_front", "push_back"},
                          {"pop_back", "pop_front"},
                          {"pop_front", "pop_back"}};

bool is_comparison(std::string_view token) { return is_among(token, {"<", "<=", ">", ">="}); }

class Mutator {
 public:
  Mutator(const Code& code, Edits edits) : code_(code), scopes_(code), edits_(edits) {
    for (std::size_t at = 0; at < code.size(); ++at) {
      const bool are_indices = code[at] == "[" &&
                               code.spell({at + 2, std::min(at + 4, code.size())}) == "][" &&
                               code[at + 5] == "]";
      if (are_indices) pair_names(at + 1, at + 4);
      if (code[at] == ">>" && code[at + 2] == ">>" && is_among(code[at + 4], {">>", ";"}))
        pair_names(at + 1, at + 3);
      if (code[at] == "," && code[at + 2] == "=" && code[at + 3] == "map")
        pair_names(at - 1, at + 1);
    }
  }

  void mutate(std::size_t number, const Unit& unit) {
    unit_ = number;
    if (unit.kind == Unit::Kind::value && is_read_next(unit.tokens)) return;
    // These only make reading faster.
    if (code_.holds(unit.tokens, "sync_with_stdio") ||
        (code_.holds(unit.tokens, "tie") && !code_.holds(unit.tokens, "=")))
      return;
    if (unit.kind == Unit::Kind::statement && may_delete(unit.tokens)) add(unit.tokens, "");
    if (unit.kind == Unit::Kind::condition) drop_clauses(unit.tokens);
    // Any case would catch a mistake in reading the input, so such mutants cannot rate a test.
    const bool reads = code_.holds(unit.tokens, "cin") || code_.holds(unit.tokens, "scanf");
    for (std::size_t at = unit.tokens.first; at < unit.tokens.end; ++at) {
      if (edits_ == Edits::to_mend) mend_token(at, unit.tokens);
      if (!reads || edits_ == Edits::to_mend) mutate_token(at, unit.tokens);
    }
  }

  std::vector<Mutant> mutants;

 private:
  /// Names that stand side by side as a grid's indices or in the input are the ones that get mixed
  /// up.
  void pair_names(std::size_t first, std::size_t second) {
    if (!code_.is_name(first) || !code_.is_name(second) || code_[first] == code_[second]) return;
    twins_.emplace(code_[first], code_[second]);
    twins_.emplace(code_[second], code_[first]);
  }

  void add(Stretch replaced, std::string_view replacement) {
    mutants.push_back({unit_, replaced, std::string(replacement)});
  }

  /// The first value of a variable means nothing if input replaces it before any use.
  bool is_read_next(Stretch value) const {
    std::size_t use = value.end;
    while (use < code_.size() && code_[use] != code_[value.first - 2]) ++use;
    return code_[use - 1] == ">>" ? code_.holds({value.end, use}, "cin")
                                  : code_[use - 1] == "&" && code_.holds({value.end, use}, "scanf");
  }

  bool may_delete(Stretch statement) const {
    // In C and Java, only a bare `return` may go. Java would also refuse to build without a `throw`
    // or a variable's first assignment.
    if (code_.dialect() != Dialect::python && code_[statement.first] == "return")
      return statement.size() == 2;
    const bool may_be_first_value =
        code_[statement.first + 1] == "=" &&
        !code_.holds({statement.first + 1, statement.end}, code_[statement.first]);
    return code_.dialect() != Dialect::java ||
           (code_[statement.first] != "throw" && !may_be_first_value);
  }

  void drop_clauses(Stretch condition) {
    const std::vector<Stretch> clauses = clauses_of(code_, condition);
    for (std::size_t at = 0; at < clauses.size() && clauses.size() > 1; ++at) {
      add(at == 0 ? Stretch{clauses[0].first, clauses[1].first}
                  : Stretch{clauses[at - 1].end, clauses[at].end},
          "");
    }
  }

  void swap(std::size_t at, const Swaps& swaps, bool has_order) {
    const auto [first, last] = swaps.equal_range(code_[at]);
    for (auto each = first; each != last; ++each) {
      if (has_order || !is_comparison(each->second)) add({at, at + 1}, each->second);
    }
  }

  void exchange(Stretch first, Stretch second, std::string_view between) {
    add({first.first, second.end},
        fmt::format("{}{}{}", code_.spell(second), between, code_.spell(first)));
  }

  void mend_token(std::size_t at, Stretch unit) {
    const std::size_t next = code_.after(at);
    if (code_[at] == "[" && code_[next] == "[" && code_.after(next) <= unit.end)
      exchange({at, next}, {next, code_.after(next)}, "");
    if (code_.is_paired(at)) return;
    swap(at, kMendingSwaps, true);
    if (code_[at] == "/" && code_.dialect() == Dialect::python) add({at, at + 1}, "//");
    if (is_among(code_[at], {"+", "-"}) && code_.is_number(at + 1) && code_.ends_operand(at - 1) &&
        at > unit.first && !is_among(code_[at + 2], {"*", "/", "%", "//", "**"}))
      add({at, at + 2}, "");
    const std::size_t colon = code_.find({at + 1, unit.end}, {":"});
    if (code_[at] == "?" && colon < unit.end) {
      const std::size_t end = code_.find({colon + 1, unit.end}, {")", "]", ",", ";"});
      exchange({at + 1, colon}, {colon + 1, end}, " : ");
    }
  }

  void mutate_token(std::size_t at, Stretch unit) {
    const std::string_view token = code_[at];
    if (code_.is_paired(at)) return;
    if (at > unit.first && code_.ends_operand(at - 1) &&
        !is_among(code_[at + 1], {")", ">", ","})) {
      const auto is_text = [&](std::size_t other) { return code_[other].ends_with('"'); };
      const bool is_equality = token == "==";
      if (token != "+" || !(is_text(at - 1) || is_text(at + 1)))
        swap(at, kOperatorSwaps,
             !is_equality ||
                 (!is_text(at + 1) &&
                  !is_among(code_[at + 1], {"null", "None", "nullptr", "NULL", "true", "false"}) &&
                  !code_.holds(unit, "end")));
    }
    swap(at, kWordSwaps, true);
    if (token == "!" || (token == "not" && code_[at + 1] != "in" && code_[at - 1] != "is"))
      add({at, at + 1}, "");
    if (is_among(token, {"break", "continue"}) && code_.dialect() != Dialect::java)
      add({at, at + 1}, token == "break" ? "continue" : "break");
    const auto twin = twins_.find(token);
    const bool is_assigned = at == unit.first || is_among(code_[at + 1], {"=", "("});
    if (twin != twins_.end() && !is_assigned && !is_among(code_[at - 1], {".", "->"}) &&
        scopes_.is_known(twin->second, at))
      add({at, at + 1}, twin->second);
    // A number that is compared needs no mutants, as those of the comparison shift it by one.
    const bool is_compared =
        is_comparison(code_[at - 1]) &&
        (at + 1 == unit.end || is_among(code_[at + 1], {"&&", "||", "and", "or", ")"}));
    const bool is_template_argument = code_[at + 1].starts_with('>') && code_.is_paired(at + 1);
    const std::optional<std::int64_t> number = plain_integer(token);
    if (!number || is_compared || *number >= 1'000'000'000 || is_template_argument) return;
    add({at, at + 1}, std::to_string(*number + 1));
    add({at, at + 1},
        *number > 0 || !is_among(code_[at - 1], {"-", "+"}) ? std::to_string(*number - 1) : "(-1)");
  }

  const Code& code_;
  Scopes scopes_;
  Edits edits_;
  std::map<std::string_view, std::string_view> twins_;
  std::size_t unit_ = 0;
};

std::string on_one_line(std::string_view text) {
  constexpr std::size_t kLongestLine = 240;
  return excerpt(single_spaced(text), kLongestLine);
}

}  // namespace

std::vector<Mutant> mutants_of(const Code& code, const std::vector<Unit>& units, Edits edits,
                               std::size_t most) {
  if (edits == Edits::none) return {};
  Mutator mutator(code, edits);
  for (std::size_t unit = 0; unit < units.size(); ++unit) mutator.mutate(unit, units[unit]);
  std::vector<Mutant> sample(std::min(most, mutator.mutants.size()));
  for (std::size_t at = 0; at < sample.size(); ++at)
    sample[at] = mutator.mutants[at * mutator.mutants.size() / sample.size()];
  return sample;
}

LineEdit line_edit(const Code& code, const Mutant& mutant, std::string file) {
  const std::string_view before = code.text().substr(0, code.start_of(mutant.replaced.first));
  const std::string_view replaced =
      code.text().substr(0, code.end_of(mutant.replaced.end - 1)).substr(before.size());
  std::string_view after = code.text().substr(before.size() + replaced.size());
  const std::string start(before.substr(before.find_last_of("\r\n") + 1));
  const std::string end(take_line(after));
  const bool leaves_a_hole =
      mutant.replacement.empty() && !is_blank(start) && replaced.ends_with(';');
  return {.file = std::move(file),
          .line = static_cast<std::uint64_t>(std::ranges::count(before, '\n')) + 1,
          .before = on_one_line(start + std::string(replaced) + end),
          .after = on_one_line(start + (leaves_a_hole ? "{}" : mutant.replacement) + end)};
}

}  // namespace gridjudge
