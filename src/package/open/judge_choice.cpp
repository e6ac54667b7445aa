#include "package/open/judge_choice.hpp"

#include "core/files/stand_ins.hpp"
#include "sandbox/requirements.hpp"

namespace gridjudge {
namespace {

// The format's typical defaults.
constexpr std::uint64_t kPackageMemoryMb = 2048;
constexpr double kPackageBuildSeconds = 60;

}  // namespace

void ChosenTerms::take_inferred(double seconds, std::string_view reason) {
  limits.time_seconds = seconds;
  time_allowance = false;
  time_source = fmt::format("inferred: {}", reason);
}

ChosenTerms choose_terms(const JudgeChoice& choice, const Metadata* stated, bool is_ours,
                         const std::optional<ChosenTerms>& fallback) {
  ChosenTerms terms = fallback.value_or(ChosenTerms());
  Limits& limits = terms.limits;
  if (stated != nullptr) {
    const bool has_allowances = is_ours || stated->judges_as_baekjoon;
    if (stated->time_seconds) {
      limits.time_seconds = *stated->time_seconds;
      terms.time_allowance = has_allowances;
      terms.time_source = "from " + stated->time_source;
    }
    if (stated->memory_mb || !fallback) {
      limits.memory_mb = stated->memory_mb.value_or(kPackageMemoryMb);
      terms.memory_allowance = has_allowances;
    }
    limits.output_mb = stated->output_mb.value_or(limits.output_mb);
    // Kattis counts standard error towards an output limit, so a stated limit does here too.
    terms.errors_are_output = stated->output_mb.has_value() && !is_ours;
  }
  if (choice.time_seconds) terms.time_source = "from --time-limit";
  limits = {choice.time_seconds.value_or(limits.time_seconds),
            choice.memory_mb.value_or(limits.memory_mb),
            choice.output_mb.value_or(limits.output_mb)};
  terms.time_allowance |= choice.time_seconds.has_value();
  terms.memory_allowance |= choice.memory_mb.has_value();
  return terms;
}

LazyBuilder::LazyBuilder(const JudgeChoice& choice, const Limits& limits, const Package* package)
    : options_{.limits = limits,
               .warm = choice.warm,
               .languages_file = choice.languages_file,
               .chosen_languages = choice.chosen_languages,
               .cache_folder = choice.cache_folder,
               .private_paths = choice.private_paths},
      chosen_confinement_(choice.confinement) {
  if (package != nullptr) {
    options_.build_seconds = package->metadata.build_seconds.value_or(kPackageBuildSeconds);
    options_.build_memory_mb = package->metadata.build_memory_mb.value_or(kPackageMemoryMb);
    options_.private_paths.push_back(package->folder);
    if (package->metadata.is_translated())
      options_.private_paths.emplace_back(with_original_paths(package->folder.native()));
  }
  options_.build_seconds = choice.build_seconds.value_or(options_.build_seconds);
  if (!choice.checker.program.empty()) options_.private_paths.push_back(choice.checker.program);
}

Builder& LazyBuilder::get() {
  const std::lock_guard lock(starting_);
  if (builder_) return *builder_;
  options_.confinement = chosen_confinement_ ? *chosen_confinement_ : strongest_confinement();
  return builder_.emplace(options_);
}

}  // namespace gridjudge
