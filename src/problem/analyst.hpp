#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "problem/narrator.hpp"

namespace gridjudge {

/// A line of a solution, and what a mutant has in its place.
struct LineEdit {
  std::string file;
  std::uint64_t line = 0;
  std::string before;
  std::string after;  ///< Empty if the line is deleted.
};

class JsonForm;
void fields_of(JsonForm& form, LineEdit& edit);

/// A mistake that people make: a variation of the reference solver, a mutant of a package's
/// solution, or one of its wrong solutions.
struct Fault {
  std::string name;              ///< Such as "plays-turn-1001". Reports store it.
  std::string description;       ///< One sentence for the program's author, with its full stop.
  std::optional<LineEdit> edit;  ///< Of a mutant.
};

/// What a program with one fault does on one case.
struct FaultyRun {
  enum class Ending {
    answers,
    crashes,  ///< It leaves an array or the call stack. Without checks it may print anything.
    never_ends,
  };

  Ending ending = Ending::answers;
  std::string answer;  ///< Only where it answers.

  bool gives(std::string_view expected) const {
    return ending == Ending::answers && answer == expected;
  }
};

/// Something that good tests make happen, whatever mistakes are known.
struct CoveragePoint {
  std::string group;  ///< Such as "events" or "limits".
  std::string name;   ///< Reports store it, and a suite names cases after it.
  std::string description;
};

void fields_of(JsonForm& form, Fault& fault);
void fields_of(JsonForm& form, CoveragePoint& point);

/// One mark for each fault and for each coverage point, in the analyst's order.
struct Checklist {
  std::vector<bool> faults;
  std::vector<bool> points;
};

/// Says how much a case is worth as a test. A `text` that is not one valid case is a UsageError.
class Examiner {
 public:
  virtual ~Examiner() = default;

  virtual std::span<const Fault> faults() const = 0;
  virtual std::span<const CoveragePoint> points() const = 0;

  /// Those of the `asked` faults that the case catches, and of the points that it reaches.
  virtual Checklist examine(std::string_view text, const Checklist& asked) const = 0;

  /// True if each mark costs a run of a program, rather than a game in our own process.
  virtual bool runs_programs() const { return false; }

  Checklist checklist(bool mark) const {
    return {std::vector(faults().size(), mark), std::vector(points().size(), mark)};
  }
};

/// An Examiner whose faults are models of people's mistakes, so that they can name one.
class Analyst : public Examiner {
 public:
  /// What each of faults(), in that order, does on the case.
  virtual std::vector<FaultyRun> run_faults(std::string_view text) const = 0;

  /// The game as the fault of that name plays it. Nothing if there is no such fault.
  virtual std::optional<Story> tell(std::string_view text, std::string_view fault) const = 0;

  /// A case drawn so that the points which chance seldom reaches become likely.
  virtual std::string directed_case(Random& random) const = 0;

  /// Answers on a boundary, which a generator should be steered to.
  virtual std::span<const int> boundary_answers() const = 0;
};

}  // namespace gridjudge
