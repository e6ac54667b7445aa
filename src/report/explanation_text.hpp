#pragma once

#include <string>

#include <boost/json/array.hpp>

#include "core/json.hpp"
#include "stress/explanation.hpp"

namespace gridjudge {

/// For a terminal: the counterexample, both answers and the likely mistake.
std::string explanation_text(const Explanation& explanation);

/// The likely mistake in a few words.
std::string explanation_summary(const Explanation& explanation);

/// For a terminal: a report's `common_mistakes`. Empty if there are none.
std::string common_mistakes_table(const json::array& mistakes);

}  // namespace gridjudge
