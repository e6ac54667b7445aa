#include "judge/verdict/validator.hpp"

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "judge/run/tool.hpp"
#include "problem/default_validator.hpp"

namespace gridjudge {
namespace {

constexpr const char* kInputFile = "testcase.in";
constexpr const char* kAnswerFile = "testcase.ans";
constexpr const char* kFeedbackFolder = "feedback/";

}  // namespace

void refuse_testlib_checker(Tool& tool) {
  if (!tool.may_use_testlib()) return;
  // Its exit codes can be redefined, so they prove nothing. What gives a checker away is that it
  // opens its third argument as a file, where a validator is given a folder.
  const ProgramRun run =
      tool.run({kInputFile, kAnswerFile, "absent/"}, "", {{kInputFile, ""}, {kAnswerFile, ""}});
  if (run.errors.find(R"(not found: "absent/")") == std::string::npos) return;
  throw UsageError(
      "{}: this is a testlib checker, which gridjudge does not run; give a Kattis output "
      "validator, "
      "which reads the output from standard input and exits with {} or {}",
      tool.name(), kValidatorAccepts, kValidatorRejects);
}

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
  return conclude(validator_.tool_->run(arguments(), output, files()));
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
  constexpr std::size_t kLongestMessage = 4000;
  return feedback_.contains(file) ? excerpt(trim(feedback_.at(file)), kLongestMessage) : "";
}

std::optional<double> Hearing::number_in(const std::string& file) const {
  if (!feedback_.contains(file)) return std::nullopt;
  const std::optional<double> number = parse_decimal(trim(feedback_.at(file)));
  if (!number) fail(fmt::format("wrote no number in {}, but:\n{}", file, message_in(file)));
  return number;
}

void Hearing::fail(std::string_view fault) const {
  const std::string said = message_in("judgemessage.txt");
  throw MachineError("{} {}{}{}", validator_.tool_->name(), fault, said.empty() ? "" : "\n", said);
}

}  // namespace gridjudge
