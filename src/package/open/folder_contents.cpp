#include "package/open/folder_contents.hpp"

#include "core/system/parallel.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"
#include "dataset/exported_name.hpp"
#include "package/package_files.hpp"

namespace gridjudge {

FolderContents::FolderContents(const Package& package, const PackageRules& rules,
                               const Checker& checker, bool keeps_secret_cases)
    : package_(package),
      rules_(rules),
      keeps_secret_cases_(keeps_secret_cases),
      cases_([this, &checker] { return read_cases(checker); }) {}

bool FolderContents::lists_cases() const {
  return std::ranges::any_of(package_.case_names, [&](const std::string& name) {
    return !keeps_secret_cases_ || is_sample_name(name);
  });
}

FileTexts FolderContents::files_to_carry(const fs::path& folder) const {
  const bool is_own_data = package_around(folder) == fs::canonical(package_.folder);
  return is_own_data ? FileTexts() : copy_of_package(package_.folder).as_stored();
}

FolderContents::Cases FolderContents::read_cases(const Checker& checker) const {
  const auto file_of = [&](std::size_t index, const char* extension) {
    return package_.folder / "data" / (package_.case_names[index] + extension);
  };
  const CaseSettings usual = settings_of_new_case(package_);
  const auto read_case = [&](std::size_t index) -> std::pair<NamedCase, std::optional<Diagnostic>> {
    const std::string stored = read_text_file(file_of(index, ".in"), kCaseFileLimit);
    if (auto error = rules_.validate(stored, false)) return {NamedCase(), std::move(error)};
    NamedCase test{package_.case_names[index], rules_.exact_layout(stored)};
    test.answer = as_printed(rules_.answer(test.input, Method::engine));
    // A group with other flags is judged by other rules than a new case is.
    const bool has_usual_rules =
        package_.data.cases[index].validator_arguments == usual.validator_arguments;
    const fs::path answer = file_of(index, ".ans");
    if (has_usual_rules && fs::exists(answer) &&
        !checker.accepts(test.input, with_unix_lines(read_text_file(answer, kCaseFileLimit)),
                         test.answer)) {
      throw UsageError(
          "{}: by this answer, {} is wrong, so it, the answer or the output validator needs "
          "correcting; it prints:\n{}",
          answer.string(), rules_.solution().example.name, answer_excerpt(test.answer));
    }
    return {std::move(test), std::nullopt};
  };
  Cases cases;
  std::size_t index = 0;
  for (auto& [test, error] : map_in_parallel(package_.case_names.size(), read_case)) {
    if (error)
      cases.warnings.push_back(fmt::format("left out an invalid case: {}",
                                           error->headline(file_of(index, ".in").native())));
    if (!error) cases.all.push_back(std::move(test));
    if (!error && is_sample_name(cases.all.back().name)) cases.samples.push_back(cases.all.back());
    ++index;
  }
  for (NamedCase& sample : cases.samples) sample.name = sample_name(sample.name);
  cases.warnings = first_names(std::move(cases.warnings), 5);
  return cases;
}

}  // namespace gridjudge
