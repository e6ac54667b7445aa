#pragma once

// The streams `inf`, `ouf` and `ans`, with testlib's names for each way to read them.

#include <cfloat>
#include <climits>
#include <string>
#include <string_view>
#include <vector>

#include "reader.h"

// NOLINTBEGIN(readability-identifier-naming)
struct InStream : gridjudge::testlib::Reader {
 private:
  using Name = std::string_view;
  using Place = gridjudge::testlib::Place;
  using Request = gridjudge::testlib::Request;
  using Shape = gridjudge::testlib::Shape;
  using Unsigned = unsigned long long;
  using Verdict = gridjudge::testlib::Verdict;

  template <class Integer>
  static Request integers(Integer low, Integer high, Name label, Place place) {
    const auto cut = [](Integer bound) -> long long {
      return bound > 0 && static_cast<Unsigned>(bound) > LLONG_MAX ? LLONG_MAX : bound;
    };
    return {Kind::integer, place, label, cut(low), cut(high)};
  }

  static Request decimals(double low, double high, Name label, Place place) {
    return {Kind::decimal, place, label, 0, 0, low, high};
  }

  static Request fixed(Request request, int fewest, int most) {
    if (fewest < 0 || fewest > most) {
      gridjudge::testlib::misuse(::format("no number has %d to %d decimals", fewest, most));
    }
    request.fewest_decimals = fewest;
    request.most_decimals = most;
    return request;
  }

  template <class Item, class Read>
  std::vector<Item> list(int size, int base, Request request, Read read) {
    if (size < 0 || size > 100'000'000) {
      conclude({_fail, request.place}, ::format("a list cannot have %d items", size));
    }
    first_index_ = base;
    request.list_length = size;
    std::vector<Item> items;
    for (; request.list_index < size; ++request.list_index) {
      if (strict && request.list_index > 0 && request.kind != Kind::line) {
        read_exact(' ', request.place);
      }
      items.push_back(read(request));
    }
    return items;
  }

  std::vector<double> decimal_list(int size, int base, const Request& request) {
    return list<double>(size, base, request,
                        [&](const Request& item) { return read_decimal(item); });
  }

 public:
  InStream() = default;
  /// A stream of `content` whose faults count as those of `model`.
  InStream(const InStream& model, std::string content) {
    name = model.name;
    mode = model.mode;
    strict = model.strict;
    text_ = std::move(content);
  }
  InStream(const InStream&) = delete;
  InStream& operator=(const InStream&) = delete;

  int readInt(int low, int high, Name label = {}, Place place = Place()) {
    return read_integer(integers(low, high, label, place), low, high);
  }
  int readInt(Place place = Place()) { return readInt(INT_MIN, INT_MAX, {}, place); }
  std::vector<int> readInts(int size, int low, int high, Name label = {}, int base = 1,
                            Place place = Place()) {
    return list<int>(size, base, integers(low, high, label, place),
                     [&](const Request& item) { return read_integer(item, low, high); });
  }
  std::vector<int> readInts(int size, int base = 1, Place place = Place()) {
    return readInts(size, INT_MIN, INT_MAX, {}, base, place);
  }

  long long readLong(long long low, long long high, Name label = {}, Place place = Place()) {
    return read_integer(integers(low, high, label, place), low, high);
  }
  long long readLong(Place place = Place()) { return readLong(LLONG_MIN, LLONG_MAX, {}, place); }
  std::vector<long long> readLongs(int size, long long low, long long high, Name label = {},
                                   int base = 1, Place place = Place()) {
    return list<long long>(size, base, integers(low, high, label, place),
                           [&](const Request& item) { return read_integer(item, low, high); });
  }
  std::vector<long long> readLongs(int size, int base = 1, Place place = Place()) {
    return readLongs(size, LLONG_MIN, LLONG_MAX, {}, base, place);
  }

  Unsigned readUnsignedLong(Unsigned low, Unsigned high, Name label = {}, Place place = Place()) {
    return read_integer(integers(low, high, label, place), low, high);
  }
  Unsigned readUnsignedLong(Place place = Place()) {
    return readUnsignedLong(0, ULLONG_MAX, {}, place);
  }
  std::vector<Unsigned> readUnsignedLongs(int size, Unsigned low, Unsigned high, Name label = {},
                                          int base = 1, Place place = Place()) {
    return list<Unsigned>(size, base, integers(low, high, label, place),
                          [&](const Request& item) { return read_integer(item, low, high); });
  }
  std::vector<Unsigned> readUnsignedLongs(int size, int base = 1, Place place = Place()) {
    return readUnsignedLongs(size, 0, ULLONG_MAX, {}, base, place);
  }

  double readDouble(double low, double high, Name label = {}, Place place = Place()) {
    return read_decimal(decimals(low, high, label, place));
  }
  double readDouble(Place place = Place()) { return readDouble(-DBL_MAX, DBL_MAX, {}, place); }
  std::vector<double> readDoubles(int size, double low, double high, Name label = {}, int base = 1,
                                  Place place = Place()) {
    return decimal_list(size, base, decimals(low, high, label, place));
  }
  std::vector<double> readDoubles(int size, int base = 1, Place place = Place()) {
    return readDoubles(size, -DBL_MAX, DBL_MAX, {}, base, place);
  }
  double readStrictDouble(double low, double high, int fewest, int most, Name label = {},
                          Place place = Place()) {
    return read_decimal(fixed(decimals(low, high, label, place), fewest, most));
  }
  std::vector<double> readStrictDoubles(int size, double low, double high, int fewest, int most,
                                        Name label = {}, int base = 1, Place place = Place()) {
    return decimal_list(size, base, fixed(decimals(low, high, label, place), fewest, most));
  }

  std::string readToken(Shape shape = {}, Name label = {}, Place place = Place()) {
    return read_token(request_for(Kind::token, place, label, shape));
  }
  void readTokenTo(std::string& into, Shape shape = {}, Name label = {}, Place place = Place()) {
    into = readToken(shape, label, place);
  }
  std::vector<std::string> readTokens(int size, Shape shape, Name label = {}, int base = 1,
                                      Place place = Place()) {
    return list<std::string>(size, base, request_for(Kind::token, place, label, shape),
                             [&](const Request& item) { return read_token(item); });
  }
  std::vector<std::string> readTokens(int size, int base = 1, Place place = Place()) {
    return readTokens(size, Shape(), {}, base, place);
  }

  std::string readLine(Shape shape = {}, Name label = {}, Place place = Place()) {
    return read_line(request_for(Kind::line, place, label, shape));
  }
  void readLineTo(std::string& into, Shape shape = {}, Name label = {}, Place place = Place()) {
    into = readLine(shape, label, place);
  }
  std::vector<std::string> readLines(int size, Shape shape, Name label = {}, int base = 1,
                                     Place place = Place()) {
    return list<std::string>(size, base, request_for(Kind::line, place, label, shape),
                             [&](const Request& item) { return read_line(item); });
  }
  std::vector<std::string> readLines(int size, int base = 1, Place place = Place()) {
    return readLines(size, Shape(), {}, base, place);
  }

  char readChar(Place place = Place()) { return read_character(place); }
  char readChar(char letter, Place place = Place()) {
    read_exact(letter, place);
    return letter;
  }
  char readSpace(Place place = Place()) { return readChar(' ', place); }
  void readEoln(Place place = Place()) { read_line_end(place); }
  void readEof(Place place = Place()) { read_file_end(place); }

  char curChar(Place place = Place()) {
    ask(request_for(Kind::next_character, place));
    return peek();
  }
  bool eof(Place place = Place()) {
    ask(request_for(Kind::is_file_end, place));
    return is_at_end();
  }
  bool seekEof(Place place = Place()) {
    ask(request_for(Kind::is_file_end, place));
    skipBlanks();
    return is_at_end();
  }
  /// This and seekEoln() move past the line end that they find.
  bool eoln(Place place = Place()) {
    ask(request_for(Kind::is_line_end, place));
    return pass_line_end();
  }
  bool seekEoln(Place place = Place()) {
    ask(request_for(Kind::is_line_end, place));
    while (peek() == ' ' || peek() == '\t') ++at_;
    return pass_line_end();
  }

  [[noreturn]] void quit(Verdict verdict, const std::string& message);
  [[noreturn]] void quits(Verdict verdict, const std::string& message) { quit(verdict, message); }
  [[noreturn]] void quitf(Verdict verdict, const char* form, ...) {
    FMT_TO_RESULT(form, form, message);
    quit(verdict, message);
  }
  void quitif(bool condition, Verdict verdict, const char* form, ...) {
    if (!condition) return;
    FMT_TO_RESULT(form, form, message);
    quit(verdict, message);
  }
  /// What `stream.ensure()` and `stream.ensuref()` expand to.
  void testlib_ensure(unsigned line, bool condition, const char* form, ...) {
    if (condition) return;
    FMT_TO_RESULT(form, form, message);
    quit({_wa, line}, message);
  }
  void setTestCase(int number) { ::setTestCase(number); }

  // The rest are other names for the above.
  char nextChar(Place place = Place()) { return readChar(place); }
  void skipChar(Place place = Place()) { readChar(place); }
  void nextLine(Place place = Place()) { readLine({}, {}, place); }
  int readInteger(Place place = Place()) { return readInt(place); }
  int readInteger(int low, int high, Name label = {}, Place place = Place()) {
    return readInt(low, high, label, place);
  }
  std::vector<int> readIntegers(int size, int base = 1, Place place = Place()) {
    return readInts(size, base, place);
  }
  std::vector<int> readIntegers(int size, int low, int high, Name label = {}, int base = 1,
                                Place place = Place()) {
    return readInts(size, low, high, label, base, place);
  }
  Unsigned readLong(Unsigned low, Unsigned high, Name label = {}, Place place = Place()) {
    return readUnsignedLong(low, high, label, place);
  }
  double readReal(Place place = Place()) { return readDouble(place); }
  double readReal(double low, double high, Name label = {}, Place place = Place()) {
    return readDouble(low, high, label, place);
  }
  std::vector<double> readReals(int size, int base = 1, Place place = Place()) {
    return readDoubles(size, base, place);
  }
  std::vector<double> readReals(int size, double low, double high, Name label = {}, int base = 1,
                                Place place = Place()) {
    return readDoubles(size, low, high, label, base, place);
  }
  double readStrictReal(double low, double high, int fewest, int most, Name label = {},
                        Place place = Place()) {
    return readStrictDouble(low, high, fewest, most, label, place);
  }
  std::vector<double> readStrictReals(int size, double low, double high, int fewest, int most,
                                      Name label = {}, int base = 1, Place place = Place()) {
    return readStrictDoubles(size, low, high, fewest, most, label, base, place);
  }
  std::string readWord(Shape shape = {}, Name label = {}, Place place = Place()) {
    return readToken(shape, label, place);
  }
  void readWordTo(std::string& into, Shape shape = {}, Name label = {}, Place place = Place()) {
    into = readToken(shape, label, place);
  }
  std::vector<std::string> readWords(int size, Shape shape, Name label = {}, int base = 1,
                                     Place place = Place()) {
    return readTokens(size, shape, label, base, place);
  }
  std::vector<std::string> readWords(int size, int base = 1, Place place = Place()) {
    return readTokens(size, base, place);
  }
  std::string readString(Shape shape = {}, Name label = {}, Place place = Place()) {
    return readLine(shape, label, place);
  }
  void readStringTo(std::string& into, Shape shape = {}, Name label = {}, Place place = Place()) {
    into = readLine(shape, label, place);
  }
  std::vector<std::string> readStrings(int size, Shape shape, Name label = {}, int base = 1,
                                       Place place = Place()) {
    return readLines(size, shape, label, base, place);
  }
  std::vector<std::string> readStrings(int size, int base = 1, Place place = Place()) {
    return readLines(size, base, place);
  }
};

inline InStream inf;
inline InStream ouf;
inline InStream ans;

inline void InStream::quit(Verdict verdict, const std::string& message) {
  const bool gives_credit =
      verdict.result == _ok || verdict.result == _points || verdict.result >= _partially;
  if (gives_credit && mode == _output && !ouf.seekEof()) {
    conclude({_dirt, verdict.line}, "the output goes on after the answer");
  }
  conclude(verdict, ::trim(message));
}
// NOLINTEND(readability-identifier-naming)
