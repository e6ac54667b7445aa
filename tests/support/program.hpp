#pragma once

#include <sys/types.h>

#include <iosfwd>
#include <string>
#include <vector>

#include "core/json/json.hpp"
#include "support/files.hpp"

namespace gridjudge::testing {

struct Outcome {
  int exit_code;  ///< 128 plus the signal, if one ended the program.
  std::string out;
  std::string err;
  long peak_kib = 0;  ///< The most memory that it, or any one of its children, had.
};

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

/// A running program, its output going to files. It is killed if nobody waited for it.
class Process {
 public:
  Process(std::vector<std::string> command, const fs::path& folder, std::string_view input = "");
  ~Process();

  pid_t id() const { return id_; }
  Outcome wait();

 private:
  ScratchFolder streams_;
  pid_t id_ = 0;
};

/// A scratch folder in which the built gridjudge runs as a user would run it.
class Workspace : public ScratchFolder {
 public:
  Outcome gridjudge(std::vector<std::string> arguments, std::string_view input = "") const;
  /// Runs a `sh` script, in which "$0" is gridjudge.
  Outcome shell(const std::string& script) const;
  /// Makes `cache` a link to one build cache for all tests, so that a program which many of them
  /// use is built once. It is not for a test of the cache, or of what is remembered there.
  void share_cache() const;
  json::value read_json(const fs::path& name) const;
};

}  // namespace gridjudge::testing
