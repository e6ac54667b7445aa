#include "report/gradebook/roster_students.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <unicode/uchar.h>

#include "core/files/path_parts.hpp"
#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

using Rows = std::vector<const Sheet::Row*>;
using RowIndex = std::map<std::string, Rows, std::less<>>;

template <class Key>
RowIndex rows_by(const Sheet& sheet, const Key& key_of) {
  RowIndex index;
  for (const Sheet::Row& row : sheet.rows()) index[std::string(key_of(row))].push_back(&row);
  index.erase("");
  return index;
}

Rows rows_at(const RowIndex& index, std::string_view key) {
  const auto found = index.find(key);
  return found == index.end() ? Rows() : found->second;
}

/// A hand-in that did not come from a course tool may have the student's id as its file's name.
std::string_view id_of_hand_in(const SubmissionResult& hand_in) {
  return hand_in.student.empty() ? stem_part(hand_in.name) : hand_in.student_id;
}

/// `name` as Moodle spells it in a download. It escapes a group's name as HTML, and then drops the
/// signs that a file's name may not hold, so that "R&D" becomes "Ramp;D".
std::string as_moodle_spells(std::string_view name) {
  std::string spelled = composed(name);
  for (const char* entity : {"amp;", "lt;", "gt;"})
    spelled = with_each_replaced(spelled, entity, "");
  std::erase_if(spelled, [](char sign) {
    return std::string_view("&<>\"`|':\\/").find(sign) != std::string_view::npos;
  });
  std::ranges::replace_if(
      spelled, [](char sign) { return sign == '_' || sign == '*' || sign == '?'; }, ' ');
  return single_spaced(spelled);
}

/// The runs of letters and digits in a name, in one letter case.
std::vector<std::u32string> words_of_name(std::string_view name) {
  const std::string spelled = as_moodle_spells(name);
  std::vector<std::u32string> words(1);
  for (std::string_view rest = spelled; !rest.empty();) {
    const Character character = take_character(rest);
    if (u_isalnum(character.code) != 0) {
      words.back() += static_cast<char32_t>(u_foldCase(character.code, U_FOLD_CASE_DEFAULT));
    } else {
      words.emplace_back();
    }
  }
  std::erase(words, U"");
  return words;
}

/// True if each word of `name` is in `text`. Moodle may put a group or a login before the name.
bool holds_name(std::string_view text, std::string_view name) {
  std::vector<std::u32string> held = words_of_name(text);
  std::vector<std::u32string> wanted = words_of_name(name);
  std::ranges::sort(held);
  std::ranges::sort(wanted);
  return !wanted.empty() && std::ranges::includes(held, wanted);
}

/// Canvas runs the words of a name together.
std::u32string run_together(std::string_view name) {
  std::u32string letters;
  for (const std::u32string& word : words_of_name(name)) letters += word;
  return letters;
}

/// "Lee, Ann" is "leeann" in a download, but "annlee" where she works alone among groups.
std::set<std::u32string> canvas_spellings(std::string_view name) {
  const std::size_t comma = std::min(name.find(','), name.size());
  const std::u32string last = run_together(name.substr(0, comma));
  const std::u32string first = run_together(name.substr(comma));
  return {last + first, first + last};
}

/// Canvas writes a name in lower case and with no spaces, at the start of each entry.
bool is_named_by_canvas(const SubmissionResult& hand_in) {
  const std::string& student = hand_in.student;
  return student == in_lower_case(student) && student.find(' ') == student.npos &&
         hand_in.name.find("_assignsubmission_") == hand_in.name.npos;
}

/// A worksheet has a column of groups only if the assignment is handed in by groups. Its heading is
/// in the site's language, so it is also known by holding the names of the hand-ins.
std::optional<std::size_t> group_column(std::span<const GradedSubmission> hand_ins,
                                        const Sheet& sheet, const RosterColumns& columns) {
  NameSet names;
  for (const SubmissionResult& hand_in : hand_ins) names.insert(as_moodle_spells(hand_in.student));
  names.erase("");
  const auto rows_named_in = [&](std::size_t column) {
    return std::ranges::count_if(sheet.rows(), [&](const Sheet::Row& row) {
      return names.contains(as_moodle_spells(row.cells[column]));
    });
  };
  std::optional<std::size_t> best;
  std::ptrdiff_t most = rows_named_in(columns.name);
  for (std::size_t column = 0; column < sheet.headings().size(); ++column) {
    if (equal_but_for_case(sheet.headings()[column], "Group")) return column;
    if (column <= columns.name || column >= columns.score) continue;
    if (const std::ptrdiff_t count = rows_named_in(column); count > most) {
      best = column;
      most = count;
    }
  }
  return best;
}

}  // namespace

std::vector<Authors> canvas_authors(std::span<const GradedSubmission> hand_ins, const Sheet& sheet,
                                    const RosterColumns& columns) {
  using enum Authors::Kind;
  const RowIndex by_id =
      rows_by(sheet, [&](const Sheet::Row& row) { return row.cells[columns.id]; });
  std::set<std::u32string> students;
  for (const Sheet::Row& row : sheet.rows()) students.merge(canvas_spellings(columns.name_in(row)));

  const auto kind_of = [&](const SubmissionResult& hand_in, const std::string& name) {
    const std::u32string spelled = run_together(hand_in.student);
    // Without a receipt, Blackboard gives a login as both name and id.
    const bool is_nameless = hand_in.student.empty() || hand_in.student == hand_in.student_id;
    if (is_nameless || canvas_spellings(name).contains(spelled) ||
        holds_name(hand_in.student, name))
      return known;
    return is_named_by_canvas(hand_in) && !students.contains(spelled) ? canvas_group : other_name;
  };
  std::vector<Authors> all;
  RowIndex members;
  for (const SubmissionResult& hand_in : hand_ins) {
    // An anonymous id is drawn at random, and so may equal the id of any student.
    const bool is_anonymous = hand_in.student == "anon_" + hand_in.student_id;
    const Rows rows = is_anonymous ? Rows() : rows_at(by_id, id_of_hand_in(hand_in));
    all.push_back({rows.empty() ? unknown : kind_of(hand_in, columns.name_in(*rows[0])), rows});
    if (all.back().kind != canvas_group) continue;
    Rows& group = members[hand_in.student];
    if (std::ranges::count(group, rows[0]) == 0) group.push_back(rows[0]);
  }
  // A group that hands in again may do so under the id of another member. Canvas would give the
  // whole group whichever score it read last, so both hand-ins count as the work of both members.
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (all[index].kind == canvas_group) all[index].rows = members[hand_ins[index].student];
  }
  return all;
}

std::vector<Authors> moodle_authors(std::span<const GradedSubmission> hand_ins, const Sheet& sheet,
                                    const RosterColumns& columns) {
  using enum Authors::Kind;
  const std::optional<std::size_t> group = group_column(hand_ins, sheet, columns);
  const RowIndex by_id =
      rows_by(sheet, [&](const Sheet::Row& row) { return id_in(row.cells[columns.id]); });
  const RowIndex by_group = rows_by(sheet, [&](const Sheet::Row& row) {
    return group ? as_moodle_spells(row.cells[*group]) : "";
  });

  const auto authors_of = [&](const SubmissionResult& hand_in) -> Authors {
    // A group's folder has the group's id, which the worksheet lacks. It may equal any student's.
    Rows rows = rows_at(by_group, as_moodle_spells(hand_in.student));
    if (group && !rows.empty()) {
      const bool is_one_group = std::ranges::all_of(rows, [&](const Sheet::Row* row) {
        return row->cells[*group] == rows[0]->cells[*group];
      });
      return {is_one_group ? known : equal_groups, std::move(rows)};
    }
    rows = rows_at(by_id, id_of_hand_in(hand_in));
    if (rows.empty()) return {};
    // Where students are anonymous, the download calls each of them "Participant".
    const std::string_view identifier = rows[0]->cells[columns.id];
    // Among groups, only the whole name will do: "Ann Lee and friends" may have Ann Lee's id.
    const std::string name = columns.name_in(*rows[0]);
    const bool agrees =
        hand_in.student.empty() ||
        (holds_name(hand_in.student, name) && (!group || holds_name(name, hand_in.student))) ||
        run_together(hand_in.student + hand_in.student_id) == run_together(identifier);
    return {agrees ? known : other_name, std::move(rows)};
  };
  std::vector<Authors> all;
  std::ranges::transform(hand_ins, std::back_inserter(all), authors_of);
  return all;
}

}  // namespace gridjudge
