#pragma once

#include "batch/run_result.hpp"
#include "dataset/dataset.hpp"
#include "dataset/shard.hpp"

namespace gridjudge {

/// Solves every case, or a shard's, and holds it against its stored answer.
RunResult run_dataset(const Dataset& dataset, Method method,
                      const std::optional<Shard>& shard = std::nullopt);

}  // namespace gridjudge
