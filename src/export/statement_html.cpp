#include "export/statement_html.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include <fmt/format.h>

namespace gridjudge {
namespace {

struct Markup {
  std::string_view latex;
  std::string_view html;
  std::string_view at_closing_brace;
};

// HTML lets paragraphs and items end without a tag, as LaTeX does.
constexpr auto kMarkup = std::to_array<Markup>({
    {"\n\n\\section*{", "\n<h2>", "</h2>"},
    {"\n\n\\begin{itemize}", "\n<ul>"},
    {"\n\n\\begin{enumerate}", "\n<ol>"},
    {"\\end{itemize}", "</ul>"},
    {"\\end{enumerate}", "</ol>"},
    {"\\item ", "<li>"},
    {"\\texttt{", "<code>", "</code>"},
    {"\\le ", "&le; "},
    {"\\times ", "&times; "},
    {"\n\n", "\n<p>"},
});

std::string escaped_for_html(std::string_view text) {
  std::string html;
  for (const char letter : text) {
    const bool is_special = letter == '<' || letter == '>' || letter == '&';
    html += is_special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
  }
  return html;
}

std::string latex_as_html(std::string_view latex) {
  std::string html = "<p>";
  std::string_view at_closing_brace;
  bool in_math = false;
  while (!latex.empty()) {
    const auto markup = std::ranges::find_if(
        kMarkup, [&](const Markup& each) { return latex.starts_with(each.latex); });
    const bool is_markup = markup != kMarkup.end();
    const char next = latex[0];
    if (is_markup) {
      html += markup->html;
      at_closing_brace = markup->at_closing_brace;
    } else if (std::string_view("\\{^_%~").find(next) != latex.npos) {
      throw std::logic_error(fmt::format("there is no HTML for '{}'", latex.substr(0, 20)));
    } else if (next == '$') {
      in_math = !in_math;
    } else if (next == '}') {
      html += at_closing_brace;
    } else if (in_math && std::isalpha(static_cast<unsigned char>(next)) != 0) {
      html += fmt::format("<var>{}</var>", next);
    } else {
      html += escaped_for_html({&next, 1});
    }
    latex.remove_prefix(is_markup ? markup->latex.size() : 1);
  }
  return html;
}

}  // namespace

std::string statement_html(std::string_view title, std::string_view latex,
                           std::span<const NamedCase> samples) {
  std::string page = fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>{0}</title>\n"
      "<body style=\"max-width: 45em; margin: auto; padding: 1em; line-height: 1.5\">\n"
      "<h1>{0}</h1>\n{1}",
      escaped_for_html(title), latex_as_html(latex));
  int number = 0;
  for (const NamedCase& sample : samples) {
    page += fmt::format(
        "<h2>Sample input {0}</h2>\n<pre>{1}</pre>\n<h2>Sample output {0}</h2>\n<pre>{2}</pre>\n",
        ++number, escaped_for_html(sample.input), escaped_for_html(sample.answer));
  }
  return page;
}

}  // namespace gridjudge
