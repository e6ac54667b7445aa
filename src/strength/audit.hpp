#pragma once

#include "batch/answer_spread.hpp"
#include "dataset/flaws.hpp"
#include "problem/analyst.hpp"

namespace gridjudge {

/// How strong a dataset is. A case with a flaw counts towards no fault and no point.
struct Audit {
  struct FaultResult {
    Fault fault;
    std::uint64_t cases = 0;  ///< How many catch it.
    std::string first_case;
  };
  struct PointResult {
    CoveragePoint point;
    std::optional<std::string> first_case;  ///< Empty if no case reaches it.
  };

  DatasetIdentity dataset;
  std::vector<std::string> warnings;
  std::string solution;  ///< The text of the file that the mutants are made of, if any survive.
  std::uint64_t catches_counted = 0;  ///< If not 0, counting a fault's cases stops at this number.
  std::vector<FaultResult> faults;
  std::vector<PointResult> points;
  AnswerSpread answers;  ///< Of the right answers.
  Flaws duplicates;      ///< The detail is the name of the earlier case.
  DataFlaws flaws;

  std::size_t faults_caught(std::uint64_t times = 1) const;
  std::size_t points_reached() const;
};

/// Streams the dataset through every fault and coverage point, in parallel.
Audit audit_dataset(const Dataset& dataset, const Examiner& examiner);

}  // namespace gridjudge
