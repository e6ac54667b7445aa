#include "scratch.hpp"

#include <ftw.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include "sandbox/limits.hpp"

namespace gridjudge::supervisor {
namespace {

ScratchUse walked;

int count_entry(const char* /*path*/, const struct stat* status, int kind, FTW* /*place*/) {
  // A folder that we may not read could hold anything.
  walked.files += kind == FTW_DNR ? kMostScratchFiles : 1;
  if (kind == FTW_F) walked.bytes += status->st_size;
  return walked.files > kMostScratchFiles ? 1 : 0;
}

}  // namespace

ScratchUse scratch_use(Confinement confinement) {
  walked = {};
  struct statvfs status {};
  if (confinement == Confinement::namespaces && statvfs(".", &status) == 0)
    return {status.f_files - status.f_ffree};
  if (confinement == Confinement::landlock) nftw(".", count_entry, 16, FTW_PHYS);
  return walked;
}

}  // namespace gridjudge::supervisor
