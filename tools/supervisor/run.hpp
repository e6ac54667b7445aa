#pragma once

// This module is the supervisor: a small program that gridjudge starts in each sandbox, to start
// the runs, measure them and stop them at their limits. main.cpp takes the requests. Start at run()
// below, which carries out one; start.cpp has the limits and filters that a new process takes on.

#include <optional>

#include "host.hpp"
#include "sandbox/protocol.hpp"
#include "start.hpp"

namespace gridjudge::supervisor {

struct Context : Setting {
  int child_ended;  ///< Readable when a child has ended.
  std::optional<Host> host;
};

/// Runs a program until it ends, passes a limit or gridjudge goes away. No process is left, but for
/// a host that has reported. Each of the `words` ends with a NUL.
protocol::Reply run(Context& context, const protocol::Conditions& conditions, std::span<char> words,
                    const protocol::Descriptors& descriptors);

}  // namespace gridjudge::supervisor
