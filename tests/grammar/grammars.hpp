#pragma once

#include <array>

#include <gmock/gmock.h>

#include "core/error.hpp"
#include "grammar/ctd_grammar.hpp"

namespace gridjudge::testing {

inline constexpr const char* kListGrammar =
    "INT(1, 50, n) NEWLINE\n"
    "REP(n, SPACE) INT(-9, 99) END NEWLINE\n";

inline constexpr const char* kGridGrammar =
    "INT(1, 9, n) SPACE INT(1, 9, m) NEWLINE\n"
    "REP(n) REP(m, SPACE) INT(0, 9) END NEWLINE END\n";

/// Between them, these use every kind of choice and of demand.
inline constexpr std::array kVariedGrammars{
    kListGrammar, kGridGrammar,
    // A rising list.
    "INT(1, 40, n) NEWLINE SET(x = 0) REP(n) INT(x + 1, 100, x) NEWLINE END",
    // Edges that are distinct and no loops.
    "INT(2, 8, n) SPACE INT(0, n * (n - 1) / 2, m) NEWLINE "
    "REPI(i, m) INT(1, n, a[i]) SPACE INT(1, n, b[i]) NEWLINE ASSERT(a[i] < b[i]) END "
    "IF(m > 0) ASSERT(UNIQUE(a, b)) END",
    // Values that must be among earlier ones, and a list of words.
    "INT(1, 9, n) REPI(i, n) SPACE INT(1, 20, a[i]) END NEWLINE "
    "INT(1, 20, x) ASSERT(INARRAY(x, a)) REGEX(\"( (up|down)){1,20}\") NEWLINE",
    // Exactly one star.
    "INT(1, 30, n) NEWLINE SET(stars = 0) "
    "REP(n) IF(MATCH(\"*\")) STRING(\"*\") SET(stars = stars + 1) ELSE REGEX(\"[.#]\") END END "
    "NEWLINE ASSERT(stars == 1)",
    // Rows of letters whose length is given.
    "INT(1, 12, w) NEWLINE REP(3) REGEX(\"[a-c]+\", row) ASSERT(STRLEN(row) == w) NEWLINE END",
    "WHILE(!ISEOF) FLOATP(-1, 1, 1, 3) SPACE FLOAT(0, 1e9, x, SCIENTIFIC) NEWLINE END",
    "SET(x = 1) WHILE(x != 0) INT(0, 10 ^ 30, x) NEWLINE END",
    // Sizes whose sum has a bound.
    "INT(1, 20, t) NEWLINE SET(sum = 0) "
    "REP(t) INT(1, 50, n) NEWLINE SET(sum = sum + n) REP(n, SPACE) INT(0, 1) END NEWLINE END "
    "ASSERT(sum <= 50)"};

/// The message of the UsageError that `act` throws.
template <class Act>
std::string refusal_of(const Act& act) {
  try {
    act();
  } catch (const UsageError& error) {
    return error.what();
  }
  return "no refusal";
}

inline std::string times(int count, std::string_view text) {
  std::string many;
  while (count-- > 0) many += text;
  return many;
}

inline std::vector<std::int64_t> numbers_in(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::int64_t>(stream), {}};
}

}  // namespace gridjudge::testing
