#include <gmock/gmock.h>

#include "core/text/characters.hpp"
#include "support/program.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::HasSubstr;

class Manual : public ::testing::Test {
 protected:
  Manual() { here.shell("\"$0\" manual --format bash-completion >completion; mkdir data"); }

  /// What bash offers for the last of `words`, one a line.
  std::string offers(const std::string& words) const {
    return Process({"bash", "-c",
                    "source completion; COMP_WORDS=(gridjudge " + words +
                        "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _gridjudge; "
                        "printf '%s\\n' \"${COMPREPLY[@]}\""},
                   here.path())
        .wait()
        .out;
  }

  Workspace here;
};

TEST_F(Manual, HasEveryCommandAndOptionOfTheHelp) {
  const std::string page = with_each_replaced(here.gridjudge({"manual"}).out, "\\-", "-");
  const std::string commands =
      here.shell(R"("$0" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\) .*/\1/p')").out;
  ASSERT_THAT(commands, HasSubstr("generate\n"));
  EXPECT_EQ(offers("''"), commands);
  for (std::string_view rest = commands; !rest.empty();) {
    const std::string command(take_line(rest));
    const std::size_t start = page.find(".SS " + command + "\n");
    ASSERT_NE(start, std::string::npos) << command;
    const std::string section = page.substr(start, page.find("\n.S", start) - start);
    const std::string options =
        here.shell("\"$0\" " + command + R"( --help | sed -n 's/^  \(--[a-z-]*\).*/\1/p')").out;
    EXPECT_EQ(offers(command + " -"), "--help\n" + options);
    for (std::string_view left = options; !left.empty();) {
      EXPECT_THAT(section, HasSubstr(fmt::format(".B {}", take_line(left))));
    }
  }
}

TEST_F(Manual, CompletesValues) {
  EXPECT_EQ(offers("generate s"), "snake\n");
  EXPECT_EQ(offers("export data --format k"), "kattis\nkattis-2025\n");
  EXPECT_EQ(offers("run ''"), "data\n");
  EXPECT_EQ(offers("run data --report c"), "completion\n");
  EXPECT_EQ(offers("run data --threads ''"), "\n");
  EXPECT_EQ(offers("slurm --shards 2 -- g"), "grade\n");
  EXPECT_EQ(offers("slurm --shards 2 -- run data --eng"), "--engine\n");
}

}  // namespace
}  // namespace gridjudge::testing
