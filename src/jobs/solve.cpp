#include <unistd.h>

#include <fmt/format.h>

#include "core/system/progress.hpp"
#include "core/system/threads.hpp"
#include "dataset/packed_walk.hpp"
#include "jobs/jobs.hpp"

namespace gridjudge::jobs {
namespace {

std::optional<Diagnostic> solve_one_by_one(const SolveRequest& request) {
  const Rules& rules = request.problem.rules;
  std::uint64_t lines_before = 0;
  for (const std::string& input :
       rules.split(decode_text(read_all(request.input, kCaseFileLimit)))) {
    if (std::optional<Diagnostic> error = rules.validate(input)) {
      error->line += lines_before;
      return error;
    }
    request.output.write(as_printed(rules.answer(input, request.method)));
    lines_before += std::ranges::count(input, '\n');
  }
  return std::nullopt;
}

}  // namespace

std::optional<Diagnostic> solve(SolveRequest request) {
  std::optional<Diagnostic> error;
  if (request.problem.parts.batch_solver == nullptr) {
    with_threads(request.threads, [&] { error = solve_one_by_one(request); });
    return error;
  }
  struct Piece : PackedCases {
    std::string answers;
  };
  std::optional<Progress> progress;
  if (isatty(request.output.descriptor()) == 0) progress.emplace("Solved", 0);
  PackedWalk walk(std::move(request.input), request.problem.batch_solver(), {request.method});

  const auto spell_answers = [](Piece& piece) {
    piece.answers.clear();
    for (const SolvedCase& solved : piece.solved.cases) {
      if (!solved.valid) break;
      const fmt::format_int answer(solved.answer);
      piece.answers.append(answer.data(), answer.size()) += '\n';
    }
  };
  const auto print = [&](const Piece& piece) {
    if (error) return;
    request.output.write(piece.answers);
    if (progress) progress->advance(piece.size());
    if (piece.solved.errors.empty()) return;
    error = piece.solved.errors.front();
    walk.stop();
  };
  walk.run<Piece>(spell_answers, print, request.threads);
  return walk.cases() == 0 ? no_case_found() : error;
}

}  // namespace gridjudge::jobs
