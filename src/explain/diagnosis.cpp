#include "explain/diagnosis.hpp"

#include <algorithm>

#include <fmt/ranges.h>

namespace gridjudge {
namespace {

constexpr int kFewestCasesCompared = 20;
constexpr int kFewestFailuresPredicted = 2;
/// Any mistake can cause a crash, so crashes support a fault only if this many of the predicted
/// ones happen for each that does not.
constexpr int kCrashesPerOneSpared = 9;
/// Several faults are named together only after this many failures. With fewer, they may all fit
/// only because no case happened to separate them.
constexpr int kFewestFailuresForATie = 16;

bool has_mark(const std::vector<bool>& marks) {
  return std::ranges::find(marks, true) != marks.end();
}

}  // namespace

std::string Diagnosis::description() const {
  return fmt::to_string(fmt::join(descriptions, " Or, with the same answers: "));
}

Evidence::Evidence(const Problem& problem) : analyst_(problem.parts.analyst) {
  if (analyst_ != nullptr) possible_ = analyst_->checklist(false);
  possible_.faults.flip();
  tallies_.resize(possible_.faults.size());
}

void Evidence::add(const Observation& observation) {
  ++cases_;
  if (!has_mark(possible_.faults)) return;
  // Most cases are passed by the program and by the few faults left, which is quick to see.
  if (!observation.failed() && !has_mark(analyst_->examine(observation.input, possible_).faults)) {
    return;
  }
  const std::vector<FaultyRun> predictions = analyst_->run_faults(observation.input);
  for (std::size_t fault = 0; fault < predictions.size(); ++fault) {
    if (possible_.faults[fault]) weigh(fault, predictions[fault], observation);
  }
}

void Evidence::weigh(std::size_t fault, const FaultyRun& predicted,
                     const Observation& observation) {
  const CaseResult& result = observation.result;
  Tally& tally = tallies_[fault];
  switch (predicted.ending) {
    case FaultyRun::Ending::crashes:
      ++(result.verdict == Verdict::re ? tally.same_endings : tally.crashes_spared);
      break;
    case FaultyRun::Ending::never_ends:
      possible_.faults[fault] = result.verdict == Verdict::tle;
      ++tally.same_endings;
      break;
    case FaultyRun::Ending::answers:
      possible_.faults[fault] =
          predicted.answer == observation.expected
              ? !observation.failed()
              : result.verdict == Verdict::wa && result.actual == predicted.answer;
      tally.same_wrong_answers += observation.failed();
      break;
  }
}

int Evidence::failures_predicted_by(std::size_t fault) const {
  return tallies_[fault].same_wrong_answers + tallies_[fault].same_endings;
}

bool Evidence::catches(std::string_view text, std::size_t fault) const {
  Checklist asked = analyst_->checklist(false);
  asked.faults[fault] = true;
  return analyst_->examine(text, asked).faults[fault];
}

bool Evidence::is_convincing(std::size_t fault) const {
  const Tally& tally = tallies_[fault];
  const bool endings_count = tally.same_endings >= kCrashesPerOneSpared * tally.crashes_spared;
  return tally.same_wrong_answers + (endings_count ? tally.same_endings : 0) >=
         kFewestFailuresPredicted;
}

std::vector<std::size_t> Evidence::suspects() const {
  std::vector<std::size_t> faults;
  for (std::size_t fault = 0; fault < tallies_.size(); ++fault) {
    if (possible_.faults[fault] && failures_predicted_by(fault) > 0) faults.push_back(fault);
  }
  std::ranges::stable_sort(faults, {}, [this](std::size_t fault) {
    return std::pair(-failures_predicted_by(fault), tallies_[fault].crashes_spared);
  });
  return faults;
}

std::optional<Diagnosis> Evidence::diagnosis() const {
  std::vector<std::size_t> faults = suspects();
  std::erase_if(faults, [this](std::size_t fault) { return !is_convincing(fault); });
  if (faults.empty() || cases_ < kFewestCasesCompared) return std::nullopt;
  Diagnosis diagnosis{.fault = analyst_->faults()[faults[0]].name,
                      .cases_compared = cases_,
                      .failures_predicted = failures_predicted_by(faults.back())};
  if (faults.size() > 1 && diagnosis.failures_predicted < kFewestFailuresForATie) {
    return std::nullopt;
  }
  for (const std::size_t fault : faults) {
    const auto& [name, description, edit] = analyst_->faults()[fault];
    if (fault != faults[0]) diagnosis.alternatives.push_back(name);
    diagnosis.descriptions.push_back(description);
  }
  return diagnosis;
}

}  // namespace gridjudge
