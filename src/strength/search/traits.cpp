#include <bit>
#include <cmath>

#include "core/hash.hpp"
#include "core/text/characters.hpp"
#include "strength/search/specimen.hpp"

namespace gridjudge {
namespace {

enum class Source : std::uint8_t {
  probe,
  ending,
  path,
  answer,
  answer_length,
  highest,
  lowest,
  landmark,
  steps,
  variety,
  cost
};

/// 0 to 3 stand for themselves, and then each power of two is one class.
std::uint64_t magnitude_of(std::uint64_t count) {
  return count < 4 ? count : std::bit_width(count) + 1;
}

class TraitList {
 public:
  void add_record(Source source, std::uint64_t which, std::int64_t score) {
    add(Trait::Rank::record, source, which, 0, score);
  }

  void add(Trait::Rank rank, Source source, std::uint64_t which, std::uint64_t how = 0,
           std::int64_t score = 0) {
    const auto kind = static_cast<std::uint64_t>(rank) << 8 | static_cast<std::uint64_t>(source);
    traits.push_back({rank, scramble(scramble(kind << 32 | which) + how), score});
  }

  std::vector<Trait> traits;
};

/// Returns the answer's class: its sign and magnitude if it starts with a number.
std::uint64_t add_answer(std::string_view output, TraitList& list) {
  constexpr std::uint64_t kOtherClasses = 16;
  list.add_record(Source::answer_length, 0, std::ssize(output));
  list.add(Trait::Rank::magnitude, Source::answer_length, magnitude_of(output.size()));
  const std::string_view first = take_token(output);
  const std::optional<std::int64_t> number = parse_number<std::int64_t>(first);
  if (!number) return hash_bytes(first) % kOtherClasses;
  list.add_record(Source::answer, 0, *number);
  list.add_record(Source::answer, 1, ~*number);
  return kOtherClasses + (*number < 0 ? 2 * magnitude_of(~*number) + 1 : 2 * magnitude_of(*number));
}

void add_trace(const Trace& trace, TraitList& list) {
  for (std::size_t probe = 0; probe < trace.counts.size(); ++probe) {
    const std::uint64_t count = trace.counts[probe];
    if (count > 0) list.add_record(Source::probe, probe, static_cast<std::int64_t>(count));
    list.add(Trait::Rank::magnitude, Source::probe, probe, magnitude_of(count));
  }
  for (const std::uint16_t path : trace.paths) list.add(Trait::Rank::path, Source::path, path);
  list.add(Trait::Rank::ending, Source::ending, scramble(trace.last_branches & 0xFFFFFFFF) % 256);
}

}  // namespace

std::vector<Trait> traits_of(const Specimen& specimen, const grammar::Survey& survey) {
  TraitList list;
  const std::uint64_t answer_class = add_answer(specimen.output, list);
  list.add(Trait::Rank::magnitude, Source::answer, answer_class);
  list.add_record(Source::cost, 0, std::llround(1e6 * specimen.seconds));
  if (specimen.trace) add_trace(*specimen.trace, list);
  list.add(Trait::Rank::variety, Source::variety, magnitude_of(specimen.input.size()), answer_class,
           specimen.trace ? std::ssize(specimen.trace->paths) : 0);
  for (std::size_t at = 0; at < survey.reaches.size(); ++at) {
    if (survey.reaches[at])
      list.add(Trait::Rank::niche, Source::landmark, at, 0,
               specimen.trace ? specimen.trace->steps : 0);
  }
  for (const auto& [site, lowest, highest] : survey.values) {
    if (!site->is_size) {
      list.add_record(Source::highest, site->site, highest.clamped());
      list.add_record(Source::lowest, site->site, ~lowest.clamped());
    } else if (specimen.trace) {
      list.add(Trait::Rank::niche, Source::steps, site->site, magnitude_of(highest.clamped()),
               specimen.trace->steps);
    }
  }
  return std::move(list.traits);
}

}  // namespace gridjudge
