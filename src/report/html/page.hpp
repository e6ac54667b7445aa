#pragma once

#include <boost/json/object.hpp>

#include "core/json/json.hpp"
#include "problem/problem.hpp"
#include "report/html/markup.hpp"

namespace gridjudge {

/// One self-contained page, on which assets/VIEW.js draws `data`. The scripts put users' text on
/// the page only as text nodes, or inside a Markup.
std::string html_page(std::string_view view, const json::value& data);

/// A self-contained page that can be read without JavaScript. Its script only plays `replays`.
std::string written_page(std::string_view title, const Markup& header, const Markup& content,
                         const json::array& replays);

/// "Snake (Baekjoon 3190)"
std::string title_of(const Problem& problem);

}  // namespace gridjudge
