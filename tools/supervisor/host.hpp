#pragma once

#include <sys/types.h>

#include <span>

#include "pipe.hpp"
#include "sandbox/limits.hpp"

namespace gridjudge::supervisor {

/// A program's standard output and error.
struct Outlets {
  Pipe output;
  Pipe errors;
};

/// A process that stays from run to run, and is stopped in between. See SandboxPlan::host.
class Host {
 public:
  Host() = default;
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  ~Host();

  /// Lets it go on, with an order. False if it has left earlier orders unread.
  bool send(std::span<const char> order) const;
  /// What it says of the run that it has ended.
  RunFacts take_report() const;
  void pause() const;

  Outlets outlets;
  Pipe orders;
  Pipe reports;
  pid_t id = 0;            ///< 0 before it starts, and once it has been reaped.
  double cpu_seconds = 0;  ///< In all earlier runs.
};

}  // namespace gridjudge::supervisor
