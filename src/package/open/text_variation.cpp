#include "package/open/text_variation.hpp"

#include <algorithm>
#include <span>

#include "core/text/numbers.hpp"
#include "package/open/case_lines.hpp"

namespace gridjudge {
namespace {

/// Grows the block of alike lines around a random one.
class Enlargement {
 public:
  Enlargement(Lines& lines, std::size_t most_values, Random& random)
      : lines_(lines), most_values_(most_values), random_(random) {
    // A long list must not keep the lines before it from being picked.
    first_ =
        random.below(random.percent(50) ? lines.size() : std::min<std::size_t>(lines.size(), 3));
    end_ = first_ + 1;
    const std::size_t top = random.percent(80) ? 1 : 0;  // The first line is mostly a heading.
    while (first_ > top && lines[first_ - 1].size() == lines[first_].size()) --first_;
    while (first_ >= top && end_ < lines.size() && lines[end_].size() == lines[first_].size())
      ++end_;
  }

  void apply() {
    if (lines_[first_].empty()) return;
    const int way = random_.below(3);
    if (way == 0 && add_lines()) return;
    if (way <= 1 && add_words()) return;
    if (way == 2 && raise_numbers()) return;
    if (!lengthen_words() && way < 2) raise_numbers();
  }

 private:
  std::span<Line> block() const { return std::span(lines_).subspan(first_, end_ - first_); }

  /// A long word counts as several values.
  std::size_t values_in_block() const {
    constexpr std::size_t kLettersAValue = 12;
    std::size_t values = 0;
    for (const Line& line : block()) {
      for (const std::string& word : line) values += 1 + word.size() / kLettersAValue;
    }
    return values;
  }

  /// Bounds are mostly round, so this is one of the next few of 1, 2, 5, 10, 20 and so on.
  std::int64_t round_number_above(std::int64_t number, std::int64_t most) {
    std::int64_t round = 1;
    int steps = random_.pick(std::array{1, 2, 3, 6});
    for (int at = 0; steps > 0 && round <= most / 3; ++at) {
      round = at % 3 == 1 ? round / 2 * 5 : round * 2;
      if (round > number) --steps;
    }
    return std::max(round, number);
  }

  /// Finds the number that counts a list of that length, raises it, and returns by how much. If
  /// there is none, that is 0. `values_each` says how many values an item of the list stands for.
  std::int64_t raise_count(std::int64_t length, std::size_t values_each) {
    std::vector<Place> counts = likely_counts(lines_, first_, length);
    const auto number_at = [&](Place at) { return *plain_integer(lines_[at.line][at.word]); };
    std::erase_if(counts, [&](Place at) { return number_at(at) > length + 1; });
    if (counts.empty()) return 0;
    const Place count = random_.pick(counts);
    const auto most = static_cast<std::int64_t>(most_values_ / values_each);
    const std::int64_t more = round_number_above(number_at(count), most) - number_at(count);
    add_to(lines_[count.line][count.word], more);
    return more;
  }

  bool add_lines() {
    const Lines models(block().begin(), block().end());
    Lines more(raise_count(std::ssize(models), values_in_block() / models.size()));
    for (Line& line : more) {
      for (std::size_t word = 0; word < models[0].size(); ++word)
        line.push_back(random_.pick(models)[word]);
    }
    lines_.insert(lines_.begin() + end_, more.begin(), more.end());
    return !more.empty();
  }

  bool add_words() {
    const std::int64_t more =
        raise_count(std::ssize(lines_[first_]), values_in_block() / lines_[first_].size());
    for (Line& line : block()) {
      const Line models = line;
      for (std::int64_t added = 0; added < more; ++added) line.push_back(random_.pick(models));
    }
    return more > 0;
  }

  /// Only a word that has a line to itself is taken for a string, or for a very long number.
  bool lengthen_words() {
    if (lines_[first_].size() != 1) return false;
    const std::int64_t length = std::ssize(lines_[first_][0]);
    std::int64_t more = raise_count(length, block().size());
    if (more == 0)
      more = round_number_above(length, static_cast<std::int64_t>(most_values_ / block().size())) -
             length;
    for (Line& line : block()) {
      const std::string letters = line[0];
      for (std::int64_t added = 0; added < more; ++added) line[0] += random_.pick(letters);
    }
    return true;
  }

  /// Spreads one column, or the whole of a single long line, over a wider range.
  bool raise_numbers() {
    const bool is_list = block().size() == 1 && first_ > 0 && lines_[first_].size() > 2;
    const std::size_t column = random_.below(lines_[first_].size());
    std::vector<std::string*> words;
    for (Line& line : block()) {
      for (std::string& word :
           std::span(line).subspan(is_list ? 0 : column, is_list ? line.size() : 1))
        words.push_back(&word);
    }
    std::int64_t highest = 0;
    for (const std::string* word : words) {
      if (!plain_integer(*word)) return false;
      highest = std::max(highest, *plain_integer(*word));
    }
    const std::int64_t bound = round_number_above(highest, INT64_MAX);
    for (std::string* word : words)
      *word = std::to_string(
          words.size() == 1 ? bound : bound - static_cast<std::int64_t>(random_.next() % bound));
    return true;
  }

  Lines& lines_;
  std::size_t most_values_;
  Random& random_;
  std::size_t first_;
  std::size_t end_;
};

}  // namespace

std::string text_enlargement(std::string_view text, std::size_t most_values, Random& random) {
  Lines lines = lines_of(text);
  if (lines.empty()) return std::string(text);
  Enlargement(lines, most_values, random).apply();
  return text_of(lines);
}

std::string text_variation(std::string_view text, Random& random, bool may_grow) {
  Lines lines = lines_of(text);
  if (lines.empty()) return std::string(text);
  const std::size_t at = random.below(lines.size());
  if (lines[at].empty()) return std::string(text);
  const std::size_t place = random.below(lines[at].size());
  std::string& word = lines[at][place];
  const Line& other = random.pick(lines);
  const int way = random.below(may_grow ? 8 : 5);
  const std::vector<Place> counts = likely_counts(lines, at, 1);
  if (way >= 5 && !counts.empty()) {
    const Place count = random.pick(counts);
    const int copies = 1 << random.below(random.percent(70) ? 1 : 6);
    add_to(lines[count.line][count.word], copies);
    if (way == 5) {
      lines[at].insert(lines[at].begin() + place, copies, std::string(word));
    } else {
      lines.insert(lines.begin() + at, copies, Line(lines[at]));
    }
  } else if (way <= 1 && place < other.size()) {
    word = other[way == 0 ? place : random.below(other.size())];
  } else if (const std::optional<std::int64_t> number = plain_integer(word)) {
    const std::int64_t amount = way == 2 ? *number / random.between(1, 4) : random.between(1, 3);
    add_to(word, random.percent(50) && amount != INT64_MIN ? -amount : amount);
  } else if (!other.empty()) {
    const char letter = random.pick(random.pick(other));
    random.pick(word) = letter;
  }
  return text_of(lines);
}

}  // namespace gridjudge
