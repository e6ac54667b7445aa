#include "batch/run_result.hpp"

namespace gridjudge {

void Tally::append(const Tally& next) {
  total += next.total;
  failed += next.failed;
  invalid += next.invalid;
  bytes += next.bytes;
  checksums += next.checksums;
  for (const Failure& failure : next.failures) {
    if (failures.size() < kListedFailures) failures.push_back(failure);
  }
}

}  // namespace gridjudge
