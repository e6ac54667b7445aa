#include "jobs/output_files.hpp"

#include <fmt/chrono.h>

#include "core/files/atomic_file.hpp"
#include "core/files/own_file.hpp"
#include "report/json/report_json.hpp"

namespace gridjudge::jobs {
namespace {

fs::path unused_path(std::string_view stem, std::string_view extension) {
  fs::path path = fmt::format("{}{}", stem, extension);
  for (int copy = 2; fs::exists(path); ++copy) path = fmt::format("{}-{}{}", stem, copy, extension);
  return path;
}

fs::path unused_report_path(std::string_view kind, const std::optional<Shard>& shard) {
  const std::time_t now = std::time(nullptr);
  std::string stem = fmt::format("results/{}-{:%Y%m%d-%H%M%S}", kind, *std::localtime(&now));
  if (shard) stem += fmt::format("-shard{}of{}", shard->number, shard->count);
  return unused_path(stem, ".json");
}

}  // namespace

ReportFile::ReportFile(ReportChoice choice, std::string_view kind,
                       const std::optional<Shard>& shard)
    : choice_(std::move(choice)),
      kind_(kind),
      shard_(shard),
      path_(choice_.path.empty() ? unused_report_path(kind, shard) : choice_.path) {
  require_replaceable(path_, choice_.force);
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
    const bool is_taken =
        choice_.path.empty() ? fs::exists(path_) : !choice_.force && holds_users_work(path_);
    if (is_taken) path_ = unused_report_path(kind_, shard_);
    write_own_file(path_, pretty_json(to_json(report)));
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  return {std::move(report), path_, failure};
}

fs::path keep_copy_of(const fs::path& path) {
  fs::path copy = unused_path(path.native(), ".bak");
  fs::copy_file(path, copy);
  return copy;
}

}  // namespace gridjudge::jobs
