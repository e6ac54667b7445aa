#include "dataset/dataset.hpp"

#include <algorithm>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "dataset/case_range.hpp"
#include "dataset/packed_walk.hpp"

namespace gridjudge {
namespace {

void keep_paired_files(const fs::path& folder, DatasetContents& contents) {
  std::vector<CaseFiles>& cases = contents.files;
  // A .out file with no input is taken for a program or its output, and is ignored. If this
  // dataset's answers end in .out, it is an answer that has lost its input, unless it is a.out.
  const bool answers_are_out = std::ranges::any_of(cases, [](const CaseFiles& files) {
    return files.has_input && files.has_out && !files.has_ans;
  });
  std::erase_if(cases, [&](const CaseFiles& files) {
    if (files.has_input || files.has_ans) return false;
    return !answers_are_out || fs::path(files.name).filename() == "a";
  });
  for (const CaseFiles& files : cases) {
    if (!files.has_input) {
      throw UsageError("{}: the input for this answer is missing; add {} or remove the answer",
                       (folder / files.answer()).string(), files.input());
    }
    if (!files.has_ans && !files.has_out) {
      throw UsageError("{0}: the answer file is missing; add {1}.ans or {1}.out",
                       (folder / files.input()).string(), files.name);
    }
  }
  if (cases.empty()) {
    throw UsageError(
        "{}: the dataset is empty; expected {} with {}, or NAME.in beside NAME.ans{}{}",
        folder.string(), kInputsFile, kAnswersFile, contents.left_out.empty() ? "" : "\n",
        contents.left_out);
  }
}

CheckedCase check_case(const Problem& problem, const TestCase& test, Method method) {
  CheckedCase checked{.error = problem.rules.validate(test.input)};
  if (!checked.error) {
    checked.answer = problem.rules.answer(test.input, method);
    checked.is_sound = problem.checker.accepts(
        problem.checker.goes_by_tokens() ? "" : problem.rules.exact_layout(test.input),
        as_printed(checked.answer), with_unix_lines(test.answer));
  }
  return checked;
}

}  // namespace

void require_pairs(const fs::path& folder, std::uint64_t inputs, std::uint64_t answers) {
  if (inputs != answers) {
    throw UsageError("{}: {} holds {} but {} holds {}; each case needs one answer, on its own line",
                     folder.string(), kInputsFile, counted(inputs, "case"), kAnswersFile,
                     counted(answers, "answer"));
  }
  if (inputs == 0) {
    throw UsageError("{}: the dataset is empty; {} holds no case", folder.string(), kInputsFile);
  }
}

Dataset Dataset::open(const fs::path& folder, const Problem* problem) {
  Dataset dataset;
  dataset.folder_ = folder;
  dataset.problem_ = problem;
  dataset.contents_ = inspect_dataset(folder, problem);
  if (dataset.layout() == Layout::files) {
    keep_paired_files(folder, dataset.contents_);
  } else {
    for (const std::string_view name : {kInputsFile, kAnswersFile}) File::open(folder / name);
  }
  return dataset;
}

const Problem& Dataset::required_problem() const {
  if (problem() != nullptr) return *problem();
  throw UsageError(
      "{}: there is no manifest to name the problem; add --problem, as in --problem 17780",
      folder_.string());
}

DatasetIdentity Dataset::for_each_case(const std::function<void(const TestCase&)>& visit) const {
  if (layout() == Layout::packed) return for_each_packed_case(visit);
  Checksums checksums;
  const auto read = [&](std::uint64_t index) { return read_case(index); };
  for_each_in_order({0, files().size()}, read, [&](std::uint64_t index, TestCase& test) {
    test.input_hash = checksums.add(index, test.input, test.answer);
    visit(test);
  });
  return identity(files().size(), checksums);
}

DatasetIdentity Dataset::for_each_packed_case(
    const std::function<void(const TestCase&)>& visit) const {
  const fs::path inputs = folder_ / kInputsFile;
  AnswerReader answers(folder_ / kAnswersFile);
  PackedWalk walk(File::open(inputs), required_problem().batch_solver(), {}, &answers);
  Checksums checksums;
  TestCase test{.file = inputs};  // It is reused, to keep its buffers.
  walk.run<PackedCases>({}, [&](const PackedCases& piece) {
    auto next_error = piece.solved.errors.begin();
    for (std::size_t i = 0; i < piece.stored.ends.size(); ++i) {
      const SolvedCase before = i == 0 ? SolvedCase{} : piece.solved.cases[i - 1];
      test.index = piece.cases_before + i;
      test.name = std::to_string(test.index + 1);
      test.input = piece.input(i);
      test.answer = piece.stored[i];
      test.lines_before = piece.lines_before + before.end_line;
      if (piece.chunk.offset) test.offset = *piece.chunk.offset + before.end;
      CheckedCase& checked = test.checked.emplace();
      if (piece.solved.cases[i].valid) {
        checked.answer = std::to_string(piece.solved.cases[i].answer);
        checked.is_sound = checker().accepts(test.input, checked.answer, test.answer);
      } else {
        checked.error = *next_error++;
      }
      test.input_hash = checksums.add(test.index, test.input, test.answer);
      visit(test);
    }
  });
  require_pairs(folder_, walk.cases(), walk.answers() + answers.count_rest());
  return identity(walk.cases(), checksums);
}

TestCase Dataset::read_case(std::uint64_t index, Method method) const {
  const CaseFiles& names = files().at(index);
  TestCase test{.index = index, .name = names.name, .file = folder_ / names.input()};
  const fs::path answer_file = folder_ / names.answer();
  test.input = decode_text(read_file(test.file, kCaseFileLimit));
  test.answer = decode_text(read_file(answer_file, kCaseFileLimit));
  if (problem() != nullptr && problem()->parts.batch_solver != nullptr && is_blank(test.answer)) {
    throw UsageError("{}:1:1: found an empty file, expected the answer", answer_file.string());
  }
  if (problem() != nullptr) test.checked = check_case(*problem(), test, method);
  return test;
}

DatasetIdentity Dataset::identity(std::uint64_t cases, Checksums checksums) const {
  return {.path = folder_,
          .layout = layout(),
          .problem = problem() != nullptr ? problem()->id
                     : manifest()         ? manifest()->problem
                                          : "",
          .profile = manifest() ? manifest()->recipe.profile : "",
          .seed = manifest() && manifest()->seed ? std::to_string(*manifest()->seed) : "",
          .cases = cases,
          .checksums = checksums};
}

std::vector<std::string> Dataset::edits(const DatasetIdentity& read) const {
  std::vector<std::string> edits;
  if (manifest()) edits = edits_since({manifest()->count, manifest()->checksums}, read);
  if (!contents_.left_out.empty()) edits.push_back(contents_.left_out);
  return edits;
}

}  // namespace gridjudge
