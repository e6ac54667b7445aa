#include "descendants.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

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

/// Reads /proc/ID/stat, whose fields proc(5) numbers. A thread's id gives its process's totals.
std::optional<Process> read_process(pid_t id) {
  std::array<char, 1024> text{};
  std::snprintf(text.data(), text.size(), "/proc/%d/stat", id);
  const int file = open(text.data(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return std::nullopt;
  const ssize_t size = read(file, text.data(), text.size() - 1);
  close(file);
  if (size <= 0) return std::nullopt;
  text[size] = '\0';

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
  std::array<char, 32> folder{};
  std::snprintf(folder.data(), folder.size(), "/proc/%d/task", process.id);
  for_each_id(folder.data(), [&](pid_t id) {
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
  for (std::size_t next = 0; next < found.size(); ++next) {
    if (found[next].resident_bytes == 0) find_memory_through_threads(found[next]);
    add_children_of(found[next].id);
  }
  return found;
}

}  // namespace gridjudge::supervisor
