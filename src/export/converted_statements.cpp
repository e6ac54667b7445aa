#include <algorithm>

#include "core/text/characters.hpp"
#include "export/conversion.hpp"

namespace gridjudge {
namespace {

constexpr std::string_view kNameCommand = "\\problemname";
constexpr std::string_view kPlainNameComment = "%% plainproblemname:";

/// The language of "problem.sv.tex", or nothing for a file that is no statement.
std::optional<std::string> language_of_statement(const fs::path& name) {
  if (name.has_parent_path() || !is_among(name.extension().native(), {".tex", ".md", ".pdf"}))
    return std::nullopt;
  const fs::path stem = name.stem();
  if (stem == "problem") return "en";
  if (stem.stem() != "problem") return std::nullopt;
  return stem.extension().native().substr(1);
}

/// The call of \problemname with its argument, which is optional, as a view into `tex`.
std::string_view name_command_in(std::string_view tex) {
  while (!tex.empty()) {
    std::string_view line = take_line(tex);
    const std::size_t start = line.find(kNameCommand);
    if (start == line.npos || line.find('%') < start) continue;
    line.remove_prefix(start);
    std::size_t end = kNameCommand.size();
    if (!line.substr(end).starts_with('{')) return line.substr(0, end);
    for (int depth = 0; end < line.size();) {
      depth += static_cast<int>(line[end] == '{') - static_cast<int>(line[end] == '}');
      end += line[end] == '\\' ? 2 : 1;
      if (depth == 0) break;
    }
    return line.substr(0, end);
  }
  return {};
}

/// The argument of that call. It is empty where the name is to be taken from problem.yaml.
std::string_view typeset_name_in(std::string_view tex) {
  std::string_view name = name_command_in(tex);
  if (!name.ends_with('}')) return {};
  name = trim(name.substr(kNameCommand.size() + 1, name.size() - kNameCommand.size() - 2));
  return name == "\\problemyamlname" ? std::string_view() : name;
}

std::string_view plain_name_in(std::string_view tex) {
  const std::size_t comment = tex.find(kPlainNameComment);
  if (comment == tex.npos) return typeset_name_in(tex);
  tex.remove_prefix(comment + kPlainNameComment.size());
  return trim(take_line(tex));
}

std::string as_tex(std::string_view text) {
  std::string tex;
  for (const char letter : text) {
    if (letter == '\\') {
      tex += "\\textbackslash{}";
    } else if (letter == '^' || letter == '~') {
      tex += fmt::format("\\{}{{}}", letter);
    } else {
      if (std::string_view("{}$&#_%").find(letter) != std::string_view::npos) tex += '\\';
      tex += letter;
    }
  }
  return tex;
}

/// The legacy format takes the name in each language from the statement in that language.
void write_name_into(std::string& tex, const std::string& name) {
  const std::string line = single_spaced(name);
  if (typeset_name_in(tex).empty()) {
    const std::string_view old = name_command_in(tex);
    tex.replace(old.empty() ? 0 : old.data() - tex.data(), old.size(),
                fmt::format("{}{{{}}}{}", kNameCommand, as_tex(line), old.empty() ? "\n" : ""));
  }
  if (plain_name_in(tex) != line) tex.insert(0, fmt::format("{} {}\n", kPlainNameComment, line));
}

void fill_constants_into_tex(std::string& tex, const Metadata& metadata) {
  for (const auto& [name, value] : metadata.constants)
    tex = with_each_replaced(tex, fmt::format("\\constant{{{}}}", name),
                             fmt::format("{{{}}}", value));
}

/// 2025-09 wants a name for exactly the languages that have a statement.
ProblemNames names_for(const FileTexts& statements, const Conversion& conversion) {
  const YamlField stated = YamlField::read(conversion.package.folder / "problem.yaml")["name"];
  ProblemNames names;
  if (stated.is_map()) {
    for (const auto& [language, name] : stated.entries()) names[language] = name.text();
  }
  for (const auto& [file, text] : statements) {
    const std::optional<std::string> language = language_of_statement(file);
    if (!language || !names[*language].empty() || !file.ends_with(".tex")) continue;
    names[*language] = plain_name_in(text);
  }
  const std::string& title = conversion.problem.title;
  if (names.empty()) names["en"] = title;
  // A lone name in problem.yaml does not say its language, unless a statement has it too.
  const auto is_title = [&](const auto& entry) { return entry.second == title; };
  if (stated && !stated.is_map() && std::ranges::none_of(names, is_title))
    (names.contains("en") ? names["en"] : names.begin()->second) = title;
  for (auto& [language, name] : names) {
    if (name.empty()) name = title;
  }
  return names;
}

void make_legacy(FileTexts& statements, const ProblemNames& names, Conversion& conversion) {
  const Metadata& metadata = conversion.package.metadata;
  for (auto& [file, text] : statements) {
    const std::optional<std::string> language = language_of_statement(file);
    if (file.ends_with(".tex")) {
      fill_constants_into_tex(text, metadata);
      if (language && !metadata.is_legacy()) write_name_into(text, names.at(*language));
    } else if (language && file.ends_with(".md")) {
      metadata.fill_in_constants(text);
      conversion.result.warnings.push_back(fmt::format(
          "problem_statement/{} is Markdown, which a judge of the legacy format does not show",
          file));
    }
  }
  for (auto& [file, text] : conversion.source) {
    if (file.ends_with(".tex") && !file.starts_with("attachments/"))
      fill_constants_into_tex(text, metadata);
  }
}

}  // namespace

ProblemNames convert_statements(Conversion& conversion) {
  FileTexts statements;
  // Where a package has both folders, that of its own version comes first.
  const bool is_legacy = conversion.package.metadata.is_legacy();
  for (const std::string_view folder : {is_legacy ? "problem_statement/" : "statement/",
                                        is_legacy ? "statement/" : "problem_statement/"}) {
    for (auto& [name, text] : conversion.take({folder})) {
      if (!statements.try_emplace(name.substr(folder.size()), std::move(text)).second)
        conversion.leave_out(name, "another file has that place");
    }
  }
  // Only the legacy format lets the language be left out of a statement's name.
  for (const std::string extension : {".tex", ".md", ".pdf"}) {
    if (!statements.contains("problem" + extension) ||
        statements.contains("problem.en" + extension))
      continue;
    statements["problem.en" + extension] = statements.extract("problem" + extension).mapped();
  }

  const std::string folder = conversion.to_legacy ? "problem_statement/" : "statement/";
  ProblemNames names = names_for(statements, conversion);
  if (statements.empty()) {
    for (const auto& [language, name] : names) {
      const std::string file = fmt::format("problem.{}.tex", language);
      statements[file] = fmt::format(
          "{}{{{}}}\n\nThe statement has not been written.\n\n\\section*{{Input}}\n\n"
          "\\section*{{Output}}\n",
          kNameCommand, as_tex(name));
      conversion.result.warnings.push_back(
          fmt::format("the package has no statement; write one in {}{}", folder, file));
    }
  }
  if (conversion.to_legacy) make_legacy(statements, names, conversion);
  for (auto& [file, text] : statements) conversion.result.files[folder + file] = std::move(text);
  return names;
}

}  // namespace gridjudge
