#include "sandbox/sandbox.hpp"

#include <bit>

#include "core/system/work_clock.hpp"
#include "sandbox/machine_limits.hpp"
#include "sandbox/supervisor.hpp"

namespace gridjudge {

Sandbox::Sandbox(SandboxPlan plan) : plan_(std::move(plan)) { lift_soft_limits(); }
Sandbox::Sandbox(Sandbox&&) noexcept = default;
Sandbox::~Sandbox() = default;

Sandbox::Supervisor& Sandbox::supervisor() {
  if (!supervisor_) {
    SandboxPlan plan = plan_;
    plan.scratch_bytes += room_for_files_;
    supervisor_ = naming_limits([&] { return std::make_unique<Supervisor>(plan); });
  }
  return *supervisor_;
}

Sandbox::Supervisor& Sandbox::supervisor_holding(const GivenFiles& files) {
  std::uint64_t size = 0;
  for (const auto& file : files) size += file.second.size();
  if (size > room_for_files_) {
    room_for_files_ = std::bit_ceil(std::max<std::uint64_t>(size, 64 * kMiB));
    supervisor_.reset();
  }
  // A run must not find what an earlier one left. Few programs write files, so after one that did
  // we start a new sandbox, which is surer than cleaning the old one.
  if (supervisor_ && !supervisor_->folder().is_untouched()) supervisor_.reset();
  WorkingFolder& folder = supervisor().folder();
  naming_limits([&] { folder.give(files); });
  return *supervisor_;
}

ProgramRun Sandbox::run(const Words& command, std::string_view input, const RunLimits& limits,
                        const GivenFiles& files) {
  ProgramRun run = supervisor_holding(files).run(command, {limits}, input);
  WorkClock::add(run.cpu_seconds);
  return run;
}

fs::path Sandbox::working_folder() { return supervisor().folder().path(); }

std::uint32_t Sandbox::user() { return supervisor().user(); }

void Sandbox::empty_working_folder() {
  if (supervisor_ && !supervisor_->folder().empty_out()) supervisor_.reset();
}

ProgramRun Sandbox::run_tool(const Words& command, const RunLimits& limits) {
  ProgramRun run = supervisor().run(command, {.limits = limits, .merge_errors = true}, "");
  if (!run.succeeded()) check_machine_was_fair_to_tool(run, limits, plan_);
  return run;
}

}  // namespace gridjudge
