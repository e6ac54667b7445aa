#include "problems/analyst.hpp"

#include "problems/snake/problem.hpp"

namespace gridjudge::snake {
namespace {

class CaseAnalyst final : public Analyst {
 public:
  std::span<const Fault> faults() const override { return {}; }
  std::vector<FaultyRun> run_faults(std::string_view) const override { return {}; }
};

}  // namespace

const Analyst& analyst() {
  static const CaseAnalyst instance;
  return instance;
}

}  // namespace gridjudge::snake
