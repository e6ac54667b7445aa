#include "report/terminal/replay.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "core/text/display.hpp"
#include "core/text/numbers.hpp"

namespace gridjudge {
namespace {

// With its labels and its caption, a window fills most of an 80 by 24 terminal.
constexpr int kWindowRows = 18;
constexpr int kWindowColumns = 35;
constexpr int kLabelEvery = 5;

struct Glyph {
  std::string text;
  std::string_view style;  ///< The parameters of an ANSI colour sequence.
};

/// The rows or columns on view. It moves in jumps, so that the eye can follow what moves in it.
Range window_around(int focus, int length, int size) {
  const int ideal = (focus - length / 2 + kLabelEvery / 2) / kLabelEvery * kLabelEvery + 1;
  const int first = std::clamp(ideal, 1, std::max(1, size - length + 1));
  return {first, std::min(size, first + length - 1)};
}

char arrow_for(Story::Heading heading) {
  return std::string_view(" ><^v").at(static_cast<std::size_t>(heading));
}

Glyph stack_glyph(Story::Ground ground, const std::vector<Story::Figure>& pieces) {
  constexpr std::array<std::string_view, 3> kStyles{"30;107", "97;41", "97;44"};
  const auto index = static_cast<std::size_t>(ground);
  Glyph glyph{std::string(1, std::string_view(".RB").at(index)), kStyles.at(index)};
  for (const Story::Figure& piece : pieces) {
    glyph.text += fmt::format("{}{}", piece.number, arrow_for(piece.heading));
  }
  return glyph;
}

Glyph figure_glyph(const std::vector<Story::Figure>& figures) {
  if (figures.empty()) return {".", ""};
  const Story::Figure& top = figures.back();
  if (top.shape == Story::Shape::apple) return {"@", "1;31"};
  if (top.shape == Story::Shape::body) return {"o", "32"};
  return {std::string(1, arrow_for(top.heading)), "1;92"};
}

class BoardDrawing {
 public:
  BoardDrawing(const Story& story, const Scene& scene, const Frame& frame, Ink ink)
      : story_(story),
        scene_(scene),
        ink_(ink),
        crash_(frame.number + 1 == story.steps.size() ? story.crash : std::nullopt),
        rows_(window_around(frame.step.focus.row, kWindowRows, story.size)),
        columns_(window_around(frame.step.focus.column, kWindowColumns, story.size)) {
    // Walls are drawn around a board without coloured squares, so that its edge can be told from
    // the edge of the window.
    if (story.ground.empty()) {
      for (Range* range : {&rows_, &columns_}) {
        if (range->min == 1) --range->min;
        if (range->max == story.size) ++range->max;
      }
    }
    for (int column = columns_.min; column <= columns_.max; ++column) {
      widths_.push_back(width_of(column));
    }
  }

  std::string text() const {
    std::string out = column_labels();
    for (int row = rows_.min; row <= rows_.max; ++row) {
      out += on_board(row) ? fmt::format("{:>4} ", row) : "     ";
      for (int column = columns_.min; column <= columns_.max; ++column) {
        const Glyph glyph = glyph_at({row, column});
        const std::string cell = fmt::format("{:{}}", glyph.text, widths_[column - columns_.min]);
        const bool styled = ink_ == Ink::colour && !glyph.style.empty();
        out += styled ? fmt::format("\x1b[{}m{}\x1b[0m", glyph.style, cell) : cell;
      }
      out.erase(out.find_last_not_of(' ') + 1);
      out += '\n';
    }
    return out;
  }

 private:
  bool on_board(int line) const { return line >= 1 && line <= story_.size; }

  Glyph glyph_at(Story::Square square) const {
    if (square == crash_) return {"X", "1;93"};
    if (!on_board(square.row) || !on_board(square.column)) return {"#", "2"};
    if (story_.ground.empty()) return figure_glyph(scene_.at(square));
    return stack_glyph(story_.ground[(square.row - 1) * story_.size + square.column - 1],
                       scene_.at(square));
  }

  std::size_t width_of(int column) const {
    if (story_.ground.empty()) return 2;
    std::size_t width = std::clamp(48 / story_.size, 5, 8);
    for (int row = rows_.min; row <= rows_.max; ++row) {
      width = std::max(width, glyph_at({row, column}).text.size() + 1);
    }
    return width;
  }

  std::string column_labels() const {
    const bool room_for_all = !story_.ground.empty() || story_.size < 10;
    std::string line;
    std::size_t position = 5;
    for (int column = columns_.min; column <= columns_.max; ++column) {
      if (on_board(column) && (room_for_all || column == 1 || column % kLabelEvery == 0)) {
        line.resize(position, ' ');
        line += std::to_string(column);
      }
      position += widths_[column - columns_.min];
    }
    return line + '\n';
  }

  const Story& story_;
  const Scene& scene_;
  Ink ink_;
  std::optional<Story::Square> crash_;
  Range rows_;
  Range columns_;
  std::vector<std::size_t> widths_;
};

}  // namespace

std::string_view key_to(const Story& story) {
  return story.ground.empty()
             ? "> < ^ v head   o body   @ apple   # wall   X crash\n"
             : ". white   R red   B blue   1>3^ piece 1, facing right, under piece 3, facing up\n";
}

std::string board_after(const Story& story, std::size_t step) {
  step = std::min(step, story.steps.size() - 1);
  Scene scene;
  for (const Story::Step& each : std::span(story.steps).first(step + 1)) scene.apply(each);
  return BoardDrawing(story, scene, {step, story.steps[step]}, Ink::plain).text();
}

void draw_replay(const Story& story, std::span<const Frame> frames, Ink ink,
                 const std::function<void(std::string_view)>& write) {
  const auto bold = [ink](const std::string& text) {
    return ink == Ink::colour ? fmt::format("\x1b[1m{}\x1b[0m", text) : text;
  };
  std::size_t next = 0;
  const auto skip_to = [&](std::size_t number) {
    if (number > next) write(fmt::format("\n... {} not shown\n", counted(number - next, "step")));
    next = number + 1;
  };

  write(fmt::format(
      "{}Squares are (row, column).{}\n", key_to(story),
      story.size > kWindowRows ? " The view follows the action across the board." : ""));
  Scene scene;
  for (const Frame& frame : frames) {
    skip_to(frame.number);
    scene.apply(frame.step);
    const std::string when =
        frame.number == 0 ? "start:" : fmt::format("{} {}:", story.time_unit, frame.step.time);
    write(fmt::format("\n{} {}\n{}", bold(when), frame.step.event,
                      BoardDrawing(story, scene, frame, ink).text()));
  }
  skip_to(story.steps.size());
  write(fmt::format("\n{}\n{}\n", story.ending, bold(fmt::format("Answer: {}", story.answer))));
}

}  // namespace gridjudge
