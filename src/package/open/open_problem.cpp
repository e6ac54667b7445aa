#include "package/open/open_problem.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "core/text/encoding.hpp"
#include "package/foreign/foreign.hpp"
#include "package/open/program_parts.hpp"
#include "problem/batch_solver.hpp"

namespace gridjudge {
namespace {

class WithNativeParts final : public OpenProblem {
 public:
  WithNativeParts(std::unique_ptr<LibraryPackage> library, const Metadata& metadata,
                  const NativeParts& native, const JudgeChoice& choice)
      : library_(std::move(library)),
        terms_(choose_terms(choice, &metadata, true)),
        builder_(std::make_shared<LazyBuilder>(choice, terms_.limits, nullptr)),
        problem_{.id = library_->id(),
                 .slug = std::string(native.name),
                 .title = metadata.name,
                 .limits = terms_.limits,
                 .sizes = native.sizes,
                 .is_in_library = true,
                 .contents = *library_,
                 .rules = *native.parts.batch_solver,
                 .parts = native.parts} {}

  const Problem& problem() const override { return problem_; }
  const Package& package() const override { return library_->unpacked(); }
  const Package* judging_package() const override { return nullptr; }
  Words warnings() const override { return {}; }
  const std::shared_ptr<LazyBuilder>& builder() const override { return builder_; }
  const ChosenTerms& stated_terms() const override { return terms_; }
  const ChosenTerms& terms() const override { return terms_; }
  std::deque<AcceptedSolution> accepted_solutions(const Terms&) const override { return {}; }
  Strength strength() const override { return {problem_.analyst()}; }
  Suite suite(std::uint64_t seed) const override { return build_suite(problem_, seed); }

 private:
  std::unique_ptr<LibraryPackage> library_;
  ChosenTerms terms_;
  std::shared_ptr<LazyBuilder> builder_;
  Problem problem_;
};

}  // namespace

SharedProblem open_problem(const std::string& name_or_path, const JudgeChoice& choice) {
  const bool is_path = !library_id_of(name_or_path) && fs::exists(name_or_path);
  return is_path ? open_package(name_or_path, choice) : open_library_problem(name_or_path, choice);
}

SharedProblem open_library_problem(std::string_view name, const JudgeChoice& choice) {
  const std::optional<std::string> id = library_id_of(name);
  if (!id) {
    Words known;
    for (const Problem& problem : native_problems())
      known.push_back(fmt::format("{} ({})", problem.id, problem.slug));
    std::ranges::remove_copy_if(library_ids(), std::back_inserter(known), native_problem_with_id);
    throw UsageError("there is no problem '{}'; the problems are {}, and any package, by its path",
                     name, fmt::join(known, ", "));
  }
  auto library = std::make_unique<LibraryPackage>(*id);
  if (const NativeParts* const native = library->native_parts()) {
    const Metadata metadata = library->metadata();
    return std::make_shared<WithNativeParts>(std::move(library), metadata, *native, choice);
  }
  const Package package = library->unpacked();
  return std::make_shared<WithProgramParts>(std::move(library), package, *id, choice);
}

SharedProblem open_package(const fs::path& path, const JudgeChoice& choice, std::string id) {
  const fs::path folder = folder_of_problem(path, choice);
  if (id.empty() && !fs::exists(folder / "problem.yaml") && !holds_package(folder)) {
    throw UsageError(
        "{}: this is no package, as it has no problem.yaml, problem.xml or correct_* solution; "
        "`gridjudge init` writes one",
        folder.string());
  }
  const Package package = read_package(folder);
  if (package.metadata.protocol.needs_program()) {
    throw UsageError(
        "{}: an interactive or multi-pass problem has no answers to make or compare; only `verify` "
        "and `grade` without --explain take it",
        folder.string());
  }
  if (id.empty()) id = to_valid_utf8(fs::canonical(folder).filename().native());
  return std::make_shared<WithProgramParts>(nullptr, package, library_id_of(id) ? "./" + id : id,
                                            choice);
}

Words problem_names() {
  Words names = library_ids();
  for (const NativeParts& native : all_native_parts()) names.emplace_back(native.name);
  return names;
}

std::span<const Problem> native_problems() {
  static std::vector<SharedProblem> opened;
  static const std::vector<Problem> problems = [] {
    std::vector<Problem> all;
    for (const NativeParts& native : all_native_parts())
      all.push_back(opened.emplace_back(open_library_problem(native.name, {}))->problem());
    return all;
  }();
  return problems;
}

const Problem& native_problem(std::string_view name) {
  if (const Problem* const problem = native_problem_with_id(library_id_of(name).value_or("")))
    return *problem;
  throw UsageError("there is no built-in problem '{}'", name);
}

const Problem* native_problem_with_id(std::string_view id) {
  const auto found = std::ranges::find(native_problems(), id, &Problem::id);
  return found != native_problems().end() ? &*found : nullptr;
}

}  // namespace gridjudge
