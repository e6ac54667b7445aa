#include "drawing/testlib_validator.hpp"

#include <fmt/ranges.h>

#include "core/hash.hpp"
#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "embedded/scribe.hpp"
#include "embedded/scribe_sources.hpp"
#include "grammar/language/syntax.hpp"
#include "judge/verdict/validator.hpp"
#include "testlib/provided.hpp"

namespace gridjudge {
namespace {

constexpr Limits kReadingLimits{.time_seconds = 60, .memory_mb = 2048, .output_mb = 512};

std::unique_ptr<Tool> build_with_scribe(Builder& builder, const std::string& name,
                                        ProgramSource source) {
  provide_testlib(source);
  // Before C++20, two calls on one line cannot be told apart.
  source.dialects = source.language->dialects;
  std::ranges::rotate(source.dialects, std::ranges::find(source.dialects, "gnu++20"));
  // A validator mostly runs briefly, so it is optimised only lightly.
  source.options = {"-O1", "scribe.o"};
  source.files.push_back({"scribe.o", std::string(embedded::scribe().begin()->bytes)});
  auto tool = std::make_unique<Tool>(builder, name, source, kReadingLimits);
  if (!contains_any(tool->build_errors().value_or(""), {"scribe.o"})) return tool;

  // A gridjudge that was built on another machine may need a newer C++ library than this one has.
  source.files.pop_back();
  for (const auto& [path, bytes] : embedded::scribe_sources())
    source.files.push_back({std::string(path), std::string(bytes)});
  source.options = {"-O1", "-I.", "-Isrc", "tools/scribe/main.cpp"};
  return std::make_unique<Tool>(builder, name, std::move(source), kReadingLimits);
}

std::uint64_t checksum_of_reading(std::string_view text, const Words& arguments) {
  return hash_bytes(text) + hash_bytes(fmt::format("{}", arguments));
}

}  // namespace

TestlibValidator::TestlibValidator(Builder& builder, const std::string& name, ProgramSource source)
    : code_(source.files.at(0).code), tool_([&builder, name, source = std::move(source)] {
        return build_with_scribe(builder, name, source);
      }) {}

drawing::Trace TestlibValidator::run(drawing::Plan& plan, const Words& arguments) const {
  // A case that we only try to write is not worth a long wait, or much memory.
  constexpr double kWritingSeconds = 4;
  constexpr drawing::Integer kValuesOfASmallCase = 50'000;
  constexpr std::uint64_t kWritingBytes = 384 * kMiB;
  RunLimits& limits = tool().runner().limits;
  limits = run_limits_for(tool().program());
  if (!plan.only_reads) {
    limits.cpu_seconds = plan.most_values > kValuesOfASmallCase ? kWritingSeconds : 1;
    limits.memory_bytes = kWritingBytes;
  }
  drawing::Coder<true> order;
  order(plan);
  const ProgramRun run = tool().run(arguments, order.bytes);

  // A validator that ends by _Exit() leaves no trace, and its exit code still counts.
  drawing::Trace trace{.outcome = plan.only_reads ? drawing::Trace::Outcome::accepted
                                                  : drawing::Trace::Outcome::rejected};
  if (const std::size_t mark = run.output.find(drawing::kTraceMark); mark != std::string::npos)
    drawing::Coder<false>{std::string_view(run.output).substr(mark + drawing::kTraceMark.size())}(
        trace);
  const bool exits_well = run.exit_code == 0 || run.exit_code == kValidatorAccepts;
  if (run.stopped_by == Limit::none && run.signal == 0 && (exits_well || !trace.is_accepted()))
    return trace;
  tool().require_fair_run(run);
  if (run.stopped_by != Limit::none) {
    if (plan.only_reads)
      throw UsageError("{} cannot tell whether a case is valid: {}", tool().name(),
                       tool().how_it_ended(run));
    return {.outcome = drawing::Trace::Outcome::too_large, .values = 2 * plan.most_values};
  }
  trace.outcome = drawing::Trace::Outcome::rejected;
  trace.message = tool().how_it_ended(run);
  return trace;
}

drawing::SharedTrace TestlibValidator::read(std::string_view text, const Words& arguments) const {
  const std::uint64_t checksum = checksum_of_reading(text, arguments);
  if (drawing::SharedTrace known = recent_.find(checksum)) return known;
  drawing::Plan plan{.only_reads = true, .text = std::string(text)};
  auto trace = std::make_shared<const drawing::Trace>(run(plan, arguments));
  recent_.add(checksum, trace);
  return trace;
}

drawing::SharedTrace TestlibValidator::write(drawing::Plan plan, const Words& arguments) const {
  drawing::Trace trace = run(plan, arguments);
  if (trace.is_accepted() && trace.needs_rereading) {
    std::string text = std::move(trace.text);
    trace = *read(text, arguments);
    trace.text = std::move(text);
  }
  auto shared = std::make_shared<const drawing::Trace>(std::move(trace));
  if (shared->is_accepted()) recent_.add(checksum_of_reading(shared->text, arguments), shared);
  return shared;
}

std::optional<Diagnostic> TestlibValidator::objection_to(std::string_view text,
                                                         const Words& arguments) const {
  constexpr std::size_t kLongestMessage = 500;
  const drawing::SharedTrace trace = read(text, arguments);
  if (trace->is_accepted()) return std::nullopt;
  const std::string file = fs::path(tool().name()).filename();
  return grammar::diagnostic_at(
      text, std::min<std::size_t>(trace->at, text.size()),
      fmt::format("{} does not accept it: {}",
                  trace->line > 0 ? fmt::format("{}:{}", file, trace->line) : file,
                  excerpt(trace->message, kLongestMessage)));
}

}  // namespace gridjudge
