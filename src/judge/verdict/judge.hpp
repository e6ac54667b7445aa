#pragma once

// This module decides verdicts. Judge::try_case() has a Runner run the program, asks the case's
// checker or validator for an opinion of the output, and hands both to decide_verdict() in
// ruling.cpp. That function is where a run becomes AC, WA, TLE, MLE, OLE or RE, so start there.
// judge/grade then makes a submission's verdict from those of its cases, by the rules in groups.cpp
// if the problem has groups. It also gives CE and IE, which belong to no case.

#include "judge/run/runner.hpp"
#include "judge/verdict/marking.hpp"

namespace gridjudge {

enum class Starts : std::uint8_t {
  fresh,  ///< Only fresh runs give times that can be held against a limit.
  warm_if_safe,
  warm_even_if_wrong,  ///< For a search. The caller must confirm a failure with a fresh run.
};

struct Question;

/// Judges one program on case after case. For one thread at a time.
class Judge {
 public:
  explicit Judge(const Program& program, Starts starts = Starts::fresh)
      : program_(program), starts_(starts), runner_(program, /*reruns_alone=*/true) {}

  CaseResult try_case(std::string_view input, std::string_view answer,
                      const CaseMarking& marking = {});
  /// Later runs are stopped after this long by the clock, even within their limits, and are TLE.
  void set_deadline(double seconds) { runner_.limits.deadline_seconds = seconds; }

 private:
  /// `hearing` is null unless the case has a validator.
  CaseResult judge_output(const Question& question, Hearing* hearing);
  CaseResult judge_dialogue(const Question& question, Hearing& hearing);

  const Program& program_;
  Starts starts_;
  Runner runner_;
};

}  // namespace gridjudge
