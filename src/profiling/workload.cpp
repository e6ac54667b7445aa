#include "profiling/workload.hpp"

#include <algorithm>
#include <chrono>

#include "batch/generate.hpp"
#include "batch/run.hpp"
#include "dataset/chunk_reader.hpp"

namespace gridjudge {
namespace {

// With few cases, the processor would learn their branches and the rates would be too high.
constexpr std::uint64_t kSampleCases = 20'000;
constexpr std::uint64_t kReferenceCases = 4'000;
constexpr std::uint64_t kWorkloadSeed = 1;

RunResult checked_run(const Problem& problem, const fs::path& folder) {
  RunResult result = run_dataset(Dataset::open(folder, &problem), Method::engine);
  if (result.tally.failed > 0) throw MachineError("a freshly generated dataset failed its check");
  return result;
}

}  // namespace

Workload::Workload(const Problem& problem, const std::string& profile, std::uint64_t cases)
    : problem_(problem), profile_(profile), cases_(cases) {
  generate(folder_ / "data");
  bytes_ = fs::file_size(folder_ / "data" / kInputsFile);
  problem.generator().append_cases({.profile = profile}, kWorkloadSeed, 0,
                                   std::min(cases, kSampleCases), sample_);
  sample_solved_ = problem.batch_solver().solve(sample_, {});
}

std::vector<Stage> Workload::stages() const {
  return {
      {"read", cases_, bytes_, [this] { read(); }},
      solving("parse", std::nullopt, kSampleCases),
      solving("solve", Method::engine, kSampleCases),
      solving("reference", Method::reference, kReferenceCases),
      pipeline(),
      {"generate", cases_, bytes_, [this] { generate(ScratchFolder(folder_.path()) / "data"); }}};
}

Stage Workload::pipeline() const {
  return {"pipeline", cases_, bytes_, [this] { checked_run(problem_, folder_ / "data"); }};
}

double Workload::serial_share() const {
  return checked_run(problem_, folder_ / "data").serial_share;
}

std::vector<double> Workload::case_times() const {
  using Clock = std::chrono::steady_clock;
  std::vector<double> times;
  for (std::size_t i = 0; i < sample_solved_.cases.size(); ++i) {
    const std::string_view text = sample_solved_.text_of(i, sample_);
    const Clock::time_point start = Clock::now();
    problem_.batch_solver().solve(text, {});
    times.push_back(std::chrono::duration<double, std::nano>(Clock::now() - start).count());
  }
  std::ranges::sort(times);
  return times;
}

void Workload::generate(const fs::path& folder) const {
  generate_dataset({.problem = problem_,
                    .folder = folder,
                    .count = cases_,
                    .seed = kWorkloadSeed,
                    .recipe = {profile_}});
}

void Workload::read() const {
  const File file = File::open(folder_ / "data" / kInputsFile);
  constexpr std::size_t kCacheLine = 64;
  const auto mapping = Mapping::of(file, 0, file.size());
  if (!mapping) throw_file_error("read", file.path());
  const std::string_view text = mapping->from(0);
  const volatile char* const bytes = text.data();
  for (std::size_t at = 0; at < text.size(); at += kCacheLine) static_cast<void>(bytes[at] + 0);
}

Stage Workload::solving(std::string_view name, std::optional<Method> method,
                        std::size_t cases) const {
  cases = std::min(cases, sample_solved_.cases.size());
  const std::string_view text(sample_.data(), sample_solved_.cases[cases - 1].end);
  return {name, cases, text.size(),
          [this, text, method] { problem_.batch_solver().solve(text, {.method = method}); }};
}

}  // namespace gridjudge
