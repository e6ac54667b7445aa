#pragma once

#include <functional>

#include "problem/analyst.hpp"

namespace gridjudge {

/// Coverage points, each with its test. A Study is what a problem records of one game.
template <class Study>
class PointList {
 public:
  using Test = std::function<bool(const Study&)>;

  /// Sets the group of the points that are added next.
  void start_group(std::string_view group) { group_ = group; }

  void add(std::string_view name, std::string_view description, Test test) {
    points_.push_back({group_, std::string(name), std::string(description)});
    tests_.push_back(std::move(test));
  }

  std::span<const CoveragePoint> points() const { return points_; }
  bool is_reached(std::size_t point, const Study& study) const { return tests_[point](study); }

 private:
  std::string group_;
  std::vector<CoveragePoint> points_;
  std::vector<Test> tests_;
};

/// A value that a family of points ranges over, with the word for it in names and descriptions.
template <class Value>
struct Named {
  Value value;
  std::string_view name;
};

}  // namespace gridjudge
