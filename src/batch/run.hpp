#pragma once

// This module works through a whole dataset at full speed: run_dataset() below checks one, and
// generate.hpp makes one. Both send pieces of cases through the pipeline of
// core/system/pipeline.hpp, which keeps their results in dataset order.

#include "batch/run_result.hpp"
#include "dataset/dataset.hpp"
#include "dataset/shard.hpp"

namespace gridjudge {

/// Solves every case, or a shard's, and holds it against its stored answer.
RunResult run_dataset(const Dataset& dataset, Method method,
                      const std::optional<Shard>& shard = std::nullopt);

}  // namespace gridjudge
