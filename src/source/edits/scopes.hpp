#pragma once

#include <map>

#include "source/edits/code.hpp"

namespace gridjudge {

/// Where each name of a source may be used, as far as its brackets show. A compiler names only the
/// first use of an unknown name in a block, so edits with such names would take many builds to weed
/// out. In Python, any name may be used anywhere.
class Scopes {
 public:
  explicit Scopes(const Code& code);

  bool is_known(std::string_view name, std::size_t at) const;

 private:
  bool knows_all_;
  /// From a use of the name to the end of the block, loop or function around that use.
  std::map<std::string_view, std::vector<Stretch>> reaches_;
};

}  // namespace gridjudge
