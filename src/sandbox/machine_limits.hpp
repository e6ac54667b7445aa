#pragma once

// The limits that the machine puts on us, as against those that we put on programs.

#include "sandbox/sandbox.hpp"

namespace gridjudge {

/// Raises our soft limits to the hard ones, for every sandbox to inherit.
void lift_soft_limits();

/// A run is stopped here even if its limit is higher. Were it to go on, the kernel might end
/// gridjudge, or the whole container, instead.
std::uint64_t memory_for_a_run();

/// For a run that did not give the right answer. Throws a MachineError that names the cause, if
/// the machine may have denied it something that `limits` allow.
void check_machine_was_fair(const ProgramRun& run, const RunLimits& limits,
                            const SandboxPlan& plan);

/// The same for a failed compiler. A compiler says so when it is denied something, so a limit is
/// blamed only if its output tells of that limit, or if it printed nothing or died of a signal.
void check_machine_was_fair_to_tool(const ProgramRun& run, const RunLimits& limits,
                                    const SandboxPlan& plan);

/// What to raise, if the message of a failure of ours tells of a limit. Otherwise empty.
std::string advice_on_limit(std::string_view message);

/// Does `step`. If it fails for a limit of the machine, the error says which.
template <class Step>
auto naming_limits(Step step) {
  try {
    return step();
  } catch (const MachineError& error) {
    throw MachineError("{}{}", error.what(), advice_on_limit(error.what()));
  }
}

}  // namespace gridjudge
