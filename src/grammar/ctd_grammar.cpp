#include "grammar/ctd_grammar.hpp"

#include <algorithm>
#include <limits>

#include "grammar/interpreter.hpp"
#include "grammar/reader.hpp"
#include "grammar/writing/writer.hpp"

namespace gridjudge {

std::string CtdGrammar::draw(grammar::Shape shape, Random& random) const {
  using enum grammar::Scale;
  constexpr int kMostAttempts = 300;
  constexpr int kAttemptsInShape = 4;
  constexpr int kFaultsAllowed = 8;
  constexpr std::uint64_t kMostWork = 6'000'000;
  std::map<std::pair<std::size_t, std::string_view>, int> snags;
  std::uint64_t work = 0;
  int faults = 0;
  bool was_too_large = false;
  for (int attempt = 0;
       attempt < kMostAttempts && (work < kMostWork || attempt < 4 * kAttemptsInShape); ++attempt) {
    // It takes long to find out that a case is too large. So once a small case has been too large
    // as well, we make one last attempt, with every size at its lower bound.
    const bool is_last_resort = was_too_large && attempt > 1 && shape.scale == small;
    // Fall back on smaller cases, which are quicker to write and meet most ASSERTs more easily.
    if (attempt >= kAttemptsInShape || work > kMostWork || was_too_large) {
      shape.scale = is_last_resort ? least : attempt % 2 == 0 ? each_its_own : small;
      shape.most_values = std::max<std::size_t>(shape.most_values / 8, 200);
    }
    try {
      grammar::Written written = grammar::write(*syntax_, {}, shape, random);
      if (written.text) return std::move(*written.text);
      ++snags[{written.place, written.cause}];
      work += written.work;
      was_too_large = written.is_too_large;
      if (was_too_large && is_last_resort) break;
    } catch (const grammar::Endless&) {
      throw;
    } catch (const grammar::TooLarge&) {
      if (is_last_resort || ++faults > kFaultsAllowed) throw;
      was_too_large = true;
    } catch (const UsageError&) {
      // The draw may be to blame, as when it divides by a value that is never 0 in a valid case.
      if (++faults > kFaultsAllowed) throw;
    }
  }
  const auto [place, cause] =
      std::ranges::max_element(snags, {}, [](const auto& each) { return each.second; })->first;
  syntax_->fail(
      place,
      fmt::format(
          "no case could be drawn, as {}; loosen the grammar, or add a program to generators/",
          cause));
}

grammar::Tape CtdGrammar::tape_of(std::string_view text) const {
  return grammar::read_tape(*syntax_, text).value();
}

std::optional<std::string> CtdGrammar::text_of(grammar::Tape tape, const grammar::Shape& shape,
                                               Random& random) const {
  return grammar::rewrite(*syntax_, std::move(tape), shape, random);
}

std::vector<std::pair<const grammar::Command*, Range>> CtdGrammar::settable_sizes() const {
  std::vector<std::pair<const grammar::Command*, Range>> sizes;
  const auto bound = [](const grammar::Expression& given, int otherwise) {
    if (given.kind != grammar::Expression::Kind::literal || !given.literal.is_small())
      return otherwise;
    return static_cast<int>(
        std::min<std::int64_t>(given.literal.clamped(), std::numeric_limits<int>::max()));
  };
  for (const grammar::Command& command : syntax_->commands) {
    if (!command.is_size || !command.targets[0].operands.empty()) continue;
    sizes.emplace_back(&command,
                       Range{bound(command.operands[0], 0),
                             bound(command.operands[1], std::numeric_limits<int>::max())});
  }
  return sizes;
}

}  // namespace gridjudge
