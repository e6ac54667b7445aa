#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "grammar/language/memory_limit.hpp"

namespace gridjudge::grammar {

template <class Key, class Item>
using CountedMap = boost::unordered_flat_map<Key, Item, boost::hash<Key>, std::equal_to<Key>,
                                             Counted<std::pair<const Key, Item>>>;

}  // namespace gridjudge::grammar
