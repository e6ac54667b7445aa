#pragma once

// A testcase.ac folder or a Polygon package is translated into a temporary folder in the Kattis
// layout, and all other code reads that. The folder lasts until the program ends, and messages name
// the user's own files (see core/files/stand_ins.hpp).

#include "package/open/judge_choice.hpp"

namespace gridjudge {

/// The folder to read the problem at `path` from: its translation, or else `path` itself. No
/// program is run, so cases may lack their answers, or be unmade.
fs::path folder_of_problem(const fs::path& path, const JudgeChoice& choice);

/// The same for a path that is given as a dataset. A plain folder of tests stays one even if a
/// solution lies in it.
fs::path folder_of_stored_cases(const fs::path& path);

/// The same, with every case made and answered by the package's programs.
fs::path folder_of_dataset(const fs::path& path, const JudgeChoice& choice);

}  // namespace gridjudge
