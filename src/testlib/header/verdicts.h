#pragma once

// How a program ends: with a line on standard error, and an exit code that tells the result.

#include <cstdio>
#include <cstdlib>
#include <string>

#include "listener.h"
#include "text.h"

// NOLINTBEGIN(readability-identifier-naming, bugprone-reserved-identifier)
enum TResult : int {
  _ok = 0,
  _wa = 1,
  _pe = 2,
  _fail = 3,
  _dirt = 4,
  _points = 5,
  _unexpected_eof = 8,
  _partially = 16,
};
#define _pc(score) (TResult(_partially + (score)))

enum TMode { _input, _output, _answer };
enum TTestlibMode { _unknown, _checker, _validator, _generator, _interactor, _scorer };

inline TTestlibMode testlibMode = _unknown;
// NOLINTEND(readability-identifier-naming, bugprone-reserved-identifier)

namespace gridjudge::testlib {

/// How far the program has come.
struct Progress {
  bool may_end = false;    ///< A validator has read the end of its input, or there is a verdict.
  unsigned last_line = 0;  ///< Of the last request that the listener heard.
  const std::size_t* input_position = nullptr;
  int test_case = -1;        ///< Negative outside of a test case.
  int first_test_case = -1;  ///< Programs count from 0 or from 1, but messages count from 1.
};
inline Progress progress;

/// A result and the line that gives it. A function that takes `...` can have no default argument,
/// so the conversion to this type notes the line.
struct Verdict {
  Verdict(TResult given, Place place = Place()) : result(given), line(place.line) {}
  Verdict(TResult given, unsigned given_line) : result(given), line(given_line) {}
  TResult result;
  unsigned line;
};

/// Tells the verdict, and returns the exit code that goes with it.
inline int announce(Verdict verdict, const std::string& message) {
  progress.may_end = true;
  if (listener != nullptr && verdict.result != _ok) {
    listener->reject(verdict.line, message, progress.input_position ? *progress.input_position : 0);
  }
  std::string whole = message;
  if (progress.test_case >= 0 && verdict.result != _ok) {
    whole += printed(" (test case %d)", progress.test_case + (progress.first_test_case == 0));
  }
  const auto tell = [&](const char* label, int code) {
    std::fprintf(stderr, "%s %.32000s\n", label, whole.c_str());
    return code;
  };
  switch (verdict.result) {
    case _ok:
      return tell("ok", 0);
    case _wa:
      return tell("wrong answer", 1);
    case _pe:
    case _dirt:
    case _unexpected_eof:
      return tell("wrong output format", 2);
    case _points:
      return tell("points", 7);
    default:
      if (verdict.result < _partially) return tell("FAIL", 3);
      const int score = verdict.result - _partially;
      return tell(printed("partially correct (%d)", score).c_str(), score);
  }
}

[[noreturn]] inline void end_with(Verdict verdict, const std::string& message) {
  std::exit(announce(verdict, message));
}

/// Ends a program that asks for something that cannot be done.
[[noreturn]] inline void misuse(const std::string& message) {
  end_with({_fail, progress.last_line}, message);
}

}  // namespace gridjudge::testlib

// NOLINTBEGIN(readability-identifier-naming)
inline void setTestCase(int number) {
  auto& progress = gridjudge::testlib::progress;
  if (progress.first_test_case < 0) progress.first_test_case = number;
  progress.test_case = number;
}

inline void unsetTestCase() { gridjudge::testlib::progress.test_case = -1; }
// NOLINTEND(readability-identifier-naming)
