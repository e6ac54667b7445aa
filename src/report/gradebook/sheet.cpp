#include "report/gradebook/sheet.hpp"

#include <csv.h>

#include <algorithm>
#include <optional>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"

namespace gridjudge {
namespace {

// A cell of one byte takes 32 in memory, so the file's size alone would be too loose a bound.
constexpr std::size_t kLargestSheet = 16 * kMiB;
constexpr std::size_t kMostSheetColumns = 16'384;
constexpr std::size_t kMostSheetRows = 100'000;
constexpr std::size_t kMostSheetCells = 4'000'000;

/// Feeds libcsv a byte at a time, so that we know the line of each row and can stop at a limit.
class SheetParser {
 public:
  SheetParser(std::string_view text, char separator) : rest_(text) {
    csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser_, separator);
    csv_set_space_func(&parser_, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
    // A first line such as "sep=;" tells Excel the separator, and is not a row.
    if (rest_.starts_with("sep=")) {
      take_line(rest_);
      ++line_;
    }
  }
  SheetParser(const SheetParser&) = delete;
  SheetParser& operator=(const SheetParser&) = delete;
  ~SheetParser() { csv_free(&parser_); }

  /// The next row that is not empty. It is cut short once it has too many cells, or at a fault.
  std::optional<Sheet::Row> next() {
    while (!rest_.empty() && !bad_line_) {
      Sheet::Row row = read_row();
      const bool is_empty = std::ranges::all_of(row.cells, &std::string::empty);
      if (!is_empty || row.cells.size() > kMostSheetColumns) return row;
    }
    return std::nullopt;
  }

  /// The line with a stray or unclosed quotation mark, if reading ended there.
  std::optional<std::size_t> bad_line() const { return bad_line_; }

 private:
  struct OpenRow : Sheet::Row {
    bool has_ended = false;
  };

  Sheet::Row read_row() {
    OpenRow row;
    while (!row.has_ended && !bad_line_ && row.cells.size() <= kMostSheetColumns) {
      if (rest_.empty()) {
        if (csv_fini(&parser_, end_cell, end_row, &row) != 0) bad_line_ = row.line;
        break;
      }
      if (row.line == 0 && !is_line_break(rest_[0])) row.line = line_;
      if (csv_parse(&parser_, rest_.data(), 1, end_cell, end_row, &row) != 1) bad_line_ = line_;
      if (is_line_break(rest_[0]) && !rest_.starts_with("\r\n")) ++line_;
      rest_.remove_prefix(1);
    }
    return {std::move(row.cells), row.line};
  }

  static void end_cell(void* bytes, std::size_t size, void* row) {
    static_cast<OpenRow*>(row)->cells.emplace_back(trim({static_cast<const char*>(bytes), size}));
  }
  static void end_row(int /*terminator*/, void* row) {
    static_cast<OpenRow*>(row)->has_ended = true;
  }

  csv_parser parser_{};
  std::string_view rest_;
  std::size_t line_ = 1;
  std::optional<std::size_t> bad_line_;
};

/// The separator that parts the headings into the most cells.
char separator_of(std::string_view text) {
  return std::ranges::max(std::array{',', ';', '\t'}, {}, [&](char separator) {
    return SheetParser(text, separator).next().value_or(Sheet::Row()).cells.size();
  });
}

}  // namespace

Sheet::Sheet(fs::path path) : path_(std::move(path)) {
  const std::string text = LegacyEncoding().to_utf8(read_text_file(path_, kLargestSheet));
  if (text.starts_with("PK\3\4"))
    throw UsageError("{}: found a workbook, expected CSV; export it as CSV", path_.string());
  separator_ = separator_of(text);
  SheetParser parser(text, separator_);
  for (auto row = parser.next(); row && !parser.bad_line(); row = parser.next()) {
    const std::size_t width = row->cells.size();
    if (width > kMostSheetColumns || rows_.size() > kMostSheetRows ||
        rows_.size() * width > kMostSheetCells) {
      throw UsageError(
          "{}:{}: found more than the limit of {} columns, {} rows or {} cells, expected a "
          "gradebook's export",
          path_.string(), row->line, with_commas(kMostSheetColumns), with_commas(kMostSheetRows),
          with_commas(kMostSheetCells));
    }
    if (!rows_.empty() && width != headings().size()) {
      throw UsageError("{}:{}: found {}, expected {} as in the headings on line {}", path_.string(),
                       row->line, counted(width, "cell"), headings().size(), rows_[0].line);
    }
    row->cells.shrink_to_fit();
    rows_.push_back(std::move(*row));
  }
  if (const std::optional<std::size_t> line = parser.bad_line()) {
    throw UsageError("{}:{}: found a stray or unclosed quotation mark, expected CSV",
                     path_.string(), *line);
  }
  if (rows_.size() < 2)
    throw UsageError("{}: found no students, expected a gradebook's export", path_.string());
}

std::string sheet_line(const Sheet::Cells& cells, char separator) {
  const std::string special{separator, '"', '\r', '\n'};
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) line += separator;
    const bool is_plain = cell.find_first_of(special) == cell.npos;
    line += is_plain ? cell : '"' + with_each_replaced(cell, "\"", "\"\"") + '"';
  }
  return line + '\n';
}

}  // namespace gridjudge
