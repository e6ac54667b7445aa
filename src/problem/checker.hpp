#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "core/error.hpp"
#include "core/names.hpp"

namespace gridjudge {

/// Why an answer is WA. A malformed one is not written as a plain integer where one is due. One
/// that differs in spacing has the right tokens. A validator program rejects without saying how.
enum class Mismatch : std::uint8_t { none, wrong, missing, extra, malformed, spacing, rejected };
inline constexpr std::array<std::string_view, 7> kMismatchNames = {
    "none", "wrong", "missing", "extra", "malformed", "spacing", "rejected"};
constexpr const auto& names_of(Mismatch) { return kMismatchNames; }

/// How two tokens that are not equal differ. An empty one stands for the end of its text.
Mismatch classify(std::string_view expected, std::string_view actual);

/// What a checker makes of an output. Only a validator program gives more than the mismatch.
struct Opinion {
  Mismatch mismatch = Mismatch::none;
  std::string judge_message;  ///< It may give hidden data away, so it is never for a student.
  std::string team_message;
  std::optional<double> score;
  std::optional<double> score_multiplier;
  bool is_final = true;  ///< False after a pass that another follows.
};

/// Judges outputs, and stored answers too. If it cannot reach an opinion, it throws a MachineError.
class Checker {
 public:
  virtual ~Checker() = default;

  /// What is wrong with `output`, given that `answer` is a right answer to `input`.
  virtual Opinion judge(std::string_view input, std::string_view answer,
                        std::string_view output) const = 0;

  /// True if it is a program of the problem's own. Only such a checker can break down.
  virtual bool is_program() const { return false; }
  /// True if it holds each token against the answer's, and does not look at the input. It then
  /// ignores the space between the tokens, unless it minds their layout.
  virtual bool goes_by_tokens() const { return false; }
  virtual bool minds_layout() const { return false; }
  /// True if a byte order mark, a no-break space and their kind separate tokens too.
  virtual bool takes_unicode_space() const { return false; }

  bool accepts(std::string_view input, std::string_view answer, std::string_view output) const {
    return judge(input, answer, output).mismatch == Mismatch::none;
  }
};

/// The usual checker: it splits the answer and the output on space, and demands the same tokens.
const Checker& token_checker();

/// An answer and an output, from shortly before their first difference.
struct Difference {
  std::uint64_t line = 0;  ///< In the answer, from 1; or 0 if both are shown from their start.
  std::string answer;
  std::string output;
};

/// A checker program has crashed, or has said that it cannot judge.
struct CheckerFault : MachineError {
  using Error::Error;
};

/// Like Checker::accepts(), for a mutant's output. If a validator program fails on that output, the
/// output counts as rejected, and not as a failure of the machine.
bool accepts_if_it_can(const Checker& checker, std::string_view input, std::string_view answer,
                       std::string_view output);

/// Excerpts in which the difference lies within the first `reach` bytes.
Difference first_difference(std::string_view answer, std::string_view output, std::size_t reach);

/// The start of an answer, as results keep it.
std::string answer_excerpt(std::string_view answer);

}  // namespace gridjudge
