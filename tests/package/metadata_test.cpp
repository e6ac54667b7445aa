#include "core/text/characters.hpp"
#include "package/packages.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

class PackageMetadata : public PackageFiles {
 protected:
  PackageMetadata() { add_cases({"secret/1"}); }
  Metadata read_with(const std::string& yaml) const {
    add("problem.yaml", yaml);
    return read().metadata;
  }
};

TEST_F(PackageMetadata, EachVersionHasItsOwnMargins) {
  Metadata metadata = read_with("");
  EXPECT_EQ(std::pair(metadata.accepted_margin, metadata.too_slow_margin), std::pair(5.0, 2.0));
  EXPECT_FALSE(metadata.time_seconds || metadata.memory_mb);
  metadata = read_with(k2025);
  EXPECT_EQ(std::pair(metadata.accepted_margin, metadata.too_slow_margin), std::pair(2.0, 1.5));
}

TEST_F(PackageMetadata, AFaultyLineOfDomjudgesFileIsNamed) {
  for (const std::string line : {"[problem", "timelimit 2", "= 2", "color = blue"}) {
    add("domjudge-problem.ini", "# A comment\ncolor = red\n" + line);
    EXPECT_THAT([&] { read_with(""); }, ::testing::ThrowsMessage<UsageError>(
                                            ::testing::HasSubstr("domjudge-problem.ini:3:1: ")))
        << line;
  }
}

TEST_F(PackageMetadata, TheFirstFileWithATimeLimitWinsAndADifferenceIsNamed) {
  add("domjudge-problem.ini", "; made by hand\r\ncolor=#ff0000\r\ntimelimit = '3.5'\r\n");
  EXPECT_EQ(read_with("").time_seconds, 3.5);
  add(".timelimit", "2\n");
  EXPECT_EQ(read_with("").time_seconds, 2);
  const Metadata metadata = read_with(std::string(k2025) + "limits: {time_limit: 2.0}\n");
  EXPECT_EQ(metadata.time_source, "problem.yaml");
  EXPECT_THAT(metadata.warnings, ::testing::ElementsAre(HasSubstr("3.5 s gives way")));
}

TEST_F(PackageMetadata, DomjudgesKeysCountInCapitalsAndInASection) {
  for (const char* ini : {"TimeLimit = 4\n", "[problem]\ntimelimit = 4\n"}) {
    add("domjudge-problem.ini", ini);
    EXPECT_EQ(read_with("").time_seconds, 4) << ini;
  }
}

TEST_F(PackageMetadata, AnInvisibleMistakeIsNamed) {
  add("problem.yaml", "name: a\nlimits:\n\tmemory: 64\n");
  EXPECT_THAT(refusal(), HasSubstr("not tabs"));
  add("problem.yaml", "name:\u00A0a\ntype: scoring\n");
  EXPECT_THAT(refusal(), HasSubstr("no-break spaces"));
}

TEST_F(PackageMetadata, IsReadHoweverItWasSaved) {
  const std::string clean = "name: Sum\nlimits:\n  memory: 64\n";
  for (const std::string& saved : {"\uFEFF" + clean, with_each_replaced(clean, "\n", "\r\n"),
                                   as_utf16(clean), with_each_replaced(clean, "\n", "\r")})
    EXPECT_EQ(read_with(saved).memory_mb, 64) << saved;
}

TEST_F(PackageMetadata, AMistakeIsNamedWithItsPlace) {
  for (const auto& [yaml, message] : std::vector<std::pair<std::string, std::string>>{
           {"limits:\n  memory: 1 GB\n",
            "problem.yaml:2:11: found '1 GB' for memory, expected a number"},
           {"limits:\n  time_limit: 0,5\n", "problem.yaml:2:15: found '0,5' for time_limit"},
           {"limits:\n  memory: 0\n",
            "problem.yaml:2:11: found '0' for memory, expected a number from 1"},
           {"name: a\nvalidaton: custom\n",
            "problem.yaml:2:1: found 'validaton', expected one of the keys"},
           {"name: a\nname: b\n", "problem.yaml:2:1: found 'name', expected each key only once"},
           {"limits: [1\n", "problem.yaml:2:1: this is not YAML"},
           {"validation: interactive\n", "problem.yaml:1:13: found 'interactive' for validation"},
           {"validation: custom\n",
            "output_validators: problem.yaml calls for an output validator"}}) {
    add("problem.yaml", yaml);
    EXPECT_THAT(refusal(), StartsWith(message));
  }
}

TEST_F(PackageMetadata, ConstantsAreFilledInWhereTheyAreKnown) {
  const Metadata metadata =
      read_with(std::string(k2025) + "constants: {n: 5, m: {value: 1000, tex: 10^3}}");
  std::string text = "int a[]{{{n}}, {{m.value}}}; {{m.tex}} {{other}} {{n";
  metadata.fill_in_constants(text);
  EXPECT_EQ(text, "int a[]{5, 1000}; 10^3 {{other}} {{n");
}

struct Request {
  std::string yaml;
  std::string file;
  std::string text;
  std::string feature;
};

TEST_F(PackageMetadata, WhatWeCannotDoIsRefusedByName) {
  add("output_validators/a.py", "");
  for (const auto& [yaml, file, text, feature] : std::vector<Request>{
           {std::string(k2025) + "type: submit-answer", "README", "", "the type submit-answer"},
           {"problem_format_version: 2030-01", "README", "", "problem_format_version 2030-01"},
           {"type: scoring", "data/testdata.yaml", "grading: custom", "a custom grader"},
           {"type: scoring", "graders/grader.py", "", "a custom grader"},
           {"", "data/secret/testdata.yaml", "grader_flags: median", "the grader flag median"},
           {"", "include/cpp/main.cpp", "", "files to include"},
           {"", "domjudge-problem.ini", "special_compare='float'", "DOMjudge's special_compare"},
           {"validation: custom", "output_validators/b.py", "", "several output validators"},
           {k2025, "static_validator/check.py", "", "a static validator"},
           {k2025, "data/secret/1.files/table.txt", "", "files beside a case's input"}}) {
    add("problem.yaml", yaml);
    add(file, text);
    EXPECT_THAT(refusal(), HasSubstr("the package asks for " + feature));
    fs::remove(folder_ / file);
  }
}

}  // namespace
}  // namespace gridjudge::testing
