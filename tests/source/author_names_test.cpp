#include "source/author_names.hpp"

#include <gmock/gmock.h>

namespace gridjudge::testing {
namespace {

TEST(FileNames, AreRestoredOnlyWhereTheyStandWhole) {
  std::string message =
      "./main.cpp:2: error\n/program/main.cpp, main.cpp, domain.cpp, /usr/main.cpp";
  restore_names(message, {.files = {{"main.cpp", "", "내풀이.cpp"}}});
  EXPECT_EQ(message, "내풀이.cpp:2: error\n내풀이.cpp, 내풀이.cpp, domain.cpp, /usr/main.cpp");
}

}  // namespace
}  // namespace gridjudge::testing
