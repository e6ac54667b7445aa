#include "core/text/encoding.hpp"

#include <array>
#include <utility>

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/unistr.h>

#include "core/text/display.hpp"

namespace gridjudge {
namespace {

/// The encoding that a byte order mark announces, unless it is UTF-8.
const char* foreign_encoding(std::string_view head) {
  constexpr std::size_t kLongestByteOrderMark = 5;
  UErrorCode status = U_ZERO_ERROR;
  const char* name = ucnv_detectUnicodeSignature(
      head.data(), std::min(head.size(), kLongestByteOrderMark), nullptr, &status);
  return name == nullptr || std::string_view(name) == "UTF-8" ? nullptr : name;
}

/// Reads bytes that the encoding lacks as Windows-1252. ICU would put U+FFFD for them, which no
/// compiler accepts in an identifier, and which would make different names equal.
void replace_by_western_letters(const void* /*context*/, UConverterToUnicodeArgs* conversion,
                                const char* bytes, std::int32_t size,
                                UConverterCallbackReason reason, UErrorCode* status) {
  if (reason > UCNV_IRREGULAR) return;
  const icu::UnicodeString letters(bytes, size, "windows-1252");
  *status = U_ZERO_ERROR;
  ucnv_cbToUWriteUChars(conversion, letters.getBuffer(), letters.length(), 0, status);
}

icu::LocalUConverterPointer open_converter(const char* encoding) {
  UErrorCode status = U_ZERO_ERROR;
  icu::LocalUConverterPointer converter(ucnv_open(encoding, &status));
  ucnv_setToUCallBack(converter.getAlias(), replace_by_western_letters, nullptr, nullptr, nullptr,
                      &status);
  if (U_SUCCESS(status) != 0) return converter;
  throw UsageError("found '{}', expected an encoding such as cp932, cp949, gbk or cp1252",
                   encoding);
}

}  // namespace

class TextStream::Decoder {
 public:
  explicit Decoder(const char* encoding)
      : from_(ucnv_open(encoding, &status_)), to_(ucnv_open("UTF-8", &status_)) {}

  std::string convert(std::string_view bytes, bool is_last) {
    // A byte becomes at most four bytes of UTF-8. The extra room is for a character that began in
    // the previous piece.
    std::string text(4 * (bytes.size() + 4), '\0');
    char* target = text.data();
    const char* source = bytes.data();
    ucnv_convertEx(to_.getAlias(), from_.getAlias(), &target, target + text.size(), &source,
                   source + bytes.size(), pivot_.begin(), &pivot_read_, &pivot_write_, pivot_.end(),
                   0, static_cast<UBool>(is_last), &status_);
    if (U_FAILURE(status_) != 0) throw MachineError("cannot decode text: {}", u_errorName(status_));
    text.resize(target - text.data());
    return text;
  }

 private:
  UErrorCode status_ = U_ZERO_ERROR;
  icu::LocalUConverterPointer from_;
  icu::LocalUConverterPointer to_;
  std::array<UChar, 1024> pivot_{};
  UChar* pivot_read_ = pivot_.begin();
  UChar* pivot_write_ = pivot_.begin();
};

bool needs_decoding(std::string_view head) { return foreign_encoding(head) != nullptr; }

std::string decode_text(std::string bytes) {
  const char* encoding = foreign_encoding(bytes);
  if (encoding == nullptr) return bytes;
  return TextStream::Decoder(encoding).convert(bytes, true);
}

LegacyEncoding::LegacyEncoding(std::string name) : name_(std::move(name)) {
  if (!is_default()) open_converter(name_.c_str());
}

std::string LegacyEncoding::to_utf8(std::string bytes) const {
  if (to_valid_utf8(bytes) == bytes) return bytes;
  // To ICU, "cp949" is IBM's variant, which lacks most of the syllables that Windows added.
  const bool is_korean = is_default() || ucnv_compareNames(name_.c_str(), kDefault) == 0;
  const auto converter = open_converter(is_korean ? "windows-949" : name_.c_str());
  UErrorCode status = U_ZERO_ERROR;
  std::string text;
  icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), converter.getAlias(),
                     status)
      .toUTF8String(text);
  return text;
}

std::string with_unix_lines(std::string_view text) {
  constexpr std::string_view kMark = "\uFEFF";
  if (text.starts_with(kMark)) text.remove_prefix(kMark.size());
  std::string clean;
  for (std::size_t end = 0; (end = text.find('\r')) != text.npos;) {
    clean.append(text.substr(0, end)) += '\n';
    text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
  }
  return clean.append(text);
}

std::string read_text_file(const fs::path& path, std::size_t limit) {
  constexpr std::string_view kMark = "\uFEFF";
  std::string text = decode_text(read_file(path, limit));
  if (text.starts_with(kMark)) text.erase(0, kMark.size());
  return text;
}

TextStream::TextStream(File file) : file_(std::move(file)) {}
TextStream::TextStream(TextStream&&) noexcept = default;
TextStream::~TextStream() = default;

bool TextStream::read(std::string& text, std::size_t bytes) {
  if (ended_) return false;
  const std::size_t start = text.size();
  text.resize(start + bytes);
  text.resize(start + file_.read(std::span(text).subspan(start)));
  const std::string_view fresh = std::string_view(text).substr(start);
  ended_ = fresh.size() < bytes;
  if (!std::exchange(started_, true)) {
    if (const char* name = foreign_encoding(fresh)) decoder_ = std::make_unique<Decoder>(name);
  }
  if (decoder_) text.replace(start, fresh.size(), decoder_->convert(fresh, ended_));
  return !ended_ || text.size() > start;
}

}  // namespace gridjudge
