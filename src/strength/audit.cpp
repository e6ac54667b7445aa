#include "strength/audit.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/system/parallel.hpp"
#include "core/system/progress.hpp"
#include "strength/suite.hpp"

namespace gridjudge {
namespace {

/// Takes cases in order and examines them a batch at a time. A point is looked for only until a
/// batch has reached it, which saves most of the work on a large dataset.
class Auditor {
 public:
  Auditor(const Problem& problem, const Examiner& examiner, std::uint64_t expected_cases)
      : problem_(problem),
        examiner_(examiner),
        asked_(examiner.checklist(true)),
        progress_("auditing", expected_cases) {
    for (const Fault& fault : examiner.faults()) audit_.faults.push_back({fault});
    for (const CoveragePoint& point : examiner.points()) audit_.points.push_back({point});
    if (examiner.runs_programs()) audit_.catches_counted = kCatchesWanted;
  }

  Audit audit(const Dataset& dataset) {
    audit_.dataset = dataset.for_each_case([&](const TestCase& test) {
      batch_.push_back({test});
      if (batch_.size() == (examiner_.runs_programs() ? 8 : 128)) flush();
    });
    flush();
    audit_.warnings = dataset.edits(audit_.dataset);
    return std::move(audit_);
  }

 private:
  struct Examined {
    TestCase test;
    std::uint64_t content = 0;
    Checklist found;
  };

  void flush() {
    for_each_in_parallel(batch_.size(), [&](std::size_t at) { examine(batch_[at]); });
    for (const Examined& examined : batch_) record(examined);
    progress_.advance(batch_.size());
    batch_.clear();
  }

  void examine(Examined& examined) const {
    if (!examined.test.checked->is_sound) return;
    examined.content = hash_bytes(problem_.rules.exact_layout(examined.test.input));
    examined.found = examiner_.examine(examined.test.input, asked_);
  }

  void record(const Examined& examined) {
    const std::string& name = examined.test.name;
    if (!examined.test.checked->error) audit_.answers.add(examined.test.checked->answer);
    audit_.flaws.note(examined.test);
    if (!examined.test.checked->is_sound) return;
    const auto [earlier, is_new] = names_by_content_.try_emplace(examined.content, name);
    if (!is_new) {
      audit_.duplicates.add(name, earlier->second);
      return;  // A copy catches nothing a second time.
    }
    for (std::size_t at = 0; at < audit_.faults.size(); ++at) {
      Audit::FaultResult& result = audit_.faults[at];
      if (!examined.found.faults[at] || !asked_.faults[at]) continue;
      if (++result.cases == 1) result.first_case = name;
      asked_.faults[at] = result.cases != audit_.catches_counted;
    }
    for (std::size_t at = 0; at < audit_.points.size(); ++at) {
      if (!examined.found.points[at] || !asked_.points[at]) continue;
      audit_.points[at].first_case = name;
      asked_.points[at] = false;
    }
  }

  const Problem& problem_;
  const Examiner& examiner_;
  Checklist asked_;
  Progress progress_;
  std::vector<Examined> batch_;
  std::unordered_map<std::uint64_t, std::string> names_by_content_;
  Audit audit_;
};

}  // namespace

std::size_t Audit::faults_caught(std::uint64_t times) const {
  return std::ranges::count_if(faults, [&](const auto& result) { return result.cases >= times; });
}

std::size_t Audit::points_reached() const {
  return std::ranges::count_if(points, [](const auto& result) { return !!result.first_case; });
}

Audit audit_dataset(const Dataset& dataset, const Examiner& examiner) {
  const auto& manifest = dataset.manifest();
  Auditor auditor(dataset.required_problem(), examiner,
                  manifest ? manifest->count : dataset.files().size());
  return auditor.audit(dataset);
}

}  // namespace gridjudge
