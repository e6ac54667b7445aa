#include "judge/verdict/judge.hpp"

#include <algorithm>
#include <csignal>

#include "judge/verdict/ruling.hpp"

namespace gridjudge {

CaseResult Judge::try_case(std::string_view input, std::string_view answer,
                           const CaseMarking& marking) {
  if (marking.validator == nullptr) {
    return judge_output({input, answer, marking}, [&](std::string_view output) {
      return marking.checker->judge(input, answer, output);
    });
  }
  Hearing hearing(*marking.validator, input, answer);
  for (Usage peak;;) {
    const Question pass{hearing.input(), answer, marking};
    CaseResult result = marking.validator->protocol().is_interactive
                            ? judge_dialogue(pass, hearing)
                            : judge_output(pass, std::bind_front(&Hearing::review, &hearing));
    result.usage = peak = peak.at_least(result.usage);
    if (result.verdict != Verdict::ac || !hearing.wants_another_pass()) return result;
  }
}

RunLimits Judge::limits() const {
  RunLimits limits = run_limits_for(program_);
  limits.deadline_seconds = deadline_seconds_;
  return limits;
}

CaseResult Judge::judge_output(const Question& question,
                               const std::function<Opinion(std::string_view)>& ask) {
  const CaseMarking& marking = question.marking;
  const HashSeed seed = hash_seed_for(program_.hash_order, question.input);
  const auto run_fresh = [&] {
    return run_fairly([&] {
      return sandbox_.run(program_.command_with(marking.arguments, seed), question.input, limits());
    });
  };
  Opinion opinion;
  const auto stands = [&](std::string_view output) {
    opinion = ask(output);
    return starts_ == Starts::warm_even_if_wrong ||
           mismatch_of(output, opinion, question) == Mismatch::none;
  };
  // A validator that goes from pass to pass cannot be asked twice.
  const bool may_be_warm =
      starts_ != Starts::fresh && program_.hash_order != HashOrder::by_seed_and_address &&
      (marking.validator == nullptr || !marking.validator->protocol().needs_program());
  const ProgramRun run =
      may_be_warm ? warm_runs_.run(marking.arguments, question.input, stands, run_fresh, seed)
                  : run_fresh();
  // A validator may not survive the output of a failed run. Other checkers serve for a hint.
  const bool can_ask = marking.validator == nullptr || ended_well(run, program_);
  if (!run.is_warm) opinion = can_ask ? ask(run.output) : Opinion{Mismatch::rejected};
  return judge_run(run, opinion, question, program_);
}

CaseResult Judge::judge_dialogue(const Question& question, Hearing& hearing) {
  // The input is the validator's secret, so it must not choose a hash seed that the program can
  // see.
  const Speaker program{sandbox_, program_.command_with(question.marking.arguments), limits()};
  const Speaker validator = hearing.speaker();
  ProgramRun validator_run;
  const ProgramRun run = run_fairly([&] {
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
      judge_run(run, hearing.conclude(std::move(validator_run)), question, program_);
  if (run.stopped_by == Limit::wall)
    result.hint = "flush standard output after each line that needs a reply";
  return result;
}

/// Our own load can cause a timeout or a kill, so one counts only when the program runs alone. A
/// program that had to be stopped even then gets no second chance when it is stopped for the same
/// reason.
ProgramRun Judge::run_fairly(const std::function<ProgramRun()>& run_once) {
  const auto is_in_doubt = [&](const ProgramRun& run) {
    if (run.stopped_by == Limit::starved || run.was_killed()) return true;
    return is_too_slow(run, program_) && run.stopped_by != Limit::deadline &&
           !(run.stopped_by == Limit::cpu && program_.record->stopped_for_cpu) &&
           !(run.stopped_by == Limit::wall && program_.record->stopped_for_wall);
  };
  auto shared_turn = program_.gate->together();
  ProgramRun run = run_once();
  shared_turn.unlock();
  if (!is_in_doubt(run)) return run;

  const auto turn = program_.gate->alone();
  if (!is_in_doubt(run)) return run;  // Another thread has settled it while we waited.
  run = run_once();
  run.killed_itself = run.was_killed() && program_.may_send_signals;
  if (run.stopped_by == Limit::cpu) program_.record->stopped_for_cpu = true;
  if (run.stopped_by == Limit::wall) program_.record->stopped_for_wall = true;
  return run;
}

}  // namespace gridjudge
