#pragma once

#include "batch/generate.hpp"
#include "export/export.hpp"
#include "jobs/choices.hpp"
#include "jobs/output_files.hpp"
#include "report/gradebook/formats.hpp"
#include "report/storyboard.hpp"
#include "strength/suite.hpp"

namespace gridjudge::jobs {

// This module has one function for each command. It takes a request, calls the modules below, and
// returns a result for tools/gridjudge to print. Each works on the threads of the caller's TBB
// arena, and throws a UsageError or a MachineError where it cannot be carried out.

struct GenerateResult {
  AnswerSpread answers;
  double wall_seconds;
};
GenerateResult generate(const GenerateRequest& request);

struct ValidateRequest {
  const Problem& problem;
  fs::path path;  ///< A file of one or many cases, or a folder, whose inputs need no answers.
  bool strict = false;
  /// Called for each invalid case, in order.
  std::function<void(const fs::path& file, const Diagnostic&)> on_invalid;
};
struct Validity {
  std::uint64_t cases = 0;
  std::uint64_t invalid = 0;
  std::string left_out;  ///< A sentence about files that only look like cases, or nothing.
};
Validity validate(const ValidateRequest& request);

struct SolveRequest {
  const Problem& problem;
  File input;
  File output;
  Method method = Method::engine;
  int threads = 1;  ///< It starts them itself, and only if the input is long enough.
};
/// Writes an answer for each case. It stops before the first invalid one, since later answers would
/// stand on the wrong lines, and returns what is wrong.
std::optional<Diagnostic> solve(SolveRequest request);

struct RunRequest {
  DatasetChoice dataset;
  Method method = Method::engine;
  std::optional<Shard> shard;
  ReportChoice report;
};
SavedReport run(const RunRequest& request);

struct SuiteRequest {
  const OpenProblem& problem;
  fs::path folder;
  std::uint64_t seed = 1;
  bool force = false;
};
/// A case on which one of a package's accepted solutions fails, by the answer of another.
struct Disagreement {
  std::string solution;
  std::string reference;
  Explanation explanation;
};
struct SuiteResult {
  Suite suite;
  std::vector<Disagreement> disagreements;
  std::vector<std::string> warnings;
};
SuiteResult suite(const SuiteRequest& request);

/// Writes a small package to edit, and returns its files. None of them may exist yet.
std::vector<fs::path> init(const fs::path& folder);

struct AuditRequest {
  DatasetChoice dataset;
  ReportChoice report;
};
SavedReport audit(const AuditRequest& request);

struct ExportRequest {
  DatasetChoice dataset;
  const ExportFormat& format;
  fs::path folder;
  bool force = false;
};
ExportResult export_to(const ExportRequest& request);

struct AutograderRequest {
  DatasetChoice dataset;
  ScoreOptions scoring;
  // What its script passes on. None of them names a file.
  Words grade_options;
  Words report_options;
  std::int64_t total_seconds = 0;  ///< For the build and the cases of one submission.
  fs::path zip;
  bool force = false;
};
/// For Gradescope: the dataset, a bundle of this program, and the scripts that run it.
ExportResult write_autograder(const AutograderRequest& request);
void write_bundle(const fs::path& folder, bool force);

struct GradeRequest {
  DatasetChoice dataset;
  SubmissionKind kind = SubmissionKind::programs;
  std::vector<fs::path> submissions;
  std::optional<Shard> shard;
  bool explain = false;
  bool resume = false;
  bool stop_on_fail = false;
  bool one_student = false;             ///< The only path is one submission, whatever it holds.
  bool late = false;                    ///< What this call adds or changes is late.
  std::optional<double> total_seconds;  ///< For each program. See ProgramGrading.
  std::string encoding;                 ///< Of names and sources that are not UTF-8. Optional.
  ReportChoice report;
};
SavedReport grade(const GradeRequest& request);

struct VerifyRequest {
  fs::path package;
  JudgeChoice judging;
  bool every_case = false;  ///< Even after a submission has clearly timed out.
  ReportChoice report;
};
SavedReport verify(const VerifyRequest& request);

/// The usual budget of `check`. With a smaller one, no suite is searched for.
inline constexpr double kCheckSeconds = 6;
struct CheckRequest {
  const OpenProblem& problem;
  fs::path source;
  fs::path input;  ///< For `shrink`, the only case to try. Otherwise empty.
  std::uint64_t seed = 1;
  double budget_seconds = kCheckSeconds;  ///< Of one core, for fresh cases or to shrink `input`.
  std::optional<double> fix_seconds;      ///< Of wall time, if a fix is wanted.
  ReportChoice report;
};
SavedReport check(const CheckRequest& request);

struct BenchRequest {
  std::span<const Problem> problems;
  ProfilerOptions options;
  fs::path compare;  ///< An earlier report, or empty.
  ReportChoice report;
};
SavedReport bench(const BenchRequest& request);

struct MergeRequest {
  std::vector<fs::path> shards;
  ReportChoice report;
};
/// What one call without --shard would have given. The times are those of shards that ran side by
/// side: the longest wall time, and the sum of the CPU times.
SavedReport merge(const MergeRequest& request);

struct RenderRequest {
  fs::path report;
  std::string format;  ///< As --format has it.
  ScoreOptions scoring;
  RosterOptions roster;
  FeedbackOptions feedback;
  std::string visibility = "visible";  ///< On Gradescope.
  fs::path out;
  bool force = false;
};
struct RenderResult {
  std::vector<fs::path> files;
  std::string summary;  ///< Of a gradebook: "27 new scores in 'Snake (123)'".
  std::vector<std::string> warnings;
};
RenderResult render(const RenderRequest& request);

struct ReplayRequest {
  const Problem& problem;
  std::string source;     ///< A file of cases, a dataset's folder, or "-" for standard input.
  std::string case_name;  ///< A name or a number; empty for the first case.
  StepChoice steps;
  fs::path page;  ///< Where to write a player, or empty.
  bool force = false;
  std::function<void(std::string_view)> warn;
};
struct ReplayResult {
  std::string error;  ///< What makes the case invalid. If there is one, there is no story.
  Story story;
  std::vector<Frame> frames;
};
ReplayResult replay(const ReplayRequest& request);

/// A `run` or `grade` call, as a job array of shards and a merge that depends on it.
struct SlurmRequest {
  Words call;  ///< From the command's name on, without --shard and --report.
  /// What the call names. They are checked here, or each task would fail after its wait.
  DatasetChoice dataset;
  std::vector<fs::path> submissions;
  std::uint64_t shards = 1;
  std::optional<int> threads;  ///< Set if `call` has --threads.
  bool resumable = false;
  Words sbatch_options;  ///< Such as "partition=short".
  bool wait = false;
  ReportChoice report;
  std::function<void(const std::string& id, const fs::path& logs)> on_array_submitted;
};
struct SlurmResult {
  std::string merge_id;
  fs::path report;
  fs::path logs;
  std::optional<int> exit_code;  ///< The merge's, if it was waited for and ran.
  std::string merge_log;
};
SlurmResult submit_to_slurm(const SlurmRequest& request);

}  // namespace gridjudge::jobs
