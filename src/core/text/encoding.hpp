#pragma once

#include <memory>
#include <string>

#include "core/files/file.hpp"

namespace gridjudge {

/// True if a byte order mark says that the text which starts with `head` is UTF-16 or the like.
bool needs_decoding(std::string_view head);

/// `bytes` as UTF-8: converted if a byte order mark says so, and otherwise untouched.
/// A byte order mark stays, as U+FEFF, which take_token() treats as space.
std::string decode_text(std::string bytes);

/// The encoding of text that is not UTF-8 and has no mark, such as an old source or a name in a
/// zip. A few such bytes fit many encodings, and so nothing is detected: the user names one.
class LegacyEncoding {
 public:
  /// The encoding of Korean Windows.
  static constexpr const char* kDefault = "cp949";

  LegacyEncoding() = default;
  /// An empty name gives the default. One that ICU does not know is a UsageError.
  explicit LegacyEncoding(std::string name);

  bool is_default() const { return name_.empty(); }
  /// `bytes` if they are UTF-8 already. Bytes that the encoding lacks, such as the ñ of "año" in
  /// the default, become the letters that they are on a Western Windows.
  std::string to_utf8(std::string bytes) const;

 private:
  std::string name_;
};

/// `text` without a byte order mark, and with LF for each CRLF or CR, as a judge would store it.
std::string with_unix_lines(std::string_view text);

/// decode_text() of a whole file, without its byte order mark.
std::string read_text_file(const fs::path& path, std::size_t limit);

/// decode_text() for a file or pipe that is read piece by piece.
class TextStream {
 public:
  explicit TextStream(File file);
  TextStream(TextStream&&) noexcept;
  ~TextStream();

  /// Appends the text of up to `bytes` more bytes to `text`. False if there were none.
  bool read(std::string& text, std::size_t bytes);

 private:
  class Decoder;
  friend std::string decode_text(std::string bytes);

  File file_;
  bool started_ = false;
  bool ended_ = false;
  std::unique_ptr<Decoder> decoder_;
};

}  // namespace gridjudge
