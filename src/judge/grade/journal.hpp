#pragma once

#include <deque>

#include "core/files/file.hpp"
#include "judge/verdict/results.hpp"

namespace gridjudge {

/// Results as they finish, one JSON line each, so that an interrupted job can resume. A key is a
/// checksum of all that its result depends on, so a result that is out of date is never found.
class Journal {
 public:
  /// With `resume`, what the file holds is kept; a missing file holds nothing. Only one process
  /// at a time can have a journal.
  Journal(const fs::path& path, bool resume);

  /// A result of an earlier call. It and record() are thread-safe.
  std::optional<CaseResult> find(std::uint64_t key) const;
  void record(std::uint64_t key, CaseResult result);

 private:
  struct Place {
    std::uint64_t key;
    std::uint64_t offset;
    std::size_t size;
  };

  /// Notes where the sound records are, and returns the end of the last whole line.
  std::uint64_t index_records();

  File file_;
  std::deque<Place> earlier_;  ///< In the order of their keys.
};

}  // namespace gridjudge
