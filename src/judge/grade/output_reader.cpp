#include "judge/grade/output_reader.hpp"

namespace gridjudge {

OutputReader::OutputReader(const SubmittedFile& file, std::size_t longest)
    : longest_(longest + kMiB) {
  file.require_usable();
  if (file.bytes) {
    buffer_ = decode_text(*file.bytes);
  } else {
    stream_.emplace(File::open(file.path));
  }
}

bool OutputReader::refill(std::string_view separators) {
  constexpr std::size_t kPiece = 32 * kKiB;
  buffer_.erase(0, used_);
  used_ = 0;
  while (used_ == 0 && stream_) {
    const std::size_t searched = buffer_.size();
    if (searched > longest_ || !stream_->read(buffer_, kPiece)) stream_.reset();
    const std::size_t last = std::string_view(buffer_).substr(searched).find_last_of(separators);
    if (last != std::string_view::npos) used_ = searched + last + 1;
  }
  if (!stream_) used_ = buffer_.size();
  ready_ = std::string_view(buffer_).substr(0, used_);
  return used_ > 0;
}

}  // namespace gridjudge
