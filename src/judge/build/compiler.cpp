#include "judge/build/compiler.hpp"

#include <unistd.h>

#include <tuple>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"

namespace gridjudge {
namespace {

constexpr const char* kDialectFile = ".gridjudge-dialect";
constexpr std::uint64_t kBuildScratchBytes = 256 * kMiB;

// Whatever our umask, the sandbox's user must be able to use the files. The cache's own folders
// keep other users out.
constexpr auto kReadableByAll = static_cast<fs::perms>(0755);

/// A build script may change its own files, but root's would be closed to the sandbox's user.
void hand_over(const fs::path& file, uid_t user) {
  // This fails only on a system whose one user is root, where the sandbox runs as root anyway.
  if (geteuid() == 0) std::ignore = lchown(file.c_str(), user, user);
}

void place_sources(const ProgramSource& source, const fs::path& folder, uid_t owner) {
  for (const SourceFile& file : source.files) {
    try {
      fs::path parent = folder;
      for (const fs::path& part : fs::path(file.name).parent_path()) {
        create_folders(parent /= part);
        fs::permissions(parent, fs::perms::all);
      }
      write_new_file(folder / file.name, file.code);
      fs::permissions(folder / file.name, kReadableByAll);
      hand_over(folder / file.name, owner);
    } catch (const UsageError&) {
      throw SubmissionError("the name {} is too long, or two files have it", file.name);
    }
  }
}

/// Links stay behind: seen from outside the sandbox, they would lead to the user's files.
void copy_products(const fs::path& from, const fs::path& to, std::uint64_t& room) {
  fs::permissions(to, kReadableByAll);
  for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
    const fs::path target = to / entry.path().filename();
    // The folder is also the tools' home, where Go and Swift keep their compiled libraries.
    if (entry.is_symlink() || target.filename() == ".cache") continue;
    if (entry.is_directory()) {
      create_folders(target);
      copy_products(entry, target, room);
    } else if (entry.is_regular_file()) {
      if (entry.file_size() > room) {
        throw SubmissionError("the program is larger than {} MiB", kBuildScratchBytes / kMiB);
      }
      room -= entry.file_size();
      write_new_file(target, read_file(entry, kBuildScratchBytes));
      fs::permissions(target, kReadableByAll);
    }
  }
}

/// Empty if the compiler came to its own end.
std::optional<BuildFailure> interruption_of(const ProgramRun& run, const RunLimits& limits) {
  if (run.stopped_by == Limit::cpu) {
    return BuildFailure{
        fmt::format("the build took more than {:g} s of CPU; --build-time-limit allows more",
                    limits.cpu_seconds),
        Blame::submission, true};
  }
  if (run.stopped_by == Limit::wall) {
    return BuildFailure{
        fmt::format("the build was still waiting after {:g} s; if the machine is busy or its "
                    "disk slow, raise --build-time-limit",
                    limits.wall_seconds),
        Blame::machine, true};
  }
  if (run.stopped_by == Limit::memory) {
    return BuildFailure{
        fmt::format("the build used more than {} MiB of memory", limits.memory_bytes / kMiB)};
  }
  return std::nullopt;
}

std::size_t count_errors(std::string_view output) {
  std::size_t count = 0;
  while (!output.empty()) count += take_line(output).find("error") != output.npos ? 1 : 0;
  return count;
}

SandboxPlan with_room_to_build(SandboxPlan plan) {
  plan.scratch_bytes = kBuildScratchBytes;
  return plan;
}

}  // namespace

std::string dialect_of_build(const fs::path& folder) {
  return fs::is_regular_file(folder / kDialectFile) ? read_file(folder / kDialectFile, kKiB) : "";
}

Compiler::Compiler(SandboxPlan plan) : sandbox_(with_room_to_build(std::move(plan))) {}

std::optional<BuildFailure> Compiler::compile(const ProgramSource& source, const BuildPlan& build,
                                              const fs::path& destination) {
  const RunLimits limits{.cpu_seconds = build.cpu_seconds,
                         .wall_seconds = 2 * build.cpu_seconds,
                         .memory_bytes = build.memory_mb * kMiB,
                         .tasks = 256};
  sandbox_.empty_working_folder();
  const fs::path folder = sandbox_.working_folder();
  place_sources(source, folder, sandbox_.user());

  std::optional<std::string> errors;
  std::string dialect;
  for (const BuildCommand& command : build.commands) {
    ProgramRun run;
    try {
      run = sandbox_.run_tool(command.words, limits);
    } catch (const MachineError& error) {
      return BuildFailure{error.what(), Blame::machine, true};
    }
    if (run.succeeded()) {
      errors.reset();
      dialect = command.dialect;
      break;
    }
    if (auto failure = interruption_of(run, limits)) return failure;
    // An older compiler does not know the newest dialect, which says nothing of the program.
    if (errors && run.output.find("unrecognized command") != std::string::npos) continue;
    // The wrong dialect adds errors of its own, so the message with the fewest is the best one.
    if (!errors || count_errors(run.output) <= count_errors(*errors)) errors = run.output;
  }
  if (errors) {
    return BuildFailure{is_blank(*errors) ? "the build failed without a message"
                                          : excerpt(trim(*errors), build.longest_message)};
  }
  std::uint64_t room = kBuildScratchBytes;
  copy_products(folder, destination, room);
  if (dialect.empty()) return std::nullopt;
  fs::remove_all(destination / kDialectFile);  // A hand-in may have brought a file of that name.
  write_new_file(destination / kDialectFile, dialect);
  return std::nullopt;
}

}  // namespace gridjudge
