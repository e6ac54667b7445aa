#pragma once

#include <optional>

#include "core/system/child_process.hpp"

namespace gridjudge {

/// One entry of a zip in Deflate64, which Windows Explorer writes and libarchive cannot unpack.
/// Info-ZIP's funzip does that for us. It takes the entry by its place rather than by its name, and
/// writes only to a pipe, so that our limits hold.
class Deflate64Entry {
 public:
  /// Where the header starts of the entry whose data starts at `data`, if that is in Deflate64.
  static std::optional<std::size_t> find_header(const File& zip, std::size_t data);

  /// Moves the position of `zip`. It is a MachineError if funzip is not installed.
  Deflate64Entry(const File& zip, std::size_t header);

  /// Fills `buffer` unless the entry ends first, and returns the count. Nothing if it is damaged.
  std::optional<std::size_t> read(std::span<char> buffer);

 private:
  // The pipe closes first, which ends a process that still has something to write.
  std::optional<ChildProcess> process_;
  std::optional<File> output_;
};

}  // namespace gridjudge
