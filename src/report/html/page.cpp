#include "report/html/page.hpp"

#include <array>

#include <boost/json/serialize.hpp>
#include <fmt/format.h>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "embedded/page_assets.hpp"
#include "report/json/report_json.hpp"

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

/// [row, column, [shape, heading, number]...]
json::array change_json(const Story::Change& change) {
  constexpr std::array<std::string_view, 4> kShapes{"piece", "head", "body", "apple"};
  json::array result{change.square.row, change.square.column};
  for (const Story::Figure& figure : change.figures) {
    result.emplace_back(json::array{kShapes.at(static_cast<std::size_t>(figure.shape)),
                                    name_of(figure.heading), figure.number});
  }
  return result;
}

/// [number, time, event, focus row, focus column, changes]. Keys would double a page's size.
json::array frame_json(const Frame& frame) {
  const Story::Step& step = frame.step;
  json::array changes;
  for (const Story::Change& change : step.changes) changes.emplace_back(change_json(change));
  json::array result{frame.number, step.time, step.event, step.focus.row, step.focus.column};
  result.emplace_back(std::move(changes));
  return result;
}

}  // namespace

std::string html_page(std::string_view view, const json::value& data) {
  const std::string view_script = fmt::format("{}.js", view);
  return fmt::format(
      fmt::runtime(joined_assets({"page.html"})),
      fmt::arg("style", joined_assets({"page.css", "tables.css", "charts.css", "player.css"})),
      fmt::arg("data", inert_json(data)),
      fmt::arg("script", joined_assets({"dom.js", "parts.js", "table.js", "charts.js", "board.js",
                                        "player.js", "insight.js", view_script, "main.js"})));
}

std::string title_of(const Problem& problem) {
  return fmt::format("{} (Baekjoon {})", problem.title, problem.id);
}

json::object to_json(const Story& story, std::span<const Frame> frames) {
  std::string ground;
  for (const Story::Ground colour : story.ground) {
    ground += std::string_view("wrb").at(static_cast<std::size_t>(colour));
  }
  json::array shown;
  for (const Frame& frame : frames) shown.emplace_back(frame_json(frame));
  json::object result{{"size", story.size},      {"ground", ground},
                      {"unit", story.time_unit}, {"steps", story.steps.size() - 1},
                      {"ending", story.ending},  {"answer", answer_json(story.answer)}};
  result["frames"] = std::move(shown);
  if (story.crash) result["crash"] = json::array{story.crash->row, story.crash->column};
  return result;
}

}  // namespace gridjudge
