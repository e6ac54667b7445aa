#pragma once

#include <deque>

#include "site_drawer.hpp"
#include "spelling.hpp"

namespace gridjudge::drawing {

/// Decides each value of a case that is being written: by the plan's wishes, or else by a draw.
class Author {
 public:
  explicit Author(const Plan& plan) : plan_(plan) {
    for (const SitePlan& site : plan.sites) sites_.emplace_back(plan, site, site.wishes);
    for (Site& site : sites_) {
      for (const int counter : {site.plan.counter, site.plan.outer_counter}) {
        if (counter != kNoSite) sites_[counter].counted.push_back(&site);
      }
    }
  }

  /// The index of a call's site. One that the plan does not list is added.
  int site_of(std::uint64_t key) {
    for (std::size_t at = 0; at < plan_.sites.size(); ++at) {
      if (plan_.sites[at].key == key) return static_cast<int>(at);
    }
    sites_.emplace_back(plan_, strays_.emplace_back(SitePlan{.key = key}), plan_.stray_wishes);
    sites_.back().drawer.reseed(seed_);
    return static_cast<int>(sites_.size()) - 1;
  }

  void reseed(std::uint64_t seed) {
    seed_ = seed;
    for (Site& site : sites_) site.drawer.reseed(seed);
  }

  Integer number(int index, const Request& request) {
    Site& site = sites_[index];
    const Choice bounds = bounds_of(request);
    Turn turn = turn_of(index, request);
    turn.low = bounds.low;
    turn.high = std::max(bounds.low, bounds.high);
    Integer value = 0;
    if (const Wish* const wish = next_wish(index)) {
      const Wide wished = !wish->word.empty()              ? number_in(wish->word.c_str(), request)
                          : wish->kind == Wish::Kind::keep ? wish->number
                                                           : turn.low + wish->number;
      value = static_cast<Integer>(std::clamp(wished, turn.low, turn.high));
    } else {
      value = site.drawer.draw(turn, is_listed(index + 1) ? &sites_[index + 1].drawer : nullptr);
    }
    site.drawer.note(value, turn.previous);
    for (Site* counted : site.counted) counted->drawer.restart();
    two_back_ = std::exchange(previous_, site.last = value);
    return value;
  }

  std::string word(int index, const Request& request) {
    Site& site = sites_[index];
    const Wish* const wish = next_wish(index);
    std::string text = wish != nullptr ? wish->word : "";
    const Choice bounds = length_bounds(site, request);
    // A word that must change its length keeps as much of itself as it can.
    if (!text.empty())
      text.resize(std::clamp<Integer>(std::ssize(text), bounds.low, bounds.high), text.back());
    if (wish != nullptr && std::ssize(text) >= bounds.low &&
        (request.shape == nullptr || request.shape->matches(text)))
      return text;
    constexpr int kMostTries = 12;
    for (int tries = 0; tries < kMostTries; ++tries) {
      text = draw_word(site, request, turn_of(index, request), tries);
      if (std::ssize(text) >= bounds.low &&
          ((site.plan.laws & kDistinct) == 0 || site.drawer.take_word(text)))
        break;
    }
    return text;
  }

  /// Whether the line or the file ends where the validator looks.
  bool ends(int index) {
    if (const Wish* const wish = next_wish(index)) return wish->number != 0 || wish->word == "1";
    return sites_[index].plan.open_head == kNoSite && sites_[index].drawer.random().percent(30);
  }

 private:
  struct Site {
    Site(const Plan& whole, const SitePlan& own, const std::vector<Wish>& listed)
        : plan(own), wishes(listed), drawer(whole, own) {}

    const SitePlan& plan;
    const std::vector<Wish>& wishes;
    SiteDrawer drawer;
    std::vector<Site*> counted;  ///< The sites in the loops that this one counts.
    std::size_t next_wish = 0;
    Integer last = 1;
    Integer rounds_left = -1;  ///< Of the loop with no count that starts here. 0 in its last round.
  };

  /// What a pattern asks when it makes a word.
  struct Dice {
    SiteDrawer& drawer;
    Integer cells;
    bool is_uniform;
    std::optional<Integer> length;  ///< Set where the pattern has only one count.
    Integer room;

    std::size_t count(std::size_t least, std::size_t most) {
      if (length) return *length;
      const Wide high = most == SIZE_MAX ? Wide{least} + grammar::kLongestOpenRun : Wide{most};
      if (room <= 0) return least;
      return high - least <= 8 ? least + drawer.random().below(static_cast<int>(high - least) + 1)
                               : drawer.draw_size(least, std::clamp<Wide>(room, least, high));
    }
    char letter(const std::string& choices) {
      --room;
      return is_uniform ? drawer.random().pick(choices) : drawer.draw_letter(choices, cells);
    }
    std::size_t alternative(std::size_t count) { return drawer.random().next() % count; }
  };

  bool is_listed(int index) const { return index < std::ssize(plan_.sites); }

  /// Null if the value is to be drawn.
  const Wish* next_wish(int index) {
    Site& site = sites_[index];
    std::size_t& next = is_listed(index) ? site.next_wish : next_stray_wish_;
    if (next < site.wishes.size()) {
      const Wish& wish = site.wishes[next++];
      return wish.kind == Wish::Kind::draw ? nullptr : &wish;
    }
    if (site.plan.open_head == index && --site.rounds_left < 0)
      site.rounds_left =
          site.wishes.empty() ? site.drawer.draw_size(1, grammar::kLongestOpenRun) : 0;
    const bool is_last =
        site.plan.open_head != kNoSite && sites_[site.plan.open_head].rounds_left == 0;
    return is_last && site.plan.ending.kind != Wish::Kind::draw ? &site.plan.ending : nullptr;
  }

  Turn turn_of(int index, const Request& request) const {
    const SitePlan& site = sites_[index].plan;
    const auto rounds = [&](int counter, int extra) {
      return counter == kNoSite ? 1 : std::clamp<Integer>(sites_[counter].last, 1, 1 << 30) + extra;
    };
    Turn turn{.row = std::max<Integer>(1, request.list_length > 0
                                              ? request.list_length
                                              : rounds(site.counter, site.extra_rounds)),
              .previous = (site.laws & kTwoBack) != 0 ? two_back_ : previous_};
    turn.cells = turn.row * rounds(site.outer_counter, 0);
    for (const int step : {1, 2}) {
      const int laws = is_listed(index + step) ? plan_.sites[index + step].laws : 0;
      if (((laws & kTwoBack) != 0) == (step == 2)) turn.next_laws |= laws;
    }
    return turn;
  }

  Choice length_bounds(const Site& site, const Request& request) const {
    Choice bounds = bounds_of(request);
    bounds.high = std::max(bounds.low, bounds.high);
    if (site.plan.length_counter != kNoSite) {
      const Integer length =
          std::min(sites_[site.plan.length_counter].last, 16 * plan_.most_values);
      bounds.low = bounds.high = std::clamp(length, bounds.low, bounds.high);
    }
    return bounds;
  }

  std::string draw_word(Site& site, const Request& request, const Turn& turn, int tries) {
    const SitePlan& plan = site.plan;
    if ((plan.laws & kKnownWords) != 0 && !plan.words.empty())
      return site.drawer.random().pick(plan.words);
    const Choice bounds = length_bounds(site, request);
    Dice dice{site.drawer, kUnbounded, tries > 0, std::nullopt, 4 * plan_.most_values};
    const bool has_own_letters = (plan.laws & kKnownLetters) != 0 && !plan.letters.empty();
    if (request.shape == nullptr || request.shape->is_plain() || has_own_letters) {
      const std::size_t most = bounds.high == kUnbounded ? SIZE_MAX : bounds.high;
      dice.length = std::min<Integer>(dice.count(bounds.low, most) + tries / 3, bounds.high);
      if (bounds.low == bounds.high) dice.cells = turn.row * std::max<Integer>(1, bounds.low);
    }
    std::string text;
    if (request.shape != nullptr && !has_own_letters) {
      request.shape->generate(dice, text);
    } else {
      const std::string letters = plan.letters.empty() ? "01ab" : plan.letters;
      while (std::ssize(text) < dice.length) text += dice.letter(letters);
    }
    return text;
  }

  const Plan& plan_;
  std::deque<SitePlan> strays_;
  std::deque<Site> sites_;
  std::size_t next_stray_wish_ = 0;
  std::uint64_t seed_ = 0;
  Integer previous_ = 0;
  Integer two_back_ = 0;
};

}  // namespace gridjudge::drawing
