#include <numeric>

#include <gmock/gmock.h>

#include "testlib/header/testlib.h"

namespace gridjudge::testlib {
namespace {

using ::testing::ElementsAre;
using ::testing::ExitedWithCode;
using ::testing::UnorderedElementsAre;
using Kind = Request::Kind;

struct Rejection {
  unsigned line;
  std::size_t at;
};

/// Supplies a validator's input, and turns its rejection into an exception.
class TestlibValidator : public ::testing::Test, Listener {
 protected:
  TestlibValidator() { listener = this; }
  ~TestlibValidator() override {
    listener = nullptr;
    disableFinalizeGuard();
  }

  bool accepts(const std::string& input, const std::function<void()>& read) {
    unsupplied_ = input;
    registerValidation();
    try {
      read();
      inf.readEof();
      return true;
    } catch (const Rejection& rejection) {
      rejection_ = rejection;
      return false;
    }
  }

  void expect_of(const std::function<void()>& read, const std::vector<std::string>& valid,
                 const std::vector<std::string>& invalid) {
    for (const std::string& input : valid) EXPECT_TRUE(accepts(input, read)) << input;
    for (const std::string& input : invalid) EXPECT_FALSE(accepts(input, read)) << input;
  }

  std::vector<Request> requests_;
  std::vector<std::string> values_;  ///< Each as VALUE@START.
  Rejection rejection_{};

 private:
  void expect(const Request& request, std::string& text, std::size_t /*at*/) override {
    requests_.push_back(request);
    text += unsupplied_;
    unsupplied_.clear();
  }
  void take(const Request& /*request*/, std::string_view value, std::size_t at) override {
    values_.push_back(std::string(value) + '@' + std::to_string(at));
  }
  void reject(unsigned line, std::string_view /*message*/, std::size_t at) override {
    throw Rejection{line, at};
  }

  std::string unsupplied_;
};

TEST_F(TestlibValidator, AnIntegerHasOneSpellingAndItsBounds) {
  expect_of([] { inf.readInt(-5, 10); }, {"-5", "0", "10"},
            {"-6", "11", "+1", "01", "-0", "-", "", " 1", "1 ", "1\n", "1.0", "4294967297"});
  expect_of([] { inf.readLong(); }, {"-9223372036854775808", "9223372036854775807"},
            {"-9223372036854775809", "9223372036854775808"});
  expect_of([] { inf.readUnsignedLong(); }, {"18446744073709551615"},
            {"18446744073709551616", "-1"});
}

TEST_F(TestlibValidator, ADecimalIsLooseUnlessItsDigitsAreStated) {
  expect_of([] { inf.readDouble(-1, 10); }, {"1e1", "+.5", "007.", "-0"},
            {"10.01", "nan", "0x1", "1e", ".", "1-"});
  expect_of([] { inf.readStrictDouble(-1, 10, 1, 2); }, {"0.0", "-0.01", "10.00"},
            {"1", "1.", ".5", "1.234", "01.5", "-0.0", "1.0e0", "-1.01"});
}

TEST_F(TestlibValidator, LayoutIsExact) {
  const auto read = [] {
    inf.readInts(2, 1, 9);
    inf.readEoln();
    inf.readLines(2, R"([a-z\ ]{0,3})");
  };
  expect_of(read, {"1 2\na b\n\n"},
            {"1  2\na\nb\n", "1 2 \na\nb\n", "1\t2\na\nb\n", "1 2\r\na\nb\n", "1 2\na\r\nb\n",
             "1 2\na\nb", "1 2\na\nb\n\n", "1 2\nabcd\nb\n"});
}

TEST_F(TestlibValidator, TellsOfEachRead) {
  const unsigned line = __LINE__ + 1;
  const auto read = [] { inf.readInts(2, 1, 99, "a"), inf.seekEoln(), inf.readLine("x+"); };
  ASSERT_TRUE(accepts("7 42\nxx\n", read));
  std::vector<Kind> kinds(requests_.size());
  std::ranges::transform(requests_, kinds.begin(), &Request::kind);
  ASSERT_THAT(kinds, ElementsAre(Kind::integer, Kind::exact, Kind::integer, Kind::is_line_end,
                                 Kind::line, Kind::line_end, Kind::file_end));
  const Request& second = requests_[2];
  EXPECT_EQ(std::tuple(second.name, second.low, second.high, second.list_length, second.list_index),
            std::tuple("a", 1, 99, 2, 1));
  EXPECT_EQ(requests_[1].low, ' ');
  EXPECT_EQ(requests_[1].place.line, line);
  EXPECT_EQ(requests_[4].shape->src(), "x+");
  EXPECT_THAT(values_, ElementsAre("7@0", "42@2", "xx@5"));
}

TEST_F(TestlibValidator, TellsTheLineThatRejects) {
  const unsigned first = __LINE__ + 2;
  const auto read = [] {
    const int number = inf.readInt(1, 30);
    ensure(number != 10);
    inf.ensuref(number != 20, "%d", number);
    if (number == 30) quitf(_wa, "thirty");
  };
  for (const auto& [input, line] : {std::pair("40", 0), {"10", 1}, {"20", 2}, {"30", 3}}) {
    EXPECT_FALSE(accepts(input, read));
    EXPECT_EQ(rejection_.line, first + line);
    EXPECT_EQ(rejection_.at, 2);
  }
}

TEST_F(TestlibValidator, RefusesAnIllegalPattern) {
  for (const char* source : {"", "a|", "(a|b)c", "(ab)?", "[a", "[b-a]", "a{2,1}", "a{,2}"})
    EXPECT_FALSE(accepts("", [&] { Shape::kept(source); })) << source;
}

TEST(TestlibPattern, IsNoRegularExpression) {
  EXPECT_FALSE(pattern("[0-9]*1").matches("01"));
  EXPECT_TRUE(pattern("a b").matches("ab"));
  EXPECT_FALSE(pattern("[a ]").matches(" "));
  EXPECT_FALSE(pattern(".").matches("a"));
  EXPECT_FALSE(pattern("a{2,}").matches("aaa"));
  EXPECT_TRUE(pattern("0|-?[1-9][0-9]*").matches("-10"));
  EXPECT_TRUE(pattern("[^a][+-]").matches("\t-"));
}

TEST(TestlibPattern, KnowsItsExtent) {
  const pattern word("[cb]{2,3}(a|zz?y)");
  EXPECT_EQ(std::tuple(word.shortest(), word.longest(), word.alphabet(), word.is_plain()),
            std::tuple(3U, 6U, "abcyz", false));
  EXPECT_EQ(pattern("a+b+").longest(), SIZE_MAX);
  EXPECT_EQ(pattern("[^!-}]").alphabet(), " ~");
  EXPECT_TRUE(pattern("([a-z]{1,10})").is_plain());
}

TEST(TestlibRandom, DrawsEveryValueAndNoOther) {
  std::set<int> numbers;
  std::set<std::string> words;
  int low_draws = 0;
  for (int draw = 0; draw < 500; ++draw) {
    numbers.insert(rnd.next(-1, 1));
    words.insert(rnd.next("[ab]{%d}|c{2,3}", 1));
    low_draws += static_cast<int>(rnd.wnext(100, -9) < 50);
    const std::vector<int> parts = rnd.partition(3, 10, 2);
    ASSERT_EQ(std::accumulate(parts.begin(), parts.end(), 0), 10);
    ASSERT_GE(std::ranges::min(parts), 2);
  }
  EXPECT_THAT(numbers, ElementsAre(-1, 0, 1));
  EXPECT_THAT(words, ElementsAre("a", "b", "cc", "ccc"));
  EXPECT_GT(low_draws, 490);  // The least of ten draws is in the upper half once in 1,024 times.
  EXPECT_THAT(rnd.distinct(3, 5, 7), UnorderedElementsAre(5, 6, 7));
}

TEST(TestlibGenerator, DependsOnItsArgumentsAlone) {
  const auto first_draw = [](std::vector<std::string> words) {
    std::vector<char*> argv(words.size());
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
    rnd.setSeed(static_cast<int>(argv.size()), argv.data());
    return rnd.next(LLONG_MAX);
  };
  EXPECT_EQ(first_draw({"a", "12"}), first_draw({"b", "12"}));
  EXPECT_NE(first_draw({"a", "12"}), first_draw({"a", "21"}));
  EXPECT_NE(first_draw({"a", "12"}), first_draw({"a", "1", "2"}));
}

TEST(TestlibGenerator, ReadsOptionsAndPrintsLines) {
  std::string words[] = {"gen", "7", "-n", "-3", "--m=1e9", "-k5", "-sorted"};
  char* argv[std::size(words)];
  std::ranges::transform(words, argv, [](std::string& word) { return word.data(); });
  prepareOpts(std::size(words), argv);
  const int pair[] = {1, 2};
  ::testing::internal::CaptureStdout();
  println(opt<int>(1), opt<int>("n"), opt<int>("m"), opt("k"), opt<bool>("sorted"), opt("x", 4));
  println(pair, pair + 2);
  println("a", std::vector{3, 4});
  EXPECT_EQ(::testing::internal::GetCapturedStdout(), "7 -3 1000000000 5 1 4\n1 2\na 3 4\n");
}

TEST(TestlibChecker, TakesTheLesserOfTwoErrors) {
  EXPECT_TRUE(doubleCompare(0, 1e-6, 1e-6));
  EXPECT_TRUE(doubleCompare(-1000, -1000.001, 1e-6));
  EXPECT_FALSE(doubleCompare(1000, 1000.002, 1e-6));
  EXPECT_FALSE(doubleCompare(1, NAN, 1e-6));
}

TEST(TestlibDeathTest, AFaultIsTheJurysUnlessItIsInTheOutput) {
  const auto read = [](TMode mode, const char* text) {
    InStream model;
    model.mode = mode;
    InStream(model, text).readInt(1, 9, "n");
  };
  EXPECT_EXIT(read(_output, " 10"), ExitedWithCode(1), "wrong answer n is \"10\"");
  EXPECT_EXIT(read(_output, "x"), ExitedWithCode(2), "wrong output format");
  EXPECT_EXIT(read(_answer, "10"), ExitedWithCode(3), "FAIL");
}

TEST(TestlibDeathTest, AValidatorMustReadTheEndOfItsInput) {
  const auto end_early = [] {
    take_role(_validator);
    std::exit(0);
  };
  EXPECT_EXIT(end_early(), ExitedWithCode(3), "without readEof");
}

}  // namespace
}  // namespace gridjudge::testlib
