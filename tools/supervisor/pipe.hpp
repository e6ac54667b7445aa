#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "fail.hpp"

namespace gridjudge::supervisor {

/// We keep both ends open, which saves a wake-up when a program closes its own.
class Pipe {
 public:
  Pipe() {
    require(pipe2(ends_.data(), O_CLOEXEC) == 0 && fcntl(reading(), F_SETFL, O_NONBLOCK) == 0,
            "cannot open a pipe");
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() { std::ranges::for_each(ends_, close); }

  int reading() const { return ends_[0]; }
  int writing() const { return ends_[1]; }

  /// What it holds now, valid until any pipe is read again.
  std::string_view read_some() const {
    static std::array<char, 64 * 1024> buffer;
    const ssize_t size = read(reading(), buffer.data(), buffer.size());
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
  }

 private:
  std::array<int, 2> ends_{};
};

}  // namespace gridjudge::supervisor
