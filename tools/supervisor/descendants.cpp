#include "descendants.hpp"

#include <dirent.h>
#include <fcntl.h>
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
Text read_text(pid_t id, const char* name) {
  Text text{};
  const int file = open(path_of(id, name).data(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return text;
  if (read(file, text.data(), text.size() - 1) < 0) text[0] = '\0';
  close(file);
  return text;
}

/// Reads /proc/ID/stat, whose fields proc(5) numbers. A thread's id gives its process's totals.
std::optional<Process> read_process(pid_t id) {
  Text text = read_text(id, "stat");
  // The process chooses its name (field 2), so the last bracket is the one that ends it.
  char* cursor = std::strrchr(text.data(), ')');
  if (cursor == nullptr) return std::nullopt;
  cursor += std::strlen(") S");
  std::array<long long, 25> field{};
  for (std::size_t number = 4; number < field.size(); ++number) {
    field[number] = std::strtoll(cursor, &cursor, 10);
  }
  const auto ticks = static_cast<double>(field[14] + field[15] + field[16] + field[17]);
  return Process{.id = id,
                 .parent = static_cast<pid_t>(field[4]),
                 .threads = static_cast<int>(field[20]),
                 .cpu_seconds = ticks / static_cast<double>(sysconf(_SC_CLK_TCK)),
                 .resident_bytes = static_cast<std::uint64_t>(field[24] * getpagesize())};
}

/// A process whose first thread has ended shows no memory, but its other threads do.
void find_memory_through_threads(Process& process) {
  for_each_id(path_of(process.id, "task").data(), [&](pid_t id) {
    if (process.resident_bytes > 0) return;
    if (const auto thread = read_process(id)) process.resident_bytes = thread->resident_bytes;
  });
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

double seconds_queued(const std::vector<Process>& processes) {
  long long longest_ns = 0;
  for (const Process& process : processes) {
    for_each_id(path_of(process.id, "task").data(), [&](pid_t thread) {
      const Text text = read_text(thread, "schedstat");  // Time on a core, then time queued.
      if (const char* second = std::strchr(text.data(), ' ')) {
        longest_ns = std::max(longest_ns, std::atoll(second));
      }
    });
  }
  return static_cast<double>(longest_ns) / 1e9;
}

}  // namespace gridjudge::supervisor
