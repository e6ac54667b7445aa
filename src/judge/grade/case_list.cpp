#include "judge/grade/case_list.hpp"

#include <charconv>

#include "core/text/encoding.hpp"
#include "dataset/exported_name.hpp"

namespace gridjudge {

CaseList::CaseList(const Dataset& dataset, Marking marking)
    : dataset_(dataset), marking_(std::move(marking)) {
  identity_ = dataset.for_each_case([&](const TestCase& test) { add(test); });
  for (const CaseFiles& files : dataset.files())
    index_by_name_.emplace(files.name, index_by_name_.size());
  if (flaws_.invalid.count < size()) return;
  throw UsageError("{}: no case is valid for the problem {}; is that the right problem?\n{}",
                   identity_.path, identity_.problem, flaws_.invalid.first.at(0).detail);
}

void CaseList::add(const TestCase& test) {
  flaws_.note(test);
  State state = State::sound;
  if (test.checked && !test.checked->is_sound)
    state = test.checked->error ? State::invalid : State::disputed;
  const std::string stored = with_unix_lines(test.answer);
  const std::string& answer = state == State::disputed ? test.checked->answer : stored;
  answers_ += answer;
  if (!answer.ends_with('\n')) answers_ += '\n';
  answer_starts_.push_back(answers_.size());
  if (state == State::disputed) other_answers_.emplace(size(), stored);
  longest_answer_ = std::max({longest_answer_, answer.size(), test.answer.size()});

  if (test.offset && !packed_inputs_) packed_inputs_ = File::open(test.file);
  if (!test.offset && dataset_.layout() == Layout::packed) decoded_inputs_ += test.input;
  entries_.push_back({test.offset ? *test.offset + test.input.size() : decoded_inputs_.size(),
                      test.input_hash, static_cast<std::uint32_t>(answer.size()), state});
}

std::string CaseList::name(std::size_t index) const {
  return dataset_.layout() == Layout::files ? dataset_.files()[index].name
                                            : std::to_string(index + 1);
}

bool CaseList::is_sample(std::size_t index) const {
  return dataset_.layout() == Layout::files && is_sample_name(dataset_.files()[index].name);
}

std::optional<std::size_t> CaseList::index_of(std::string_view name) const {
  if (const auto found = index_by_name_.find(name); found != index_by_name_.end())
    return found->second;
  const std::int64_t number = plain_integer(name).value_or(0);
  if (dataset_.layout() == Layout::files || number < 1 || number > std::ssize(entries_))
    return std::nullopt;
  return number - 1;
}

std::optional<std::size_t> CaseList::index_of_exported(std::string_view exported) const {
  std::size_t number = 0;
  const auto digits = std::from_chars(exported.data(), exported.data() + exported.size(), number);
  if (number < 1 || number > size()) return std::nullopt;
  const std::size_t index = number - 1;
  const bool is_known = exported == exported_name(index, size(), name(index)) ||
                        exported.substr(digits.ptr - exported.data()) == kHandoutEnding;
  return is_known ? std::optional(index) : std::nullopt;
}

std::string CaseList::stored_input(std::size_t index) const {
  if (dataset_.layout() == Layout::files) {
    return decode_text(
        read_file(dataset_.folder() / dataset_.files()[index].input(), kCaseFileLimit));
  }
  const std::uint64_t begin = index == 0 ? 0 : entries_[index - 1].input_end;
  const std::size_t size = entries_[index].input_end - begin;
  if (!packed_inputs_) return decoded_inputs_.substr(begin, size);
  std::string input(size, '\0');
  packed_inputs_->read_at(begin, input);
  return input;
}

std::string CaseList::input(std::size_t index) const {
  std::string input = stored_input(index);
  if (hash_bytes(input) != entries_[index].input_hash) {
    throw MachineError("{}: case {} was changed during the grading", identity_.path, name(index));
  }
  if (dataset_.problem() == nullptr || is_invalid(index)) return with_unix_lines(input);
  return dataset_.problem()->rules.exact_layout(input);
}

std::size_t CaseList::answers_within(std::size_t index, std::size_t bytes) const {
  // No answer is shorter than its line break.
  const auto ends = std::span(answer_starts_).subspan(index + 1, std::min(bytes, size() - index));
  return std::ranges::upper_bound(ends, answer_starts_[index] + bytes) - ends.begin();
}

std::uint64_t CaseList::checksum(std::size_t index) const {
  return hash_bytes(fmt::format("{} {} {}\n{}\n{}", identity_.problem, index,
                                entries_[index].input_hash, answer(index),
                                other_answer(index).value_or(""))) +
         marking_.of(index).checksum;
}

std::optional<std::string_view> CaseList::other_answer(std::size_t index) const {
  if (entries_[index].state != State::disputed) return std::nullopt;
  return other_answers_.at(index);
}

}  // namespace gridjudge
