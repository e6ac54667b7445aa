#include "dataset/packed_walk.hpp"

namespace gridjudge {

PackedWalk::PackedWalk(File inputs, const BatchSolver& solver, SolveOptions options,
                       AnswerReader* answers, const Bookmark& start, std::optional<ByteRange> part)
    : solver_(solver),
      options_(options),
      inputs_(std::move(inputs), solver, part),
      answers_(answers),
      cases_(start.cases),
      answer_count_(start.cases),
      lines_(start.input_lines) {}

void PackedWalk::solve(PackedCases& piece) const {
  inputs_.load(piece.chunk);
  piece.solved = piece.chunk.solve(solver_, options_);
  inputs_.require_unchanged();
}

void PackedWalk::place(PackedCases& piece) {
  if (stopped_) piece.solved = {};
  if (piece.chunk.runs_on) stop();
  for (Diagnostic& error : piece.solved.errors) error.line += lines_;
  if (answers_ != nullptr) answers_->read(piece.size(), piece.stored);
  piece.cases_before = cases_;
  piece.lines_before = lines_;
  cases_ += piece.size();
  lines_ += piece.solved.lines;
  answer_count_ += piece.stored.ends.size();
}

}  // namespace gridjudge
