#pragma once

#include <vector>

#include "core/error.hpp"
#include "dataset/identity.hpp"
#include "problem/generator.hpp"

namespace gridjudge {

/// A place between two cases of a packed dataset. Each field counts or sums all that lies before
/// it.
struct Bookmark {
  std::uint64_t cases = 0;
  std::uint64_t input_bytes = 0;
  std::uint64_t input_lines = 0;
  std::uint64_t answer_bytes = 0;
  Checksums checksums;
};

struct Manifest {
  static constexpr std::string_view kFileName = "manifest.json";
  static constexpr std::string_view kPackageFolder = "package";
  static constexpr int kFormatVersion = 1;

  std::string problem;
  Layout layout = Layout::packed;
  std::optional<std::uint64_t> seed;  ///< Exports omit it, since they are passed on.
  Recipe recipe;
  std::uint64_t count = 0;
  Checksums checksums;
  /// Packed only: bookmarks from the first case to the end, so that a shard can read its part.
  std::vector<Bookmark> index;
  /// Files only: the cases' names, where they are not plain numbers.
  std::vector<std::string> names;
  /// If the problem is a user's package, this lists its files that were copied to kPackageFolder.
  std::optional<std::vector<std::string>> package;
};

std::string to_text(const Manifest& manifest);
/// The folder's manifest, if it has one of ours.
std::optional<Manifest> read_manifest(const fs::path& folder);

}  // namespace gridjudge
