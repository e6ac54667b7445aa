#pragma once

#include "judge/run/warm_runs.hpp"
#include "judge/verdict/marking.hpp"

namespace gridjudge {

enum class Starts : std::uint8_t {
  fresh,  ///< Only these give times that can be held against a limit.
  warm_if_safe,
  warm_even_if_wrong,  ///< For a search, whose find the caller must confirm.
};

struct Question {
  std::string_view input;
  std::string_view answer;
  const CaseMarking& marking;
};

/// Judges one program on case after case, in one sandbox. For one thread at a time.
class Judge {
 public:
  explicit Judge(const Program& program, Starts starts = Starts::fresh)
      : program_(program), starts_(starts), sandbox_(program.plan), warm_runs_(program) {}

  CaseResult try_case(std::string_view input, std::string_view answer,
                      const CaseMarking& marking = {});
  /// Later runs are stopped after this long by the clock, even within their limits, and are TLE.
  void set_deadline(double seconds) { deadline_seconds_ = seconds; }

 private:
  RunLimits limits() const;
  CaseResult judge_output(const Question& question,
                          const std::function<Opinion(std::string_view)>& ask);
  CaseResult judge_dialogue(const Question& question, Hearing& hearing);
  ProgramRun run_fairly(const std::function<ProgramRun()>& run_once);

  const Program& program_;
  Starts starts_;
  double deadline_seconds_ = RunLimits().deadline_seconds;
  Sandbox sandbox_;
  WarmRuns warm_runs_;
};

}  // namespace gridjudge
