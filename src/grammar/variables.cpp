#include "grammar/variables.hpp"

#include <algorithm>

namespace gridjudge::grammar {

Variables::Variables(const Syntax& syntax)
    : syntax_(syntax), stores_(syntax.variables.size()), tuples_(syntax.watches.size()) {
  for (std::size_t watch = 0; watch < tuples_.size(); ++watch) {
    for (const std::size_t variable : syntax.watches[watch].variables) {
      std::vector<std::size_t>& watches = stores_[variable].watches;
      if (watches.empty() || watches.back() != watch) watches.push_back(watch);
    }
  }
}

void Variables::clear() {
  for (Store& store : stores_) {
    store.plain.reset();
    store.entries.clear();
  }
  std::ranges::fill(tuples_, Tuples());
}

const Known* Variables::find(const Address& address) const {
  const Store& store = stores_[address.variable];
  if (address.indices.empty()) return store.plain ? &*store.plain : nullptr;
  const auto found = store.entries.find(address.indices);
  return found == store.entries.end() ? nullptr : &found->second;
}

std::optional<Known> Variables::exchange(const Address& address, std::optional<Known> known) {
  Store& store = stores_[address.variable];
  const Known* const held = find(address);
  std::optional<Known> before = held != nullptr ? std::optional(*held) : std::nullopt;
  if (before) count_tuples(address, -1);
  if (address.indices.empty()) {
    store.plain = std::move(known);
  } else if (known) {
    store.entries.insert_or_assign(address.indices, std::move(*known));
  } else {
    store.entries.erase(address.indices);
    // An array that was unset gives its memory back.
    if (store.entries.empty()) store.entries.rehash(0);
  }
  count_tuples(address, 1);
  return before;
}

void Variables::count_tuples(const Address& address, int change) {
  for (const std::size_t watch : stores_[address.variable].watches) {
    CountedString key;
    const auto add_to_key = [&](std::size_t variable) {
      const Known* const known = find({variable, address.indices});
      if (known != nullptr) known->value.append_key(key);
      return known != nullptr;
    };
    if (!std::ranges::all_of(syntax_.watches[watch].variables, add_to_key)) continue;
    Tuples& tuples = tuples_[watch];
    tuples.whole += change;
    const std::size_t count = tuples.counts[key] += change;
    if (count == 0) tuples.counts.erase(key);
    if (count > 1 && change > 0) tuples.last_repeat = find(address)->origin;
  }
}

std::vector<Variables::Address> Variables::entries_of(std::size_t variable) const {
  std::vector<Address> addresses{{variable}};
  for (const auto& entry : stores_[variable].entries) addresses.push_back({variable, entry.first});
  return addresses;
}

bool Variables::have_same_indices(std::size_t watch) const {
  return std::ranges::all_of(syntax_.watches[watch].variables, [&](std::size_t variable) {
    return count_entries(variable) == tuples_[watch].whole;
  });
}

}  // namespace gridjudge::grammar
