#include "grammar/reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "grammar/ctd_grammar.hpp"
#include "grammar/interpreter.hpp"

namespace gridjudge::grammar {
namespace {

std::string name_of_text(std::string_view text) {
  if (text.empty()) return "the end of the file";
  if (text == " ") return "a space";
  if (text == "\n") return "a line break";
  return fmt::format("'{}'", printable(excerpt(text, 30)));
}

/// The word, or the one space, with which `text` starts.
std::string_view first_word(std::string_view text) {
  return text.empty() || space_length(text) == 0 ? take_token(text)
                                                 : text.substr(0, space_length(text));
}

/// Checks a text against the grammar, and records its choices. Here an Origin is one more than the
/// offset of the last value that something depends on, so that a failed ASSERT can point at it.
class Reader final : public Interpreter {
 public:
  struct Options {
    bool keeps_tape = false;
    bool allows_more = false;
  };

  Reader(const Syntax& syntax, std::string_view text, Options options)
      : Interpreter(syntax, {.work = 100'000'000 + 100 * text.size(), .memory = 2048 * kMebibyte}),
        tape(syntax.top_slots),
        text_(text),
        options_(options) {}

  bool read() { return run(syntax_.commands, tape); }

  Tape tape;
  std::size_t at = 0;
  Diagnostic error;
  std::size_t error_place = 0;

 private:
  bool fail(std::size_t offset, const Command& command, std::string_view message) {
    error = diagnostic_at(text_, offset,
                          fmt::format("{} ({})", message, syntax_.line_of(command.place)));
    error_place = command.place;
    return false;
  }

  bool reject(std::size_t offset, const Command& command, std::string_view expected) {
    return fail(offset, command,
                fmt::format("found {}, expected {}", name_of_text(first_word(text_.substr(offset))),
                            expected));
  }

  bool skip_one_of(std::string_view bytes) {
    if (at == text_.size() || bytes.find(text_[at]) == bytes.npos) return false;
    ++at;
    return true;
  }

  std::size_t skip_digits() {
    const std::size_t start = at;
    while (at < text_.size() && is_digit(text_[at])) ++at;
    return at - start;
  }

  /// Digits without a leading zero.
  bool skip_natural() {
    const std::size_t digits = skip_digits();
    return digits == 1 || (digits > 1 && text_[at - digits] != '0');
  }

  bool skip_integer() {
    if (text_.substr(at).starts_with("-0")) return false;
    skip_one_of("-");
    return skip_natural();
  }

  bool skip_decimal(const Command& command) {
    skip_one_of("-");
    const std::size_t first = at;
    if (!skip_natural()) return false;
    const bool has_point = skip_one_of(".");
    const bool is_normal = has_point && at == first + 2 && text_[first] != '0';
    const auto decimals = static_cast<std::int64_t>(skip_digits());
    if (has_point && decimals == 0) return false;
    const bool has_exponent = command.notation != Command::Notation::fixed && skip_one_of("eE");
    if (has_exponent) skip_one_of("+-");
    if (has_exponent ? !skip_natural() : command.notation == Command::Notation::scientific)
      return false;
    if (command.operands.size() == 2) return true;
    const Value fewest = evaluate_integer(command.operands[2]).value;
    if (fewest < 0) throw ValueError("found a negative count of decimals, expected 0 or more");
    return (is_normal || !has_exponent) && decimals >= fewest &&
           decimals <= evaluate_integer(command.operands[3]).value;
  }

  std::string describe_number(const Command& command, const Value& low, const Value& high) {
    std::string text =
        command.targets.empty() ? "" : syntax_.variables[command.targets[0].number] + ", ";
    text += fmt::format("{} from {} to {}",
                        command.kind == Command::Kind::integer ? "an integer" : "a number",
                        excerpt(low.to_string(), 30), excerpt(high.to_string(), 30));
    if (command.operands.size() > 2) {
      text +=
          fmt::format(" with {} to {} decimals", evaluate(command.operands[2]).value.to_string(),
                      evaluate(command.operands[3]).value.to_string());
    }
    if (command.notation == Command::Notation::any) return text;
    return text + (command.notation == Command::Notation::fixed ? ", without an exponent"
                                                                : ", with an exponent");
  }

  bool keep(const Command& command, Step& step, std::size_t start, Value value) {
    step.command = &command;
    step.plan = Step::Plan::keep;
    step.at = start;
    step.value = std::move(value);
    return assign(command, {step.value, start + 1, &step});
  }

  bool take_number(const Command& command, Step& step, const Known& low,
                   const Known& high) override {
    const std::size_t start = at;
    const bool is_integer = command.kind == Command::Kind::integer;
    std::optional<Value> value;
    if (is_integer ? skip_integer() : skip_decimal(command)) {
      try {
        value = (is_integer ? Value::integer : Value::decimal)(text_.substr(start, at - start));
      } catch (const ValueError& too_large) {
        return fail(start, command, too_large.what());
      }
      work_ += value->weight();
    }
    if (!value || *value < low.value || *value > high.value)
      return reject(start, command, describe_number(command, low.value, high.value));
    step.low = low.value;
    step.high = high.value;
    return keep(command, step, start, std::move(*value));
  }

  bool take_regex(const Command& command, Step& step) override {
    const Pattern& pattern = pattern_of(command);
    const auto [length, steps] = pattern.match_start(text_.substr(at));
    add_work(steps / 4);
    if (!length) return reject(at, command, "a match of " + syntax_.quote(command));
    step.low = static_cast<std::int64_t>(pattern.shortest());
    step.high = static_cast<std::int64_t>(pattern.longest());
    const std::size_t start = std::exchange(at, at + *length);
    allow_memory_for(at);
    return keep(command, step, start, Value::string(std::string(text_.substr(start, *length))));
  }

  bool take_string(const Command& command, const std::string& text) override {
    if (!text_.substr(at).starts_with(text)) return reject(at, command, name_of_text(text));
    at += text.size();
    return true;
  }

  bool take_end(const Command& command) override {
    return at == text_.size() || options_.allows_more || reject(at, command, "the end of the file");
  }

  bool look_ahead(const std::string* bytes, bool /*wanted*/) override {
    if (bytes == nullptr || at == text_.size()) return bytes == nullptr && at == text_.size();
    return bytes->find(text_[at]) != std::string::npos;
  }

  Known aim(const Command& /*command*/, Step& /*step*/) override { return {}; }

  /// Where the tape is not wanted, all rounds reuse one, so a long loop takes no more memory.
  bool take_round(const Command& loop, Step& step, std::size_t round,
                  const Known& /*count*/) override {
    allow_memory_for(at);
    if ((options_.keeps_tape && !loop.only_computes) || step.rounds.empty())
      step.rounds.emplace_back(loop.round_slots);
    return run_round(loop, round, step.rounds.back());
  }

  void note_outcome(const Command& command, Step& step, std::int64_t outcome) override {
    if (command.only_computes) return;
    step.command = &command;
    step.plan = Step::Plan::keep;
    step.value = outcome;
    step.high = command.is_loop() ? std::max(outcome, kLongestOpenRun) : 1;
  }

  void note_failed_test(const Command& command, Origin origin) override {
    std::string message = syntax_.quote(command) + " does not hold";
    if (failed_unique_) message += ": its UNIQUE fails, which always rejects the input";
    if (miss_)
      message += fmt::format(": it compares {} with {}", excerpt(miss_->left.value.to_string(), 40),
                             excerpt(miss_->right.value.to_string(), 40));
    fail(origin > 0 ? origin - 1 : at, command, message);
  }

  Origin join(Origin first, Origin second) override { return std::max(first, second); }

  bool store(const Variables::Address& address, std::optional<Known> known) override {
    variables_.exchange(address, std::move(known));
    return true;
  }

  std::string_view text_;
  Options options_;
};

}  // namespace

std::optional<std::size_t> place_of_mismatch(const Syntax& syntax, std::string_view text) {
  Reader reader(syntax, text, {});
  return reader.read() ? std::nullopt : std::optional(reader.error_place);
}

std::optional<Tape> read_tape(const Syntax& syntax, std::string_view text) {
  Reader reader(syntax, text, {.keeps_tape = true});
  return reader.read() ? std::optional(std::move(reader.tape)) : std::nullopt;
}

}  // namespace gridjudge::grammar

namespace gridjudge {

std::optional<Diagnostic> CtdGrammar::validate(std::string_view text) const {
  grammar::Reader reader(*syntax_, text, {});
  return reader.read() ? std::nullopt : std::optional(reader.error);
}

std::optional<std::size_t> CtdGrammar::first_case_length(std::string_view text) const {
  grammar::Reader reader(*syntax_, text, {.allows_more = true});
  return reader.read() ? std::optional(reader.at) : std::nullopt;
}

}  // namespace gridjudge
