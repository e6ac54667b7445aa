#pragma once

#include <array>
#include <limits>

#include "core/error.hpp"
#include "core/text/characters.hpp"
#include "core/text/line_reader.hpp"
#include "native/kit/case_text.hpp"
#include "native/kit/scanner.hpp"
#include "problem/batch_solver.hpp"

namespace gridjudge {

/// The BatchSolver of a problem whose case is the fixed-size struct `Case`, and starts with a line
/// of kHeaderTokens tokens. These functions stand in the namespace of `Case`:
///
///   scan_case(text, case)     the fast reader of the exact layout; see scanner.hpp
///   read_case(reader, case)   the reader of any layout, which explains what is wrong
///   append_text(case, text)   the writer of the exact layout
///   solve_with_engine(case), solve_with_reference(case)
template <class Case, int kHeaderTokens, bool (*kStartsCase)(std::string_view)>
class CaseSolver final : public BatchSolver {
 public:
  SolvedText solve(std::string_view text, SolveOptions options) const override {
    SolvedText solved;
    Case game{};
    LineReader start(text);
    if (start.skip_blank_rows().empty()) {
      solved.lines = start.lines_read();
      return solved;
    }
    for (std::size_t offset = 0; offset < text.size();) {
      Extent extent = scan(text, offset, game);
      std::optional<Diagnostic> error;
      if (extent.bytes == 0) extent = read(text.substr(offset), options.strict, game, error);
      if (error && offset == 0) blame_any_count_of_cases(text, *error);
      if (error) {
        error->line += solved.lines;
        solved.errors.push_back(std::move(*error));
      }
      offset += extent.bytes;
      solved.lines += extent.lines;
      solved.cases.push_back({.answer = error ? 0 : answer_of(game, options.method),
                              .valid = !error,
                              .end = static_cast<std::uint32_t>(offset),
                              .end_line = solved.lines});
    }
    return solved;
  }

  bool starts_case(std::string_view text) const override { return kStartsCase(text); }

  std::string exact_layout(std::string_view input) const override { return text_of(parse(input)); }

  /// The first case of `text`. If that is invalid, it throws a UsageError.
  static Case parse(std::string_view text) {
    Case game{};
    std::optional<Diagnostic> error;
    if (scan(text, 0, game).bytes == 0) read(text, false, game, error);
    if (error) throw UsageError("{}", error->render("case"));
    return game;
  }

 private:
  static int answer_of(const Case& game, std::optional<Method> method) {
    if (!method) return 0;
    return method == Method::engine ? solve_with_engine(game) : solve_with_reference(game);
  }

  /// True if `text` is empty or its first line could be a case's first, whatever the values.
  static bool may_follow_case(std::string_view text) {
    return text.empty() || take_line_shape(text).tokens == kHeaderTokens;
  }

  /// The same, but quick, for the exact layout and a text of some length.
  static bool starts_with_exact_header(std::string_view text) {
    if (text.size() <= sizeof "100" * kHeaderTokens) return false;
    ExactCursor header(text.data());
    for (int token = 1; token <= kHeaderTokens; ++token)
      header.number<3>(0, 999, token < kHeaderTokens ? ' ' : '\n');
    return !header.failed();
  }

  static Extent scan(std::string_view text, std::size_t offset, Case& game) {
    const std::string_view rest = text.substr(offset);
    Extent extent;
    if (offset >= kScanMargin && rest.size() >= kScanReach) {
      extent = scan_case(rest.data(), game);
    } else {
      std::array<char, kScanMargin + kScanReach> padded{};
      rest.copy(&padded[kScanMargin], kScanReach);
      extent = scan_case(&padded[kScanMargin], game);
    }
    const std::string_view after = rest.substr(extent.bytes);
    const bool ends_cleanly = starts_with_exact_header(after) || after.empty() ||
                              (is_digit(after[0]) && may_follow_case(after));
    return ends_cleanly ? extent : Extent{};
  }

  static Extent read_valid(std::string_view text, Case& game) {
    LineReader reader(text);
    read_case(reader, game);
    const std::string_view after = reader.skip_blank_rows();
    if (!may_follow_case(after)) {
      reader.token({});
      reader.reject("the end of the case, as its counts are used up");
    }
    return {static_cast<std::uint32_t>(text.size() - after.size()), reader.lines_read()};
  }

  /// Many contests put the number of cases first, and people do so here out of habit.
  static void blame_any_count_of_cases(std::string_view text, Diagnostic& error) try {
    LineReader reader(text);
    const int count = reader.number_line({}, {0, std::numeric_limits<int>::max()});
    const std::uint64_t line = reader.lines_read();
    Case game{};
    read_case(reader, game);
    error = {.line = line,
             .message = fmt::format("found '{}', which looks like a count of cases; expected the "
                                    "first case, with no count before it",
                                    count)};
  } catch (const InvalidText&) {
    // Then it is something else, which the error already says.
  }

  /// Reads a case that scan() turned down. An invalid case is taken to end at the next line that
  /// looks like the start of a case.
  static Extent read(std::string_view text, bool strict, Case& game,
                     std::optional<Diagnostic>& error) {
    Extent extent;
    try {
      extent = read_valid(text, game);
    } catch (const InvalidText&) {
      extent = extent_to_next_case(text, kStartsCase);
      try {
        // Read again without the next case, so that its lines do not get the blame.
        read_valid(text.substr(0, extent.bytes), game);
      } catch (const InvalidText& invalid) {
        error = invalid.diagnostic;
      }
    }
    if (strict && !error)
      error = first_layout_difference(text.substr(0, extent.bytes), text_of(game));
    return extent;
  }
};

}  // namespace gridjudge
