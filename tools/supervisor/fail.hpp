#pragma once

#include <cstdio>
#include <cstdlib>

namespace gridjudge::supervisor {

/// Ends the supervisor unless `holds`. Its standard error is gridjudge's channel for failures of
/// the sandbox itself, so they are never taken for the program's.
inline void require(bool holds, const char* what) {
  if (holds) return;
  std::perror(what);
  std::_Exit(EXIT_FAILURE);
}

}  // namespace gridjudge::supervisor
