#include "judge/build/build_cache.hpp"

#include <sys/stat.h>

#include <functional>
#include <map>

#include <gmock/gmock.h>

#include "core/text/characters.hpp"
#include "support/files.hpp"

namespace gridjudge::testing {
namespace {

TEST(BuildCache, MakesAnEntryAgainWhateverHappenedToIt) {
  using Damage = std::function<void(const fs::path& built)>;
  const std::map<std::string, Damage> damages = {
      {"changed", [](const fs::path& built) { put(built / "part/main", "rigHt"); }},
      {"cut short", [](const fs::path& built) { put(built / "part/main", ""); }},
      {"removed", [](const fs::path& built) { fs::remove(built / "part/main"); }},
      {"renamed", [](const fs::path& built) { fs::rename(built / "part", built / "other"); }},
      {"added to", [](const fs::path& built) { put(built / "math.py", ""); }},
      {"closed", [](const fs::path& built) { chmod((built / "part/main").c_str(), 0200); }},
      {"a pipe",
       [](const fs::path& built) {
         fs::remove(built / "part/main");
         mkfifo((built / "part/main").c_str(), 0644);
       }},
      {"no folder", [](const fs::path& built) { fs::remove_all(built); }},
      {"no seal", [](const fs::path& built) { fs::remove(built.parent_path() / "seal"); }},
      {"no recipe", [](const fs::path& built) { fs::remove(built.parent_path() / "recipe"); }},
      {"a dead link", [](const fs::path& built) {
         fs::remove_all(built.parent_path());
         fs::create_symlink("nowhere", built.parent_path());
       }}};
  for (const auto& [name, damage] : damages) {
    SCOPED_TRACE(name);
    const ScratchFolder folder;
    int builds = 0;
    const auto open = [&] {
      return BuildCache(folder.path()).find_or_build("recipe", [&](const fs::path& built) {
        ++builds;
        put(built / "part/main", "right");
      });
    };
    open();
    damage(open());
    EXPECT_EQ(builds, 1);
    EXPECT_EQ(contents(open() / "part/main"), "right");
    EXPECT_THAT(files_below(open()), ::testing::ElementsAre("part/main"));
    EXPECT_EQ(builds, 2);
  }
}

TEST(BuildCache, NeverRecallsAChangedText) {
  const ScratchFolder folder;
  const auto recall = [&] {
    return BuildCache(folder.path()).recall_or_make("suite", [] {
      return std::vector<std::string>{"1 2\n", "3\n"};
    });
  };
  recall();
  const fs::path texts = BuildCache(folder.path()).find("suite").value() / "texts";
  put(texts, with_each_replaced(contents(texts), "3", "4"));
  EXPECT_THAT(recall(), ::testing::ElementsAre("1 2\n", "3\n"));
}

}  // namespace
}  // namespace gridjudge::testing
