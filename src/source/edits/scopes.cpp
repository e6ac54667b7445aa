#include "source/edits/scopes.hpp"

#include <algorithm>

#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

/// The end of the scope that starts at this token, or 0 if none does.
std::size_t end_of_scope(const Code& code, std::size_t at) {
  if (code[at] == "{") return code.after(at);
  if (code[at] == "(" && code[code.after(at)] == "{") return code.after(code.after(at));
  return code[at] == "for" ? code.after(code.find({at, code.size()}, {";", "{"})) : 0;
}

}  // namespace

Scopes::Scopes(const Code& code) : knows_all_(code.dialect() == Dialect::python) {
  std::vector<std::size_t> ends{code.size()};
  for (std::size_t at = 0; at < code.size() && !knows_all_; ++at) {
    while (ends.back() <= at) ends.pop_back();
    if (const std::size_t end = end_of_scope(code, at); end > 0) ends.push_back(end);
    const bool is_member = is_among(code[at - 1], {".", "->"});
    if (code.is_name(at) && !is_member && !is_known(code[at], at))
      reaches_[code[at]].push_back({at, ends.back()});
  }
}

bool Scopes::is_known(std::string_view name, std::size_t at) const {
  const auto found = reaches_.find(name);
  if (found == reaches_.end()) return knows_all_;
  const auto later = std::ranges::upper_bound(found->second, at, {}, &Stretch::first);
  return later != found->second.begin() && at < std::prev(later)->end;
}

}  // namespace gridjudge
