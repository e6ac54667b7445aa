#pragma once

// A program says first of all whether it is a validator, a checker or a generator.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

#include "options.h"
#include "random.h"
#include "stream.h"

namespace gridjudge::testlib {

/// The part of the tests that a validator or a checker is told that it works on.
class TestGroup {
 public:
  std::string testset() const { return testset_; }
  std::string group() const { return group_; }

  /// Takes --testset and --group, and returns the other arguments.
  std::vector<const char*> take_from(int argc, char* argv[]) {
    std::vector<const char*> others;
    for (int index = 1; index < argc; ++index) {
      const std::string_view word = argv[index];
      if (word != "--testset" && word != "--group") {
        others.push_back(argv[index]);
        continue;
      }
      if (++index == argc) misuse(std::string(word) + " needs a value");
      (word == "--group" ? group_ : testset_) = argv[index];
    }
    return others;
  }

 private:
  std::string testset_ = "tests";
  std::string group_;
};

inline std::vector<std::string> features;

/// What the program would leave undone if it ended now. It is empty if there is nothing.
inline std::string left_undone() {
  if (progress.may_end) return "";
  if (testlibMode == _validator) return "the validator ends without readEof()";
  if (testlibMode == _checker) return "the checker ends without a verdict";
  return options.wants_all_used && !options.forgives_unused ? options.complaint() : "";
}

inline void fail_if_undone() {
  const std::string undone = left_undone();
  if (undone.empty()) return;
  const int code = announce({_fail, progress.last_line}, undone);
  // exit() is running already, and may not be called again.
  std::cout.flush();
  std::fflush(nullptr);
  std::_Exit(code);
}

inline void take_role(TTestlibMode role) {
  if (testlibMode == _unknown) std::atexit(fail_if_undone);
  testlibMode = role;
  progress = {};
  features.clear();
}

}  // namespace gridjudge::testlib

inline gridjudge::testlib::TestGroup validator;
inline gridjudge::testlib::TestGroup checker;

// NOLINTBEGIN(readability-identifier-naming)
inline void registerValidation() {
  gridjudge::testlib::take_role(_validator);
  inf.be_heard();
  inf.init(stdin, _input);
  inf.strict = true;
}

inline void registerValidation(int argc, char* argv[]) {
  registerValidation();
  validator.take_from(argc, argv);
}

inline void registerTestlibCmd(int argc, char* argv[]) {
  gridjudge::testlib::take_role(_checker);
  const std::vector<const char*> files = checker.take_from(argc, argv);
  if (files.size() != 3) gridjudge::testlib::misuse("a checker takes INPUT OUTPUT ANSWER");
  inf.init(files[0], _input);
  ouf.init(files[1], _output);
  ouf.skipBom();
  ans.init(files[2], _answer);
}

/// The last argument picks among the real testlib's random numbers, so it means nothing here.
inline void registerGen(int argc, char* argv[], int /*version*/ = 1) {
  gridjudge::testlib::take_role(_generator);
  rnd.setSeed(argc, argv);
  prepareOpts(argc, argv);
}

template <class Count>
void registerInteraction(Count /*argc*/, char* /*argv*/[]) {
  static_assert(std::is_void_v<Count>, "gridjudge's testlib.h does not support interactors");
}

inline void disableFinalizeGuard() { gridjudge::testlib::progress.may_end = true; }

/// Only the real testlib's --help shows a checker's name.
inline void setName(const char* /*form*/, ...) {}

inline void addFeature(const std::string& name) {
  auto& features = gridjudge::testlib::features;
  if (std::count(features.begin(), features.end(), name) != 0) {
    gridjudge::testlib::misuse("the feature " + name + " is added twice");
  }
  features.push_back(name);
}

inline void feature(const std::string& name) {
  const auto& features = gridjudge::testlib::features;
  if (std::count(features.begin(), features.end(), name) == 0) {
    gridjudge::testlib::misuse("the feature " + name + " has not been added");
  }
}

/// Sends standard output to the file that is named by the number `test`.
inline void startTest(int test) {
  if (std::freopen(::vtos(test).c_str(), "w", stdout) == nullptr) {
    gridjudge::testlib::misuse("the file " + ::vtos(test) + " cannot be written");
  }
}
// NOLINTEND(readability-identifier-naming)
