#include "package/open/input_validators.hpp"

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"
#include "package/examples.hpp"
#include "package/open/programs.hpp"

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
    std::string source = with_unix_lines(read_text_file(path_, Grammar::kLargestSource));
    metadata.fill_in_constants(source);
    grammar_.emplace(path_, std::move(source));
  } else {
    program_ = tool_at(path_, metadata, kValidatorLimits, builder.get());
  }
}

std::optional<Diagnostic> InputValidator::objection_to(std::string_view input,
                                                       const CaseSettings& settings) const {
  if (grammar_) return grammar_->validate(input);
  Words arguments = settings.arguments_for_input_validators;
  for (const auto& [name, own] : settings.arguments_by_input_validator) {
    if (name == path_.stem() || name == path_.filename()) arguments = own;
  }
  const ProgramRun run = program_->run(joined(arguments, settings.arguments), input);
  if (run.exit_code == kValidatorAccepts && run.stopped_by == Limit::none) return std::nullopt;
  program_->require_fair_run(run);
  if (run.succeeded() && program_->may_use_testlib()) {
    throw UsageError(
        "{}: this is a testlib validator, which accepts with the exit code 0; end its main() with "
        "'return {}', as the Kattis format asks",
        path_.string(), kValidatorAccepts);
  }
  constexpr std::size_t kLongestOutput = 500;
  const std::string ending =
      fmt::format("{}\n{}", program_->how_it_ended(run), excerpt(run.output, kLongestOutput));
  return Diagnostic{.message = fmt::format(
                        "{} does not accept it: {}{}", path_.filename().string(), trim(ending),
                        run.succeeded() ? "; to accept, an input validator exits with 42" : "")};
}

}  // namespace gridjudge
