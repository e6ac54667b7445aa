#include "package/open/folder_contents.hpp"

#include "core/system/parallel.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"
#include "dataset/exported_name.hpp"
#include "package/open/case_maker.hpp"
#include "package/package_files.hpp"

namespace gridjudge {
namespace {

/// The stored cases, and then the unmade ones. As each of those costs a run of its generator, only
/// some are taken, at even steps up to the last, which tends to be the hardest.
Words names_of_own_cases(const Package& package) {
  constexpr std::size_t kMostMade = 16;
  Words names = package.case_names;
  const std::size_t step = (package.unmade_cases.size() + kMostMade - 1) / kMostMade;
  std::size_t left = package.unmade_cases.size();
  for (const auto& [name, call] : package.unmade_cases) {
    if (--left % step == 0 || is_sample_name(name)) names.push_back(name);
  }
  return names;
}

}  // namespace

FolderContents::FolderContents(const Package& package, const PackageRules& rules,
                               const Checker& checker, LazyBuilder& builder,
                               bool keeps_secret_cases)
    : package_(package),
      rules_(rules),
      keeps_secret_cases_(keeps_secret_cases),
      cases_([this, &checker, &builder] { return read_cases(checker, builder); }) {}

bool FolderContents::lists_cases() const {
  return std::ranges::any_of(names_of_own_cases(package_), [&](const std::string& name) {
    return !keeps_secret_cases_ || is_sample_name(name);
  });
}

FileTexts FolderContents::files_to_carry(const fs::path& folder) const {
  const bool is_own_data = package_around(folder) == fs::canonical(package_.folder);
  return is_own_data ? FileTexts() : copy_of_package(package_.folder).as_stored();
}

void FolderContents::require_right_answer(const NamedCase& test, const Checker& checker) const {
  const fs::path answer = package_.case_file(test.name, ".ans");
  if (!fs::exists(answer)) {
    // This shows only that the checker does not break down on the case.
    if (checker.is_program()) checker.accepts(test.input, test.answer, test.answer);
  } else if (!checker.accepts(test.input, with_unix_lines(read_text_file(answer, kCaseFileLimit)),
                              test.answer)) {
    throw UsageError(
        "{}: by this answer, {} is wrong, so it, the answer or the output validator needs "
        "correcting; it prints:\n{}",
        answer.string(), rules_.solution().example.name, answer_excerpt(test.answer));
  }
}

FolderContents::Cases FolderContents::read_cases(const Checker& checker,
                                                 LazyBuilder& builder) const {
  struct Reading {
    NamedCase test;
    std::string why_left_out;
  };
  const Words names = names_of_own_cases(package_);
  const CaseMaker maker(package_, builder);
  const CaseSettings usual = settings_of_new_case(package_);
  const auto read_case = [&](std::size_t index) -> Reading {
    const std::string& name = names[index];
    std::string input;
    try {
      input = maker.input_of(name);
    } catch (const UsageError& error) {
      if (!package_.unmade_cases.contains(name)) throw;
      return {.why_left_out = fmt::format("left out a case, as {}", error.what())};
    }
    if (const auto error = rules_.validate(input, false)) {
      return {.why_left_out = "left out an invalid case: " +
                              error->headline(package_.case_file(name, ".in").native())};
    }
    NamedCase test{name, rules_.exact_layout(input)};
    // A case that a generator makes for us is left out where a stored one would end the command.
    const bool is_stored = !package_.unmade_cases.contains(name);
    const auto left_out = [&](std::string_view cause) -> Reading {
      return {.why_left_out = fmt::format("left out the case {}, as {}", name, cause)};
    };
    try {
      test.answer = as_printed(rules_.answer(test.input, Method::engine));
      // A group with other flags is judged by other rules than a new case is.
      if (!is_stored || package_.data.cases[index].validator_arguments == usual.validator_arguments)
        require_right_answer(test, checker);
    } catch (const SolutionFailure& failure) {
      if (is_stored) throw;
      return left_out(failure.what_happens);
    } catch (const CheckerFault& fault) {
      if (is_stored)
        throw CheckerFault("{}: {}", package_.case_file(name, ".in").string(), fault.what());
      return left_out(fault.what());
    }
    return {std::move(test)};
  };
  Cases cases;
  for (auto& [test, why_left_out] : map_in_parallel(names.size(), read_case)) {
    if (!why_left_out.empty()) {
      cases.warnings.push_back(std::move(why_left_out));
      continue;
    }
    if (is_sample_name(test.name)) cases.samples.push_back(test);
    cases.all.push_back(std::move(test));
  }
  std::ranges::stable_partition(cases.all, is_sample_name, &NamedCase::name);
  for (NamedCase& sample : cases.samples) sample.name = sample_name(sample.name);
  cases.warnings = first_names(std::move(cases.warnings), 5);
  return cases;
}

}  // namespace gridjudge
