#pragma once

#include "core/json/json.hpp"
#include "report/report.hpp"

namespace gridjudge {

/// The fields of each kind of report are listed in the file of that name in this folder.
json::value to_json(const Report& report);

/// An answer is a number where it is written as one, and otherwise a string.
json::value answer_json(const std::string& answer);

/// A file's JSON, if it is a report of a format version that we know. Otherwise a UsageError.
json::value read_report_json(const fs::path& path);
/// A field that is missing or makes no sense is a UsageError.
Report report_from(const JsonField& root);

Report read_report(const fs::path& path);

}  // namespace gridjudge
