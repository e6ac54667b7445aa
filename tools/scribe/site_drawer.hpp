#pragma once

#include <optional>

#include "shapes.hpp"

namespace gridjudge::drawing {

using grammar::Wide;

/// What is known when a site has its turn.
struct Turn {
  Wide low = 0;
  Wide high = 0;
  Integer row = 1;    ///< How many turns the site has in its innermost loop.
  Integer cells = 1;  ///< The same in that loop and the one around it.
  Integer previous = 0;
  int next_laws = 0;  ///< Those of the site that will compare its number with this one.
};

/// Draws the numbers of one site, or the letters of its words, by a habit and within its laws.
class SiteDrawer {
 public:
  SiteDrawer(const Plan& plan, const SitePlan& site) : plan_(&plan), site_(&site) {}

  Random& random() { return random_; }

  void reseed(std::uint64_t seed) {
    random_ = Random(seed, site_->key);
    if (random_.percent(50)) habit_.reset();
  }

  /// Starts another list or grid.
  void restart() {
    cell_ = 0;
    prepared_.clear();
    taken_.clear();
    if (!used_.empty()) used_ = {};
  }

  /// `partner` is the next site's, which gets the other ends of edges. It may be null.
  Integer draw(Turn turn, SiteDrawer* partner) {
    const bool spans_grid = !has(kDistinct | kRising | kFalling | kParents | kEdges) ||
                            (has(kDistinct) && turn.high - turn.low + 1 >= turn.cells);
    const Integer length = spans_grid ? turn.cells : turn.row;
    if (length > 1 && cell_ >= length) restart();
    if (cell_ == 0 && prepared_.empty() && length <= plan_->most_values)
      prepare(turn, static_cast<int>(length), partner);
    const Wide value = choose(narrowed(turn, length), length);
    return static_cast<Integer>(std::clamp(value, turn.low, turn.high));
  }

  /// Hears of each value of the site, whether it was drawn or wished for.
  void note(Integer value, Integer previous) {
    ++cell_;
    if (has(kSymmetric)) taken_.push_back(value);
    if (has(kDistinct | kNewPair)) used_.insert(key_of(value, previous));
  }

  char draw_letter(const std::string& choices, Integer cells) {
    if (cell_ >= cells) restart();
    if (cell_ == 0) place_once(cells);
    const auto any = [&] { return static_cast<unsigned char>(random_.pick(choices)); };
    const unsigned char usual = choices[by_habit(0, std::ssize(choices) - 1, 0)];
    const auto letter = static_cast<char>(with_once(usual, any));
    ++cell_;
    return letter;
  }

  Integer draw_size(Wide low, Wide high) {
    low = std::clamp<Wide>(0, low, high);
    high = std::clamp<Wide>(site_->cap, low, high);
    return static_cast<Integer>(grammar::draw_size(plan_->scale, low, high, random_));
  }

  /// False if the word has been taken before.
  bool take_word(const std::string& word) {
    return words_.insert(std::hash<std::string>()(word)).second;
  }

 private:
  bool has(int laws) const { return (site_->laws & laws) != 0; }

  std::uint64_t key_of(Wide value, Integer previous) const {
    return static_cast<std::uint64_t>(value) + (has(kNewPair) ? scramble(previous) : 0);
  }

  Wide by_habit(Wide low, Wide high, Integer left) {
    if (!habit_) habit_.emplace(high - low, plan_->is_uniform, random_);
    return habit_->draw(low, high, std::max<Integer>(left, 0), random_);
  }

  /// The bounds that the laws leave, if they leave any.
  Turn narrowed(Turn turn, Integer length) const {
    const auto keep_within = [&](Wide low, Wide high) {
      turn.low = std::clamp(low, turn.low, turn.high);
      turn.high = std::clamp(high, turn.low, turn.high);
    };
    const int gap = has(kUnlikePrevious) ? 1 : 0;
    if (has(kAtLeastPrevious)) keep_within(Wide{turn.previous} + gap, turn.high);
    if (has(kAtMostPrevious)) keep_within(turn.low, Wide{turn.previous} - gap);
    if (has(kSharesBound)) keep_within(turn.low, turn.high / length);
    if ((turn.next_laws & kUnlikePrevious) != 0) {
      keep_within(turn.low + ((turn.next_laws & kAtMostPrevious) != 0 ? 1 : 0),
                  turn.high - ((turn.next_laws & kAtLeastPrevious) != 0 ? 1 : 0));
    }
    if (!site_->is_size && plan_->window != kUnbounded) {
      const Wide plainest = std::clamp<Wide>(0, turn.low, turn.high);
      const Wide reach = Wide{plan_->window} + (has(kDistinct | kNewPair) ? length : 0);
      keep_within(plainest - reach, plainest + reach);
    }
    return turn;
  }

  /// Some laws are about a whole list, which is then drawn at its start.
  void prepare(const Turn& turn, int length, SiteDrawer* partner) {
    place_once(length);
    const Wide values = turn.high - turn.low + 1;
    if (has(kEdges) && partner != nullptr) {
      const auto vertices = std::min<Wide>(values + site_->extra_vertices, 2 * Wide{length} + 2);
      partner->restart();
      for (const Edge& edge :
           draw_edges(static_cast<int>(vertices), length, site_->laws, random_)) {
        prepared_.push_back(edge.from);
        partner->prepared_.push_back(edge.to);
      }
      partner->base_ = turn.low;
    } else if (has(kParents)) {
      // With a value to spare, the list has the root too, and marks it by the lowest value.
      const bool has_root = turn.low < 0 || (turn.low == 0 && values == length + 1);
      prepared_ = draw_tree(has_root ? length : length + 1, random_);
      for (Integer& parent : prepared_) parent += has_root ? 1 : 0;
      has_root ? void(prepared_[0] = 0) : void(prepared_.erase(prepared_.begin()));
    } else if (has(kDistinct) && values <= 2 * Wide{length}) {
      prepared_ = draw_permutation(static_cast<int>(values), random_);
      prepared_.resize(std::min<std::size_t>(prepared_.size(), length));
    } else if (has(kRising | kFalling)) {
      const Turn within = narrowed(turn, length);
      const Wide high = std::max(within.low, within.high - (has(kDistinct) ? length - 1 : 0));
      for (int at = 0; at < length; ++at) {
        prepared_.push_back(static_cast<Integer>(
            std::min<Wide>(by_habit(within.low, high, 0) - turn.low, kUnbounded - length)));
      }
      std::sort(prepared_.begin(), prepared_.end());
      for (int at = 0; at < length && has(kDistinct); ++at) prepared_[at] += at;
    }
    if (has(kRising | kFalling)) std::sort(prepared_.begin(), prepared_.end());
    if (has(kFalling)) std::reverse(prepared_.begin(), prepared_.end());
    base_ = turn.low;
  }

  Wide choose(const Turn& turn, Integer length) {
    const auto cell = static_cast<std::size_t>(cell_);
    if (cell < prepared_.size()) return base_ + prepared_[cell];
    if (has(kSymmetric)) {
      const std::size_t mirror = cell % turn.row * turn.row + cell / turn.row;
      if (mirror <= cell) return mirror < cell ? taken_[mirror] : 0;
    }
    const auto any = [&] { return turn.low + grammar::draw_up_to(turn.high - turn.low, random_); };
    // A number that stands alone is often what makes a case costly, as a size does.
    const bool is_large = length == 1 && plan_->scale == grammar::Scale::largest &&
                          !plan_->is_uniform && random_.percent(50);
    Wide value = site_->is_size ? draw_size(turn.low, turn.high)
                 : is_large     ? turn.high
                                : by_habit(turn.low, turn.high, length - cell_ - 1);
    const auto is_barred = [&] {
      return (has(kUnlikePrevious) && value == turn.previous) ||
             (!used_.empty() && used_.contains(key_of(value, turn.previous)));
    };
    constexpr int kMostTries = 40;
    for (int tries = 0; tries < kMostTries && is_barred(); ++tries)
      value = tries == 0 && value < turn.high ? value + 1 : any();
    return with_once(value, any);
  }

  /// Picks the cells that get the values which must stand exactly once.
  void place_once(Integer cells) {
    cells_of_once_.clear();
    while (cells_of_once_.size() < std::min<std::size_t>(site_->once.size(), cells)) {
      const auto cell = static_cast<Integer>(random_.next() % cells);
      if (std::count(cells_of_once_.begin(), cells_of_once_.end(), cell) == 0)
        cells_of_once_.push_back(cell);
    }
  }

  Wide with_once(Wide value, const auto& draw_another) {
    const std::vector<Integer>& once = site_->once;
    for (std::size_t at = 0; at < cells_of_once_.size(); ++at) {
      if (cells_of_once_[at] == cell_) return once[at];
    }
    for (int tries = 0; tries < 40 && std::count(once.begin(), once.end(), value) > 0; ++tries)
      value = draw_another();
    return value;
  }

  const Plan* plan_;
  const SitePlan* site_;
  Random random_{0};
  std::optional<grammar::Habit<Wide>> habit_;
  Integer cell_ = 0;               ///< How many values the current list or grid has so far.
  std::vector<Integer> prepared_;  ///< The list's values, less `base_`.
  Wide base_ = 0;
  std::vector<Integer> taken_;
  std::vector<Integer> cells_of_once_;
  std::unordered_set<std::uint64_t> used_;
  std::unordered_set<std::uint64_t> words_;
};

}  // namespace gridjudge::drawing
