#include "testlib/provided.hpp"

#include <gmock/gmock.h>

namespace gridjudge {
namespace {

ProgramSource program_including(const std::string& included) {
  return {.files = {{"src/a.cpp", "# include " + included + " // why\r\nint main() {}\n"}},
          .compiled = {"src/a.cpp"}};
}

TEST(ProvidedTestlib, IsForEverySpellingOfTheInclude) {
  for (const char* included :
       {R"("testlib.h")", "<testlib.h>", R"("../../testlib.h")", R"(<lib\testlib.h>)"}) {
    ProgramSource source = program_including(included);
    supply_testlib(source);
    EXPECT_EQ(source.files[0].code,
              program_including(R"("../testlib/header/testlib.h")").files[0].code);
    EXPECT_THAT(source.files, ::testing::Contains(
                                  ::testing::Field(&SourceFile::name, "testlib/header/testlib.h")));
    EXPECT_FALSE(has_own_testlib(source));
  }
}

TEST(ProvidedTestlib, IsNotForOtherHeaders) {
  for (const char* included : {R"("mytestlib.h")", "<testlib.hpp>", R"("testlib.h/a.h")"}) {
    ProgramSource source = program_including(included);
    supply_testlib(source);
    EXPECT_EQ(source.files.size(), 1) << included;
  }
}

TEST(ProvidedTestlib, ReplacesAProgramsOwnOnlyOnRequest) {
  ProgramSource source = program_including("<testlib.h>");
  source.files.push_back({"testlib.h", "theirs"});
  supply_testlib(source);
  EXPECT_EQ(source.files.size(), 2);
  EXPECT_EQ(source.files[0].code, program_including(R"("../testlib.h")").files[0].code);

  provide_testlib(source);
  EXPECT_FALSE(has_own_testlib(source));
  const std::size_t files = source.files.size();
  supply_testlib(source);
  EXPECT_EQ(source.files.size(), files);
}

}  // namespace
}  // namespace gridjudge
