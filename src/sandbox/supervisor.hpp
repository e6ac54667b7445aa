#pragma once

#include <optional>

#include "core/files/scratch_folder.hpp"
#include "sandbox/protocol.hpp"
#include "sandbox/sandbox.hpp"
#include "sandbox/working_folder.hpp"

namespace gridjudge {

/// Our end of one running supervisor.
class Sandbox::Supervisor {
 public:
  explicit Supervisor(const SandboxPlan& plan);

  WorkingFolder& folder() { return *folder_; }

  ProgramRun run(const Words& command, const protocol::Conditions& conditions,
                 std::string_view input);

  /// Starts a run. Once it has ended, descriptor() is readable.
  void begin(const Words& command, const protocol::Conditions& conditions,
             const protocol::Descriptors& descriptors);
  int descriptor() const { return control_.descriptor(); }
  /// Waits for the run.
  ProgramRun finish();
  std::uint32_t user() const { return user_; }

 private:
  void start(const SandboxPlan& plan);
  /// A descriptor that reads `input`, and is the same open file each time.
  int refill_input(std::string_view input);
  [[noreturn]] void fail();

  // Members are destroyed from the last to the first, and this order matters: closing the socket
  // ends the process, and only then may its folder be removed.
  std::optional<ScratchFolder> own_scratch_;
  std::optional<ChildProcess> process_;
  File control_{-1, ""};
  std::optional<WorkingFolder> folder_;
  File output_ = memory_file("output");
  File failures_ = memory_file("failures");
  std::uint32_t user_ = 0;
  Words host_;
  std::optional<File> host_input_;
  std::optional<File> host_input_for_reading_;
  std::string running_;
  std::uint64_t output_limit_ = 0;
};

}  // namespace gridjudge
