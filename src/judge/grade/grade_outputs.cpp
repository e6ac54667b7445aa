#include "judge/grade/grade_outputs.hpp"

#include <algorithm>

#include "core/system/parallel.hpp"
#include "core/system/progress.hpp"
#include "core/text/display.hpp"
#include "judge/grade/output_reader.hpp"
#include "problem/layout_checker.hpp"

namespace gridjudge {
namespace {

using FilesByCase = std::vector<const SubmittedFile*>;

/// Where a case's answer stands in a file that may hold many.
struct Part {
  bool is_first = false;
  bool is_last = false;
  bool follows_tokens = false;
};

/// The gap before a part's first token also holds the end of the part before: its last line break
/// and any empty lines. This removes those, but keeps as many empty lines as the answer starts
/// with. False if the part does not start on a line of its own.
bool drop_end_of_last_part(Gap& gap, const Gap& due, Part part) {
  if (part.is_first) return true;
  if (part.follows_tokens && gap.line_breaks-- == 0) {
    gap = due;
    return false;
  }
  gap.line_breaks = std::min(gap.line_breaks, due.line_breaks);
  return true;
}

/// The gap as text. A huge one is cut short, but stays longer than the answer's, so it still
/// differs.
std::string text_of_gap(const Gap& gap, std::size_t longest) {
  return std::string(std::min(gap.line_breaks, longest), '\n') +
         gap.blanks_as_seen().substr(0, longest);
}

/// One way of matching a submission's answers with the cases, and how it came out.
class Matching {
 public:
  Matching(const Submission& submission, const CaseList& cases, bool keep_failures)
      : cases_(cases),
        minds_layout_(cases.marking().of(0).checker->minds_layout()),
        card_(submission, cases, keep_failures) {}

  /// Takes the text as one stream of tokens. True if it has as many as the answers do.
  bool by_tokens(const SubmittedFile& file) {
    OutputReader reader(file, cases_.longest_answer());
    bool counts_agree = true;
    Part part{.is_first = true};
    for (std::size_t index = 0; index < cases_.size(); ++index) {
      if (part.follows_tokens) index += pass_exact_copies(reader, index);
      part.is_last = index + 1 == cases_.size();
      counts_agree &= mark_tokens(reader, index, part);
      part.follows_tokens = part.follows_tokens || !is_blank(cases_.answer(index));
      part.is_first = false;
    }
    return counts_agree;
  }

  /// Takes each line as one case's answer, and returns how many there are. Blank lines after the
  /// last case never count.
  std::size_t by_lines(const SubmittedFile& file, bool skips_blank_lines) {
    OutputReader reader(file, cases_.longest_answer());
    std::size_t lines = 0;
    while (const std::optional<std::string_view> line = reader.line()) {
      if ((lines >= cases_.size() || skips_blank_lines) && is_blank(*line)) continue;
      if (lines < cases_.size()) mark_text(lines, text_.assign(*line) += '\n');
      ++lines;
    }
    return lines;
  }

  /// Takes `files[i]` as the answer to case i, which is missing where that is null.
  void by_files(const FilesByCase& files) {
    for (std::size_t index = 0; index < files.size(); ++index) {
      if (files[index] == nullptr || !files[index]->defect.empty()) {
        mark(index, {Mismatch::missing}, "");
      } else if (cases_.marking().of(index).checker->goes_by_tokens()) {
        OutputReader reader(*files[index], cases_.longest_answer());
        mark_tokens(reader, index, {.is_first = true, .is_last = true});
      } else {
        mark_text(index, with_unix_lines(decode_text(files[index]->read(kCaseFileLimit))));
      }
    }
  }

  /// True if each wrong answer had a line to itself, so that marking by lines would gain nothing.
  bool failed_only_on_whole_lines() const { return only_whole_lines_; }

  SubmissionResult result() && { return std::move(card_).close(); }

 private:
  Opinion judge(std::size_t index, std::string_view answer, std::string_view text) const {
    const Checker& checker = *cases_.marking().of(index).checker;
    return checker.judge(checker.goes_by_tokens() ? "" : cases_.input(index), answer, text);
  }

  void mark_text(std::size_t index, std::string_view text) {
    mark(index, judge(index, cases_.answer(index), text), text);
  }

  /// Passes the cases from `first` on whose answers come next byte for byte, after one line break,
  /// and returns their count. The last case is left, because extra tokens count against it.
  std::size_t pass_exact_copies(OutputReader& reader, std::size_t first) {
    if (!reader.ahead().starts_with('\n')) return 0;
    const std::string_view due = cases_.answers_from(first);
    const std::size_t alike = common_start(reader.ahead().substr(1), due);
    std::size_t count = std::min(cases_.answers_within(first, alike), cases_.size() - 1 - first);
    while (count > 0 && is_blank(cases_.answer(first + count - 1))) --count;
    if (count == 0) return 0;
    // The reader is left where mark_tokens() would leave it: right after a token.
    reader.skip(1 + trim(cases_.answer(first + count - 1)).end() - due.begin());
    card_.pass_all(first, count);
    return count;
  }

  /// Reads as many tokens as the case's answer has. False if there were too few or too many.
  bool mark_tokens(OutputReader& reader, std::size_t index, Part part) {
    const std::string_view answer = cases_.answer(index);
    std::string_view rest = answer;
    bool is_equal = true;
    bool counts_agree = true;
    bool starts_a_line = true;
    // While the texts are equal, as most are, the answer stands in for both and nothing is copied.
    const auto read = [&](std::string_view due_space, std::string_view due) {
      std::string_view space;
      const std::string_view given = minds_layout_ ? reader.token(space) : reader.token();
      std::optional<Gap> other_gap;
      const bool starts_the_answer = due_space.data() == answer.data();
      if (minds_layout_ && !given.empty() && (starts_the_answer || space != due_space)) {
        Gap gap(space);
        const Gap due_gap(due_space);
        if (starts_the_answer) starts_a_line = drop_end_of_last_part(gap, due_gap, part);
        if (gap != due_gap) other_gap = gap;
      }
      if (is_equal && given == due && !other_gap) return;
      if (std::exchange(is_equal, false)) text_.assign(answer.begin(), due_space.begin());
      const std::string between =
          other_gap ? text_of_gap(*other_gap, due_space.size() + kKiB) : std::string(due_space);
      // An extra token must not grow onto the last one of an answer that ends without a space.
      text_ += between.empty() && !text_.empty() ? " " : between;
      text_ += given.substr(0, due.size() + kKiB);
      counts_agree &= given.empty() == due.empty();
      only_whole_lines_ &= reader.is_whole_line(given);
    };
    for (bool has_more = true; has_more;) {
      const char* const end_of_last = rest.data();
      const std::string_view due = take_token(rest);
      has_more = !due.empty();
      if (has_more || part.is_last) read({end_of_last, due.data()}, due);
    }
    if (is_equal && starts_a_line) {
      card_.pass(index);
      return counts_agree;
    }
    const std::string_view text = is_equal ? answer : text_;
    Opinion opinion = judge(index, answer, text);
    if (opinion.mismatch == Mismatch::none && !starts_a_line) opinion.mismatch = Mismatch::spacing;
    mark(index, opinion, text);
    return counts_agree;
  }

  void mark(std::size_t index, const Opinion& opinion, std::string_view text) {
    const CaseMarking& marking = cases_.marking().of(index);
    const std::optional<double> score = marking.worth.score_from(opinion);
    if (opinion.mismatch == Mismatch::none) return card_.pass(index, score);
    const std::optional<std::string_view> other = cases_.other_answer(index);
    if (cases_.is_invalid(index) ||
        (other && judge(index, *other, text).mismatch == Mismatch::none))
      return card_.pass(index);
    CaseResult outcome{.verdict = Verdict::wa,
                       .mismatch = opinion.mismatch,
                       .judge_message = opinion.judge_message,
                       .team_message = opinion.team_message};
    if (opinion.mismatch == Mismatch::spacing) outcome.hint = kLayoutHint;
    if (card_.would_keep(index)) outcome.note_output(marking.as_shown(cases_.answer(index)), text);
    card_.enter(index, std::move(outcome));
  }

  const CaseList& cases_;
  bool minds_layout_;
  Scorecard card_;
  std::string text_;
  bool only_whole_lines_ = true;
};

/// Finds each case's NAME.out, in the folder that has the most of them. Empty if no folder has any.
/// The dataset's own names and its export's are never mixed, as "001" may be another case in each.
FilesByCase files_by_case(const std::vector<SubmittedFile>& files, const CaseList& cases) {
  enum class Naming { own, exported };
  std::map<std::pair<Naming, std::string_view>, std::map<std::size_t, const SubmittedFile*>>
      by_folder;
  for (const SubmittedFile& file : files) {
    if (extension_of(file.name) != ".out") continue;
    const std::string_view path = std::string_view(file.name).substr(0, file.name.rfind('.'));
    std::size_t start = 0;
    do {
      if (const auto index = cases.index_of(path.substr(start)))
        by_folder[{Naming::own, path.substr(0, start)}][*index] = &file;
      if (const auto index = cases.index_of_exported(path.substr(start)))
        by_folder[{Naming::exported, path.substr(0, start)}][*index] = &file;
      start = path.find('/', start) + 1;
    } while (start != 0);
  }
  if (by_folder.empty()) return {};
  const auto fullest = std::ranges::max_element(
      by_folder, {}, [](const auto& folder) { return folder.second.size(); });
  FilesByCase matched(cases.size());
  for (const auto& [index, file] : fullest->second) matched[index] = file;
  return matched;
}

class OutputGrader {
 public:
  OutputGrader(const Submission& submission, const CaseList& cases, bool keep_failures)
      : submission_(submission), cases_(cases), keep_failures_(keep_failures) {}

  SubmissionResult grade() const try {
    const std::vector<SubmittedFile> files = submission_.files();
    if (const auto matched = files_by_case(files, cases_);
        !matched.empty() && !submission_.is_one_file()) {
      Matching matching = new_matching();
      matching.by_files(matched);
      return std::move(matching).result();
    }
    if (files.size() == 1) return mark_one_file(files[0]);
    throw SubmissionError("found {}, expected one file of answers or files such as {}.out{}",
                          counted(files.size(), "file"), cases_.name(0),
                          submission_.advice_if_a_class());
  } catch (const SubmissionError& error) {
    return failed(Verdict::wa, error);
  } catch (const std::exception& error) {
    return failed(Verdict::ie, error);
  }

 private:
  Matching new_matching() const { return {submission_, cases_, keep_failures_}; }

  SubmissionResult failed(Verdict verdict, const std::exception& error) const {
    Scorecard card(submission_, cases_, false);
    card.enter_error(verdict, error.what());
    return std::move(card).close();
  }

  /// Marks the file by tokens, and by lines too if that may do better. One token too many or too
  /// few must not fail every later answer while the lines are still in step.
  SubmissionResult mark_one_file(const SubmittedFile& file) const {
    const bool has_tokens = std::ranges::all_of(
        cases_.marking().cases,
        [](const CaseMarking& marking) { return marking.checker->goes_by_tokens(); });
    Matching by_tokens = new_matching();
    if (!has_tokens && cases_.size() == 1) {
      by_tokens.by_files({&file});
      return std::move(by_tokens).result();
    }
    const bool counts_agree = has_tokens && by_tokens.by_tokens(file);
    const bool by_line_too = by_tokens.failed_only_on_whole_lines();
    SubmissionResult result = std::move(by_tokens).result();
    const bool can_be_read_again = file.bytes || fs::is_regular_file(file.path);
    const bool may_be_out_of_step =
        result.total - result.passed > (counts_agree ? 1 : 0) && !(counts_agree && by_line_too);
    if (has_tokens && (!may_be_out_of_step || !can_be_read_again)) return result;

    std::optional<std::size_t> filled_lines;
    for (const bool skips_blank_lines : {true, false}) {
      Matching by_lines = new_matching();
      const std::size_t lines = by_lines.by_lines(file, skips_blank_lines);
      if (skips_blank_lines) filled_lines = lines;
      if (lines != cases_.size()) continue;
      SubmissionResult in_lines = std::move(by_lines).result();
      return in_lines.passed > result.passed || (!counts_agree && in_lines.passed == result.passed)
                 ? in_lines
                 : result;
    }
    const std::string miscount =
        fmt::format("found {} for {}, expected one answer a line", counted(*filled_lines, "line"),
                    counted(cases_.size(), "case"));
    if (!has_tokens) throw SubmissionError("{}", miscount);
    if (!counts_agree && has_one_line_answers()) result.first_failure->hint = miscount;
    return result;
  }

  bool has_one_line_answers() const {
    for (std::size_t index = 0; index < cases_.size(); ++index) {
      if (trim(cases_.answer(index)).find('\n') != std::string_view::npos) return false;
    }
    return true;
  }

  const Submission& submission_;
  const CaseList& cases_;
  bool keep_failures_;
};

}  // namespace

std::vector<SubmissionResult> grade_outputs(std::span<const Submission> submissions,
                                            const CaseList& cases, bool keep_failures) {
  Progress progress("Grading submissions", submissions.size());
  std::vector<SubmissionResult> results(submissions.size());
  for_each_in_parallel(submissions.size(), [&](std::size_t index) {
    results[index] = OutputGrader(submissions[index], cases, keep_failures).grade();
    progress.advance();
  });
  return results;
}

}  // namespace gridjudge
