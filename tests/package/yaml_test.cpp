#include "package/yaml.hpp"

#include "package/packages.hpp"

namespace gridjudge::testing {
namespace {

class YamlText : public ::testing::Test {
 protected:
  YamlField parsed(std::string_view text) const {
    return YamlField::read(put(folder_ / "a.yaml", text));
  }

  ScratchFolder folder_;
};

TEST_F(YamlText, AMapsOwnKeysWinOverMergedOnesAndEarlierMapsOverLater) {
  const YamlField map = parsed(
      "deep: &deep {a: 0, d: 4}\n"
      "one: &one {<<: *deep, a: 1, b: 1}\n"
      "two: &two {a: 2, b: 2, c: 2, d: 2}\n"
      "all: {<<: [*one, *two], b: 3}\n")["all"];
  std::map<std::string, double> values;
  for (const auto& [key, value] : map.entries()) values[key] = value.number();
  EXPECT_EQ(values, (std::map<std::string, double>{{"a", 1}, {"b", 3}, {"c", 2}, {"d", 4}}));
  EXPECT_NO_THROW(map.allow_keys({"a", "b", "c", "d"}));
  EXPECT_THROW(map.allow_keys({"a", "b", "d"}), UsageError);
  EXPECT_EQ(parsed("'<<': 1").entries().at(0).first, "<<");
  EXPECT_THROW(parsed("<<: 1").entries(), UsageError);
}

TEST_F(YamlText, AMapIsMergedOnceHoweverOftenItIsNamed) {
  EXPECT_EQ(parsed("&self {<<: *self, a: 1}").entries().size(), 1);
  std::string doubling = "m0: &m0 {a: 1}\n";
  for (int level = 1; level <= 60; ++level)
    doubling += fmt::format("m{0}: &m{0} {{<<: [*m{1}, *m{1}]}}\n", level, level - 1);
  EXPECT_EQ(parsed(doubling)["m60"]["a"].number(), 1);
}

TEST_F(YamlText, ANumberMayHaveUnderscoresOrBeHexadecimalUnlessItIsQuoted) {
  for (const auto& [written, meant] : std::map<std::string, std::string>{{"1_000_000", "1000000"},
                                                                         {"-1_0.2_5", "-10.25"},
                                                                         {"0xF_f", "255"},
                                                                         {"1e9", "1e9"},
                                                                         {"'1_000'", "1_000"},
                                                                         {"_1", "_1"},
                                                                         {"max_n", "max_n"},
                                                                         {"0x_y", "0x_y"}})
    EXPECT_EQ(parsed("a: " + written)["a"].resolved_text(), meant);
  EXPECT_EQ(parsed("a: 1_024")["a"].number(), 1024);
}

}  // namespace
}  // namespace gridjudge::testing
