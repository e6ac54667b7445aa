#include "judge/grade/output_reader.hpp"

namespace gridjudge {
namespace {

/// Turns each CRLF from `first` on into LF. A text saved on Windows can then match the answers byte
/// for byte, which is many times as fast as token by token.
void drop_returns(std::string& text, std::size_t first) {
  first = text.find('\r', first);
  if (first == text.npos) return;
  char* kept = &text[first];
  for (const char *next = kept, *const end = text.data() + text.size(); next != end; ++next) {
    // Lines are short and uneven, so a branch would be unpredictable.
    const int differs = (next[0] ^ '\r') | (next[1] ^ '\n');
    *kept = *next;
    kept += differs != 0 ? 1 : 0;
  }
  text.resize(kept - text.data());
}

}  // namespace

OutputReader::OutputReader(const SubmittedFile& file, std::size_t longest)
    : longest_(longest + kMiB) {
  file.require_usable();
  if (file.bytes) {
    buffer_ = decode_text(*file.bytes);
    drop_returns(buffer_, 0);
  } else {
    stream_.emplace(File::open(file.path));
  }
}

bool OutputReader::refill(std::string_view separators) {
  constexpr std::size_t kPiece = 32 * kKiB;
  buffer_.erase(0, used_);
  used_ = 0;
  while (used_ == 0 && stream_) {
    // A CR at the end may be half of a CRLF.
    const std::size_t searched = buffer_.size() - (buffer_.ends_with('\r') ? 1 : 0);
    if (searched > longest_ || !stream_->read(buffer_, kPiece)) stream_.reset();
    drop_returns(buffer_, searched);
    const std::size_t last = std::string_view(buffer_).substr(searched).find_last_of(separators);
    if (last != std::string_view::npos) used_ = searched + last + 1;
  }
  if (!stream_) used_ = buffer_.size();
  ready_ = std::string_view(buffer_).substr(0, used_);
  return used_ > 0;
}

}  // namespace gridjudge
