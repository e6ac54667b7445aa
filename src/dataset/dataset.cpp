#include "dataset/dataset.hpp"

#include "core/characters.hpp"
#include "core/text.hpp"
#include "dataset/answer_reader.hpp"
#include "dataset/chunk_reader.hpp"
#include "dataset/folder_draft.hpp"
#include "problems/registry.hpp"

namespace gridjudge {
namespace {

std::vector<CaseFiles> paired_case_files(const fs::path& folder) {
  std::vector<CaseFiles> cases = list_case_files(folder);
  // A lone .out is likely a program or its output, but a lone .ans means that an input is lost.
  std::erase_if(cases, [](const CaseFiles& files) { return !files.has_input && !files.has_ans; });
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
    throw UsageError("{}: the dataset is empty; expected {} with {}, or NAME.in beside NAME.ans",
                     folder.string(), kInputsFile, kAnswersFile);
  }
  return cases;
}

}  // namespace

bool is_packed(const fs::path& folder) { return fs::exists(folder / kInputsFile); }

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
  std::error_code error;
  if (!fs::is_directory(folder, error)) {
    if (error) throw_file_error("open the dataset", folder, error.value());
    throw UsageError("{}: this is a file; a dataset is the folder that holds it", folder.string());
  }
  if (fs::exists(folder / kUnfinishedMark)) {
    throw UsageError("{}: writing this dataset was interrupted; write it again with --force",
                     folder.string());
  }
  Dataset dataset;
  dataset.folder_ = folder;
  dataset.manifest_ = read_manifest(folder);
  dataset.problem_ = dataset.manifest_ ? &find_problem(dataset.manifest_->problem) : problem;
  if (problem != nullptr && problem != dataset.problem_) {
    throw UsageError("{}: the manifest says that this is data for {}, not {}; leave out --problem",
                     folder.string(), dataset.problem_->id, problem->id);
  }
  dataset.layout_ = is_packed(folder) ? Layout::packed : Layout::files;
  if (dataset.manifest_) dataset.layout_ = dataset.manifest_->layout;
  if (dataset.layout_ == Layout::files) {
    dataset.files_ = paired_case_files(folder);
  } else {
    for (const std::string_view name : {kInputsFile, kAnswersFile}) File::open(folder / name);
  }
  return dataset;
}

const Problem& Dataset::required_problem() const {
  if (problem_ != nullptr) return *problem_;
  throw UsageError(
      "{}: there is no manifest to name the problem; add --problem, as in --problem {}",
      folder_.string(), all_problems().front().id);
}

DatasetIdentity Dataset::for_each_case(const std::function<void(TestCase&&)>& visit) const {
  if (layout_ == Layout::packed) return for_each_packed_case(visit);
  Checksums checksums;
  for (std::uint64_t index = 0; index < files_.size(); ++index) {
    TestCase test = read_case(index);
    checksums.add(index, test.input, test.answer);
    visit(std::move(test));
  }
  return identity(files_.size(), checksums);
}

DatasetIdentity Dataset::for_each_packed_case(const std::function<void(TestCase&&)>& visit) const {
  const Solver& solver = required_problem().solver;
  const fs::path inputs = folder_ / kInputsFile;
  ChunkReader reader(File::open(inputs), solver);
  AnswerReader answer_reader(folder_ / kAnswersFile);
  Bookmark place;
  std::uint64_t answer_count = 0;
  StoredAnswers answers;
  for (Chunk chunk; !chunk.runs_on && reader.claim(chunk);) {
    reader.load(chunk);
    const SolvedText solved = chunk.solve(solver, {.method = Method::none});
    answer_reader.read(solved.cases.size(), answers);
    for (std::size_t i = 0; i < answers.ends.size(); ++i) {
      const std::uint64_t index = place.cases + i;
      const std::string_view input = solved.text_of(i, chunk.text);
      place.checksums.add(index, input, answers[i]);
      visit({index, std::to_string(index + 1), std::string(input), std::string(answers[i]), inputs,
             place.input_lines + (i == 0 ? 0 : solved.cases[i - 1].end_line)});
    }
    answer_count += answers.ends.size();
    place.cases += solved.cases.size();
    place.input_lines += solved.lines;
  }
  require_pairs(folder_, place.cases, answer_count + answer_reader.count_rest());
  return identity(place.cases, place.checksums);
}

TestCase Dataset::read_case(std::uint64_t index) const {
  const CaseFiles& files = files_.at(index);
  TestCase test{.index = index, .name = files.name, .file = folder_ / files.input()};
  const fs::path answer_file = folder_ / files.answer();
  test.input = decode_text(read_file(test.file, kCaseFileLimit));
  test.answer = decode_text(read_file(answer_file, kCaseFileLimit));
  if (problem_ != nullptr && is_blank(test.answer)) {
    throw UsageError("{}:1:1: found an empty file, expected the answer", answer_file.string());
  }
  return test;
}

DatasetIdentity Dataset::identity(std::uint64_t cases, Checksums checksums) const {
  return {.path = folder_,
          .layout = layout_,
          .problem = std::string(problem_ != nullptr ? problem_->id : ""),
          .profile = manifest_ ? manifest_->recipe.profile : "",
          .seed = manifest_ ? std::to_string(manifest_->seed) : "",
          .cases = cases,
          .checksums = checksums};
}

std::vector<std::string> Dataset::edits(const DatasetIdentity& read) const {
  if (!manifest_) return {};
  return edits_since(manifest_->count, manifest_->checksums, read);
}

}  // namespace gridjudge
