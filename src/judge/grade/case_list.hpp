#pragma once

#include <deque>
#include <unordered_map>

#include "dataset/flaws.hpp"
#include "judge/verdict/marking.hpp"

namespace gridjudge {

/// A dataset as grading needs it: checked once, and with only the answers in memory. Thread-safe.
///
/// A flaw of the data is never a student's. An invalid case counts as passed. Where the stored
/// answer is not the problem's own, either may be the one that was meant, so both pass.
class CaseList {
 public:
  /// The dataset must outlive the list. One with no valid case is a UsageError.
  CaseList(const Dataset& dataset, Marking marking);

  const DatasetIdentity& identity() const { return identity_; }
  const DataFlaws& flaws() const { return flaws_; }
  const Marking& marking() const { return marking_; }
  std::size_t size() const { return entries_.size(); }

  std::string name(std::size_t index) const;
  bool is_sample(std::size_t index) const;
  std::optional<std::size_t> index_of(std::string_view name) const;
  /// The index of the case that has this name in an export or a handout of the dataset.
  std::optional<std::size_t> index_of_exported(std::string_view exported) const;
  /// Read again from the dataset, as a judge would store it: in the exact layout, where that is
  /// known.
  std::string input(std::size_t index) const;
  std::string_view answer(std::size_t index) const {
    return answers_from(index).substr(0, entries_[index].answer_size);
  }
  /// The answers of this case and of all later ones, each ended by a line break.
  std::string_view answers_from(std::size_t index) const {
    return std::string_view(answers_).substr(answer_starts_[index]);
  }
  /// How many whole answers the first `bytes` of answers_from(index) hold.
  std::size_t answers_within(std::size_t index, std::size_t bytes) const;
  std::size_t longest_answer() const { return longest_answer_; }
  /// A checksum of everything about the case that a verdict depends on.
  std::uint64_t checksum(std::size_t index) const;

  bool is_sound(std::size_t index) const { return entries_[index].state == State::sound; }
  bool is_invalid(std::size_t index) const { return entries_[index].state == State::invalid; }
  /// The stored answer, if it is not the problem's own. It then passes as well as answer().
  std::optional<std::string_view> other_answer(std::size_t index) const;

 private:
  enum class State : std::uint8_t { sound, invalid, disputed };
  struct Entry {
    std::uint64_t input_end;  ///< In a packed file, or in `decoded_inputs_`.
    std::uint64_t input_hash;
    std::uint32_t answer_size;
    State state;
  };

  void add(const TestCase& test);
  std::string stored_input(std::size_t index) const;

  const Dataset& dataset_;
  Marking marking_;
  std::optional<File> packed_inputs_;
  std::string decoded_inputs_;  ///< Those of a packed file in UTF-16, which cannot be read in part.
  std::string answers_;
  std::vector<std::size_t> answer_starts_{0};  ///< In `answers_`, and then its end.
  std::unordered_map<std::size_t, std::string> other_answers_;
  std::size_t longest_answer_ = 0;
  std::deque<Entry> entries_;
  std::unordered_map<std::string_view, std::size_t> index_by_name_;
  DataFlaws flaws_;
  DatasetIdentity identity_;
};

}  // namespace gridjudge
