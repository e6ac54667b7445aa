#include "descendants.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <linux/kcmp.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>

#include "fail.hpp"

namespace gridjudge::supervisor {
namespace {

/// Calls `visit` with each number that names an entry of `folder`.
template <class Visit>
void for_each_id(const char* folder, Visit visit) {
  DIR* entries = opendir(folder);
  if (entries == nullptr) return;
  while (const dirent* entry = readdir(entries)) {
    if (const pid_t id = std::atoi(entry->d_name); id > 0) visit(id);
  }
  closedir(entries);
}

using Text = std::array<char, 1024>;

Text path_of(pid_t id, const char* name) {
  Text path{};
  std::snprintf(path.data(), path.size(), "/proc/%d/%s", id, name);
  return path;
}

/// Empty if the process has gone.
Text read_text(const char* path) {
  Text text{};
  const int file = open(path, O_RDONLY | O_CLOEXEC);
  if (file < 0) return text;
  if (read(file, text.data(), text.size() - 1) < 0) text[0] = '\0';
  close(file);
  return text;
}

Text read_text(pid_t id, const char* name) { return read_text(path_of(id, name).data()); }

/// Reads /proc/ID/stat, whose fields proc(5) numbers. A thread's id gives its process's totals.
std::optional<Process> read_process(pid_t id) {
  Text text = read_text(id, "stat");
  // The process chooses its name (field 2), so the last bracket is the one that ends it.
  char* cursor = std::strrchr(text.data(), ')');
  if (cursor == nullptr) return std::nullopt;
  cursor += std::strlen(") S");
  const char state = cursor[-1];
  std::array<long long, 25> field{};
  for (std::size_t number = 4; number < field.size(); ++number) {
    field[number] = std::strtoll(cursor, &cursor, 10);
  }
  const auto ticks = static_cast<double>(field[14] + field[15] + field[16] + field[17]);
  return Process{.id = id,
                 .parent = static_cast<pid_t>(field[4]),
                 .threads = static_cast<int>(field[20]),
                 .cpu_seconds = ticks / static_cast<double>(sysconf(_SC_CLK_TCK)),
                 .resident_bytes = static_cast<std::uint64_t>(field[24] * getpagesize()),
                 .is_busy = state == 'R' || state == 'D'};
}

/// A process whose first thread has ended shows no memory, but its other threads do.
void find_memory_through_threads(Process& process) {
  for_each_id(path_of(process.id, "task").data(), [&](pid_t id) {
    if (process.resident_bytes > 0) return;
    process.resident_bytes = read_process(id).value_or(Process{}).resident_bytes;
    process.live_thread = id;
  });
}

/// True for the child of vfork or posix_spawn, which lives in its parent's memory until it
/// executes.
bool borrows_memory(const Process& child, const std::vector<Process>& processes) {
  const auto parent = std::ranges::find(processes, child.parent, &Process::id);
  if (parent == processes.end()) return false;
  const long order = syscall(SYS_kcmp, parent->live_thread, child.live_thread, KCMP_VM, 0, 0);
  // Some kernels and containers have no kcmp.
  return order >= 0 ? order == 0 : parent->resident_bytes == child.resident_bytes;
}

/// Each page is divided among those who share it. Files are left out, since strangers share them.
std::uint64_t share_of_memory(const Process& process) {
  const Text text = read_text(process.live_thread, "smaps_rollup");
  std::uint64_t kib = 0;
  for (const char* label : {"Pss_Anon:", "Pss_Shmem:"}) {
    const char* line = std::strstr(text.data(), label);
    // The process has gone, or does not let us read its shares. Then all its resident memory
    // counts.
    if (line == nullptr)
      return read_process(process.live_thread).value_or(Process{}).resident_bytes;
    kib += std::atoll(line + std::strlen(label));
  }
  return kib * 1024;
}

}  // namespace

std::vector<Process> descendants() {
  std::vector<Process> all;
  for_each_id("/proc", [&](pid_t id) {
    if (const auto process = read_process(id)) all.push_back(*process);
  });
  require(!all.empty(), "cannot read /proc");

  std::vector<Process> found;
  const auto add_children_of = [&](pid_t parent) {
    for (const Process& process : all) {
      if (process.parent == parent) found.push_back(process);
    }
  };
  add_children_of(getpid());
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
  for (std::size_t next = 0; next < found.size(); ++next) {
    if (found[next].resident_bytes == 0) find_memory_through_threads(found[next]);
    add_children_of(found[next].id);
  }
  return found;
}

std::vector<Thread> threads_of(const std::vector<Process>& processes) {
  std::vector<Thread> threads;
  for (const Process& process : processes) {
    for_each_id(path_of(process.id, "task").data(), [&](pid_t id) {
      const Text text = read_text(id, "schedstat");  // Time on a core, then time queued.
      if (const char* second = std::strchr(text.data(), ' ')) {
        threads.push_back({id, static_cast<double>(std::atoll(second)) / 1e9});
      }
    });
  }
  return threads;
}

bool are_asleep(const std::vector<Process>& processes) {
  bool busy = processes.empty();
  for (const Process& process : processes) {
    for_each_id(path_of(process.id, "task").data(),
                [&](pid_t id) { busy = busy || read_process(id).value_or(Process{}).is_busy; });
  }
  return !busy;
}

std::uint64_t joint_memory(const std::vector<Process>& processes) {
  std::vector<std::uint64_t> shares;
  shares.reserve(processes.size());
  for (const Process& process : processes) {
    shares.push_back(borrows_memory(process, processes) ? 0 : share_of_memory(process));
  }
  // One that ends meanwhile leaves its share to the others. A second reading keeps that share
  // from counting twice.
  std::uint64_t total = 0;
  for (std::size_t index = 0; index < shares.size(); ++index) {
    if (shares[index] > 0) total += std::min(shares[index], share_of_memory(processes[index]));
  }
  return total;
}

pid_t latest_id() {
  const Text text = read_text("/proc/loadavg");
  const char* last_field = std::strrchr(text.data(), ' ');
  return last_field != nullptr ? std::atoi(last_field) : 0;
}

}  // namespace gridjudge::supervisor
