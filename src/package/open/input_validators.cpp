#include "package/open/input_validators.hpp"

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"
#include "package/examples.hpp"
#include "package/open/programs.hpp"
#include "testlib/provided.hpp"

namespace gridjudge {

std::vector<fs::path> input_validators_of(const Package& package) {
  std::vector<fs::path> paths;
  for (const char* folder : {"input_validators", "input_format_validators"})
    std::ranges::copy(package_entries(package.folder / folder), std::back_inserter(paths));
  std::erase_if(paths, lies_beside_programs);
  return paths;
}

InputValidator::InputValidator(fs::path path, const Metadata& metadata, LazyBuilder& builder)
    : path_(std::move(path)) {
  const std::string extension = extension_of(path_.native());
  if (extension == ".viva")
    throw UsageError("{} was not run: gridjudge does not read .viva files", path_.string());
  if (extension == ".ctd") {
    std::string source = with_unix_lines(read_text_file(path_, CtdGrammar::kLargestSource));
    metadata.fill_in_constants(source);
    grammar_.emplace(path_, std::move(source));
    return;
  }
  ProgramSource source = tool_source_at(path_, metadata, builder.get().languages());
  // Ours hears only what is read through `inf`, and cannot be added to a build script.
  const auto registers = [](const SourceFile& file) {
    return !file.name.ends_with("testlib.h") && contains_any(file.code, {"registerValidation"});
  };
  if (includes_testlib(source) && std::ranges::any_of(source.files, registers) &&
      !source.compiled.empty())
    testlib_ = std::make_shared<TestlibValidator>(builder.get(), path_, source);
  if (testlib_ && !has_own_testlib(source)) return;
  program_ = std::make_shared<Tool>(builder.get(), path_, std::move(source), kValidatorLimits);
  accepts_with_zero_ = metadata.validators_accept_with_zero || program_->may_use_testlib();
}

Words InputValidator::arguments_for(const CaseSettings& settings) const {
  Words arguments = settings.arguments_for_input_validators;
  for (const auto& [name, own] : settings.arguments_by_input_validator) {
    if (name == path_.stem() || name == path_.filename()) arguments = own;
  }
  return joined(arguments, settings.arguments);
}

std::optional<Diagnostic> InputValidator::objection_to(std::string_view input,
                                                       const CaseSettings& settings) const {
  if (grammar_) return grammar_->validate(input);
  if (!program_) return testlib_->objection_to(input, arguments_for(settings));
  const ProgramRun run = program_->run(arguments_for(settings), input);
  if (run.exit_code == kValidatorAccepts && run.stopped_by == Limit::none) return std::nullopt;
  if (accepts_with_zero_ && run.succeeded()) return std::nullopt;
  program_->require_fair_run(run);
  constexpr std::size_t kLongestOutput = 500;
  const std::string ending =
      fmt::format("{}\n{}", program_->how_it_ended(run), excerpt(run.output, kLongestOutput));
  return Diagnostic{.message = fmt::format(
                        "{} does not accept it: {}{}", path_.filename().string(), trim(ending),
                        run.succeeded() ? "; to accept, an input validator exits with 42" : "")};
}

}  // namespace gridjudge
