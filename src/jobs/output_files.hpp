#pragma once

#include <exception>

#include "report/report.hpp"

namespace gridjudge::jobs {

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
  /// Without a `wanted` path, it is a new name under results/.
  ReportFile(const fs::path& wanted, std::string_view kind, const std::optional<Shard>& shard = {});

  const fs::path& path() const { return path_; }
  /// Stamps the report with this build, the time and, unless it names one, this machine.
  SavedReport save(Report report);

 private:
  std::string kind_;
  std::optional<Shard> shard_;
  bool named_by_user_;
  fs::path path_;
};

/// For an output that looks like the user's own files, so that only --force may replace one.
void require_new_file(const fs::path& path, bool force);

struct Rendering {
  fs::path path;
  std::string text;
  bool is_users_own = false;  ///< It opens as the user's file does, so that tells nothing.
};

/// Writes them all, or none if one would replace something other than an earlier rendering of its
/// sort. Every rendering opens with fixed bytes, which a spreadsheet's own save does not keep.
void write_renderings(const std::vector<Rendering>& renderings, bool force);

}  // namespace gridjudge::jobs
