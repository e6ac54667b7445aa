#pragma once

#include <map>
#include <span>

#include <boost/json/object.hpp>

#include "core/json/json.hpp"
#include "explain/explanation.hpp"
#include "report/html/markup.hpp"
#include "report/storyboard.hpp"

namespace gridjudge {

/// What assets/player.js plays.
json::object to_json(const Story& story, std::span<const Frame> frames);

/// The replays of one page's counterexamples. Equal failures share one.
class Replays {
 public:
  explicit Replays(std::string problem_id) : problem_id_(std::move(problem_id)) {}

  /// The element that a script turns into the player, or nothing if the problem has no replays. If
  /// it `has_still`, it shows the marked step until then. `explanation` must outlive this object.
  /// `place` is its path in the report, for an error.
  Markup theatre_for(const Explanation& explanation, std::string_view place,
                     bool has_still = false);

  /// Each is JSON in a string, so that the page parses only those that the reader opens.
  json::array as_json() const;

 private:
  std::string problem_id_;
  std::map<std::string, std::size_t> indices_;
  std::vector<const Explanation*> distinct_;
};

}  // namespace gridjudge
