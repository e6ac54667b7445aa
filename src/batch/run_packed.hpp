#pragma once

#include "batch/case_checker.hpp"
#include "batch/case_range.hpp"
#include "dataset/dataset.hpp"

namespace gridjudge {

/// Reads the whole of a packed dataset and checks the `wanted` cases.
CheckedCases check_by_scan(const Dataset& dataset, Method method, CaseRange wanted);

/// Reads only what lies between the manifest's bookmarks around the `wanted` cases. Nothing if
/// there is no index, or the files no longer match it.
std::optional<CheckedCases> check_by_index(const Dataset& dataset, Method method, CaseRange wanted);

}  // namespace gridjudge
