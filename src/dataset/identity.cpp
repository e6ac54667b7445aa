#include "dataset/identity.hpp"

#include <fmt/format.h>

#include "core/text/display.hpp"

namespace gridjudge {

std::vector<std::string> edits_since(const Totals& stored, const DatasetIdentity& read) {
  std::vector<std::string> edits;
  if (stored.cases != read.cases) {
    edits.push_back(fmt::format("the manifest counts {}, but the dataset holds {}",
                                counted(stored.cases, "case"), with_commas(read.cases)));
  }
  const auto compare = [&](std::string_view part, std::uint64_t listed, std::uint64_t found) {
    if (listed == found) return;
    edits.push_back(fmt::format(
        "checksum mismatch: the {} were edited after they were generated (manifest {}, found {})",
        part, to_hex(listed), to_hex(found)));
  };
  compare("inputs", stored.checksums.inputs, read.checksums.inputs);
  compare("answers", stored.checksums.answers, read.checksums.answers);
  return edits;
}

std::string warning_of_public_seed(const std::string& seed) {
  if (seed != "1") return "";
  return "these cases have the seed 1, so anyone can make them with their answers; `gridjudge "
         "suite` without --seed makes cases that nobody else has";
}

}  // namespace gridjudge
