#include "core/files/leftovers.hpp"

#include <fcntl.h>
#include <semaphore.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <set>
#include <thread>
#include <utility>

#include "core/hash.hpp"
#include "core/system/machine.hpp"
#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

constexpr std::string_view kLeftoverPrefix = ".gridjudge-";

struct Leftovers {
  std::recursive_mutex mutex;
  std::set<fs::path> paths;
  std::set<fs::path> swept_folders;
  bool watch_wanted = false;
  sem_t interrupted{};
  std::atomic<int> signal = 0;
};

/// Never destroyed, because the watching thread may outlive main().
Leftovers& leftovers() {
  static auto* const instance = new Leftovers;
  return *instance;
}

/// A signal handler cannot safely remove files, so it wakes a thread that does.
void start_watching() {
  sem_init(&leftovers().interrupted, 0, 0);
  std::thread([] {
    while (sem_wait(&leftovers().interrupted) != 0) continue;
    remove_all_leftovers();
    std::signal(leftovers().signal, SIG_DFL);
    std::raise(leftovers().signal);
  }).detach();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const auto wake = [](int number) {
      leftovers().signal = number;
      sem_post(&leftovers().interrupted);
    };
    if (std::signal(signal, wake) == SIG_IGN) std::signal(signal, SIG_IGN);  // As under nohup.
  }
}

void add_leftover(const fs::path& path) {
  leftovers().paths.insert(path);
  try {
    // The thread starts with the first leftover, so that a command without any starts faster.
    if (std::exchange(leftovers().watch_wanted, false)) start_watching();
  } catch (const std::system_error&) {
    // Where no thread can be had, the work matters more than tidying up after Ctrl-C.
  }
}

/// The start of the name of every leftover that was made since this machine booted. Machines of a
/// cluster share folders but do not always see each other's locks, so we must know which are ours.
const std::string& prefix_of_this_boot() {
  static const std::string prefix = [] {
    const std::string boot(trim(read_kernel_file("/proc/sys/kernel/random/boot_id")));
    return fmt::format("{}{}-", kLeftoverPrefix, to_hex(hash_bytes(boot)));
  }();
  return prefix;
}

bool is_leftover_name(std::string_view name) {
  const std::size_t digits = to_hex(0).size();
  return name.starts_with(kLeftoverPrefix) &&
         name.size() >= prefix_of_this_boot().size() + digits &&
         from_hex(name.substr(kLeftoverPrefix.size(), digits)) &&
         from_hex(name.substr(prefix_of_this_boot().size(), digits));
}

/// A leftover's owner holds a lock on it, which the kernel drops however the owner ends. So if we
/// can take the lock, the owner is gone. Another machine's lock may not show here, so what was made
/// under another boot is left alone for a week.
void remove_if_abandoned(const fs::path& path) {
  std::error_code error;
  const auto age = fs::file_time_type::clock::now() - fs::last_write_time(path, error);
  const bool may_be_locked_elsewhere =
      !path.filename().native().starts_with(prefix_of_this_boot()) && age < std::chrono::weeks(1);
  if (error || may_be_locked_elsewhere) return;
  const File lock(open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC), path);
  if (flock(lock.descriptor(), LOCK_EX | LOCK_NB) == 0) fs::remove_all(path, error);
}

}  // namespace

void remove_leftovers_when_interrupted() { leftovers().watch_wanted = true; }

std::unique_lock<std::recursive_mutex> hold_off_interruption() {
  return std::unique_lock(leftovers().mutex);
}

File create_leftover(const fs::path& parent, fs::file_type type) {
  remove_abandoned_leftovers(parent);
  const auto turn = hold_off_interruption();
  const bool is_folder = type == fs::file_type::directory;
  const int flags = O_CLOEXEC | (is_folder ? O_RDONLY : O_WRONLY | O_CREAT | O_EXCL);
  // Until the new entry is locked, another process may take it for abandoned and remove it. If that
  // happens, we make another.
  while (true) {
    const fs::path path = parent / (prefix_of_this_boot() + to_hex(secret_number()));
    if (is_folder && mkdir(path.c_str(), 0700) != 0) return {-1, path};
    File entry(open(path.c_str(), flags, 0666), path);
    if (entry.descriptor() < 0 && (!is_folder || errno != ENOENT)) return entry;
    flock(entry.descriptor(), LOCK_EX);  // If this fails, so does the lock that a remover needs.
    if (!fs::exists(path)) continue;
    add_leftover(path);
    return entry;
  }
}

void remove_abandoned_leftovers(const fs::path& folder) {
  const auto turn = hold_off_interruption();
  if (!leftovers().swept_folders.insert(folder).second) return;
  std::error_code ignored;
  for (const fs::path& path : fs::directory_iterator(folder.empty() ? "." : folder, ignored)) {
    if (is_leftover_name(path.filename().native())) remove_if_abandoned(path);
  }
}

void forget_leftover(const fs::path& path) {
  const auto turn = hold_off_interruption();
  leftovers().paths.erase(path);
}

void remove_all_leftovers() {
  hold_off_interruption().release();
  for (const fs::path& path : leftovers().paths) {
    // Under another name, the threads that are still at work can add nothing to it.
    const fs::path doomed = path.native() + "-gone";
    std::error_code ignored;
    fs::rename(path, doomed, ignored);
    fs::remove_all(doomed, ignored);
  }
}

}  // namespace gridjudge
