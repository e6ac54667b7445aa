#include "submissions/programs/starts.hpp"

#include <map>

#include <boost/dynamic_bitset.hpp>

#include "core/text/characters.hpp"
#include "source/clues.hpp"
#include "source/entry_points.hpp"
#include "source/imports.hpp"

namespace gridjudge {
namespace {

bool is_named_as_test(std::string_view name) {
  const std::string plain = without_copy_number(name);
  const std::string_view stem = stem_part(plain);
  const std::string lower = in_lower_case(stem);
  const auto ends = [&](std::string_view end) { return lower.ends_with(end); };
  return lower.starts_with("test") || stem.ends_with("Test") || stem.ends_with("Tests") ||
         stem.ends_with("Tester") || ends("_test") || ends("_tests") || ends("-test") ||
         ends(".test") || ends(".spec");
}

/// Many students call their program test.py, so a source that reads the input is never taken for a
/// test by its name alone.
Claim claim_by_kind(const Source& source, bool reads_input, bool can_reach_input) {
  const std::string& name = source.file.name;
  const std::string& code = source.file.code;
  const bool is_named = is_named_as_test(name);
  const Conventions& language = source.conventions();
  const bool checks = seems_to_check(language, code);
  if (ends_with_any(without_copy_number(name), language.test_endings)) return Claim::test;
  if (mentions_any(code, language.test_signs) && (is_named || !reads_input)) return Claim::test;
  if (source.is_aside && !reads_input && checks) return Claim::test;
  const bool is_bare = in_lower_case(stem_part(name)) == "test";
  if (is_named && (!reads_input || (!is_bare && checks))) return Claim::tool;
  if (!can_reach_input && (checks || seems_to_be_a_sideline(code))) return Claim::tool;
  return source.is_converted ? Claim::converted : Claim::program;
}

/// One bit for each source.
using SourceSet = boost::dynamic_bitset<>;

/// For each source: itself, and all that it uses, directly or not.
std::vector<SourceSet> reach_of(const std::vector<Source>& sources) {
  std::multimap<std::string, std::size_t, std::less<>> by_name;
  for (std::size_t index = 0; index < sources.size(); ++index) {
    for (std::string& name : import_names_of(sources[index].file.name)) {
      by_name.emplace(std::move(name), index);
    }
  }
  std::vector<SourceSet> reach(sources.size(), SourceSet(sources.size()));
  for (std::size_t user = 0; user < sources.size(); ++user) {
    reach[user].set(user);
    for (const std::string& name : sources[user].used_names()) {
      for (auto [used, end] = by_name.equal_range(name); used != end; ++used) {
        if (sources[used->second].language == sources[user].language) reach[user].set(used->second);
      }
    }
  }
  for (std::size_t between = 0; between < sources.size(); ++between) {
    for (SourceSet& reached : reach) {
      if (reached[between]) reached |= reach[between];
    }
  }
  return reach;
}

}  // namespace

std::vector<Claim> claims_of(const std::vector<Source>& sources) {
  SourceSet reads;
  SourceSet prints;
  SourceSet acts;
  SourceSet starts;
  std::set<const Language*> linked_with_a_reader;
  for (const Source& source : sources) {
    const Conventions& language = source.conventions();
    const std::string& code = source.file.code;
    const bool reads_input = seems_to_read_input(language, code);
    const bool can_start = (source.is_script() && language.entry_signs.empty()) ||
                           has_entry_point(language, source.file.name, code);
    reads.push_back(reads_input);
    prints.push_back(reads_input || language.output_signs.empty() ||
                     mentions_any(code, language.output_signs));
    acts.push_back(language.top_level != TopLevel::python || !only_defines(code));
    starts.push_back(can_start);
    if (reads_input && !can_start) linked_with_a_reader.insert(source.language);
  }
  const std::vector<SourceSet> reach = reach_of(sources);
  std::vector<Claim> kinds;
  kinds.reserve(sources.size());
  for (std::size_t index = 0; index < sources.size(); ++index) {
    const Source& source = sources[index];
    const bool can_reach_input =
        reach[index].intersects(reads) || linked_with_a_reader.contains(source.language);
    kinds.push_back(claim_by_kind(source, reads[index], can_reach_input));
  }

  // True if `used` is a part of the program that starts in `user`, and so is no start itself.
  const auto owns = [&](std::size_t user, std::size_t used) {
    if (user == used || !reach[user][used] || !starts[user]) return false;
    if (reach[used][user] && (acts[used] || !acts[user])) return false;
    // A test or a report uses the program, which does not make the program a part of it.
    return kinds[user] <= std::min(kinds[used], Claim::tool) ||
           (kinds[user] == Claim::converted && reads[user] && !reads[used]);
  };
  std::vector<Claim> claims = kinds;
  for (std::size_t index = 0; index < sources.size(); ++index) {
    bool is_part = sources[index].language == nullptr || is_blank(sources[index].file.code);
    for (std::size_t user = 0; user < sources.size(); ++user) is_part |= owns(user, index);
    if (is_part) {
      claims[index] = Claim::none;
    } else if (!starts[index] || !reach[index].intersects(prints) ||
               !reach[index].intersects(acts)) {
      claims[index] = std::max(claims[index], Claim::does_nothing);
    }
  }
  return claims;
}

}  // namespace gridjudge
