#include <algorithm>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "report/findings.hpp"
#include "report/terminal/summaries.hpp"
#include "report/terminal/table.hpp"

namespace gridjudge {
namespace {

/// The cases of one folder, in the columns of the table.
struct Block {
  std::string folder;
  CaseRange cases;
  std::vector<CaseGroup> columns;
};

std::vector<Block> blocks_of(const VerifyResult& result) {
  constexpr std::uint64_t kColumns = 80;
  std::vector<Block> blocks;
  for (std::uint64_t index = 0; index < result.case_names.size(); ++index) {
    const std::string folder =
        fs::path(result.case_names[index]).parent_path().lexically_relative("data");
    if (blocks.empty() || blocks.back().folder != folder)
      blocks.push_back({folder, {index, index}});
    ++blocks.back().cases.end;
  }
  for (auto& [folder, cases, columns] : blocks) {
    columns = group_cases(
        cases.size(), std::max<std::uint64_t>(1, cases.size() * kColumns / result.dataset.cases));
    for (CaseGroup& column : columns)
      column = {{cases.begin + column.begin, cases.begin + column.end}};
  }
  return blocks;
}

std::string letters_of(const SubmissionResult& submission, const std::vector<Block>& blocks) {
  std::string letters;
  for (const Block& block : blocks) {
    if (!letters.empty()) letters += ' ';
    for (const CaseGroup& column : block.columns) {
      const Verdict verdict = column.verdict(submission);
      letters += verdict == Verdict::ac ? '.' : name_of(verdict).front();
    }
  }
  return letters;
}

std::string examples_table(const VerifyResult& result) {
  if (result.submissions.empty()) return "";
  const std::vector<Block> blocks = blocks_of(result);
  Table table({{""},
               {"Submission"},
               {"Expected"},
               {"Verdict"},
               {"Slowest", Table::Align::right},
               {"Cases"}});
  for (std::size_t index = 0; index < result.submissions.size(); ++index) {
    const SubmissionResult& submission = result.submissions[index];
    const ExampleReview& review = result.reviews[index];
    table.add_row({review.as_expected ? "ok" : "!!", submission.name, review.expected,
                   fmt::format("{}{}", name_of(submission.verdict),
                               submission.score ? fmt::format(" {:g}", *submission.score) : ""),
                   submission.usage.empty() ? "" : fmt::format("{:.2f} s", review.slowest_seconds),
                   letters_of(submission, blocks)});
  }
  std::vector<std::string> folders;
  folders.reserve(blocks.size());
  for (const Block& block : blocks)
    folders.push_back(fmt::format("{} ({})", printable(block.folder), block.cases.size()));
  return fmt::format(
      "{}\nCases: {}. A dot is AC, a dash was not run, and a letter starts its verdict.\n",
      table.render(), joined_by(folders, ", "));
}

std::string margin_line(std::string_view label, const std::optional<Timing>& timing,
                        double wanted) {
  if (!timing) return "";
  return fmt::format("{} {} on {}, {:.2f} s, which is {:.0f}% of the limit (wanted: {} {:.0f}%)\n",
                     label, printable(timing->submission), printable(timing->case_name),
                     timing->seconds, 100 * timing->share(), wanted <= 1 ? "up to" : "at least",
                     100 * wanted);
}

}  // namespace

std::string verify_text(const VerifyResult& result) {
  const TimeMargin& margin = result.margin;
  std::string text =
      examples_table(result) + printable_lines(result.rules) + '\n' +
      margin_line("Slowest in time: ", margin.slowest_in_time, 1 / margin.wanted_below) +
      margin_line("Fastest too slow:", margin.fastest_too_slow, margin.wanted_above) + '\n';
  for (const std::string& error : result.errors)
    text += fmt::format("Error: {}\n", printable_lines(error));
  return text + fmt::format("{}, {} and {} in {:.2f} s: {}, {}\n",
                            counted(result.dataset.cases, "case"),
                            counted(result.input_validators.size(), "input validator"),
                            counted(result.submissions.size(), "submission"), result.wall_seconds,
                            counted(result.errors.size(), "error"),
                            counted(result.warnings.size(), "warning"));
}

}  // namespace gridjudge
