#include "report/gradebook/sheet.hpp"

#include <csv.h>

#include <algorithm>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"

namespace gridjudge {
namespace {

constexpr std::size_t kLargestSheet = 16 * kMiB;

/// Feeds libcsv a byte at a time, since it says what a cell holds but not where the cell is.
class SheetParser {
 public:
  SheetParser(std::string_view text, char separator) {
    csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
    at_ = text.starts_with("\uFEFF") ? 3 : 0;
    // Excel takes this as a note to itself.
    if (text.substr(at_).starts_with("sep=")) at_ = std::min(text.find('\n'), text.size());
    for (begin_ = at_; at_ < text.size() && !bad_line; ++at_) {
      if (csv_parse(&parser, &text[at_], 1, end_cell, end_row, this) != 1) bad_line = line_;
      if (text[at_] == '\n') ++line_;
      if (is_line_break(text[at_]) && begin_ >= at_ && row_.cells.empty()) {
        begin_ = at_ + 1;
        row_.line = line_;
      }
    }
    if (!bad_line && csv_fini(&parser, end_cell, end_row, this) != 0) bad_line = row_.line;
    csv_free(&parser);
  }

  std::vector<Sheet::Row> rows;
  std::optional<std::size_t> bad_line;

 private:
  static void end_cell(void* bytes, std::size_t size, void* parser) {
    auto& self = *static_cast<SheetParser*>(parser);
    const std::string_view text(static_cast<const char*>(bytes), size);
    self.row_.cells.push_back({std::string(trim(text)), self.begin_, self.at_});
    self.begin_ = self.at_ + 1;
  }

  static void end_row(int /*terminator*/, void* parser) {
    auto& self = *static_cast<SheetParser*>(parser);
    const auto is_empty = [](const Sheet::Cell& cell) { return cell.text.empty(); };
    if (!std::ranges::all_of(self.row_.cells, is_empty)) self.rows.push_back(self.row_);
    self.row_.cells.clear();
  }

  Sheet::Row row_{.line = 1};
  std::size_t at_ = 0;
  std::size_t begin_ = 0;
  std::size_t line_ = 1;
};

}  // namespace

Sheet::Sheet(fs::path path)
    : path_(std::move(path)), original_(decode_text(read_file(path_, kLargestSheet))) {
  if (original_.starts_with("PK\3\4"))
    throw UsageError("{}: found a workbook, expected CSV; export it as CSV", path_.string());
  std::optional<SheetParser> best;
  const auto width_of = [](const SheetParser& parser) {
    return parser.rows.empty() ? 0 : parser.rows[0].cells.size();
  };
  for (const char separator : {',', ';', '\t'}) {
    SheetParser parser(original_, separator);
    if (best && width_of(parser) <= width_of(*best)) continue;
    best = std::move(parser);
    separator_ = separator;
  }
  if (best->bad_line) {
    throw UsageError("{}:{}: found a stray or unclosed quotation mark, expected CSV",
                     path_.string(), *best->bad_line);
  }
  rows_ = std::move(best->rows);
  if (rows_.size() < 2)
    throw UsageError("{}: found no students, expected a gradebook's export", path_.string());
  for (const Row& row : rows()) {
    if (row.cells.size() == headings().size()) continue;
    throw UsageError("{}:{}: found {}, expected {} as in the headings", path_.string(), row.line,
                     counted(row.cells.size(), "cell"), headings().size());
  }
}

void Sheet::set(const Cell& cell, const std::string& text) {
  changed_ += original_.substr(copied_, cell.begin - copied_);
  changed_ += text.find(separator_) == text.npos ? text : '"' + text + '"';
  copied_ = cell.end;
}

}  // namespace gridjudge
