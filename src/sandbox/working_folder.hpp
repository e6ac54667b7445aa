#pragma once

#include <array>

#include "sandbox/sandbox.hpp"

namespace gridjudge {

/// A sandbox's working folder, from outside. It is used only between runs, when no process is
/// running that could swap a file for a link.
class WorkingFolder {
 public:
  /// Takes over the descriptor of an empty folder.
  explicit WorkingFolder(int descriptor);

  const fs::path& path() const { return folder_.path(); }
  bool is_full() const;
  bool is_untouched() const { return fingerprint() == untouched_; }

  void give(const GivenFiles& files);
  /// After a run that was given files: collects its feedback, and empties the folder. If that
  /// cannot be done, the folder stays touched.
  void take_back(ProgramRun& run, std::uint64_t most_bytes);
  /// False if something is left.
  bool empty_out();

 private:
  using Fingerprint = std::array<std::int64_t, 7>;
  Fingerprint fingerprint() const;
  void mark_untouched();

  File folder_;
  fs::perms permissions_;
  Fingerprint untouched_{};
  bool holds_given_files_ = false;
};

}  // namespace gridjudge
