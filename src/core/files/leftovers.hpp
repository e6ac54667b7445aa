#pragma once

// A leftover is a hidden file or folder in which gridjudge works, such as the draft of a report. It
// may hold hidden cases, so it must not outlast its process. Ctrl-C removes it at once. What
// `kill -9` or a power cut leaves is removed by the next gridjudge that works in the same folder.

#include <mutex>

#include "core/files/file.hpp"

namespace gridjudge {

/// From now on, Ctrl-C, a hang-up and SIGTERM first remove the leftovers. For a program to call
/// once.
void remove_leftovers_when_interrupted();

/// An interruption waits while this lock is held. Once one has begun it keeps the lock, so whoever
/// asks for it later waits until the process ends.
std::unique_lock<std::recursive_mutex> hold_off_interruption();

/// Creates an empty regular file or a private folder in `parent`, and returns it open. Other
/// processes leave it alone for as long as it stays open. If it cannot be created, the descriptor
/// is -1 and errno says why.
File create_leftover(const fs::path& parent, fs::file_type type);
/// Stops tracking a leftover that has been removed, or renamed to its lasting place.
void forget_leftover(const fs::path& path);

/// Removes what processes that have died left in `folder`. It looks only once at each folder.
void remove_abandoned_leftovers(const fs::path& folder);
/// Only a process that is about to end may call this, because threads that create or forget a
/// leftover afterwards wait for ever.
void remove_all_leftovers();

}  // namespace gridjudge
