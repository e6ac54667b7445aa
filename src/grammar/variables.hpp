#pragma once

#include "grammar/language/counted_map.hpp"
#include "grammar/tape.hpp"

namespace gridjudge::grammar {

/// Says which choices a value depends on. Each Interpreter numbers them in its own way; 0 is none.
using Origin = std::size_t;

/// A value, with where it came from.
struct Known {
  Value value;
  Origin origin = 0;
  Step* step = nullptr;  ///< A choice that the value follows one for one, as n + 1 follows n.
};

/// The variables of one run. UNIQUE takes constant time, as tuples are counted when set.
class Variables {
 public:
  /// One variable, or one entry of an array.
  struct Address {
    std::size_t variable;
    CountedString indices;
  };
  struct Tuples {
    CountedMap<CountedString, std::size_t> counts;
    std::size_t whole = 0;  ///< The count of indices at which every array has an entry.
    Origin last_repeat = 0;
  };

  explicit Variables(const Syntax& syntax);

  void clear();
  const Known* find(const Address& address) const;
  /// Sets or removes an entry, and returns what it held.
  std::optional<Known> exchange(const Address& address, std::optional<Known> known);
  std::vector<Address> entries_of(std::size_t variable) const;
  std::size_t count_entries(std::size_t variable) const {
    return stores_[variable].entries.size() + (stores_[variable].plain ? 1 : 0);
  }

  const std::vector<std::size_t>& watches_on(std::size_t variable) const {
    return stores_[variable].watches;
  }
  bool has_repeat(std::size_t watch) const {
    return tuples_[watch].counts.size() < tuples_[watch].whole;
  }
  bool have_same_indices(std::size_t watch) const;
  /// The origin of the value that last made a tuple repeat.
  Origin last_repeat(std::size_t watch) const { return tuples_[watch].last_repeat; }

 private:
  struct Store {
    std::optional<Known> plain;  ///< The value without indices. Most variables have only this.
    CountedMap<CountedString, Known> entries;
    std::vector<std::size_t> watches;
  };
  void count_tuples(const Address& address, int change);

  const Syntax& syntax_;
  std::vector<Store> stores_;
  std::vector<Tuples> tuples_;
};

}  // namespace gridjudge::grammar
