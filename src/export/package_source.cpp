#include "export/package_source.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "core/text/characters.hpp"
#include "embedded/package_files.hpp"

namespace gridjudge {
namespace {

/// case.hpp itself cannot be shipped: it needs C++20, and judges compile C++17.
struct StatedLimits {
  std::string definitions = "struct Range {\n  int min;\n  int max;\n};\n\n";
  std::map<std::string, std::string> values;
};

std::string_view problem_file(const Problem& problem, std::string_view path) {
  std::string folder(problem.slug);
  std::ranges::replace(folder, '-', '_');
  for (const EmbeddedFile& file : embedded::package_files()) {
    if (file.path == fmt::format("src/native/{}/{}", folder, path)) return file.bytes;
  }
  throw UsageError("the problem {} has no statement and sources, which a package needs",
                   problem.id);
}

/// Removes and returns what stands before the next `mark`, and drops the mark.
std::string take_until(std::string_view& text, char mark) {
  const std::string_view taken = text.substr(0, text.find(mark));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return std::string(taken);
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

StatedLimits stated_limits(const Problem& problem) {
  StatedLimits limits;
  for (std::string_view lines = problem_file(problem, "rules/case.hpp"); !lines.empty();) {
    std::string line(take_line(lines));
    std::erase(line, '\'');
    std::string_view rest = line;
    if (take_prefix(rest, "inline constexpr Range ")) {
      const std::string name = take_until(rest, '{');
      limits.values[name + ".min"] = take_until(rest, ',');
      take_prefix(rest, " ");
      limits.values[name + ".max"] = take_until(rest, '}');
    } else if (take_prefix(rest, "inline constexpr int ")) {
      const std::string name = take_until(rest, ' ');
      take_prefix(rest, "= ");
      limits.values[name] = take_until(rest, ';');
    } else {
      continue;
    }
    limits.definitions.append(line) += '\n';
  }
  return limits;
}

void append_expanded(std::string_view lines, const StatedLimits& limits, std::string& text) {
  while (!lines.empty()) {
    std::string_view line = take_line(lines);
    if (take_prefix(line, "#include \"")) {
      const std::string header = take_until(line, '"');
      append_expanded(header == "stated_limits.h" ? std::string_view(limits.definitions)
                                                  : embedded::package_files().at("src/" + header),
                      limits, text);
      continue;
    }
    while (!line.empty()) {
      text += take_until(line, '@');
      if (!line.empty()) text += limits.values.at(take_until(line, '@'));
    }
    text += '\n';
  }
}

}  // namespace

std::string package_source(const Problem& problem, std::string_view name) {
  std::string text;
  append_expanded(problem_file(problem, fmt::format("package/{}", name)), stated_limits(problem),
                  text);
  return text;
}

}  // namespace gridjudge
