#include "drawing/validator_grammar.hpp"

#include <set>
#include <sstream>

#include <gmock/gmock.h>

#include "core/text/characters.hpp"
#include "support/sandbox.hpp"

namespace gridjudge::testing {
namespace {

/// One validator for many problems, so that it is built once. The group picks the problem.
constexpr const char* kManyProblems = R"(#include "testlib.h"
#include <numeric>
using namespace std;
#define int long long
vector<int> leader;
int top(int v) { while (leader[v] != v) v = leader[v] = leader[leader[v]]; return v; }
void graph(bool is_tree) {
  int n = inf.readInt(2, 20000, "n"), m = n - 1;
  if (!is_tree) { inf.readSpace(); m = inf.readInt(1, 30000, "m"); }
  inf.readEoln();
  leader.resize(n + 1);
  iota(leader.begin(), leader.end(), 0);
  set<pair<int, int>> edges;
  for (int i = 0; i < m; i++) {
    int u = inf.readInt(1, n); inf.readSpace(); int v = inf.readInt(1, n); inf.readEoln();
    if (!is_tree) ensuref(u < v && edges.insert({u, v}).second, "edges lead upward, once");
    leader[top(u)] = top(v);
  }
  for (int v = 1; v <= n; v++) ensuref(top(v) == top(1), "the graph is connected");
}
void row(bool is_sorted) {
  int n = inf.readInt(1, 20000, "n"); inf.readEoln();
  auto a = inf.readLongs(n, 1, is_sorted ? 1000000000000 : n, "a"); inf.readEoln();
  if (!is_sorted) sort(a.begin(), a.end());
  for (int i = 1; i < n; i++) ensure(a[i - 1] < a[i]);
}
void many() {
  int sum = 0;
  for (int t = inf.readInt(1, 10000, "t"); inf.readEoln(), t > 0; t--) {
    int n = inf.readInt(1, 20000, "n"); inf.readEoln();
    ensuref((sum += n) <= 20000, "the sum of n is bounded");
    ensure((int)inf.readToken("[a-z]+", "s").size() == n);
  }
}
void maze() {
  int h = inf.readInt(1, 200); inf.readSpace(); int w = inf.readInt(1, 200); inf.readEoln();
  string all;
  for (int i = 0; i < h; i++) all += inf.readLine(format("[.#S]{%d}", (signed)w));
  ensure(count(all.begin(), all.end(), 'S') == 1);
}
void sentinel() {
  for (bool ends = false; !ends;) {
    int a = inf.readInt(0, 1000000); inf.readSpace();
    double b = inf.readStrictDouble(0, 5, 2, 2); inf.readEoln();
    ends = a == 0 && b == 0;
  }
}
signed main(signed argc, char* argv[]) {
  registerValidation(argc, argv);
  string group = validator.group();
  if (group == "tree" || group == "graph") graph(group == "tree");
  if (group == "sorted" || group == "permutation") row(group == "sorted");
  if (group == "many") many();
  if (group == "maze") maze();
  if (group == "sentinel") sentinel();
  if (group == "until-end") do { inf.readInt(1, 9); inf.readEoln(); } while (!inf.eof());
  if (group == "impossible") ensuref(inf.readInt(1, 9) > 9, "too small");
  if (group == "unbounded") {
    inf.skipBlanks();
    int n = inf.readLong(); inf.readEoln();
    ensure(1 <= n && n <= 100);
    inf.readInts(n, 1, 9); inf.readEoln();
  }
  if (group == "abrupt") _Exit(inf.readInt() == 1 ? 0 : 3);
  if (group == "square") {
    int n = inf.readInt(5, 200); inf.readEoln();
    for (int i = 0; i < n; i++) ensure((int)inf.readLine("[01]+").size() == n);
  }
  inf.readEof();
}
)";

std::vector<std::int64_t> integers_in(std::string_view text) {
  std::vector<std::int64_t> numbers;
  while (!is_blank(text))
    numbers.push_back(parse_number<std::int64_t>(take_token(text)).value_or(-1));
  return numbers;
}

class Drawing : public ::testing::Test {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_SANDBOX();
    builder_.emplace(BuilderOptions{.cache_folder = folder_ / "cache"});
    validator.emplace(*builder_, "validator.cpp",
                      ProgramSource{.language = builder_->languages().for_file("validator.cpp"),
                                    .files = {{"validator.cpp", kManyProblems}},
                                    .compiled = {"validator.cpp"}});
  }

  /// Each is read again after another text, so that its validity is not taken from its writing.
  Words draws(const std::string& group, grammar::Scale scale, int count = 24) {
    grammar.emplace(*validator, Words{"--group", group}, Words());
    Words texts;
    Random random(1);
    while (std::ssize(texts) < count) texts.push_back(grammar->draw({.scale = scale}, random));
    for (const std::string& text : texts)
      EXPECT_FALSE(validator->objection_to(text, {"--group", group})) << group << "\n"
                                                                      << text.substr(0, 200);
    return texts;
  }

  std::string shrunk(std::string text, const std::function<bool(const std::string&)>& keeps) const {
    const auto size_of = [](const std::string& each) { return std::pair(each.size(), each); };
    for (bool has_changed = true; std::exchange(has_changed, false);) {
      for (const auto& simplify : grammar->simplifications(text)) {
        const std::string other = simplify();
        if (size_of(other) >= size_of(text) || !keeps(other)) continue;
        text = other;
        has_changed = true;
        break;
      }
    }
    return text;
  }

  void check_trees() {
    const auto top_degree = [](const std::string& text) {
      std::map<std::int64_t, int> degrees;
      int most = 0;
      const std::vector<std::int64_t> numbers = integers_in(text);
      for (const std::int64_t end : std::span(numbers).subspan(1))
        most = std::max(most, ++degrees[end]);
      return most;
    };
    const Words trees = draws("tree", grammar::Scale::largest, 40);
    std::set<int> degrees;
    for (const std::string& text : trees) {
      if (text.starts_with("20000\n")) degrees.insert(top_degree(text));
    }
    EXPECT_THAT(degrees, ::testing::IsSupersetOf({2, 19999})) << "a path and a star";
    // The least tree with a vertex of degree three is a star of four vertices.
    const auto forks = [&](const std::string& text) { return top_degree(text) >= 3; };
    const std::string bushy =
        *std::ranges::find_if(trees, [&](const auto& text) { return top_degree(text) == 3; });
    EXPECT_THAT(integers_in(shrunk(bushy, forks)), ::testing::SizeIs(7));
  }

  void check_many_cases() {
    const Words files = draws("many", grammar::Scale::largest);
    EXPECT_THAT(files, ::testing::Contains(::testing::StartsWith("1\n20000\n")));
    EXPECT_THAT(files, ::testing::Contains(::testing::StartsWith("10000\n")));
    const auto has_q = [](const std::string& text) { return text.find("qq") != std::string::npos; };
    EXPECT_EQ(shrunk("3\n2\nab\n5\nxqqyz\n1\nc\n", has_q), "1\n2\nqq\n");
  }

  void check_lists() {
    for (const char* group : {"graph", "permutation", "sorted"}) {
      EXPECT_THAT(draws(group, grammar::Scale::largest, 8),
                  ::testing::Contains(::testing::StartsWith("20000")))
          << group;
    }
    const auto overflows = [](const std::string& text) {
      return integers_in(text).back() >= 1'000'000'000;
    };
    EXPECT_EQ(shrunk("3\n17 52345678 734567891234\n", overflows), "1\n1000000000\n");
    EXPECT_THAT(draws("maze", grammar::Scale::largest, 8),
                ::testing::Contains(::testing::StartsWith("200 200\n")));
    EXPECT_THAT(draws("square", grammar::Scale::largest, 2),
                ::testing::Each(::testing::SizeIs(4 + 200 * 201)));
  }

  void check_open_loops() {
    const auto lines = [](const std::string& text) { return std::ranges::count(text, '\n'); };
    for (const char* group : {"sentinel", "until-end"})
      EXPECT_GT(lines(std::ranges::max(draws(group, grammar::Scale::largest, 8), {}, lines)), 50)
          << group;
    const auto has_seven = [](const std::string& text) {
      return text.find('7') != std::string::npos;
    };
    EXPECT_EQ(shrunk("3\n7\n9\n2\n", has_seven), "7\n");
  }

  void check_odd_validators() {
    EXPECT_THAT(draws("unbounded", grammar::Scale::small),
                ::testing::Contains(::testing::SizeIs(::testing::Gt(12))));
    draws("unbounded", grammar::Scale::largest, 2);
    EXPECT_FALSE(validator->objection_to(" 1\n5\n", {"--group", "unbounded"}));
    EXPECT_FALSE(validator->objection_to("1", {"--group", "abrupt"}));
    EXPECT_TRUE(validator->objection_to("2", {"--group", "abrupt"}));
  }

  void check_refusals() {
    const std::optional<Diagnostic> objection =
        validator->objection_to("3\n1 2\n2 4\n", {"--group", "tree"});
    ASSERT_TRUE(objection);
    EXPECT_EQ(objection->line, 3U);
    EXPECT_THAT(objection->message, ::testing::HasSubstr("validator.cpp:15"));
    EXPECT_THAT([&] { draws("impossible", grammar::Scale::small); },
                ::testing::ThrowsMessage<UsageError>(::testing::HasSubstr("too small")));
  }

 private:
  ScratchFolder folder_;
  std::optional<Builder> builder_;

 protected:
  std::optional<TestlibValidator> validator;
  std::optional<ValidatorGrammar> grammar;
};

// It is one test, as each test is a process of its own and would build the validator again.
TEST_F(Drawing, GivesValidCasesOfEachShapeAtTheLargestSizesAndShrinksThem) {
  check_trees();
  check_many_cases();
  check_lists();
  check_open_loops();
  check_odd_validators();
  check_refusals();
}

}  // namespace
}  // namespace gridjudge::testing
