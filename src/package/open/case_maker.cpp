#include "package/open/case_maker.hpp"

#include <fmt/ranges.h>

#include "core/hash.hpp"
#include "core/system/progress.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"
#include "package/open/package_rules.hpp"
#include "package/open/programs.hpp"
#include "package/package_files.hpp"

namespace gridjudge {
namespace {

/// An answer to an invalid input would mean nothing, and could fail a right program.
std::string trusted_answer(const PackageRules& rules, const fs::path& file,
                           const std::string& input) try {
  if (const std::optional<Diagnostic> error = rules.validate(input, false))
    throw UsageError("no answer can be made for {}", error->headline(file.native()));
  return as_printed(rules.answer(input, Method::engine));
} catch (const SolutionFailure& failure) {
  throw UsageError("no answer can be made for {}: {}", file.string(), failure.what_happens);
}

}  // namespace

CaseMaker::CaseMaker(const Package& package, LazyBuilder& builder)
    : package_(package), builder_(builder) {
  for (const auto& [name, call] : package.unmade_cases) {
    std::shared_ptr<Tool>& tool = generators_[call.program];
    if (!tool) tool = tool_at(call.program, package.metadata, kGeneratorLimits, builder.get());
  }
}

std::string CaseMaker::input_of(const std::string& name) const {
  const auto unmade = package_.unmade_cases.find(name);
  if (unmade == package_.unmade_cases.end())
    return read_text_file(package_.case_file(name, ".in"), kCaseFileLimit);
  const Words& arguments = unmade->second.arguments;
  Tool& tool = *generators_.at(unmade->second.program);
  const auto make = [&]() -> Words {
    if (const std::optional<std::string> errors = tool.build_errors())
      throw UsageError("{} does not build:\n{}", tool.name(), excerpt(*errors, 1000));
    const ProgramRun run = tool.run(arguments, "");
    if (run.succeeded()) return {with_unix_lines(run.output)};
    tool.require_fair_run(run);
    throw UsageError("{} fails: {}", fmt::join(joined({tool.name()}, arguments), " "),
                     tool.how_it_ended(run));
  };
  const std::string recipe = fmt::format("input from {} {}", tool.checksum(), arguments);
  return std::move(builder_.get().cache().recall_or_make(recipe, make).at(0));
}

void complete_cases(const Package& package, const JudgeChoice& choice) {
  Words names = package.case_names;
  std::erase_if(names,
                [&](const auto& name) { return fs::exists(package.case_file(name, ".ans")); });
  for (const auto& entry : package.unmade_cases) names.push_back(entry.first);
  if (names.empty()) return;

  const ChosenTerms terms = choose_terms(choice, &package.metadata, false);
  LazyBuilder builder(choice, terms.limits, &package);
  const CaseMaker maker(package, builder);
  const PackageRules rules(package, terms, builder);
  std::string programs;
  for (const auto& [name, bytes] : files_beside_data(package.folder))
    programs += fmt::format("{} {}\n", name, hash_bytes(bytes));
  Progress progress("Making the package's cases", names.size());
  for_each_in_parallel(names.size(), [&](std::size_t index) {
    const fs::path input_file = package.case_file(names[index], ".in");
    const fs::path answer_file = package.case_file(names[index], ".ans");
    const std::string input = maker.input_of(names[index]);
    create_folders(input_file.parent_path());
    if (!fs::exists(input_file)) write_new_file(input_file, input);
    if (!fs::exists(answer_file)) {
      const Words answer = builder.get().cache().recall_or_make(
          fmt::format("answer to {} by\n{}", hash_bytes(input), programs),
          [&] { return Words{trusted_answer(rules, input_file, input)}; });
      write_new_file(answer_file, answer.at(0));
    }
    progress.advance();
  });
  fs::remove(package.folder / kUnmadeCasesFile);
}

}  // namespace gridjudge
