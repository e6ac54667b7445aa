#include "report/json/report_json.hpp"

#include <boost/mp11/algorithm.hpp>

#include "core/files/file.hpp"
#include "core/files/stand_ins.hpp"
#include "core/text/display.hpp"
#include "report/json/fields.hpp"

namespace gridjudge {
namespace {

void restore_paths(json::value& value) {
  if (json::string* const text = value.if_string()) {
    *text = to_valid_utf8(with_original_paths(*text));
  } else if (json::array* const items = value.if_array()) {
    for (json::value& item : *items) restore_paths(item);
  } else if (json::object* const members = value.if_object()) {
    for (json::key_value_pair& member : *members) restore_paths(member.value());
  }
}

}  // namespace

void fields_of(JsonForm& form, BuildInfo& tool) {
  form.derived("name", "gridjudge");
  form.field("version", tool.version);
  form.lenient("build", tool.type);
  form.lenient("compiler", tool.compiler);
}

void fields_of(JsonForm& form, MachineInfo& machine) {
  form.field("cpu", machine.cpu);
  form.lenient("cores", machine.cores);
  form.lenient("memory_bytes", machine.memory_bytes);
  form.lenient("system", machine.system);
  form.lenient("simd_target", machine.simd_target);
}

void fields_of(JsonForm& form, DatasetIdentity& dataset) {
  form.lenient("path", dataset.path);
  form.lenient("layout", dataset.layout);
  form.or_null("problem", dataset.problem);
  form.or_null("profile", dataset.profile);
  form.or_null("seed", dataset.seed);
  form.field("cases", dataset.cases);
  form.field("checksums", dataset.checksums);
}

void fields_of(JsonForm& form, Shard& shard) {
  form.field("number", shard.number);
  form.field("count", shard.count);
  form.require(shard.number >= 1 && shard.number <= shard.count, "number",
               "a number from 1 to the count of shards");
}

void fields_of(JsonForm& form, Report& report) {
  form.derived("format_version", Report::kFormatVersion);
  if (const auto kind = form.coded("kind", json::value(report.kind()))) {
    const auto* const known = std::ranges::find(Report::kKinds, kind->string());
    if (known == Report::kKinds.end()) kind->reject("run, audit, grade, check, bench or verify");
    boost::mp11::mp_with_index<Report::kKinds.size()>(
        known - Report::kKinds.begin(), [&](auto index) { report.result.emplace<index>(); });
  }
  form.lenient("tool", report.tool);
  form.lenient("created", report.created);
  form.lenient("machine", report.machine);
  form.derived("dataset", nullptr);
  std::visit([&](auto& result) { fields_of(form, result); }, report.result);
}

json::value to_json(const Report& report) {
  json::value whole = JsonForm::write(report);
  if (has_stand_ins()) restore_paths(whole);
  return whole;
}

json::value read_report_json(const fs::path& path) {
  json::value report = read_json_file(path, 1024 * kMiB);
  const JsonField root(report, path);
  if (!root.has("kind") || !root.has("format_version")) {
    throw UsageError("{}: this is not a gridjudge report; give a file that --report wrote",
                     path.string());
  }
  if (root["format_version"].integer() > Report::kFormatVersion) {
    root["format_version"].reject("an earlier version; upgrade gridjudge to read this report");
  }
  return report;
}

Report report_from(const JsonField& root) {
  Report report;
  JsonForm::read(root, report);
  return report;
}

Report read_report(const fs::path& path) {
  return report_from(JsonField(read_report_json(path), path));
}

}  // namespace gridjudge
