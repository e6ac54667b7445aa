#include "core/system/progress.hpp"
#include "dataset/case_range.hpp"
#include "dataset/packed_walk.hpp"
#include "jobs/jobs.hpp"
#include "package/foreign/foreign.hpp"

namespace gridjudge::jobs {
namespace {

Validity validate_packed(const ValidateRequest& request, const fs::path& path) {
  PackedWalk walk(File::open(path), request.problem.batch_solver(), {std::nullopt, request.strict});
  Progress progress("Validated", 0);
  std::uint64_t invalid = 0;
  walk.run<PackedCases>({}, [&](const PackedCases& piece) {
    for (const Diagnostic& error : piece.solved.errors) request.on_invalid(path, error);
    invalid += piece.solved.errors.size();
    progress.advance(piece.size());
  });
  return {walk.cases(), invalid};
}

/// Each file must be exactly one case.
Validity validate_each(const ValidateRequest& request, const std::vector<fs::path>& paths) {
  Progress progress("Validated", paths.size());
  Validity validity{.cases = paths.size()};
  const auto validate_one = [&](std::uint64_t i) {
    return request.problem.rules.validate(decode_text(read_file(paths[i], kCaseFileLimit)),
                                          request.strict);
  };
  for_each_in_order({0, paths.size()}, validate_one, [&](std::uint64_t i, const auto& error) {
    if (error) request.on_invalid(paths[i], *error);
    validity.invalid += error ? 1 : 0;
    progress.advance();
  });
  return validity;
}

Validity validate_folder(const ValidateRequest& request, const fs::path& folder) {
  const DatasetContents contents = inspect_dataset(folder, &request.problem);
  std::vector<fs::path> inputs;
  for (const CaseFiles& files : contents.files) {
    if (files.has_input) inputs.push_back(folder / files.input());
  }
  Validity validity = contents.layout == Layout::packed
                          ? validate_packed(request, folder / kInputsFile)
                          : validate_each(request, inputs);
  validity.left_out = fs::exists(folder / kUnmadeCasesFile)
                          ? "the cases that its generators make were not read; `verify` checks them"
                          : contents.left_out;
  if (validity.cases > 0) return validity;
  throw UsageError("{}: the dataset is empty; expected cases in {} or in NAME.in files{}{}",
                   folder.string(), kInputsFile, validity.left_out.empty() ? "" : "\n",
                   validity.left_out);
}

}  // namespace

Validity validate(const ValidateRequest& request) {
  const fs::path path = folder_of_stored_cases(request.path);
  if (fs::is_directory(path)) return validate_folder(request, path);
  // A judge stores one case to an .in file, and only a batch solver can tell several apart.
  if ((request.strict && path.extension() == ".in") ||
      request.problem.parts.batch_solver == nullptr) {
    return validate_each(request, {path});
  }
  Validity validity = validate_packed(request, path);
  if (validity.cases > 0) return validity;
  request.on_invalid(path, no_case_found());
  return {.cases = 1, .invalid = 1};
}

}  // namespace gridjudge::jobs
