#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace gridjudge {

/// The files that share a name. Any of them may be missing.
struct CaseFiles {
  std::string name;  ///< The path from the dataset's folder, without the extension.
  bool has_input = false;
  bool has_ans = false;
  bool has_out = false;

  std::string input() const { return name + ".in"; }
  std::string answer() const { return name + (has_ans ? ".ans" : ".out"); }
};

struct CaseListing {
  std::vector<CaseFiles> cases;  ///< In the natural order of the inputs' paths.
  /// Other files that may have been meant as cases, such as 1.IN, 1.in.txt and inputs.txt. Sorted.
  std::vector<std::string> look_alikes;
  /// The inputs that a package's format ignores for their names, such as "1 copy.in". Sorted.
  std::vector<std::string> misnamed;
};

/// True for a Kattis package with test data, and for a DOMjudge one, which may lack problem.yaml.
bool holds_package(const fs::path& folder);

inline constexpr std::string_view kKattisNamingRule =
    "the Kattis format ignores a name that starts with '-' or holds more than ASCII letters, "
    "digits and _.-";

/// True if the Kattis format allows the name of each file and folder in the relative `path`.
bool is_named_for_kattis(const fs::path& path);

/// Throws a UsageError if `path` leads to a pipe, a socket or a device, as reading one may never
/// end. A path that leads nowhere is left to whoever opens it.
void refuse_special_file(const fs::path& path);

/// Every NAME.in, NAME.ans and NAME.out below `folder`. Hidden entries and __MACOSX are left out.
/// Of a Kattis package, only the test data is listed.
CaseListing list_case_files(const fs::path& folder);

}  // namespace gridjudge
