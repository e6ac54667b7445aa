#include <gmock/gmock.h>

#include "core/text/characters.hpp"
#include "judge/judging.hpp"

namespace gridjudge::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// A language whose tools are shell scripts.
class BrokenTools : public Judging {
 protected:
  /// `fields` may name the script as TOOL.
  void use_tool(const std::string& script, std::string_view fields) {
    const fs::path tool = put(folder / "tools/tool", "#!/bin/sh\n" + script);
    fs::permissions(tool, static_cast<fs::perms>(0755));
    use_languages(fmt::format(R"({{"x": {{"extensions": [".x"], "package": "x-tools", {}}}}})",
                              with_each_replaced(fields, "TOOL", '"' + tool.string() + '"')));
  }
  auto building(const std::string& code = "") {
    return [this, code] { build("a.x", code); };
  }
};

TEST_F(BrokenTools, ARuntimeThatCannotStartIsNotTheProgramsCrash) {
  for (const char* script : {"echo no library >&2; exit 1", "echo no library"}) {
    use_tool(script, R"("run": [TOOL], "probe": "1", "probe_output": "1")");
    EXPECT_THAT(building(),
                ThrowsMessage<MachineError>(AllOf(HasSubstr("x-tools"), HasSubstr("no library"))));
  }
}

TEST_F(BrokenTools, ACachedProbeDoesNotVouchForACompilerThatBrokeSince) {
  options.confinement = Confinement::none;
  const fs::path root = put(folder / "root", "");
  use_tool("cat " + root.string(),
           R"("build": [TOOL], "run": ["cat", "{source}"], "probe": "1", "probe_output": "1")");
  build("a.x", "1");
  fs::remove(root);
  EXPECT_THAT(building("2"), ThrowsMessage<MachineError>(HasSubstr("x-tools")));
}

TEST_F(BrokenTools, AnOldCompilerJudgesOnlyWhatItCanBuild) {
  use_tool("! grep new $1", R"("build": [TOOL, "{source}"], "run": ["cat", "{source}"],
                               "probe": "new", "probe_output": "new")");
  build("a.x", "9");
  EXPECT_EQ(verdict(""), "AC");
  EXPECT_THAT(building("new 9"), ThrowsMessage<MachineError>(HasSubstr("x-tools")));
}

TEST_F(BrokenTools, AShimThatFailsIsQuoted) {
  use_tool("echo no such version >&2; exit 1", R"("run": [TOOL], "locate": [TOOL])");
  EXPECT_THAT(building(), ThrowsMessage<MachineError>(
                              AllOf(HasSubstr("x-tools"), HasSubstr("no such version"))));
}

TEST_F(BrokenTools, AShimThatHangsIsEndedWithItsChildren) {
  options.build_seconds = 1;
  const fs::path note = folder / "child";
  use_tool("sleep 20 & printf $! >" + note.string() + "; wait",
           R"("run": [TOOL], "locate": [TOOL])");
  EXPECT_THAT(building(), ThrowsMessage<MachineError>(HasSubstr("gave no answer")));
  EXPECT_FALSE(fs::exists("/proc/" + contents(note) + "/stat"));
}

TEST_F(BrokenTools, ABuildThatWaitsOrIsKilledIsNotACompileError) {
  options.build_seconds = 0.1;
  use_tool("sleep 20", R"("build": [TOOL], "run": ["true"])");
  EXPECT_THAT(building(), ThrowsMessage<MachineError>(HasSubstr("still waiting")));
  options.build_seconds = 30;
  use_tool("kill -KILL $$", R"("build": [TOOL], "run": ["true"])");
  EXPECT_THAT(building(),
              ThrowsMessage<MachineError>(HasSubstr("SIGKILL, which gridjudge did not send")));
}

TEST_F(BrokenTools, ABuildThatLoadMayHaveFailedGetsASecondTurn) {
  options.confinement = Confinement::none;
  use_tool(fmt::format("mkdir {} || exit 0; kill -KILL $$", (folder / "tried").string()),
           R"("build": [TOOL], "run": ["cat", "{source}"])");
  build("a.x", "9");
  EXPECT_EQ(verdict(""), "AC");
}

TEST_F(BrokenTools, TheTimeOfABuildIsLimitedAndCanBeRaised) {
  // The shell's own limit ends the loop after a second of CPU.
  use_tool("(ulimit -t 1; while :; do :; done); true",
           R"("build": [TOOL], "run": ["cat", "{source}"], "build_time_factor": 2)");
  options.build_seconds = 0.2;
  EXPECT_THAT(building("9"), ThrowsMessage<SubmissionError>(HasSubstr("more than 0.4 s")));
  options.build_seconds = 5;
  build("a.x", "9");
  EXPECT_EQ(verdict(""), "AC");
}

}  // namespace
}  // namespace gridjudge::testing
