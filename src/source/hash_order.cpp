#include "source/hash_order.hpp"

#include <algorithm>

#include "core/hash.hpp"

namespace gridjudge {
namespace {

/// Python writes a set and a dict with the same braces, and a dict keeps its order. This turns the
/// closing brace of each set into `word`, so that one sign finds both ways to make one.
void spell_out_sets(Lexemes& lexemes, std::string_view word) {
  std::vector<bool> may_be_a_set;  // For each open bracket.
  std::string_view before;
  for (std::string_view& lexeme : lexemes) {
    if (lexeme == "(" || lexeme == "[" || lexeme == "{") {
      may_be_a_set.push_back(lexeme == "{");
    } else if (!may_be_a_set.empty() && lexeme == ":") {
      may_be_a_set.back() = false;
    } else if (!may_be_a_set.empty() && (lexeme == ")" || lexeme == "]" || lexeme == "}")) {
      if (may_be_a_set.back() && before != "{") lexeme = word;
      may_be_a_set.pop_back();
    }
    before = lexeme;
  }
}

bool shows_any_sign(const ProgramSource& source, const Words& signs) {
  return !signs.empty() && std::ranges::any_of(source.files, [&](const SourceFile& file) {
    const Language& language = *source.language;
    Lexemes lexemes = lexemes_of(file.code, language);
    if (!language.set_literal.empty()) spell_out_sets(lexemes, language.set_literal);
    return shows_any(lexemes, signs);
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
  constexpr std::string_view kPlaceholder = "{hash_seed}";
  for (std::string& word : command) {
    for (std::size_t at = 0; (at = word.find(kPlaceholder, at)) != word.npos;)
      word.replace(at, kPlaceholder.size(), std::to_string(seed));
  }
  return command;
}

}  // namespace gridjudge
