#pragma once

#include "judge/build/builder.hpp"
#include "support/sandbox.hpp"

namespace gridjudge::testing {

/// Real compilers and interpreters. A program that misbehaves here also ends by itself, and soon.
class Judging : public ::testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_SANDBOX(); }

  void use_languages(std::string_view table) {
    options.languages_file = put(folder / "languages.json", table);
  }
  /// Builds a program, and readies judge().
  void build(const std::string& name, std::string_view code) {
    put(folder / name, code);
    build(name);
  }
  void build(const std::string& name) {
    runner_.reset();
    builder_.emplace(options);
    program = builder_->build(builder_->prepare(submission_at(folder / name)));
    runner_.emplace(*program);
  }
  CaseResult judge(std::string_view input, std::string_view expected = "9") {
    return runner_->try_case(input, expected);
  }
  std::string_view verdict(std::string_view input, std::string_view expected = "9") {
    const CaseResult result = judge(input, expected);
    return name_of(result.verdict);
  }

  ScratchFolder folder;
  BuilderOptions options{.limits = {.time_seconds = 5, .memory_mb = 64, .output_mb = 1},
                         .cache_folder = folder / "cache"};
  std::optional<Program> program;

 private:
  std::optional<Builder> builder_;
  std::optional<Judge> runner_;
};

}  // namespace gridjudge::testing
