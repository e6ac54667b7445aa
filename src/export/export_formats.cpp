#include "export/export_formats.hpp"

#include <array>
#include <cmath>

#include "core/error.hpp"
#include "core/hash.hpp"
#include "export/package_source.hpp"
#include "export/statement_html.hpp"

namespace gridjudge {
namespace {

FileTexts kattis_files(const Problem& problem, const std::string& statement_folder,
                       std::string_view first_keys, std::string_view more_limits) {
  return {
      {"problem.yaml",
       fmt::format(
           "{}uuid: {}\nname: {}\nsource: Baekjoon Online Judge {}\nlimits:\n{}  memory: {}\n",
           first_keys, package_uuid(problem), problem.title, problem.id, more_limits,
           problem.limits.memory_mb)},
      {statement_folder + "/problem.en.tex", fmt::format("\\problemname{{{}}}\n\n{}", problem.title,
                                                         package_source(problem, "statement.tex"))},
      {"input_validators/validator.cpp", package_source(problem, "validator.cc")},
      {"submissions/accepted/solution.cpp", package_source(problem, "accepted.cc")}};
}

FileTexts describe_kattis_legacy(const Problem& problem) {
  FileTexts files = kattis_files(problem, "problem_statement", "", "");
  // The legacy problem.yaml has no key for a time limit.
  files["domjudge-problem.ini"] = fmt::format("timelimit={}\n", problem.limits.time_seconds);
  // DOMjudge does not read LaTeX, and looks for this name.
  files["problem_statement/problem.html"] = statement_html(
      problem.title, package_source(problem, "statement.tex"), official_samples(problem));
  return files;
}

/// The lines under `limits` in 2025-09.
std::string time_limit_yaml(double seconds) {
  const std::string limit = fmt::format("  time_limit: {:#}\n", seconds);
  // The limit must be a multiple of the resolution, which is one second unless it is given.
  return seconds == std::floor(seconds) ? limit
                                        : limit + fmt::format("  time_resolution: {}\n", seconds);
}

FileTexts describe_kattis_2025(const Problem& problem) {
  return kattis_files(problem, "statement", "problem_format_version: 2025-09\n",
                      time_limit_yaml(problem.limits.time_seconds));
}

constexpr std::array kExportFormats{
    ExportFormat{"kattis", "data/secret", ".ans", "data/sample", describe_kattis_legacy},
    ExportFormat{"kattis-2025", "data/secret", ".ans", "data/sample", describe_kattis_2025},
    ExportFormat{"oj", "test", ".out"}, ExportFormat{"handout"}};

}  // namespace

/// Version 8 (RFC 9562). It names the problem, so it stays the same when the tests change.
std::string package_uuid(const Problem& problem) {
  const auto digits = [&](int half) {
    return to_hex(hash_bytes(fmt::format("gridjudge {} {}", problem.id, half)));
  };
  const std::string high = digits(1);
  const std::string low = digits(2);
  return fmt::format("{}-{}-8{}-8{}-{}", high.substr(0, 8), high.substr(8, 4), high.substr(13),
                     low.substr(1, 3), low.substr(4));
}

const ExportFormat& find_export_format(std::string_view name) {
  for (const ExportFormat& format : kExportFormats) {
    if (format.name == name) return format;
  }
  throw UsageError("there is no format '{}'; see 'gridjudge export --help'", name);
}

}  // namespace gridjudge
