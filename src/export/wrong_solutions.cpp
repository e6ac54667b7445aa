#include "export/wrong_solutions.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/text/characters.hpp"
#include "export/package_source.hpp"
#include "problem/analyst.hpp"

namespace gridjudge {

std::vector<WrongSolution> wrong_solutions(const Problem& problem) {
  const std::string accepted = package_source(problem, "accepted.cc");
  const std::string mistakes = package_source(problem, "mistakes.txt");
  const std::span<const Fault> faults = problem.analyst().faults();
  std::vector<WrongSolution> solutions;
  for (std::string_view lines = mistakes; !lines.empty();) {
    const std::string_view name = take_line(lines);
    if (name.empty()) continue;
    const std::string_view right = take_line(lines).substr(2);
    const std::string_view wrong = take_line(lines).substr(2);

    // The first line says that the program is right.
    std::string code = accepted.substr(accepted.find('\n'));
    const auto fault = std::ranges::find(faults, name, &Fault::name);
    const std::size_t place = code.find(right);
    if (fault == faults.end() || place == code.npos || place != code.rfind(right)) {
      throw std::logic_error(fmt::format("the mistake {} does not fit {}", name, problem.id));
    }
    code.replace(place, right.size(), wrong);
    solutions.push_back(
        {.fault = static_cast<std::size_t>(fault - faults.begin()),
         .path = fmt::format("submissions/wrong_answer/{}.cpp", name),
         .source = fmt::format("// Wrong on purpose. {}{}", fault->description, code)});
  }
  return solutions;
}

}  // namespace gridjudge
