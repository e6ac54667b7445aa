#include "judge/verdict/judge.hpp"

#include <algorithm>
#include <csignal>

#include "judge/verdict/ruling.hpp"

namespace gridjudge {

CaseResult Judge::try_case(std::string_view input, std::string_view answer,
                           const CaseMarking& marking) {
  if (marking.validator == nullptr) return judge_output({input, answer, marking}, nullptr);
  Hearing hearing(*marking.validator, input, answer);
  for (Usage peak;;) {
    const Question pass{hearing.input(), answer, marking};
    CaseResult result = marking.validator->protocol().is_interactive ? judge_dialogue(pass, hearing)
                                                                     : judge_output(pass, &hearing);
    result.usage = peak = peak.at_least(result.usage);
    if (result.verdict != Verdict::ac || !hearing.wants_another_pass()) return result;
  }
}

CaseResult Judge::judge_output(const Question& question, Hearing* hearing) {
  const CaseMarking& marking = question.marking;
  const Invocation call{marking.arguments, question.input,
                        hash_seed_for(program_.hash_order, question.input)};
  const auto ask = [&](std::string_view output) {
    return hearing != nullptr ? hearing->review(output)
                              : marking.checker->judge(question.input, question.answer, output);
  };
  Opinion opinion;
  const auto stands = [&](std::string_view output) {
    opinion = ask(output);
    return starts_ == Starts::warm_even_if_wrong ||
           mismatch_of(output, opinion, question) == Mismatch::none;
  };
  // After a warm run the validator may be asked again, about a fresh one. A validator that keeps
  // state from pass to pass does not allow that.
  const bool may_be_warm =
      starts_ != Starts::fresh && program_.hash_order != HashOrder::by_seed_and_address &&
      (marking.validator == nullptr || !marking.validator->protocol().needs_program());
  const ProgramRun run = may_be_warm ? runner_.run_warm(call, stands) : runner_.run(call);
  // A validator might crash on the output of a failed run, so it is not asked. Any other checker
  // is, because its opinion helps to choose a hint.
  const bool can_ask = marking.validator == nullptr || ended_well(run, program_);
  if (!run.is_warm) opinion = can_ask ? ask(run.output) : Opinion{Mismatch::rejected};
  return decide_verdict(run, opinion, question, program_);
}

CaseResult Judge::judge_dialogue(const Question& question, Hearing& hearing) {
  // The input is the validator's secret, so it must not choose a hash seed that the program can
  // see.
  const Speaker program = runner_.speaker({question.marking.arguments});
  const Speaker validator = hearing.speaker();
  ProgramRun validator_run;
  const ProgramRun run = runner_.rerun_if_in_doubt([&] {
    Dialogue dialogue = run_dialogue(program, validator, kValidatorAccepts);
    validator_run = std::move(dialogue.validator);
    const bool was_cut_off =
        validator_run.exit_code != kValidatorAccepts || dialogue.program.signal == SIGPIPE;
    if (!dialogue.validator_ended_first || !was_cut_off) return std::move(dialogue.program);
    // What a program does after the validator has hung up on it does not count.
    ProgramRun harmless;
    harmless.cpu_seconds = std::min(dialogue.program.cpu_seconds, program_.limits.time_seconds);
    return harmless;
  });
  CaseResult result =
      decide_verdict(run, hearing.conclude(std::move(validator_run)), question, program_);
  if (run.stopped_by == Limit::wall)
    result.hint = "flush standard output after each line that needs a reply";
  return result;
}

}  // namespace gridjudge
