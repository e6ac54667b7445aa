#pragma once

#include <exception>

#include "report/report.hpp"

namespace gridjudge::jobs {

/// Where the user wants a command's report.
struct ReportChoice {
  fs::path path;       ///< If it is empty, the report gets a new name under results/.
  bool force = false;  ///< It may replace a file that is not as gridjudge wrote it.
};

struct SavedReport {
  Report report;
  fs::path path;
  /// Set if the file could not be written. The result is still worth showing.
  std::exception_ptr failure;
};

/// Where a command's report goes. Make it before the work, so that a path which cannot be written
/// costs no time.
class ReportFile {
 public:
  ReportFile(ReportChoice choice, std::string_view kind, const std::optional<Shard>& shard = {});

  const fs::path& path() const { return path_; }
  /// Stamps the report with this build, the time and, unless it names one, this machine. If
  /// somebody has put work of their own at the path meanwhile, it goes under results/ instead.
  SavedReport save(Report report);

 private:
  ReportChoice choice_;
  std::string kind_;
  std::optional<Shard> shard_;
  fs::path path_;
};

/// Copies a file to an unused name beside it, and returns that name.
fs::path keep_copy_of(const fs::path& path);

}  // namespace gridjudge::jobs
