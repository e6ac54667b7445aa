#include "report/html/page.hpp"

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "embedded/page_assets.hpp"

namespace gridjudge {
namespace {

std::string joined_assets(std::initializer_list<std::string_view> names) {
  std::string text;
  for (const std::string_view name : names) {
    text += embedded::page_assets().at(fmt::format("src/report/html/assets/{}", name));
  }
  return text;
}

/// JSON without a "<", so that no string in it can end its <script> element or open a comment.
std::string inert_json(const json::value& data) {
  return with_each_replaced(to_valid_utf8(json::serialize(data)), "<", "\\u003c");
}

std::string page_of(std::string_view title, const Markup& header, const Markup& content,
                    const json::value& data, const std::string& script) {
  return fmt::format(
      fmt::runtime(joined_assets({"page.html"})), fmt::arg("title", Markup::text(title).source()),
      fmt::arg("style", joined_assets({"page.css", "passages.css", "tables.css", "charts.css",
                                       "player.css"})),
      fmt::arg("header", header.source()), fmt::arg("main", content.source()),
      fmt::arg("data", inert_json(data)),
      fmt::arg("script",
               joined_assets({"dom.js", "board.js", "player.js", "account.js"}) + script));
}

}  // namespace

std::string html_page(std::string_view view, const json::value& data) {
  return page_of(
      "gridjudge", {},
      tag("noscript", "", "This page draws itself with JavaScript. It needs no network."), data,
      joined_assets({"parts.js", "table.js", "names.js", "charts.js", fmt::format("{}.js", view),
                     "main.js"}));
}

std::string written_page(std::string_view title, const Markup& header, const Markup& content,
                         const json::array& replays) {
  return page_of(title, header, content, replays, "bringToLife(document.body, DATA);\n");
}

std::string title_of(const Problem& problem) {
  return fmt::format("{} (Baekjoon {})", problem.title, problem.id);
}

}  // namespace gridjudge
