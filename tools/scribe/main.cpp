// The scribe is no program of its own. It is linked into a testlib validator, which it makes tell
// how it reads a case, or write one. src/drawing/protocol.hpp has what it is told and what it
// answers.

#include "scribe.hpp"

namespace gridjudge::drawing {
namespace {

Plan read_plan() {
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (std::feof(stdin) == 0 && std::ferror(stdin) == 0)
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), stdin));
  Plan plan;
  Coder<false>{bytes}(plan);
  return plan;
}

/// It starts to listen before main() does anything, and reports once the validator has ended. This
/// file is linked last, so that the validator's input still exists by then.
struct Commission {
  Commission() { testlib::listener = &scribe; }
  ~Commission() { scribe.report(Trace::Outcome::accepted); }

  Scribe scribe{read_plan()};
} commission;

}  // namespace
}  // namespace gridjudge::drawing
