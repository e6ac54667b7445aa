#pragma once

#include <functional>

#include "batch/answer_spread.hpp"
#include "dataset/manifest.hpp"
#include "problem/problem.hpp"

namespace gridjudge {

inline constexpr std::uint64_t kMostGeneratedCases = 10'000'000'000;

struct GenerateRequest {
  const Problem& problem;
  fs::path folder;
  std::uint64_t count = 1;
  std::uint64_t seed = 1;
  Recipe recipe;
  Layout layout = Layout::packed;
  Method method = Method::engine;
  bool force = false;
  /// Slow work that must come before the first case, and is spared if the folder is refused.
  std::function<void()> prepare = [] {};
};

/// Writes a dataset. Every case is parsed back and validated before it is solved and stored.
AnswerSpread generate_dataset(const GenerateRequest& request);

}  // namespace gridjudge
