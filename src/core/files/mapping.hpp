#pragma once

#include <memory>

#include "core/files/file.hpp"

namespace gridjudge {

/// A part of a file, read straight from the page cache. A page that cannot be had, because the file
/// has shrunk or the disk has failed, reads as zeros and is counted; it does not end the process.
class Mapping {
 public:
  /// Null, with errno set, if the file cannot be mapped.
  static std::shared_ptr<const Mapping> of(const File& file, std::uint64_t offset,
                                           std::size_t size);
  /// How many pages have read as zeros so far, in all mappings together.
  static unsigned pages_lost();

  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;
  ~Mapping();

  /// From this place in the file to the end of the part.
  std::string_view from(std::uint64_t offset) const {
    return {pages_.data() + (offset - first_), pages_.size() - (offset - first_)};
  }

  /// Says that these bytes will be read. One call costs less than a fault for every few pages.
  void expect(std::uint64_t offset, std::size_t size) const;

 private:
  Mapping(std::span<char> pages, std::uint64_t first) : pages_(pages), first_(first) {}

  std::span<char> pages_;
  std::uint64_t first_;
};

}  // namespace gridjudge
