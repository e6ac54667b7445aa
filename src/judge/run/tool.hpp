#pragma once

#include <future>
#include <mutex>

#include <oneapi/tbb/enumerable_thread_specific.h>

#include "judge/build/builder.hpp"
#include "judge/run/runner.hpp"

namespace gridjudge {

/// A program of the problem's own, such as a validator. It is built when it is first wanted, and
/// runs in sandboxes that no submission shares. Thread-safe. Its Builder must outlive it. If it
/// includes testlib.h and brings none, it is built with ours.
class Tool {
 public:
  Tool(Builder& builder, std::string name, ProgramSource source, const Limits& limits);

  const std::string& name() const { return name_; }
  /// It changes whenever the tool's sources or limits do.
  std::uint64_t checksum() const { return checksum_; }
  /// True if its sources mention testlib, whose programs are called and exit in ways of their own.
  bool may_use_testlib() const { return may_use_testlib_; }
  /// True if it expects to be called as a testlib checker. The first call runs it to find out. A
  /// testlib that was adapted to the Kattis format, as DOMjudge's users have it, does not count.
  bool is_testlib_checker();

  /// A tool that cannot be built is a MachineError, here and wherever it is run.
  const Program& program() const;
  /// Everything that the compiler said, if the sources do not build. Otherwise empty.
  std::optional<std::string> build_errors() const;
  ProgramRun run(const Words& arguments, std::string_view input, const GivenFiles& files = {});
  /// As Runner::run_warm(), with any output accepted. Do not use it for answers or verdicts.
  ProgramRun run_warm(const Words& arguments, std::string_view input);
  /// The calling thread's Runner, for a run that needs more than the two above offer.
  Runner& runner();
  /// Throws a MachineError if a failed run may be the machine's doing.
  void require_fair_run(const ProgramRun& run) const;
  /// Such as "exit code 1", with the end of its standard error on further lines.
  std::string how_it_ended(const ProgramRun& run) const;

 private:
  std::string name_;
  std::uint64_t checksum_;
  bool may_use_testlib_;
  std::mutex asking_;
  std::optional<bool> is_testlib_checker_;
  std::shared_future<Program> program_;
  tbb::enumerable_thread_specific<std::optional<Runner>> runners_;
};

}  // namespace gridjudge
