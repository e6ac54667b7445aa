#include "report/gradebook/formats.hpp"

#include <gmock/gmock.h>
#include <pugixml.hpp>

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;

GradeResult class_of(const std::vector<std::string>& names) {
  GradeResult grade;
  for (const std::string& name : names) {
    grade.submissions.push_back(
        {{.name = name, .verdict = Verdict::ac, .total = 1, .verdicts = {Verdict::ac}}});
  }
  return grade;
}

TEST(Csv, NoCellIsAFormulaOrBreaksItsRow) {
  for (const std::string name : {"+1", "-1", "@SUM(1)", "  =1", "＝1"}) {
    EXPECT_THAT(report_csv({class_of({name})}), HasSubstr("\r\n\"'" + name + "\","));
  }
  EXPECT_THAT(report_csv({class_of({"a\",\r\n=1"})}), HasSubstr(R"("a"",\x0D\x0A=1",)"));
}

TEST(Junit, HoldsOnlyWhatXmlAllows) {
  pugi::xml_document xml;
  ASSERT_TRUE(xml.load_string(report_junit({class_of({"<a>&\"\x1b\uFFFF]]>"})}).c_str()));
  EXPECT_STREQ(xml.select_node("//testcase/@name").attribute().value(), "<a>&\"\\x1B\uFFFD]]>");
}

}  // namespace
}  // namespace gridjudge::testing
