#pragma once

#include <boost/json/object.hpp>

#include "core/json/json.hpp"
#include "report/report.hpp"

namespace gridjudge {

/// Turns the JSON of a report into what assets/grade.js draws. A package's example submissions are
/// shown as a class is, with their `reviews`.
void prepare_class_page(const GradeResult& grade, std::span<const ExampleReview> reviews,
                        json::object& data);

}  // namespace gridjudge
