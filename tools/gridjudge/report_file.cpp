#include "report_file.hpp"

#include <fmt/chrono.h>

#include "command.hpp"
#include "core/text.hpp"
#include "output.hpp"

namespace gridjudge::cli {
namespace {

fs::path unused_report_path(std::string_view kind, const std::optional<Shard>& shard) {
  std::string stem =
      fmt::format("results/{}-{:%Y%m%d-%H%M%S}", kind, fmt::localtime(std::time(nullptr)));
  if (shard) stem += fmt::format("-shard{}of{}", shard->number, shard->count);
  fs::path path = stem + ".json";
  for (int copy = 2; fs::exists(path); ++copy) path = fmt::format("{}-{}.json", stem, copy);
  return path;
}

}  // namespace

ReportFile::ReportFile(const Arguments& arguments, std::string_view kind)
    : kind_(kind), shard_(arguments.shard()), named_by_user_(arguments.has(kReportOption.name)) {
  path_ = named_by_user_ ? fs::path(arguments.text(kReportOption.name))
                         : unused_report_path(kind_, shard_);
  const AtomicFile trial(path_);
}

void ReportFile::save(const json::value& report) {
  if (!named_by_user_ && fs::exists(path_)) path_ = unused_report_path(kind_, shard_);
  write_file_atomically(path_, pretty_json(report));
  print("Report: {}\n", printable(path_.native()));
}

}  // namespace gridjudge::cli
