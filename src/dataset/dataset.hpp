#pragma once

// This module reads and writes datasets, which are folders of inputs with their answers. In the
// packed layout all cases share two files, and in the files layout each case has two of its own.
// Start with Dataset below. writer.hpp writes one, and packed_walk.hpp reads a packed one on all
// threads.

#include <functional>

#include "core/files/file.hpp"
#include "dataset/contents.hpp"
#include "problem/problem.hpp"

namespace gridjudge {

/// The largest .in or .ans file that we read.
inline constexpr std::size_t kCaseFileLimit = 256 * kMiB;

/// A stored case, held against its problem.
struct CheckedCase {
  std::optional<Diagnostic> error;  ///< What makes the input invalid, at its line in the file.
  std::string answer;               ///< The problem's own, if the input is valid.
  bool is_sound = false;            ///< The input is valid and the stored answer is right.
};

struct TestCase {
  std::uint64_t index;  ///< From 0, in dataset order.
  std::string name;     ///< The path without ".in"; in the packed layout, the number from 1.
  std::string input;    ///< Decoded to UTF-8 if it was UTF-16, and otherwise as stored.
  std::string answer;   ///< Likewise.
  fs::path file;        ///< Where the input stands, for diagnostics.
  std::uint64_t lines_before = 0;
  std::optional<std::uint64_t> offset;  ///< In a packed file, unless that had to be decoded.
  std::optional<CheckedCase> checked;   ///< Where the problem is known.
  std::uint64_t input_hash = 0;         ///< Set by Dataset::for_each_case().
};

/// A folder of cases with their answers, in either layout; also a Kattis package or an oj folder.
/// Every case that it gives out has been checked, where the problem is known.
class Dataset {
 public:
  /// The cases are checked against `problem`, unless that is null. A folder with no case, a missing
  /// answer file and a problem that contradicts the manifest are UsageErrors.
  static Dataset open(const fs::path& folder, const Problem* problem);

  const fs::path& folder() const { return folder_; }
  Layout layout() const { return contents_.layout; }
  const std::optional<Manifest>& manifest() const { return contents_.manifest; }
  const Problem* problem() const { return problem_; }
  const Checker& checker() const {
    return problem() != nullptr ? problem()->checker : token_checker();
  }
  /// The problem, or a UsageError that asks for --problem.
  const Problem& required_problem() const;

  /// Streams the cases in dataset order. It throws a UsageError, perhaps
  /// after some visits, if inputs and answers do not pair up.
  DatasetIdentity for_each_case(const std::function<void(const TestCase&)>& visit) const;

  /// The files layout's cases in dataset order, and one of them. read_case() is thread-safe.
  const std::vector<CaseFiles>& files() const { return contents_.files; }
  TestCase read_case(std::uint64_t index, Method method = Method::engine) const;

  DatasetIdentity identity(std::uint64_t cases, Checksums checksums) const;
  /// A sentence about files that look like cases and are not read, or nothing.
  const std::string& left_out() const { return contents_.left_out; }
  /// How what was read differs from the manifest and from what the folder holds, as sentences.
  std::vector<std::string> edits(const DatasetIdentity& read) const;

 private:
  DatasetIdentity for_each_packed_case(const std::function<void(const TestCase&)>& visit) const;

  fs::path folder_;
  DatasetContents contents_;
  const Problem* problem_ = nullptr;
};

/// Throws the UsageError for a packed dataset with no cases, or with unequal counts.
void require_pairs(const fs::path& folder, std::uint64_t inputs, std::uint64_t answers);

}  // namespace gridjudge
