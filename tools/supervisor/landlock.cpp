#include "landlock.hpp"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstring>

#include "fail.hpp"
#include "sandbox/protocol.hpp"

namespace gridjudge::supervisor {

void LandlockRules::read() {
  const int file = protocol::kLandlockDescriptor;
  std::vector<char> text(std::max<off_t>(lseek(file, 0, SEEK_END), 1));
  require(pread(file, text.data(), text.size(), 0) == std::ssize(text),
          "cannot read Landlock's rules");
  for (char* rule = text.data(); rule < text.data() + text.size(); rule += std::strlen(rule) + 1) {
    char* path = nullptr;
    const std::uint64_t rights = std::strtoull(rule, &path, 10);
    if (*path == '\0') {
      handled_rights_ = rights;
    } else {
      rules_.push_back({rights, open(path, O_PATH | O_CLOEXEC)});
      require(rules_.back().parent_fd >= 0, path);
    }
  }
}

bool LandlockRules::enter() const {
  const landlock_ruleset_attr handled{.handled_access_fs = handled_rights_};
  const long ruleset = syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
  const auto add = [&](const landlock_path_beneath_attr& rule) {
    return syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
  };
  return ruleset >= 0 && std::ranges::all_of(rules_, add) &&
         add({LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR,
              open("/proc/self", O_PATH | O_CLOEXEC)}) &&
         syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
}

}  // namespace gridjudge::supervisor
