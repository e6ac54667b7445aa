#pragma once

#include "source/program_source.hpp"

namespace gridjudge {

/// The code of a Jupyter notebook: first its cells as one file, named with the extension of its
/// language, and then the files that `%%writefile` makes. A damaged one is a SubmissionError.
std::vector<SourceFile> files_in_notebook(const std::string& name, std::string_view text);

}  // namespace gridjudge
