#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace gridjudge {

/// A mistake that people make, modelled as a variation of the reference solver.
struct Fault {
  std::string_view name;         ///< Such as "plays-turn-1001". Reports store it.
  std::string_view description;  ///< One sentence for the program's author, with its full stop.
};

/// What a program with one fault does on one case.
struct FaultyRun {
  enum class Ending {
    answers,
    crashes,  ///< It leaves an array or the call stack. Without checks it may print anything.
    never_ends,
  };

  Ending ending = Ending::answers;
  int answer = 0;  ///< Only where it answers.

  bool gives(int expected) const { return ending == Ending::answers && answer == expected; }
};

/// Says how much a case is worth as a test. Each `text` is one valid case; another is a UsageError.
class Analyst {
 public:
  virtual ~Analyst() = default;

  virtual std::span<const Fault> faults() const = 0;

  /// What each of faults(), in that order, does on the case.
  virtual std::vector<FaultyRun> run_faults(std::string_view text) const = 0;
};

}  // namespace gridjudge
