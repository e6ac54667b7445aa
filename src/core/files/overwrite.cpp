#include "core/files/overwrite.hpp"

namespace gridjudge {

void OverwriteRule::check(const fs::path& path, bool is_ours, bool force) const {
  const Guard& terms = is_ours ? ours : foreign;
  if (terms.when == When::with_force && force) return;
  throw UsageError("{}: {}", path.string(), terms.refusal);
}

}  // namespace gridjudge
