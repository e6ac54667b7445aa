#include "sandbox/supervisor.hpp"

#include <fcntl.h>

#include <cstddef>
#include <system_error>

#include "embedded/supervisor.hpp"
#include "sandbox/bubblewrap.hpp"
#include "sandbox/landlock.hpp"
#include "sandbox/machine_limits.hpp"
#include "sandbox/syscall_filter.hpp"
#include "sandbox/system_view.hpp"

namespace gridjudge {
namespace {

std::pair<File, File> socket_pair(int type) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw MachineError("cannot open a socket: {}", std::generic_category().message(errno));
  }
  return {File(ends[0], "socket"), File(ends[1], "socket")};
}

Words environment_for(const SandboxPlan& plan, const std::string& scratch) {
  if (!plan.environment.empty()) return plan.environment;
  std::string search_path = "PATH=";
  for (const fs::path& folder : plan.search_path) search_path += folder.string() + ":";
  // Without a UTF-8 locale, Java prints Korean as question marks and cannot find Korean classes.
  return {search_path + "/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8", "HOME=" + scratch,
          "TMPDIR=" + scratch};
}

}  // namespace

Sandbox::Supervisor::Supervisor(const SandboxPlan& plan) : host_(plan.host) {
  start(plan);
  char greeting = 0;
  protocol::Descriptors received;
  if (protocol::Packet(&greeting, 1).receive(descriptor(), received) == 0) fail();
  if (received[0] < 0) throw_file_error("open", "the sandbox's folder", EMFILE);
  folder_.emplace(received[0]);
}

void Sandbox::Supervisor::start(const SandboxPlan& plan) {
  auto [ours, theirs] = socket_pair(SOCK_SEQPACKET);
  control_ = std::move(ours);
  const File nothing = File::open("/dev/null", O_RDWR);
  const File program = memory_file("supervisor", embedded::supervisor().begin()->bytes);
  std::vector<const File*> files = {&nothing, &nothing, &failures_, &theirs, &output_, &program};
  const auto with_arguments = [&](const Words& command, std::uint32_t user) {
    user_ = user;
    return joined(command, {std::to_string(static_cast<int>(plan.confinement)),
                            std::to_string(user), std::to_string(plan.scratch_bytes)});
  };
  const File filter = memory_file("filter", syscall_filter(plan.confinement));
  files.push_back(&filter);
  if (!plan.has_own_root()) {
    const bool has_landlock = plan.confinement == Confinement::landlock;
    const fs::path folder = fs::absolute(own_scratch_.emplace().path());
    const File rules = memory_file("rules", has_landlock ? landlock_rules(plan, folder) : "");
    files.push_back(&rules);
    process_.emplace(
        with_arguments({fmt::format("/proc/self/fd/{}", protocol::kSupervisorDescriptor)},
                       has_landlock ? unprivileged_user() : 0),
        environment_for(plan, folder), files, folder);
    return;
  }
  auto [our_mapping, their_mapping] = socket_pair(SOCK_STREAM);
  files.insert(files.end(), {&their_mapping, &their_mapping});
  process_.emplace(with_arguments(bubblewrap_command(plan), is_real_root() ? protocol::kNobody : 0),
                   environment_for(plan, kScratchInSandbox), files, "/");
  // If we kept this end open, map_users() would wait forever for a bubblewrap that has failed.
  their_mapping = File(-1, "");
  map_users(our_mapping);
}

ProgramRun Sandbox::Supervisor::run(const Words& command, const protocol::Conditions& conditions,
                                    std::string_view input) {
  return naming_limits([&] {
    // The input is a file and not a pipe, so that a program can map it, reopen it or leave it
    // unread.
    begin(command, conditions,
          {host_.empty() ? sealed_memory_file("input", input).descriptor() : refill_input(input),
           -1, -1});
    return finish();
  });
}

int Sandbox::Supervisor::refill_input(std::string_view input) {
  if (!host_input_) {
    host_input_ = memory_file("input");
    host_input_for_reading_ =
        File::open(fmt::format("/proc/self/fd/{}", host_input_->descriptor()));
  }
  const int reading = host_input_for_reading_->descriptor();
  if (ftruncate(host_input_->descriptor(), 0) != 0 || lseek(reading, 0, SEEK_SET) != 0)
    throw_file_error("write", host_input_->path());
  host_input_->write_at(0, input);
  return reading;
}

void Sandbox::Supervisor::begin(const Words& command, const protocol::Conditions& conditions,
                                const protocol::Descriptors& descriptors) {
  const Words words = joined(host_, command);
  running_ = words[0];
  output_limit_ = conditions.limits.output_bytes;
  protocol::Request request;
  request.conditions = conditions;
  request.conditions.limits.memory_bytes =
      std::min(conditions.limits.memory_bytes, memory_for_a_run());
  request.conditions.host_words = host_.size();
  std::size_t used = 0;
  for (const std::string& word : words) {
    if (word.size() >= request.words.size() - used) {
      throw MachineError("the command line of {} is too long", running_);
    }
    used += word.copy(&request.words[used], word.size());
    request.words[used++] = '\0';
  }
  protocol::Packet packet(&request, offsetof(protocol::Request, words) + used);
  if (!packet.send(descriptor(), descriptors)) fail();
}

ProgramRun Sandbox::Supervisor::finish() {
  protocol::Reply reply;
  protocol::Descriptors none;
  if (protocol::Packet(&reply, sizeof reply).receive(descriptor(), none) == 0) fail();
  if (reply.start_error != 0) {
    const bool is_shut_out = reply.start_error == EACCES && own_scratch_ && is_real_root();
    throw MachineError("cannot start {}: {}{}", running_,
                       std::generic_category().message(reply.start_error),
                       is_shut_out ? "; it must lie where every user can reach it" : "");
  }
  ProgramRun run{reply.facts, read_start(output_, reply.output_size),
                 std::string(reply.errors.data(), reply.errors_size)};
  (own_scratch_ ? run.filled_disk : run.filled_scratch) = folder_->is_full();
  run.wrote_files = !folder_->is_untouched();
  folder_->take_back(run, output_limit_);
  return run;
}

void Sandbox::Supervisor::fail() {
  control_ = File(-1, "");
  process_->wait();
  std::string reason = read_start(failures_, kKiB);
  while (reason.ends_with('\n')) reason.pop_back();
  throw MachineError("the sandbox failed: {}", reason.empty() ? "its supervisor died" : reason);
}

}  // namespace gridjudge
