#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/hash.hpp"
#include "core/random.hpp"

namespace gridjudge {

enum class Layout { packed, files };
inline constexpr std::array<std::string_view, 2> kLayoutNames = {"packed", "files"};
constexpr const auto& names_of(Layout) { return kLayoutNames; }

/// Each checksum is a sum with one term for each case. A term depends on the case's index, so a
/// change of order shows, and yet threads and shards can sum their own cases and add up the
/// results.
struct Checksums {
  std::uint64_t inputs = 0;
  std::uint64_t answers = 0;

  /// Returns the hash of the input.
  std::uint64_t add(std::uint64_t index, std::string_view input, std::string_view answer) {
    const std::uint64_t input_hash = hash_bytes(input);
    inputs += scramble(input_hash + index * kGoldenRatio);
    answers += scramble(hash_bytes(answer) + index * kGoldenRatio);
    return input_hash;
  }
  Checksums& operator+=(const Checksums& other) {
    inputs += other.inputs;
    answers += other.answers;
    return *this;
  }
  bool operator==(const Checksums&) const = default;
};

class JsonForm;
void fields_of(JsonForm& form, Checksums& checksums);

/// What tells a dataset from an edited copy of it.
struct Totals {
  std::uint64_t cases = 0;
  Checksums checksums;

  bool operator==(const Totals&) const = default;
};

/// Which data a report is about. A text that does not apply is empty.
struct DatasetIdentity {
  std::string path;
  Layout layout = Layout::files;
  std::string problem;
  std::string profile;
  std::string seed;
  std::uint64_t cases = 0;
  Checksums checksums;  ///< Of what was read, whatever the manifest says.
};

/// How what was read differs from what a manifest stored, as sentences.
std::vector<std::string> edits_since(const Totals& stored, const DatasetIdentity& read);

/// A warning if the seed is 1, which anybody would try, and otherwise an empty string.
std::string warning_of_public_seed(const std::string& seed);

}  // namespace gridjudge
