#include "source/hash_order.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <boost/algorithm/string/replace.hpp>

#include "core/files/file.hpp"
#include "core/hash.hpp"
#include "source/lexemes.hpp"

namespace gridjudge {
namespace {

/// Python writes a set and a dict with the same braces, and a dict keeps its order. This turns the
/// closing brace of each set into the word `set`, so that one sign finds both ways to make one.
void spell_out_sets(Lexemes& lexemes) {
  std::vector<bool> may_be_a_set;  // For each open bracket.
  std::string_view before;
  for (std::string_view& lexeme : lexemes) {
    if (lexeme == "(" || lexeme == "[" || lexeme == "{") {
      may_be_a_set.push_back(lexeme == "{");
    } else if (!may_be_a_set.empty() && lexeme == ":") {
      may_be_a_set.back() = false;
    } else if (!may_be_a_set.empty() && (lexeme == ")" || lexeme == "]" || lexeme == "}")) {
      if (may_be_a_set.back() && before != "{") lexeme = "set";
      may_be_a_set.pop_back();
    }
    before = lexeme;
  }
}

bool shows_any_sign(const ProgramSource& source, const Words& signs) {
  return !signs.empty() && std::ranges::any_of(source.files, [&](const SourceFile& file) {
    const bool is_python = family_of(file.name) == Family::python;
    Lexemes lexemes = lexemes_of(file.code, is_python ? CodeStyle::python : CodeStyle::c);
    if (is_python) spell_out_sets(lexemes);
    return std::ranges::any_of(
        signs, [&](const std::string& sign) { return holds_in_a_row(lexemes, lexemes_of(sign)); });
  });
}

}  // namespace

HashOrder hash_order_of(const ProgramSource& source) {
  if (!shows_any_sign(source, source.language->hash_order_signs)) return HashOrder::unseen;
  return shows_any_sign(source, source.language->address_order_signs)
             ? HashOrder::by_seed_and_address
             : HashOrder::by_seed;
}

HashSeed hash_seed_for(HashOrder order, std::string_view input) {
  return kFirstHashSeed + (order == HashOrder::unseen ? 0 : hash_bytes(input) % kHashSeeds);
}

Words with_hash_seed(Words command, HashSeed seed) {
  for (std::string& word : command) boost::replace_all(word, "{hash_seed}", std::to_string(seed));
  return command;
}

}  // namespace gridjudge
