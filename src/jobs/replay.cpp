#include <algorithm>

#include "core/files/own_file.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"
#include "jobs/jobs.hpp"
#include "problem/batch_solver.hpp"
#include "report/html/page.hpp"
#include "report/html/replays.hpp"

namespace gridjudge::jobs {
namespace {

std::optional<std::uint64_t> wanted_number(const ReplayRequest& request) {
  return request.case_name.empty() ? 1 : parse_number<std::uint64_t>(request.case_name);
}

/// The index of the wanted case among `count`.
std::uint64_t chosen_index(const ReplayRequest& request, std::uint64_t count) {
  if (count == 0) throw UsageError("{}: there is no case in it", request.source);
  if (request.case_name.empty() && count > 1) {
    request.warn(fmt::format("{} holds {}; this is the first, and --case picks another",
                             request.source, counted(count, "case")));
  }
  const std::optional<std::uint64_t> number = wanted_number(request);
  if (!number || *number < 1 || *number > count) {
    throw UsageError("{}: there is no case '{}'; give a case's name, or a number from 1 to {}",
                     request.source, request.case_name, count);
  }
  return *number - 1;
}

TestCase case_in_dataset(const ReplayRequest& request) {
  const Dataset dataset = Dataset::open(request.source, &request.problem);
  if (dataset.layout() == Layout::files) {
    const auto& files = dataset.files();
    const auto named = std::ranges::find(files, request.case_name, &CaseFiles::name);
    return dataset.read_case(named != files.end() ? named - files.begin()
                                                  : chosen_index(request, files.size()));
  }
  const std::optional<std::uint64_t> number = wanted_number(request);
  TestCase chosen{};
  const DatasetIdentity read = dataset.for_each_case([&](const TestCase& test) {
    if (test.index + 1 == number) chosen = test;
  });
  chosen_index(request, read.cases);
  return chosen;
}

TestCase case_in_file(const ReplayRequest& request) {
  const fs::path path = request.source == "-" ? "/dev/stdin" : request.source;
  const std::string text = read_text_file(path, kCaseFileLimit);
  const BatchSolver* solver = request.problem.parts.batch_solver;
  if (solver == nullptr) return {.index = chosen_index(request, 1), .input = text, .file = path};
  const SolvedText solved = solver->solve(text, {.method = std::nullopt});
  const std::uint64_t index = chosen_index(request, solved.cases.size());
  return {.index = index,
          .name = solved.cases.size() > 1 ? std::to_string(index + 1) : "",
          .input = std::string(solved.text_of(index, text)),
          .file = path,
          .lines_before = index > 0 ? solved.cases[index - 1].end_line : 0};
}

/// A case that is followed by others can still be played.
std::optional<Diagnostic> first_error(const Problem& problem, const TestCase& test) {
  if (problem.parts.batch_solver == nullptr) return problem.rules.validate(test.input);
  const SolvedText solved = problem.batch_solver().solve(test.input, {.method = std::nullopt});
  if (solved.cases.empty()) throw UsageError("{}: there is no case in it", test.file.string());
  return solved.errors.empty() ? std::nullopt : std::optional(solved.errors[0]);
}

}  // namespace

ReplayResult replay(const ReplayRequest& request) {
  const Narrator& narrator = request.problem.narrator();
  std::error_code ignored;
  const TestCase test =
      fs::is_directory(request.source, ignored) ? case_in_dataset(request) : case_in_file(request);
  if (std::optional<Diagnostic> error = first_error(request.problem, test)) {
    error->line += test.lines_before;
    return {.error = error->render(test.file.native())};
  }
  Story story = narrator.tell(test.input);
  if (const int end = story.steps.back().time; request.steps.from_time > end) {
    throw UsageError("the game is over after {0} {1}; give --from {1} or less", story.time_unit,
                     end);
  }
  std::vector<Frame> frames = choose_frames(story, request.steps);
  if (!request.page.empty()) {
    const json::object data{
        {"problem_title", title_of(request.problem)},
        {"source", request.source + (test.name.empty() ? "" : ", case ") + test.name},
        {"input", test.input},
        {"story", to_json(story, frames)}};
    require_replaceable(request.page, request.force);
    write_own_file(request.page, html_page("replay", data));
  }
  return {"", std::move(story), std::move(frames)};
}

}  // namespace gridjudge::jobs
