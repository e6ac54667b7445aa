#include "source/notebook.hpp"

#include <boost/json/parse.hpp>

#include "core/files/path_parts.hpp"
#include "core/json/json.hpp"
#include "core/text/characters.hpp"
#include "source/lexemes.hpp"

namespace gridjudge {
namespace {

std::string text_of_cell(const JsonField& cell) {
  const JsonField source = cell["source"];
  if (source.value().is_string()) return source.string();
  std::string text;
  for (const JsonField& line : source.items()) text += line.string();
  return text;
}

/// Python has no `%magic` and no `!command`. A line can also start with `% 2` or `!= 2`.
void append_without_magics(std::string& code, std::string_view cell) {
  while (!cell.empty()) {
    const std::string_view line = take_line(cell);
    const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
    std::string_view rest = line;
    const std::string_view first = take_token(rest);
    const bool is_magic =
        (first.starts_with('!') && !first.starts_with("!=")) ||
        (first.starts_with('%') && first.size() > 1 && first[1] >= 'a' && first[1] <= 'z');
    if (is_magic && !code.ends_with("\\\n")) {
      code.append(line.substr(0, indent)).append(first == "%time" ? trim(rest) : "pass");
    } else {
      code.append(line);
    }
    code += '\n';
  }
}

std::string extension_of_kernel(const JsonField& notebook) {
  if (!notebook.has("metadata") || !notebook["metadata"].has("language_info")) return ".py";
  const JsonField language = notebook["metadata"]["language_info"];
  if (!language.has("file_extension")) return ".py";
  return extension_of("cells" + language["file_extension"].string());
}

std::vector<SourceFile> files_in_cells(const std::string& name, const JsonField& notebook) {
  const std::string extension = extension_of_kernel(notebook);
  std::vector<SourceFile> files = {{name.substr(0, name.rfind('.')) + extension, "", name}};
  for (const JsonField& cell : notebook["cells"].items()) {
    if (cell["cell_type"].string() != "code") continue;
    const std::string text = text_of_cell(cell);
    std::string_view body = trim(text);
    if (!body.starts_with("%%")) {
      append_without_magics(files[0].code, text);
      continue;
    }
    std::string_view arguments = take_line(body);
    const std::string_view magic = take_token(arguments);
    if (magic == "%%time") append_without_magics(files[0].code, body);
    if (magic != "%%writefile" && magic != "%%file") continue;
    const std::string written = std::string(folder_part(name)).append(file_part(trim(arguments)));
    files.push_back({written, std::string(body) + '\n', name});
  }
  return files;
}

/// Jupyter writes NaN and Infinity in outputs, though JSON has neither. We read no output.
std::string as_strict_json(std::string_view text) {
  std::string strict;
  while (!text.empty()) {
    const std::string_view piece = take_piece(text).text;
    strict += piece == "NaN" || piece == "Infinity" ? "0" : piece;
  }
  return strict;
}

}  // namespace

std::vector<SourceFile> files_in_notebook(const std::string& name, std::string_view text) {
  constexpr std::size_t kDeepestOutput = 200;
  json::parse_options options;
  options.max_depth = kDeepestOutput;
  boost::system::error_code error;
  const json::value notebook = json::parse(as_strict_json(text), error, {}, options);
  constexpr std::string_view kAdvice = "save the notebook again, or export it as a script";
  if (error) throw SubmissionError("{}: this is not a notebook; {}", name, kAdvice);
  try {
    return files_in_cells(name, JsonField(notebook, name));
  } catch (const UsageError& damage) {
    throw SubmissionError("{}; {}", damage.what(), kAdvice);
  }
}

}  // namespace gridjudge
