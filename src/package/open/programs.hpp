#pragma once

// From a package's files, and from a hand-in for it, to a program that can be built.

#include "judge/run/tool.hpp"
#include "package/package.hpp"

namespace gridjudge {

/// The validator at `path`: a source file, a folder of sources, or a folder with `build` and `run`
/// scripts. If it is none of these, that is a UsageError.
ProgramSource tool_source_at(const fs::path& path, const Metadata& metadata,
                             const Languages& languages);
std::shared_ptr<Tool> tool_at(const fs::path& path, const Metadata& metadata, const Limits& limits,
                              Builder& builder);

/// True for a header or a note, which may lie in a folder of programs without being one.
bool lies_beside_programs(const fs::path& path);

/// Those of the package's generators that have a source in a known language.
std::vector<GeneratorCall> generators_of(const Package& package, const Languages& languages);

/// Why we cannot run the example, such as its language; or nothing.
std::string why_not_runnable(const Example& example, const Languages& languages);

ProgramSource source_of(const Example& example, const Metadata& metadata,
                        const Languages& languages);

/// Gives a hand-in the language that it has in the package, and then calls require_allowed().
void admit(ProgramSource& source, const Metadata& metadata, const Languages& languages);

/// Throws a SubmissionError if the package does not allow the program's language or size.
void require_allowed(const ProgramSource& source, const Metadata& metadata,
                     const Languages& languages);

}  // namespace gridjudge
