#include "jobs/output_files.hpp"

#include <fmt/chrono.h>

#include "core/files/atomic_file.hpp"
#include "core/files/overwrite.hpp"
#include "dataset/manifest.hpp"
#include "report/json/report_json.hpp"

namespace gridjudge::jobs {
namespace {

fs::path unused_report_path(std::string_view kind, const std::optional<Shard>& shard) {
  const std::time_t now = std::time(nullptr);
  std::string stem = fmt::format("results/{}-{:%Y%m%d-%H%M%S}", kind, *std::localtime(&now));
  if (shard) stem += fmt::format("-shard{}of{}", shard->number, shard->count);
  fs::path path = stem + ".json";
  for (int copy = 2; fs::exists(path); ++copy) path = fmt::format("{}-{}.json", stem, copy);
  return path;
}

/// --report replaces an earlier report, but a slip of the shell's completion must not cost data.
void refuse_to_replace_data(const fs::path& path) {
  using enum OverwriteRule::When;
  constexpr OverwriteRule kRule{
      .ours = {always},
      .foreign = {never, "this is not a report, so it is not replaced; give another --report"}};
  const std::string opening = opening_of(path).substr(0, 32);
  if (opening.empty()) return;
  const bool may_be_report =
      path.extension() == ".json" || opening.find("\"format_version\"") != std::string::npos;
  kRule.check(path, may_be_report && path.filename() != Manifest::kFileName, false);
}

}  // namespace

ReportFile::ReportFile(const fs::path& wanted, std::string_view kind,
                       const std::optional<Shard>& shard)
    : kind_(kind),
      shard_(shard),
      named_by_user_(!wanted.empty()),
      path_(named_by_user_ ? wanted : unused_report_path(kind, shard)) {
  refuse_to_replace_data(path_);
  try {
    const AtomicFile trial(path_);
  } catch (const UsageError& error) {
    throw UsageError("{}; give a place for the report with --report FILE", error.what());
  }
}

SavedReport ReportFile::save(Report report) {
  report.tool = this_build();
  report.created = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
  if (report.machine.cpu.empty()) report.machine = this_machine();
  std::exception_ptr failure;
  try {
    if (!named_by_user_ && fs::exists(path_)) path_ = unused_report_path(kind_, shard_);
    write_file_atomically(path_, pretty_json(to_json(report)));
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  return {std::move(report), path_, failure};
}

void require_new_file(const fs::path& path, bool force) {
  using enum OverwriteRule::When;
  OverwriteRule{.foreign = {with_force, "this file exists; choose another name, or add --force"}}
      .check(path, opening_of(path).empty(), force);
}

void write_renderings(const std::vector<Rendering>& renderings, bool force) {
  using enum OverwriteRule::When;
  constexpr OverwriteRule kRule{
      .ours = {always},
      .foreign = {with_force,
                  "this file holds something else; choose another name, or add --force"}};
  for (const auto& [path, text, is_users_own] : renderings) {
    if (is_users_own) {
      require_new_file(path, force);
    } else {
      kRule.check(path, text.starts_with(opening_of(path)), force);
    }
  }
  for (const Rendering& each : renderings) write_file_atomically(each.path, each.text);
}

}  // namespace gridjudge::jobs
