#include "core/error.hpp"

#include <system_error>

namespace gridjudge {

bool blames_path(int error) {
  switch (error) {
    case EACCES:
    case EEXIST:
    case EISDIR:
    case ELOOP:
    case ENAMETOOLONG:
    case ENOENT:
    case ENOTDIR:
    case ENOTEMPTY:
    case EPERM:
    case EROFS:
      return true;
    default:
      return false;
  }
}

void throw_file_error(std::string_view action, const fs::path& path, int error) {
  const std::string message = fmt::format("{}: cannot {}: {}", path.string(), action,
                                          std::generic_category().message(error));
  if (blames_path(error)) throw UsageError("{}", message);
  throw MachineError("{}", message);
}

}  // namespace gridjudge
