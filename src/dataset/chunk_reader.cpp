#include "dataset/chunk_reader.hpp"

#include <unistd.h>

#include <array>
#include <utility>

#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

constexpr std::size_t kFirstLookahead = 4 * kKiB;

/// The first case that starts after the line holding byte `from`. `read(n)` returns the text with
/// its first n bytes loaded, or fewer where it ends; the end counts as a start.
template <class Read>
std::optional<std::size_t> next_case_start(const BatchSolver& solver, std::size_t from, Read read) {
  for (std::size_t ahead = kFirstLookahead; ahead <= ChunkReader::kLongestCase; ahead *= 2) {
    const std::string_view text = read(from + ahead);
    const bool is_all = text.size() < from + ahead;
    std::string_view rest = text.substr(std::min(from, text.size()), ahead);
    // The last line may be cut short, and could then be mistaken for the start of a case.
    if (!is_all) rest = rest.substr(0, rest.find_last_of("\r\n") + 1);
    for (take_line(rest); !rest.empty();) {
      const std::string_view from_line = rest;
      if (!is_blank(take_line(rest)) && solver.starts_case(from_line)) {
        return from_line.data() - text.data();
      }
    }
    if (is_all) return text.size();
  }
  return std::nullopt;
}

}  // namespace

SolvedText Chunk::solve(const BatchSolver& solver, SolveOptions options) const {
  SolvedText solved = solver.solve(text, options);
  if (runs_on && (solved.cases.empty() || solved.cases.back().valid)) {
    solved.errors.push_back(
        {.line = solved.lines + 1,
         .message = fmt::format("found no case in the next {} MiB, expected one",
                                ChunkReader::kLongestCase / kMiB)});
    solved.cases.push_back({0, false, static_cast<std::uint32_t>(text.size()), solved.lines});
  }
  return solved;
}

ChunkReader::ChunkReader(File file, const BatchSolver& solver, std::optional<ByteRange> part,
                         std::size_t chunk_bytes)
    : solver_(solver), chunk_bytes_(chunk_bytes) {
  std::array<char, 8> head{};
  // Standard input may be a file that the shell has already read from.
  const bool can_seek = file.is_regular() && lseek(file.descriptor(), 0, SEEK_CUR) == 0;
  if (can_seek && !needs_decoding({head.data(), file.read_at(0, head)})) {
    range_ = part.value_or(ByteRange{0, file.size()});
    next_ = range_.begin;
  }
  if (range_.begin < range_.end && move_window(file)) {
    file_ = std::move(file);
  } else {
    stream_.emplace(std::move(file));
  }
}

bool ChunkReader::move_window(const File& file) {
  const std::size_t reach = kWindowBytes + chunk_bytes_ + kLongestCase;
  window_ = Mapping::of(file, next_, std::min(reach, range_.end - next_));
  if (window_) window_end_ = next_ + kWindowBytes;
  return window_ != nullptr;
}

bool ChunkReader::claim(Chunk& chunk) {
  if (stream_) return claim_from_stream(chunk);
  if (next_ >= range_.end) return false;
  if (next_ >= window_end_ && !move_window(*file_)) throw_file_error("read", file_->path());
  chunk.last_window = std::exchange(chunk.window, window_);
  chunk.claimed = {next_, next_ + chunk_bytes_};
  next_ = chunk.claimed.end;
  return true;
}

void ChunkReader::require_unchanged() const {
  if (file_ && (file_->size() < range_.end || Mapping::pages_lost() != pages_lost_before_)) {
    throw UsageError("{}: it got shorter, or could not be read, while it was in use",
                     file_->path().string());
  }
}

void ChunkReader::load(Chunk& chunk) const {
  if (stream_) return;
  chunk.last_window.reset();
  // Both ends of the claim move forward to the next start of a case. The neighbouring claims move
  // theirs by the same rule, so each case lands in exactly one chunk.
  const std::uint64_t base = chunk.claimed.begin;
  chunk.window->expect(base, chunk_bytes_ + 2 * kFirstLookahead);
  const std::string_view text = chunk.window->from(base).substr(0, chunk_bytes_ + kLongestCase);
  const auto read = [&](std::size_t bytes) { return text.substr(0, bytes); };
  chunk.text = {};
  chunk.runs_on = false;
  const auto begin = base == range_.begin ? 0 : next_case_start(solver_, 0, read);
  if (!begin) return;
  const auto end = next_case_start(solver_, chunk_bytes_, read);
  chunk.runs_on = !end;
  chunk.text = read(end.value_or(text.size())).substr(*begin);
  chunk.offset = base + *begin;
}

bool ChunkReader::claim_from_stream(Chunk& chunk) {
  chunk.buffer = carried_;
  const auto read = [&](std::size_t bytes) {
    while (chunk.buffer.size() < bytes &&
           stream_->read(chunk.buffer, std::max(bytes - chunk.buffer.size(), kFirstLookahead))) {
    }
    return std::string_view(chunk.buffer);
  };
  const auto end = next_case_start(solver_, chunk_bytes_, read);
  chunk.runs_on = !end;
  chunk.text = read(0).substr(0, end.value_or(chunk.buffer.size()));
  carried_.assign(chunk.buffer, chunk.text.size());
  return !chunk.text.empty();
}

}  // namespace gridjudge
