#include "problem/rules.hpp"

#include "core/text/display.hpp"

namespace gridjudge {

SolutionFailure::SolutionFailure(std::string_view failure, std::string_view failing_input,
                                 double waited)
    : UsageError(
          "{}\nThe validators accept this input, so correct the solution, or have them reject "
          "it:\n\n{}",
          failure, excerpt(failing_input, 2000)),
      what_happens(failure),
      input(failing_input),
      lost_seconds(waited) {}

}  // namespace gridjudge
