#include <algorithm>
#include <sstream>

#include <pugixml.hpp>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "report/account/account.hpp"
#include "report/findings.hpp"
#include "report/gradebook/formats.hpp"
#include "report/wording.hpp"

namespace gridjudge {
namespace junit {
namespace {

struct Test {
  std::string name;
  double seconds = 0;
  std::string failure_type;  ///< Empty if it passed.
  std::string message;
  std::string details;

  /// To JUnit, a failure of ours is an error and not a failure.
  bool is_error() const { return failure_type == name_of(Verdict::ie); }
  bool is_failure() const { return !failure_type.empty() && !is_error(); }
};

std::string failure_type_of(Verdict verdict) {
  return std::string(verdict == Verdict::ac ? "" : name_of(verdict));
}

std::vector<Test> tests_of(const GradeResult& grade) {
  std::vector<Test> tests;
  tests.reserve(grade.submissions.size());
  for (const GradedSubmission& submission : grade.submissions) {
    tests.push_back(
        {submission.name, wall_seconds_of(submission), failure_type_of(submission.verdict),
         failure_summary(submission),
         fmt::format("{} of {} passed\n\n{}", submission.passed, counted(submission.total, "case"),
                     account_of(submission, submission).text())});
  }
  return tests;
}

std::vector<Test> tests_of(const VerifyResult& verify) {
  std::vector<Test> tests = tests_of(static_cast<const GradeResult&>(verify));
  for (std::size_t index = 0; index < tests.size(); ++index) {
    tests[index].failure_type =
        verify.reviews[index].as_expected ? "" : name_of(verify.submissions[index].verdict);
    tests[index].message = "expected " + verify.reviews[index].expected;
  }
  tests.push_back({.name = "the package",
                   .failure_type = verify.errors.empty() ? "" : "failed",
                   .message = counted(verify.errors.size(), "error"),
                   .details = joined_by(verify.errors, "\n")});
  return tests;
}

std::vector<Test> tests_of(const CheckResult& check) {
  return {{.name = check.source,
           .failure_type = failure_type_of(check.verdict),
           .message = std::string(name_of(check.verdict)),
           .details = account_of(check).text()}};
}

/// A run may have millions of cases, so one test stands for them all, and each failure adds one.
std::vector<Test> tests_of(const RunResult& run) {
  const Tally& tally = run.tally;
  std::vector<Test> tests{
      {"all cases", run.wall_seconds, tally.failed > 0 ? "failed" : "",
       fmt::format("{} of {} failed", with_commas(tally.failed), counted(tally.total, "case"))}};
  for (const Failure& failure : tally.failures) {
    tests.push_back({.name = "case " + failure.name,
                     .failure_type = failure.actual ? "wrong" : "invalid",
                     .message = failure.actual ? wrong_answer_sentence(failure) : failure.error});
  }
  return tests;
}

std::vector<Test> tests_of(const Audit& audit) {
  std::vector<Test> tests{
      {.name = "valid cases with right answers",
       .failure_type = audit.flaws.any() ? "failed" : "",
       .message = fmt::format("{}, {}", counted(audit.flaws.invalid.count, "invalid case"),
                              counted(audit.flaws.wrong_answers.count, "wrong answer"))}};
  for (const auto& [fault, cases, first_case] : audit.faults) {
    tests.push_back({.name = "catches " + fault.name,
                     .failure_type = cases == 0 ? "missed" : "",
                     .message = fault.description});
  }
  return tests;
}

std::vector<Test> tests_of(const BenchResult& /*bench*/) {
  throw UsageError("{}", wrong_kind("bench", "run, audit, grade or check for --format junit"));
}

/// XML 1.0 cannot hold control characters, U+FFFE or U+FFFF, not even as references.
std::string xml_text(std::string_view bytes) {
  const std::string text = with_each_replaced(printable_lines(bytes), "\xEF\xBF\xBE", "\uFFFD");
  return with_each_replaced(text, "\xEF\xBF\xBF", "\uFFFD");
}

void set(pugi::xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = xml_text(value).c_str();
}

pugi::xml_node append_group(pugi::xml_node parent, const char* tag, std::string_view name,
                            const std::vector<Test>& tests) {
  double seconds = 0;
  for (const Test& test : tests) seconds += test.seconds;
  const pugi::xml_node group = parent.append_child(tag);
  set(group, "name", name);
  set(group, "tests", std::to_string(tests.size()));
  set(group, "failures", std::to_string(std::ranges::count_if(tests, &Test::is_failure)));
  set(group, "errors", std::to_string(std::ranges::count_if(tests, &Test::is_error)));
  set(group, "time", fmt::format("{:.3f}", seconds));
  return group;
}

std::string document_for(const std::string& suite_name, const std::vector<Test>& tests) {
  pugi::xml_document document;
  const pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  set(declaration, "version", "1.0");
  set(declaration, "encoding", "UTF-8");
  pugi::xml_node suite = append_group(append_group(document, "testsuites", "gridjudge", tests),
                                      "testsuite", suite_name, tests);
  for (const Test& test : tests) {
    pugi::xml_node node = suite.append_child("testcase");
    set(node, "name", test.name);
    set(node, "classname", suite_name);
    set(node, "time", fmt::format("{:.3f}", test.seconds));
    if (test.failure_type.empty()) continue;
    const pugi::xml_node failure = node.append_child(test.is_error() ? "error" : "failure");
    set(failure, "type", test.failure_type);
    set(failure, "message", test.message);
    failure.text() = xml_text(test.details.empty() ? test.message : test.details).c_str();
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace
}  // namespace junit

std::string report_junit(const Report& report) {
  const auto tests_of = [](const auto& result) { return junit::tests_of(result); };
  return junit::document_for(fmt::format("gridjudge.{}", report.kind()),
                             std::visit(tests_of, report.result));
}

}  // namespace gridjudge
