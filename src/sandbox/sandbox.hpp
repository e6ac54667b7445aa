#pragma once

// This module runs untrusted commands within limits, and reports what they did. Start at Sandbox.
// Each one starts a small supervisor process (tools/supervisor), which starts and watches the runs;
// protocol.hpp has the messages between the two. bubblewrap.cpp or landlock.cpp decides which files
// a run can reach, and syscall_filter.cpp which system calls it can make. machine_limits.hpp tells
// a failure of the machine from one of the program.

#include <map>
#include <memory>

#include "core/system/child_process.hpp"
#include "sandbox/confinement.hpp"
#include "sandbox/limits.hpp"

namespace gridjudge {

inline constexpr const char* kProgramInSandbox = "/program";

/// What a sandbox shows, beside the system's programs and libraries. All of it is read-only.
struct SandboxPlan {
  Confinement confinement = Confinement::namespaces;
  fs::path program_folder;        ///< Optional. Runs find it at visible_program_folder().
  std::vector<fs::path> visible;  ///< Shown at their own paths.
  std::vector<fs::path> hidden;   ///< Covered up, should they lie inside something that is shown.
  std::vector<fs::path> search_path;  ///< Goes before the system's folders in PATH.
  std::uint64_t scratch_bytes = 64 * kMiB;
  Words environment;       ///< Optional. Replaces the few variables that runs get otherwise.
  fs::path helper_folder;  ///< Optional: files of our own, at visible_helper_folder().
  /// Optional: the command of a host, which is started once and then does run after run. What it is
  /// given as a run's command is an order, which it reads from descriptor 3, each word with a NUL.
  /// It ends the run by writing "EXIT_CODE MICROSECONDS PEAK_KIB" to descriptor 4. Its standard
  /// input is one file throughout, which holds each run's input from its start.
  Words host;

  bool has_own_root() const { return confinement == Confinement::namespaces; }
  fs::path visible_program_folder() const {
    return has_own_root() ? kProgramInSandbox : program_folder;
  }
  fs::path visible_helper_folder() const { return has_own_root() ? "/helper" : helper_folder; }
};

/// Files for a run's working folder, by name. A run that is given any also finds a writable folder
/// `feedback`, which is empty but for the files that are named "feedback/NAME" here.
using GivenFiles = std::map<std::string, std::string_view>;

struct ProgramRun : RunFacts {
  std::string output;
  std::string errors;  ///< The end of standard error.
  bool filled_disk = false;
  bool wrote_files = false;
  // These two are for the caller to set.
  bool killed_itself = false;
  bool is_warm = false;
  /// The regular files that were left in `feedback`, by their bare names. If together they pass
  /// the limit on output, they are cut short and `stopped_by` says so.
  std::map<std::string, std::string> feedback;
};

class Sandbox;

/// One side of a dialogue.
struct Speaker {
  Sandbox& sandbox;
  Words command;
  RunLimits limits;
  GivenFiles files;
};

/// Neither run has an `output`: the other side has read it.
struct Dialogue {
  ProgramRun program;
  ProgramRun validator;
  /// After a program that failed, this does not depend on timing: it is true if the validator
  /// ended without waiting for more from the program.
  bool validator_ended_first = false;
};

/// Runs programs, one at a time, and returns facts rather than verdicts. Starting a sandbox costs
/// as much as dozens of runs, so it is kept for as long as runs leave no trace in it. A failure of
/// the sandbox itself is a MachineError.
class Sandbox {
 public:
  explicit Sandbox(SandboxPlan plan);
  Sandbox(Sandbox&&) noexcept;
  ~Sandbox();

  /// Runs `command`, whose first word is a full path, in a working folder that holds only `files`.
  ProgramRun run(const Words& command, std::string_view input, const RunLimits& limits,
                 const GivenFiles& files = {});

  /// The working folder as we reach it, for putting files in and taking them out.
  fs::path working_folder();
  void empty_working_folder();
  /// The user id that programs run as, or 0 if they keep ours.
  std::uint32_t user();
  /// Runs a tool among the files of working_folder(). Its standard error joins its output.
  /// A failure that may be the machine's is a MachineError.
  ProgramRun run_tool(const Words& command, const RunLimits& limits);

 private:
  friend Dialogue run_dialogue(const Speaker& program, const Speaker& validator,
                               int accepting_code);
  class Supervisor;
  Supervisor& supervisor();
  Supervisor& supervisor_holding(const GivenFiles& files);

  SandboxPlan plan_;
  std::uint64_t room_for_files_ = 0;  ///< Added to the scratch space.
  std::unique_ptr<Supervisor> supervisor_;
};

/// Runs both at once, in different sandboxes, each reading what the other prints.
/// - A side sees the end of its input only once the other's end has been noted.
/// - What is printed to a side that has ended is dropped. A program that goes on for more than
///   1 MiB gets SIGPIPE; the validator never does.
/// - Waiting for a busy partner is not wall time, and a deadlock meets the program's wall limit.
/// - If the validator ends first with another than its `accepting_code`, the program is given up.
Dialogue run_dialogue(const Speaker& program, const Speaker& validator, int accepting_code);

/// Throws a MachineError with the reason and the fix, unless this machine can confine programs.
void require_sandbox(Confinement confinement);

/// True if programs run as another user among our own folders, and so cannot enter a private one.
bool needs_open_folders(Confinement confinement);

}  // namespace gridjudge
