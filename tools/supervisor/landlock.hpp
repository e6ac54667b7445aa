#pragma once

#include <linux/landlock.h>

#include <cstdint>
#include <vector>

namespace gridjudge::supervisor {

/// The Landlock rules that gridjudge has sent, with each path opened.
class LandlockRules {
 public:
  /// Reads them from their descriptor. Call it before giving up root, who can reach every path.
  void read();

  /// Confines the calling process, which may also read its own folder in /proc. It allocates
  /// nothing, so a child that borrows our memory can call it.
  bool enter() const;

 private:
  std::uint64_t handled_rights_ = 0;
  std::vector<landlock_path_beneath_attr> rules_;
};

}  // namespace gridjudge::supervisor
