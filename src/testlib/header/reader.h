#pragma once

// The reading that is behind every call of InStream. Each read is stated as a Request, so that the
// listener hears exactly what is then checked.

#include <cfloat>
#include <cstdio>
#include <string>
#include <string_view>

#include "listener.h"
#include "numbers.h"
#include "pattern.h"
#include "verdicts.h"

namespace gridjudge::testlib {

class Reader {
 public:
  std::string name;
  TMode mode = _input;
  /// A strict stream skips no white space, and its lines end in a line feed alone.
  bool strict = false;
  std::size_t maxFileSize = std::size_t{128} << 20;
  std::size_t maxTokenLength = std::size_t{32} << 20;

  void init(const std::string& path, TMode role) {
    start(path, role);
    std::FILE* file = std::fopen(path.c_str(), "rb");
    // Tool::is_testlib_checker() looks for the end of this message.
    if (file == nullptr) refuse(_pe, "this file is not found: \"" + path + '"');
    load(file, maxFileSize);
    std::fclose(file);
  }

  void init(std::FILE* file, TMode role) {
    start("stdin", role);
    if (is_heard_ && listener != nullptr) return listener->open(text_);
    load(file, SIZE_MAX);
  }

  /// Makes this the stream that the listener hears of.
  void be_heard() {
    is_heard_ = true;
    progress.input_position = &at_;
  }

  // NOLINTBEGIN(readability-identifier-naming)
  void skipBlanks() {
    while (isBlanks(peek())) ++at_;
  }

  void skipBom() {
    if (text_.compare(at_, 3, "\xEF\xBB\xBF") == 0) at_ += 3;
  }

  void unreadChar(char letter) {
    const bool was_the_end = letter == static_cast<char>(EOFC) && is_at_end();
    if (was_the_end) return;
    if (at_ == 0) misuse("unreadChar() is called before anything is read");
    text_[--at_] = letter;
  }
  // NOLINTEND(readability-identifier-naming)

  void close() { at_ = text_.size(); }

 protected:
  using Kind = Request::Kind;

  static Request request_for(Kind kind, Place place, std::string_view label = {},
                             Shape shape = {}) {
    Request request{kind, place, label};
    request.shape = shape.compiled;
    return request;
  }

  /// Only the output can be wrong. Whatever is amiss in another stream is the jury's fault.
  [[noreturn]] void conclude(Verdict verdict, std::string message) const {
    if (mode != _output) {
      verdict.result = _fail;
      if (!name.empty() && listener == nullptr) {
        const auto line = 1 + std::count(text_.data(), text_.data() + at_, '\n');
        message += printed(" (%s, line %td)", name.c_str(), line);
      }
    }
    end_with(verdict, message);
  }

  void ask(const Request& request) {
    if (!is_heard_ || listener == nullptr) return;
    progress.last_line = request.place.line;
    listener->expect(request, text_, at_);
  }

  bool is_at_end() const { return at_ >= text_.size(); }
  char peek() const { return is_at_end() ? static_cast<char>(EOFC) : text_[at_]; }

  /// Moves past a line end, if one is next.
  bool pass_line_end() {
    if (!strict && text_.compare(at_, 2, "\r\n") == 0) ++at_;
    if (peek() != '\n') return !strict && is_at_end();
    ++at_;
    return true;
  }

  char read_character(Place place) {
    const Request request = request_for(Kind::character, place);
    ask(request);
    if (is_at_end()) return peek();
    tell(request, std::string_view(text_).substr(at_++, 1));
    return text_[at_ - 1];
  }

  void read_exact(char letter, Place place) {
    Request request = request_for(Kind::exact, place);
    request.low = request.high = static_cast<unsigned char>(letter);
    ask(request);
    if (peek() != letter) refuse_next(described(letter));
    if (!is_at_end()) ++at_;
  }

  void read_line_end(Place place) {
    ask(request_for(Kind::line_end, place));
    if (!pass_line_end()) refuse_next(described('\n'));
  }

  void read_file_end(Place place) {
    ask(request_for(Kind::file_end, place));
    if (!is_at_end()) refuse_next("the end of the file");
    if (is_heard_) progress.may_end = true;
  }

  template <class Integer>
  Integer read_integer(const Request& request, Integer low, Integer high) {
    const std::string_view token = next_token(request, "an integer");
    Integer value = 0;
    if (!parse_integer(token, value)) {
      refuse_value(_pe, request, token, printed("an integer of %zu bits", 8 * sizeof value));
    }
    if (value < low || value > high) {
      refuse_value(_wa, request, token, "from " + ::vtos(low) + " to " + ::vtos(high));
    }
    tell(request, token);
    return value;
  }

  double read_decimal(const Request& request) {
    const std::string_view token = next_token(request, "a number");
    const int fewest = request.fewest_decimals;
    const int most = request.most_decimals;
    double value = 0;
    if (most < 0 && !parse_decimal(token, value)) refuse_value(_pe, request, token, "a number");
    if (most >= 0 && !parse_fixed_decimal(token, fewest, most, value)) {
      refuse_value(_pe, request, token, printed("a number with %d to %d decimals", fewest, most));
    }
    const double finite = std::min(std::max(value, -DBL_MAX), DBL_MAX);
    if (finite < request.decimal_low || finite > request.decimal_high) {
      refuse_value(_wa, request, token,
                   printed("from %.15g to %.15g", request.decimal_low, request.decimal_high));
    }
    tell(request, token);
    return value;
  }

  std::string read_token(const Request& request) {
    const std::string_view token = next_token(request, "a token");
    require_shape(request, token);
    tell(request, token);
    return std::string(token);
  }

  std::string read_line(const Request& request) {
    ask(request);
    const std::size_t start = at_;
    std::string line;
    while (!is_at_end() && peek() != '\n') {
      if (peek() == '\r') {
        if (text_[at_ + 1] == '\n') break;
        // testlib drops a carriage return that ends no line, and takes what follows unseen.
        ++at_;
      }
      line += peek();
      if (!is_at_end()) ++at_;
    }
    require_shape(request, line);
    if (is_heard_ && listener != nullptr) listener->take(request, line, start);
    if (strict) {
      read_line_end(request.place);
    } else {
      pass_line_end();
    }
    return line;
  }

  std::string text_;
  std::size_t at_ = 0;
  int first_index_ = 1;  ///< What messages call the first item of a list.

 private:
  void start(const std::string& title, TMode role) {
    name = title;
    mode = role;
    text_.clear();
    at_ = 0;
  }

  void load(std::FILE* file, std::size_t limit) {
    char block[1 << 16];
    while (const std::size_t size = std::fread(block, 1, sizeof block, file)) {
      text_.append(block, size);
      if (text_.size() > limit) refuse(_pe, printed("the file has over %zu bytes", limit));
      if (size < sizeof block) break;
    }
    if (std::ferror(file) != 0) misuse(name + " cannot be read");
  }

  /// `value` is what was read last.
  void tell(const Request& request, std::string_view value) const {
    if (is_heard_ && listener != nullptr) listener->take(request, value, at_ - value.size());
  }

  std::string_view next_token(const Request& request, const char* wanted) {
    ask(request);
    if (!strict) skipBlanks();
    const std::size_t start = at_;
    std::size_t end = start;
    while (end < text_.size() && !isBlanks(text_[end])) ++end;
    if (end == start) refuse_next(wanted);
    if (end - start > maxTokenLength) {
      refuse(_pe, printed("a token has over %zu bytes", maxTokenLength));
    }
    at_ = end;
    return {text_.data() + start, end - start};
  }

  void require_shape(const Request& request, std::string_view value) const {
    if (request.shape == nullptr || request.shape->matches(value)) return;
    refuse_value(_wa, request, value, "of the pattern " + request.shape->src());
  }

  static std::string described(char letter) {
    if (letter == ' ') return "a space";
    if (letter == '\n') return "the end of the line";
    if (letter == '\r') return "a carriage return";
    if (letter > ' ' && letter <= '~') return printed("'%c'", letter);
    return printed("the byte 0x%02X", static_cast<unsigned char>(letter));
  }

  [[noreturn]] void refuse(TResult result, const std::string& message) const {
    conclude({result, progress.last_line}, message);
  }

  [[noreturn]] void refuse_next(const std::string& wanted) const {
    refuse(_pe, "expected " + wanted + ", but found " +
                    (is_at_end() ? "the end of the file" : described(peek())));
  }

  [[noreturn]] void refuse_value(TResult result, const Request& request, std::string_view value,
                                 const std::string& wanted) const {
    std::string subject(request.name.empty() ? "value" : request.name);
    if (request.list_length > 0) subject += printed("[%d]", first_index_ + request.list_index);
    refuse(result, subject + " is \"" + abridged(value) + "\", which is not " + wanted);
  }

  bool is_heard_ = false;
};

}  // namespace gridjudge::testlib
