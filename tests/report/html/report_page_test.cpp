#include "report/html/report_page.hpp"

#include <gmock/gmock.h>

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;

TEST(Page, ANameCannotEndItsScript) {
  const std::string page = report_page({CheckResult{{.source = "</script><b>{data}"}}});
  EXPECT_THAT(page, HasSubstr(R"(\u003c/script>\u003cb>{data})"));
  EXPECT_THAT(page, ::testing::Not(HasSubstr("</script><b>")));
}

}  // namespace
}  // namespace gridjudge::testing
