#pragma once

#include <optional>

#include "core/files/mapping.hpp"
#include "core/text/encoding.hpp"
#include "problem/batch_solver.hpp"

namespace gridjudge {

struct ByteRange {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
};

/// Whole cases from a file. It is reused, to keep its buffer.
struct Chunk {
  std::string_view text;
  /// No case starts within kLongestCase bytes after the claim, so the rest of the file cannot be
  /// split.
  bool runs_on = false;
  std::optional<std::uint64_t> offset;  ///< Of the text in the file, unless that is a stream.

  ByteRange claimed;
  std::shared_ptr<const Mapping> window;
  /// The previous window. Unmapping is slow, so it is left to load(), which runs in parallel.
  std::shared_ptr<const Mapping> last_window;
  std::string buffer;  ///< For a stream.

  /// Solves the text. If `runs_on` is set, the result ends with an invalid case, so that the part
  /// of the file that was not read cannot go unnoticed.
  SolvedText solve(const BatchSolver& solver, SolveOptions options) const;
};

/// Cuts a file of cases into chunks. Claiming is cheap and in order; loading is parallel.
///
/// A chunk of a regular file holds the cases that start within its claimed bytes, which each
/// worker finds for itself by the shape of the lines. The file is mapped, a window at a time. A
/// pipe, or UTF-16, is read while claiming.
class ChunkReader {
 public:
  static constexpr std::size_t kChunkBytes = 512 * kKiB;
  static constexpr std::size_t kLongestCase = 4 * kMiB;

  /// `part` starts and ends between two cases of a plain regular file.
  ChunkReader(File file, const BatchSolver& solver, std::optional<ByteRange> part = std::nullopt,
              std::size_t chunk_bytes = kChunkBytes);

  /// False when nothing is left.
  bool claim(Chunk& chunk);
  void load(Chunk& chunk) const;
  /// Throws if the file has shrunk, as the chunks so far may then have shown zeros.
  void require_unchanged() const;

 private:
  static constexpr std::size_t kWindowBytes = 4 * kMiB;

  bool move_window(const File& file);
  bool claim_from_stream(Chunk& chunk);

  const BatchSolver& solver_;
  std::size_t chunk_bytes_;
  std::optional<File> file_;
  ByteRange range_;
  std::uint64_t next_ = 0;
  std::shared_ptr<const Mapping> window_;
  std::uint64_t window_end_ = 0;  ///< It serves the claims that begin before this.
  unsigned pages_lost_before_ = Mapping::pages_lost();
  std::optional<TextStream> stream_;
  std::string carried_;
};

}  // namespace gridjudge
