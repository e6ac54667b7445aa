#include "sandbox/system_view.hpp"

#include <unistd.h>

#include <fstream>

#include "sandbox/protocol.hpp"

namespace gridjudge {

std::string identity_map(const char* map_name, std::uint32_t id) {
  std::ifstream ranges(fs::path("/proc/self") / map_name);
  std::string map;
  bool has_id = false;
  for (std::uint64_t first = 0, outside = 0, count = 0; ranges >> first >> outside >> count;) {
    map += fmt::format("{0} {0} {1}\n", first, count);
    has_id |= first <= id && id < first + count;
  }
  return has_id ? map : "";
}

bool is_real_root() {
  return geteuid() == 0 && !identity_map("uid_map", protocol::kNobody).empty();
}

}  // namespace gridjudge
