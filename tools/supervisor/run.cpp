#include "run.hpp"

#include <ftw.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <string_view>

#include "descendants.hpp"
#include "fail.hpp"
#include "wall_clock.hpp"

namespace gridjudge::supervisor {
namespace {

double seconds(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

struct ScratchUse {
  std::uint64_t files = 0;
  std::uint64_t bytes = 0;  ///< Counted only where no file system of its own caps them.
};

ScratchUse walked;  ///< nftw() gives its callback no other place for the sums.

int count_entry(const char* /*path*/, const struct stat* status, int kind, FTW* /*place*/) {
  // A folder that we may not read could hold anything.
  walked.files += kind == FTW_DNR ? kMostScratchFiles : 1;
  if (kind == FTW_F) walked.bytes += status->st_size;
  return walked.files > kMostScratchFiles ? 1 : 0;
}

/// What the working folder holds. Without confinement, nothing is counted.
ScratchUse scratch_use(Confinement confinement) {
  walked = {};
  struct statvfs status {};
  if (confinement == Confinement::namespaces && statvfs(".", &status) == 0)
    return {status.f_files - status.f_ffree};
  if (confinement == Confinement::landlock) nftw(".", count_entry, 16, FTW_PHYS);
  return walked;
}

class Run {
 public:
  /// `host` is null for a run that is a process of its own.
  Run(const Context& context, const protocol::Conditions& conditions, int board,
      const Outlets& outlets, Host* host)
      : context_(context),
        terms_(conditions),
        outlets_(outlets),
        host_(host),
        clock_(board, conditions.seat) {}

  protocol::Reply perform(char* const* command, std::span<const char> order, int input,
                          int output) {
    program_ = host_ != nullptr && host_->id > 0 ? host_->id : launch(command, input, output);
    if (host_ != nullptr) host_->id = program_;
    if (program_ > 0 && (host_ == nullptr || host_->send(order))) watch();
    facts_.wall_seconds = clock_.elapsed();
    if (!keep_host()) end_every_process();
    while (take_output() || take_errors()) {
    }
    if (host_ == nullptr) {
      facts_.cpu_seconds = std::max(facts_.cpu_seconds, reaped_cpu_seconds_);
      if (has_namespaces()) facts_.tasks = std::max(facts_.tasks, latest_id() - program_ + 1);
    }
    check_scratch();
    return reply_;
  }

 private:
  bool has_namespaces() const { return context_.confinement == Confinement::namespaces; }

  pid_t launch(char* const* command, int input, int output) {
    if (output < 0) output = outlets_.output.writing();
    Launch launch{
        .words = command,
        .streams = {input, output, terms_.merge_errors ? output : outlets_.errors.writing(),
                    host_ != nullptr ? host_->orders.reading() : -1,
                    host_ != nullptr ? host_->reports.writing() : -1},
        .limits = limits_,
        .setting = context_};
    const pid_t id = start(launch);
    reply_.start_error = launch.error;
    return id;
  }

  void watch() {
    // Most runs end before the first look. Without namespaces, a look reads every process there is.
    const int interval_ms = has_namespaces() ? 10 : 40;
    double next_look = interval_ms / 1e3;
    std::array<pollfd, 5> events{{{protocol::kControlDescriptor, POLLIN, 0},
                                  {outlets_.output.reading(), POLLIN, 0},
                                  {outlets_.errors.reading(), POLLIN, 0},
                                  {context_.child_ended, POLLIN, 0},
                                  {host_ != nullptr ? host_->reports.reading() : -1, POLLIN, 0}}};
    const auto& [hangup, output, errors, child_ended, report] = events;
    while (!ended_ && !has_report_ && facts_.stopped_by == Limit::none) {
      if (poll(events.data(), events.size(), interval_ms) < 0) continue;
      if (hangup.revents != 0) return;
      if (output.revents != 0) take_output();
      if (errors.revents != 0) take_errors();
      if (child_ended.revents != 0) reap_ended();
      has_report_ = report.revents != 0;
      if (!ended_ && clock_.elapsed() >= next_look) {
        look();
        next_look = clock_.elapsed() + interval_ms / 1e3;
      }
    }
  }

  /// True if the host can stay for the next run: it has reported, is within the limits and has left
  /// no other process. It reports CPU time more finely than the kernel's ticks do, but the program
  /// could forge that report, so we believe it only down to two ticks below our own measure.
  bool keep_host() {
    constexpr double kTwoTicks = 0.02;
    if (host_ == nullptr) return false;
    if (has_report_ && !ended_) {
      host_->pause();
      const std::vector<Process> processes = look();
      const RunFacts report = host_->take_report();
      facts_.exit_code = report.exit_code;
      facts_.cpu_seconds = std::max(facts_.cpu_seconds - kTwoTicks, report.cpu_seconds);
      facts_.memory_bytes = std::max(facts_.memory_bytes, report.memory_bytes);
      if (processes.size() == 1 && facts_.stopped_by == Limit::none) {
        host_->cpu_seconds = processes[0].cpu_seconds;
        return true;
      }
    }
    stop_if(true, Limit::host_lost);
    host_->id = 0;
    return false;
  }

  std::vector<Process> look() {
    double cpu_seconds = reaped_cpu_seconds_ - (host_ != nullptr ? host_->cpu_seconds : 0);
    int tasks = 0;
    std::vector<Process> processes = descendants();
    for (const Process& process : processes) {
      cpu_seconds += process.cpu_seconds;
      tasks += process.threads;
    }
    facts_.cpu_seconds = std::max(facts_.cpu_seconds, cpu_seconds);
    facts_.tasks = std::max(facts_.tasks, tasks);
    measure_memory(processes);
    stop_if(facts_.memory_bytes > limits_.memory_bytes, Limit::memory);
    stop_if(cpu_seconds > limits_.cpu_seconds, Limit::cpu);
    check_wall_time(processes);
    stop_if(clock_.elapsed() > limits_.deadline_seconds, Limit::deadline);
    stop_if(tasks > limits_.tasks, Limit::tasks);
    check_scratch();
    return processes;
  }

  /// Processes may share pages, so their memory lies between that of the largest and the sum of
  /// all. The exact figure is slow to get, so we ask only if the sum is well above the peak or the
  /// limit.
  void measure_memory(const std::vector<Process>& processes) {
    std::uint64_t& peak = facts_.memory_bytes;
    std::uint64_t sum = 0;
    for (const Process& process : processes) {
      sum += process.resident_bytes;
      peak = std::max(peak, process.resident_bytes);
    }
    if (processes.size() > 1 && sum > std::min(peak + peak / 8, limits_.memory_bytes)) {
      peak = std::max(peak, joint_memory(processes));
    }
  }

  /// Time spent waiting for a core does not count as wall time. So that a run cannot wait forever,
  /// it is stopped as starved after a very long delay.
  void check_wall_time(const std::vector<Process>& processes) {
    const auto is_late = [&] { return clock_.charged() > limits_.wall_seconds; };
    clock_.update(processes, is_late());
    clock_.tell_partner(processes, facts_.cpu_seconds);
    stop_if(is_late(), Limit::wall);
    stop_if(clock_.delay() > std::max(30 * limits_.wall_seconds, 60.0), Limit::starved);
  }

  void check_scratch() {
    const auto [files, bytes] = scratch_use(context_.confinement);
    facts_.filled_scratch |= bytes >= context_.scratch_bytes;
    stop_if(files > kMostScratchFiles, Limit::scratch_files);
    stop_if(bytes > context_.scratch_bytes, Limit::scratch_space);
  }

  void stop_if(bool passed, Limit limit) {
    if (passed && facts_.stopped_by == Limit::none) facts_.stopped_by = limit;
  }

  void count_output(std::size_t bytes) {
    output_counted_ += bytes;
    stop_if(output_counted_ > limits_.output_bytes, Limit::output);
  }

  bool take_output() {
    const std::string_view bytes = outlets_.output.read_some();
    const std::size_t kept = std::min(bytes.size(), limits_.output_bytes - reply_.output_size);
    count_output(bytes.size());
    if (kept == 0) return false;
    require(pwrite(protocol::kOutputDescriptor, bytes.data(), kept, reply_.output_size) ==
                static_cast<ssize_t>(kept),
            "cannot store the program's output");
    reply_.output_size += kept;
    return true;
  }

  bool take_errors() {
    std::string_view bytes = outlets_.errors.read_some();
    if (limits_.errors_are_output) count_output(bytes.size());
    auto& tail = reply_.errors;
    if (bytes.size() > tail.size()) bytes.remove_prefix(bytes.size() - tail.size());
    const std::size_t kept = std::min(reply_.errors_size, tail.size() - bytes.size());
    std::memmove(tail.data(), tail.data() + reply_.errors_size - kept, kept);
    reply_.errors_size = kept + bytes.copy(tail.data() + kept, bytes.size());
    return !bytes.empty();
  }

  /// Collects one child, and returns what wait4 does.
  pid_t reap(int options) {
    int status = 0;
    rusage usage{};
    const pid_t child = wait4(-1, &status, options | __WALL, &usage);
    if (child <= 0) return child;
    reaped_cpu_seconds_ += seconds(usage.ru_utime) + seconds(usage.ru_stime);
    facts_.memory_bytes = std::max<std::uint64_t>(facts_.memory_bytes, usage.ru_maxrss * 1024);
    if (child == program_) {
      ended_ = true;
      facts_.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
      facts_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    }
    return child;
  }

  void reap_ended() {
    signalfd_siginfo notice{};
    if (read(context_.child_ended, &notice, sizeof notice) < 0) return;
    while (!ended_ && reap(WNOHANG) > 0) {
    }
  }

  /// Orphans become our children, so having no child means that nothing is left.
  void end_every_process() {
    for (pid_t child = reap(WNOHANG); child >= 0; child = reap(WNOHANG)) {
      if (child > 0) continue;
      if (context_.is_alone) {
        kill(-1, SIGKILL);
      } else if (context_.confinement == Confinement::landlock && program_ > 0) {
        kill(-program_, SIGKILL);  // No process can leave its group.
      } else {
        for (const Process& process : descendants()) kill(process.id, SIGKILL);
      }
      reap(0);
    }
  }

  const Context& context_;
  const protocol::Conditions& terms_;
  const RunLimits& limits_ = terms_.limits;
  const Outlets& outlets_;
  Host* host_;
  WallClock clock_;
  pid_t program_ = 0;
  bool ended_ = false;
  bool has_report_ = false;
  double reaped_cpu_seconds_ = 0;
  std::uint64_t output_counted_ = 0;
  protocol::Reply reply_;
  RunFacts& facts_ = reply_.facts;
};

}  // namespace

protocol::Reply run(Context& context, const protocol::Conditions& conditions, std::span<char> words,
                    const protocol::Descriptors& descriptors) {
  std::vector<char*> command;
  while (!words.empty() && (conditions.host_words == 0 || command.size() < conditions.host_words)) {
    command.push_back(words.data());
    words = words.subspan(std::strlen(words.data()) + 1);
  }
  command.push_back(nullptr);
  const auto perform = [&](const Outlets& outlets, Host* host) {
    const auto [input, output, board] = descriptors;
    return Run(context, conditions, board, outlets, host)
        .perform(command.data(), words, input, output);
  };
  if (conditions.host_words == 0) return perform(Outlets(), nullptr);
  if (!context.host || context.host->id == 0) context.host.emplace();
  return perform(context.host->outlets, &*context.host);
}

}  // namespace gridjudge::supervisor
