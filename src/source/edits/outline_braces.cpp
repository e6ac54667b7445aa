#include "core/text/characters.hpp"
#include "source/edits/outline.hpp"

namespace gridjudge {
namespace {

constexpr int kDeepestBlock = 100;

/// For C, C++ and Java. Only the bodies of functions have units, as much else must be constant.
class BraceOutliner {
 public:
  explicit BraceOutliner(const Code& code) : code_(code) {}

  std::vector<Unit> units() && {
    declarations({0, code_.size()}, 0);
    return std::move(units_);
  }

 private:
  Stretch inside(std::size_t open) const {
    return {open + 1, std::max(open + 1, code_.after(open) - 1)};
  }

  void add(Unit::Kind kind, Stretch tokens) {
    if (tokens.size() > 0) units_.push_back({kind, tokens});
  }

  void declarations(Stretch scope, int depth) {
    for (std::size_t at = scope.first; at < scope.end && depth < kDeepestBlock;) {
      const Stretch head{at, code_.find({at, scope.end}, {";", "{"})};
      at = code_.after(head.end);
      if (head.end == scope.end || code_[head.end] != "{" ||
          code_.find(head, {"constexpr", "consteval", "enum"}) < head.end)
        continue;
      const bool has_parameters = code_.find(head, {"("}) < head.end;
      const bool is_assigned = code_.find(head, {"="}) < head.end && !code_.holds(head, "operator");
      if (code_.find(head, {"namespace", "record"}) < head.end ||
          (!has_parameters &&
           code_.find(head, {"class", "struct", "union", "interface"}) < head.end &&
           !is_assigned)) {
        declarations(inside(head.end), depth + 1);
      } else if (has_parameters && code_.holds(inside(head.end), ";")) {
        statements(inside(head.end), depth + 1);
      }
    }
  }

  void statements(Stretch block, int depth) {
    for (std::size_t at = block.first; at < block.end && depth < kDeepestBlock;)
      at = statement({at, block.end}, depth);
  }

  /// Takes one simple statement or the head of a compound one, and returns what follows.
  std::size_t statement(Stretch rest, int depth) {
    const std::size_t at = rest.first;
    const std::string_view word = code_[at];
    if (word == "{") statements(inside(at), depth + 1);
    if (is_among(word, {"{", ";", "else", "do", "try", "finally"})) return code_.after(at);
    if (is_among(word, {"case", "default"}) || code_[at + 1] == ":")
      return code_.find(rest, {":", "->"}) + 1;
    if (word == "if" && code_[at + 1] == "constexpr") return code_.after(at + 2);
    if (code_[at + 1] == "(") {
      const std::size_t next = code_.after(at + 1);
      if (is_among(word, {"if", "while", "for"})) control_head(word, inside(at + 1));
      // A macro such as FOR(i, n) heads a statement too.
      if (is_among(word, {"if", "while", "for"}) ||
          (code_.is_name(at) && (code_[next] == "{" || code_.is_word(next))))
        return next;
    }
    if (is_among(word, {"class", "struct"}) && code_[at + 2] == "{") {
      declarations(inside(at + 2), depth + 1);
      // In C, variables of the type may follow.
      return code_.dialect() == Dialect::c ? code_.find(rest, {";"}) : code_.after(at + 2);
    }
    const Stretch whole{at, code_.find(rest, {";"})};
    if (whole.end < rest.end) simple_statement(whole, depth);
    return whole.end + 1;
  }

  void control_head(std::string_view word, Stretch head) {
    if (code_.holds(head, "{")) return;
    const std::vector<Stretch> parts = code_.split(head, {";"});
    if (word == "for" && parts.size() != 3) return;
    if (parts.size() > 1) first_values(parts[0]);
    const Stretch condition = parts[parts.size() > 1 ? 1 : 0];
    // Java must see that `while (true)` never ends.
    if (!is_declaration(condition, true) && !is_among(code_.spell(condition), {"true", "1"}))
      add(Unit::Kind::condition, condition);
  }

  void simple_statement(Stretch whole, int depth) {
    if (code_.holds(whole, ";")) {
      for (std::size_t at = whole.first; at < whole.end; ++at) {
        if (code_[at] != "{" || !code_.holds(inside(at), ";")) continue;
        // A lambda, or one of Java's anonymous classes.
        const bool is_class = code_.dialect() == Dialect::java && code_[at - 1] != "->";
        is_class ? declarations(inside(at), depth + 1) : statements(inside(at), depth + 1);
        at = code_.after(at) - 1;
      }
    } else if (is_among(code_[whole.first], {"using", "typedef", "static", "constexpr",
                                             "static_assert", "enum", "super"}) ||
               code_.spell({whole.first, whole.first + 2}) == "this(") {
      return;
    } else if (is_declaration(whole, false)) {
      first_values(whole);
    } else {
      add(Unit::Kind::statement, {whole.first, whole.end + 1});
    }
  }

  /// A type, and then a name.
  bool is_declaration(Stretch whole, bool is_condition) const {
    std::size_t at = whole.first;
    if (!code_.is_name(at) || code_[at + 1] == "instanceof") return false;
    if (is_among(code_[at], {"auto", "decltype"})) return true;
    while (is_among(code_[at + 1], {"::", "."})) at += 2;
    ++at;
    if (code_[at] == "<" && code_.is_paired(at)) at = code_.after(at);
    while (code_[at] == "::") at += 2;
    const bool has_stars = is_among(code_[at], {"*", "&", "&&"});
    while (is_among(code_[at], {"*", "&", "&&"}) || (code_[at] == "[" && code_[at + 1] == "]"))
      at = code_.after(at);
    // In a condition, `a && b` and `a * b > c` start as declarations do.
    return at < whole.end && code_.is_name(at) && code_[at] != "instanceof" &&
           (!has_stars || !is_condition || code_[at + 1] == "=");
  }

  void first_values(Stretch declaration) {
    const bool is_constant = is_among(code_[declaration.first], {"const", "final"});
    for (const Stretch part : code_.split(declaration, {","})) {
      const Stretch value{code_.find(part, {"="}) + 1, part.end};
      if (value.first >= value.end || code_[value.first] == "{") continue;
      // A named number may be needed while compiling, as the size of an array.
      if (!is_constant || value.size() > 1) add(Unit::Kind::value, value);
    }
  }

  const Code& code_;
  std::vector<Unit> units_;
};

}  // namespace

std::vector<Unit> outline_with_braces(const Code& code) { return BraceOutliner(code).units(); }

}  // namespace gridjudge
