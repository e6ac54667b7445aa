#include "cli/any_problem.hpp"
#include "core/text/characters.hpp"
#include "package/yaml.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using ::testing::Not;
using ::testing::StartsWith;

class ExportPackage : public EvensPackage {
 protected:
  static constexpr const char* kEveryKeyOf2025 = R"(---
# Copyright the authors.
problem_format_version: 2025-09
name: {en: Evens & Odds, "no": Partall, sv: Jämna}
uuid: 8ee7605a-26db-897d-15c8-b72d4e1bfcbb
version: "1.0"
credits:
  authors: [First Author, {name: Second Author, email: second@example.org}]
  testers: A Tester
source:
  - {name: First Contest, url: "https://example.org/1"}
  - Second Contest
license: cc by-sa
rights_owner: The Owner
embargo_until: 2020-01-01
keywords: [easy, number theory]
languages: [c, python3]
allow_file_writing: true
constants: {most: 4, big: 1_000}
limits:
  time_limit: 2.5
  time_resolution: 0.5
  time_multipliers: {ac_to_time_limit: 3}
  memory: 1_024
  output: 4
  code: 64
  compilation_time: 50
  compilation_memory: 1500
  validation_time: 7
  validation_memory: 900
  validation_output: 3
)";

  void SetUp() override {
    EvensPackage::SetUp();
    add("data/sample/1.in", "2\n2 4\n");
    add("data/sample/1.ans", "2 4\n");
    add("data/secret/small.in", "1\n2\n");
    add("data/secret/small.ans", "2\n");
    add("attachments/tool.py", "print('{{most}}')\n");
    add("attachments/try.in", "1\n1\n");
  }
  void make_2025() const {
    add("problem.yaml", kEveryKeyOf2025);
    add("input_validators/list.ctd", with_each_replaced(kGrammar, "4", "{{most}}"));
    add("statement/problem.en.tex", "\\problemname{}\nUp to \\constant{big}.\n");
    add("statement/problem.no.tex", "Tekst.\n");
    add("statement/problem.sv.md", "Upp till {{big}}.\n");
    add("solution/solution.en.tex", "Test each.\n");
    add("attachments/templates/c/main.c", "int main(void) {}\n");
    add("data/invalid_input/five.in", "1\n5\n");
    add("data/sample/1.yaml", "hint: Look twice\nfull_feedback: true\n");
    add("data/test_group.yaml", "output_validator_args: [float_tolerance, '0.1']\n");
    add("submissions/submissions.yaml", "accepted: {authors: First Author}\n");
    add("LICENSE", "CC BY-SA\n");
    add("grades.csv", "private\n");
  }
  std::string exported(const std::string& name) const { return contents(here_ / "e" / name); }
  YamlField settings() const { return YamlField::read(here_ / "e/problem.yaml"); }

  /// Every value of a YAML file by its path, such as "limits/memory".
  static std::map<std::string, std::string> values_in(const YamlField& field,
                                                      const std::string& path = "") {
    if (!field.is_map() && !field.is_list()) return {{path, field.resolved_text()}};
    std::map<std::string, std::string> values;
    for (const auto& [key, value] : field.is_map() ? field.entries() : YamlField::Entries())
      values.merge(values_in(value, fs::path(path) / key));
    int index = 0;
    for (const YamlField& item : field.is_list() ? field.items() : std::vector<YamlField>())
      values.merge(values_in(item, fs::path(path) / std::to_string(index++)));
    return values;
  }
};

TEST_F(ExportPackage, The2025FormatKeepsEveryKeyAndFileThroughADataset) {
  make_2025();
  auto values = values_in(YamlField::read(here_ / "p/problem.yaml"));
  call("generate p --out d --count 3");
  EXPECT_EQ(checked_inputs("d").size(), 3);
  fs::rename(here_ / "p", here_ / "gone");
  EXPECT_THAT(call("export d --format kattis-2025 --out e"), HasSubstr("left out grades.csv:"));

  values["limits/time_multipliers/ac_to_time_limit"] = "3.0";
  values["limits/time_multipliers/time_limit_to_tle"] = "1.5";
  EXPECT_EQ(values_in(settings()), values);
  EXPECT_THAT(exported("problem.yaml"), AllOf(StartsWith("# Copyright the authors.\n"),
                                              HasSubstr("\"no\":"), HasSubstr("version: \"1.0\"")));
  for (const std::string& name : files_below(here_ / "gone")) {
    if (name == "problem.yaml" || name == "grades.csv" || name.starts_with("data/s")) continue;
    EXPECT_EQ(exported(name), contents(here_ / "gone" / name)) << name;
  }
  EXPECT_EQ(exported("data/sample/sample-1.ans"), "2 4\n");
  EXPECT_EQ(exported("data/sample/sample-1.yaml"), "hint: Look twice\nfull_feedback: true\n");
  EXPECT_THAT(files_below(here_ / "d"), AllOf(Not(Contains("package/grades.csv")),
                                              Not(Contains("package/data/secret/small.in"))));
  call("verify e --report r.json");
}

TEST_F(ExportPackage, TheLegacyFormatGetsWhatItHasAPlaceForAndTheRestIsNamed) {
  make_2025();
  const std::string said = call("export p --format kattis --out e");
  EXPECT_EQ(values_in(settings()),
            (std::map<std::string, std::string>{
                {"name", "Evens & Odds"},
                {"uuid", "8ee7605a-26db-897d-15c8-b72d4e1bfcbb"},
                {"author", "First Author, Second Author <second@example.org>"},
                {"source", "First Contest, Second Contest"},
                {"source_url", "https://example.org/1"},
                {"license", "cc by-sa"},
                {"rights_owner", "The Owner"},
                {"keywords", "easy number-theory"},
                {"validator_flags", "float_tolerance 0.1"},
                {"limits/time_multiplier", "3"},
                {"limits/time_safety_margin", "1.5"},
                {"limits/memory", "1024"},
                {"limits/output", "4"},
                {"limits/code", "64"},
                {"limits/compilation_time", "50"},
                {"limits/compilation_memory", "1500"},
                {"limits/validation_time", "7"},
                {"limits/validation_memory", "900"},
                {"limits/validation_output", "3"}}));
  EXPECT_THAT(exported("problem.yaml"),
              AllOf(HasSubstr("#   testers: A Tester\n"), HasSubstr("#   sv: \"Jämna\"\n")));
  EXPECT_EQ(exported("domjudge-problem.ini"), "timelimit=2.5\n");
  EXPECT_EQ(exported("problem_statement/problem.en.tex"),
            "%% plainproblemname: Evens & Odds\n\\problemname{Evens \\& Odds}\nUp to {1000}.\n");
  EXPECT_EQ(exported("problem_statement/problem.no.tex"), "\\problemname{Partall}\nTekst.\n");
  EXPECT_EQ(exported("input_validators/list.ctd"), kGrammar);
  EXPECT_EQ(exported("attachments/tool.py"), "print('{{most}}')\n");
  EXPECT_EQ(exported("data/sample/sample-1.hint"), "Look twice\n");
  for (const char* lost :
       {"name, version, credits, embargo_until, languages, allow_file_writing, constants;",
        "attachments/templates/c/main.c", "data/invalid_input/five.in", "problem.sv.md is Markdown",
        "full_feedback in data/sample/1.yaml", "submissions/submissions.yaml", "grades.csv"})
    EXPECT_THAT(said, HasSubstr(lost));
  call("verify e --report r.json");
}

TEST_F(ExportPackage, ALegacyPackageComesTo2025Whole) {
  add("problem.yaml",
      "author: First Author, Second Author and Third Author\nsource: A Contest\n"
      "source_url: https://example.org\nlicense: cc0\nkeywords: easy lists\nvalidation: custom\n"
      "validator_flags: strict\nlimits: {validation_time: 7, time_multiplier: 4}\n");
  add("domjudge-problem.ini", "timelimit = 1.5\ncolor = red\n");
  add("problem_statement/problem.tex", "\\problemname{Evens}\n");
  add("problem_statement/problem.sv.tex", "%% plainproblemname: 2n\n\\problemname{$2n$}\n");
  add("output_validators/v.c", "#include \"v.h\"\nint main(void) { return ACCEPT; }\n");
  add("output_validators/v.h", "#define ACCEPT 42\n");
  add("data/secret/testdata.yaml", "on_reject: continue\ninput_validator_flags: most=4\n");
  add("data/secret/small.desc", "The least case.\n");
  add("data/secret/small.png", "picture");
  add("submissions/run_time_error/crash.c", "int main(void) { return 1; }\n");
  const std::string said = call("export p --format kattis-2025 --out e");

  auto values = values_in(settings());
  EXPECT_EQ(values.erase("uuid"), 1);
  EXPECT_EQ(values, (std::map<std::string, std::string>{
                        {"problem_format_version", "2025-09"},
                        {"name/en", "Evens"},
                        {"name/sv", "2n"},
                        {"credits/authors/0", "First Author"},
                        {"credits/authors/1", "Second Author"},
                        {"credits/authors/2", "Third Author"},
                        {"source/name", "A Contest"},
                        {"source/url", "https://example.org"},
                        {"license", "cc0"},
                        {"keywords/0", "easy"},
                        {"keywords/1", "lists"},
                        {"limits/validation_time", "7"},
                        {"limits/time_limit", "1.5"},
                        {"limits/time_resolution", "1.5"},
                        {"limits/time_multipliers/ac_to_time_limit", "4.0"},
                        {"limits/time_multipliers/time_limit_to_tle", "2.0"}}));
  EXPECT_THAT(
      files_below(here_ / "e"),
      IsSupersetOf({"statement/problem.en.tex", "statement/problem.sv.tex", "output_validator/v.c",
                    "output_validator/v.h", "attachments/try.in", "data/secret/002-small.png"}));
  EXPECT_EQ(exported("domjudge-problem.ini"), "color = red\n");
  EXPECT_EQ(exported("data/secret/002-small.yaml"), "description: \"The least case.\"\n");
  const YamlField group = YamlField::read(here_ / "e/data/secret/test_group.yaml");
  EXPECT_THAT(group["output_validator_args"].words(), ElementsAre("strict"));
  EXPECT_THAT(group["input_validator_args"].words(), ElementsAre("most=4"));
  EXPECT_THAT(exported("submissions/submissions.yaml"),
              ::testing::ContainsRegex(R"(run_time_error:\s+permitted:\W+AC\W+WA\W+TLE\W+RTE)"));
  EXPECT_THAT(said, HasSubstr("left out on_reject in data/secret/testdata.yaml"));
  call("verify e --report r.json");
}

TEST_F(ExportPackage, AValidatorThatTheLegacyPackageDoesNotUseStaysOut) {
  add("problem.yaml", "");
  add("output_validators/v.c", "int main(void) { return 42; }\n");
  EXPECT_THAT(call("export p --format kattis-2025 --out e"),
              HasSubstr("left out output_validators/v.c"));
  EXPECT_FALSE(fs::exists(here_ / "e/output_validator"));
}

TEST_F(ExportPackage, AnAttachmentThatTheFormatIgnoresIsNamed) {
  add("attachments/.clang-format", "ColumnLimit: 80\n");
  EXPECT_THAT(call("export p --format kattis --out e"),
              HasSubstr("left out attachments/.clang-format"));
}

TEST_F(ExportPackage, ALinkIsFollowedOnlyWithinThePackage) {
  put(here_ / "private.txt", "private\n");
  fs::create_symlink("../../private.txt", here_ / "p/attachments/out.txt");
  fs::create_symlink("../data/sample/1.in", here_ / "p/attachments/in.txt");
  EXPECT_THAT(call("export p --format kattis --out e"), HasSubstr("left out attachments/out.txt"));
  EXPECT_FALSE(fs::exists(here_ / "e/attachments/out.txt"));
  EXPECT_EQ(exported("attachments/in.txt"), "2\n2 4\n");
  fs::create_symlink("..", here_ / "p/attachments/up");
  EXPECT_THAT(call("export p --format kattis --out f", 2), HasSubstr("a folder that holds it"));
}

TEST_F(ExportPackage, AFormatOfCasesAloneSaysSo) {
  EXPECT_THAT(call("export p --format oj --out e"), HasSubstr("holds only cases"));
}

TEST_F(ExportPackage, ArgumentsOfOneCaseAreNotDropped) {
  add("data/secret/small.yaml", "args: [fast]\n");
  EXPECT_THAT(call("export p --format kattis --out e", 2), HasSubstr("does not support"));
}

TEST_F(ExportPackage, AnAliasInsideItselfIsRefused) {
  add("problem.yaml", "problem_format_version: 2025-09\ncredits: &all {authors: *all}\n");
  EXPECT_THAT(call("export p --format kattis-2025 --out e", 2), HasSubstr("no alias inside"));
}

}  // namespace
}  // namespace gridjudge::testing
