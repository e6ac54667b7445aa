#include "batch/generate.hpp"

#include <fcntl.h>

#include <fmt/format.h>

#include "core/files/file.hpp"
#include "core/system/progress.hpp"
#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "dataset/case_range.hpp"
#include "dataset/contents.hpp"
#include "dataset/writer.hpp"
#include "problem/batch_solver.hpp"
#include "problem/case_supply.hpp"

namespace gridjudge {
namespace {

constexpr std::uint64_t kLargestPiece = 256;
constexpr std::uint64_t kMostBookmarks = 256;

struct FreshCases {
  CaseRange range;
  std::string inputs;
  std::string answers;
  SolvedText solved;
  Checksums checksums;
  Bookmark start;
};

void require_valid(const std::optional<Diagnostic>& error) {
  if (!error) return;
  throw MachineError("the generator made an invalid case; please report this command line\n{}",
                     error->render("generated"));
}

void make_cases(const GenerateRequest& request, FreshCases& piece) {
  piece.inputs.clear();
  request.problem.generator().append_cases(request.recipe, request.seed, piece.range.begin,
                                           piece.range.size(), piece.inputs);
  piece.solved = request.problem.batch_solver().solve(piece.inputs, {request.method, true});
  for (const Diagnostic& error : piece.solved.errors) require_valid(error);
  piece.answers.clear();
  piece.checksums = {};
  for (std::size_t i = 0; i < piece.range.size(); ++i) {
    const fmt::format_int answer(piece.solved.cases.at(i).answer);
    const std::size_t start = piece.answers.size();
    piece.answers.append(answer.data(), answer.size()) += '\n';
    piece.checksums.add(piece.range.begin + i, piece.solved.text_of(i, piece.inputs),
                        std::string_view(piece.answers).substr(start));
  }
}

/// A case on which the problem's solution crashes gives way to one whose number no dataset reaches.
/// A timeout stays an error, because the dataset would otherwise depend on the machine.
NamedCase answered_case(const GenerateRequest& request, std::uint64_t index) {
  constexpr std::uint64_t kMostRedraws = 40;
  const CaseSupply supply(request.problem, request.seed);
  for (std::uint64_t redraws = 0;; ++redraws) {
    std::string input = supply.generated(request.recipe, index + redraws * kMostGeneratedCases);
    require_valid(request.problem.rules.validate(input, true));
    try {
      const std::string answer = request.problem.rules.answer(input, request.method);
      return {numbered_name(index, request.count), std::move(input), as_printed(answer)};
    } catch (const SolutionFailure& failure) {
      if (failure.lost_seconds > 0 || redraws == kMostRedraws) throw;
    }
  }
}

AnswerSpread write_files(const GenerateRequest& request, const DatasetDraft& draft,
                         Manifest& manifest) {
  Progress progress("Generated", request.count);
  AnswerSpread spread;
  const auto write = [&](std::uint64_t index) {
    NamedCase test = answered_case(request, index);
    draft.add_case(test);
    return test;
  };
  for_each_in_order({0, request.count}, write, [&](std::uint64_t index, const NamedCase& test) {
    manifest.checksums.add(index, test.input, test.answer);
    spread.add(trim(test.answer));
    progress.advance();
  });
  return spread;
}

AnswerSpread write_packed(const GenerateRequest& request, const DatasetDraft& draft,
                          Manifest& manifest) {
  const File inputs = File::open(draft.path() / kInputsFile, O_WRONLY | O_CREAT | O_EXCL);
  const File answers = File::open(draft.path() / kAnswersFile, O_WRONLY | O_CREAT | O_EXCL);
  // Small pieces keep all threads busy on a few slow cases. Their size must not depend on the count
  // of threads, because the manifest's bookmarks lie between pieces and must be the same
  // everywhere.
  const std::uint64_t piece_size = std::clamp<std::uint64_t>(request.count / 64, 1, kLargestPiece);
  const std::uint64_t bookmark_step =
      piece_size * (request.count / piece_size / kMostBookmarks + 1);
  CaseRange left{0, request.count};
  Bookmark end;
  AnswerSpread spread;
  Progress progress("Generated", request.count);

  const auto write = [&](const FreshCases& piece) {
    inputs.write_at(piece.start.input_bytes, piece.inputs);
    answers.write_at(piece.start.answer_bytes, piece.answers);
  };
  const auto place = [&](FreshCases& piece) {
    piece.start = end;
    if (end.cases % bookmark_step == 0) manifest.index.push_back(end);
    end.cases = piece.range.end;
    end.input_bytes += piece.inputs.size();
    end.input_lines += piece.solved.lines;
    end.answer_bytes += piece.answers.size();
    end.checksums += piece.checksums;
    for (const SolvedCase& solved : piece.solved.cases) spread.add(solved.answer);
    progress.advance(piece.range.size());
  };
  run_pipeline<FreshCases>(
      {.claim = [&](FreshCases& piece) { return left.take(piece_size, piece.range); },
       .work = [&](FreshCases& piece) { make_cases(request, piece); },
       .place = place,
       .finish = write});
  manifest.checksums = end.checksums;
  manifest.index.push_back(end);
  return spread;
}

}  // namespace

AnswerSpread generate_dataset(const GenerateRequest& request) {
  if (request.layout == Layout::files && request.count > kMostCaseFiles) {
    throw UsageError("the files layout takes at most {}; use --layout packed",
                     counted(kMostCaseFiles, "case"));
  }
  DatasetDraft draft(request.problem, request.folder, request.force);
  request.prepare();
  Manifest manifest{request.problem.id, request.layout, request.seed, request.recipe,
                    request.count};
  const auto write = request.layout == Layout::files ? write_files : write_packed;
  AnswerSpread spread = write(request, draft, manifest);
  draft.commit(manifest);
  return spread;
}

}  // namespace gridjudge
