#include "judge/verdict/validator.hpp"

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "judge/run/tool.hpp"
#include "problem/baekjoon_checker.hpp"
#include "problem/default_validator.hpp"

namespace gridjudge {
namespace {

constexpr const char* kInputFile = "testcase.in";
constexpr const char* kAnswerFile = "testcase.ans";
constexpr const char* kFeedbackFolder = "feedback/";
constexpr const char* kOutputFile = "testcase.out";
constexpr std::size_t kLongestJudgeMessage = 4000;

/// quitp() has an exit code of its own. _pc(N) exits with N, so only its message tells of it.
bool gives_partial_score(const ProgramRun& checker_run) {
  constexpr int kPoints = 7;
  return checker_run.exit_code == kPoints ||
         contains_any("\n" + checker_run.errors, {"\npartially correct ("});
}

}  // namespace

Opinion Validator::judge(std::string_view input, std::string_view answer,
                         std::string_view output) const {
  return Hearing(*this, input, answer).review(output);
}

Words Hearing::arguments() const {
  return joined({kInputFile, kAnswerFile, kFeedbackFolder}, validator_.arguments_);
}

GivenFiles Hearing::files() const {
  GivenFiles files{{kInputFile, input()}, {kAnswerFile, answer_}};
  for (const auto& [name, bytes] : feedback_) files[kFeedbackFolder + name] = bytes;
  return files;
}

Opinion Hearing::review(std::string_view output) {
  if (validator_.protocol_.is_testlib || validator_.tool_->is_testlib_checker())
    return review_by_testlib(output);
  return conclude(validator_.tool_->run(arguments(), output, files()));
}

/// The validator's arguments are left out, since testlib takes a fourth for a file to write to.
Opinion Hearing::review_by_testlib(std::string_view output) const {
  Tool& tool = *validator_.tool_;
  const auto as_given = [&](std::string_view text) {
    return validator_.protocol_.trims_blanks ? without_trailing_blanks(text) : std::string(text);
  };
  const ProgramRun run = tool.run(
      {kInputFile, kOutputFile, kAnswerFile}, "",
      {{kInputFile, input()}, {kOutputFile, as_given(output)}, {kAnswerFile, as_given(answer_)}});
  if (gives_partial_score(run)) {
    fail("gives a partial score, which gridjudge does not take from a testlib checker: " +
         tool.how_it_ended(run));
  }
  const bool rejects = run.stopped_by == Limit::none && (run.exit_code == 1 || run.exit_code == 2);
  if (!rejects && !run.succeeded()) {
    fail("is a testlib checker, and must exit with 0 to accept or with 1 or 2 to reject, but: " +
         tool.how_it_ended(run));
  }
  return {.mismatch = rejects ? Mismatch::rejected : Mismatch::none,
          .judge_message = excerpt(trim(run.errors), kLongestJudgeMessage)};
}

Speaker Hearing::speaker() const {
  return validator_.tool_->runner().speaker({.arguments = arguments(), .files = files()});
}

Opinion Hearing::conclude(ProgramRun validator_run) {
  feedback_ = std::move(validator_run.feedback);
  const int code = validator_run.exit_code;
  if (validator_run.stopped_by != Limit::none ||
      (code != kValidatorAccepts && code != kValidatorRejects)) {
    const Tool& tool = *validator_.tool_;
    fail(fmt::format("must exit with {} to accept or {} to reject{}, but: {}", kValidatorAccepts,
                     kValidatorRejects, tool.may_use_testlib() ? ", not with testlib's codes" : "",
                     tool.how_it_ended(validator_run)));
  }
  next_input_.reset();
  const int most_passes = validator_.protocol_.most_passes;
  if (auto next = feedback_.extract("nextpass.in"); next && most_passes > 1) {
    if (code != kValidatorAccepts) fail("wrote nextpass.in for an output that it rejected");
    if (++passes_ == most_passes) fail(fmt::format("asked for more than {} passes", most_passes));
    next_input_ = std::move(next.mapped());
  }
  return {.mismatch = code == kValidatorAccepts ? Mismatch::none : Mismatch::rejected,
          .judge_message = message_in("judgemessage.txt"),
          .team_message = message_in("teammessage.txt"),
          .score = number_in("score.txt"),
          .score_multiplier = number_in("score_multiplier.txt"),
          .is_final = !next_input_};
}

std::string Hearing::message_in(const std::string& file) const {
  return feedback_.contains(file) ? excerpt(trim(feedback_.at(file)), kLongestJudgeMessage) : "";
}

std::optional<double> Hearing::number_in(const std::string& file) const {
  if (!feedback_.contains(file)) return std::nullopt;
  const std::optional<double> number = parse_decimal(trim(feedback_.at(file)));
  if (!number) fail(fmt::format("wrote no number in {}, but:\n{}", file, message_in(file)));
  return number;
}

void Hearing::fail(std::string_view fault) const {
  const std::string said = message_in("judgemessage.txt");
  throw CheckerFault("{} {}{}{}", validator_.tool_->name(), fault, said.empty() ? "" : "\n", said);
}

}  // namespace gridjudge
