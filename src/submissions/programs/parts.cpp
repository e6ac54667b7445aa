#include "submissions/programs/parts.hpp"

#include "core/text/characters.hpp"
#include "source/imports.hpp"
#include "source/java_outline.hpp"
#include "source/lexemes.hpp"
#include "submissions/find_program.hpp"
#include "submissions/programs/starts.hpp"

namespace gridjudge {
namespace {

/// Equal for two files that define the same things.
std::string identity_of(const Source& source) {
  const SourceFile& file = source.file;
  const std::string type =
      source.conventions().project == Project::java ? outline_java(file.code).public_type : "";
  return type.empty() ? source.bare_code() : std::string(folder_part(file.name)) + type;
}

/// Grows a program from its start. Keeping a needless file is mostly harmless and losing a needed
/// one is not, so any mention of a file's name counts.
class PartGatherer {
 public:
  PartGatherer(Source start, const std::vector<Source>& others) : language_(*start.language) {
    for (const Source& other : others) {
      if (!other.is_aside) usual_names_.emplace(file_part(other.file.name));
    }
    usual_names_.emplace(file_part(start.file.name));
    add(std::move(start));
  }

  /// Judges by the name alone.
  bool is_named(const Source& source) const {
    const std::string& name = source.file.name;
    if (source.language == nullptr) return is_header_of(language_, name) && is_mentioned(name);
    if (source.language != &language_) return false;
    if (!lies_apart(source)) return is_imported(source) || is_mentioned(name);
    // A build folder holds copies of the true sources.
    const std::string_view folder = folder_name(folder_part(name));
    return !usual_names_.contains(file_part(name)) && is_mentioned(name) &&
           (is_imported(source) || words_.contains(in_lower_case(folder)));
  }

  /// Takes the source if the program needs it.
  bool offer(Source& source, Claim claim) {
    if (!is_part(source, claim) || !names_.insert(source.file.name).second) return false;
    add(std::move(source));
    return true;
  }

  std::vector<Source> parts;

 private:
  bool lies_apart(const Source& source) const { return source.is_aside && !parts[0].is_aside; }

  bool is_part(const Source& source, Claim claim) const {
    if (source.language == nullptr) return is_named(source);
    if (source.language != &language_) return false;
    if (source.is_script() && is_imported(source)) return true;
    if (claim != Claim::does_nothing && claim != Claim::none) return false;
    if (source.is_script()) return is_named(source);
    // A compiler gets every usual source, but a copy would define everything twice.
    const bool is_usual = !lies_apart(source) && (!source.is_converted || parts[0].is_converted);
    return (is_usual || is_named(source)) && !identities_.contains(identity_of(source));
  }

  bool is_imported(const Source& source) const {
    return std::ranges::any_of(import_names_of(source.file.name),
                               [&](const std::string& name) { return imports_.contains(name); });
  }

  bool is_mentioned(std::string_view name) const {
    const std::string plain = without_copy_number(name);
    const bool is_package = stands_for_its_folder(plain);
    const auto mentions = [&](std::string_view text) {
      return std::ranges::all_of(words_in(text),
                                 [&](const std::string& word) { return words_.contains(word); });
    };
    return mentions(stem_part(plain)) || (is_package && mentions(folder_name(folder_part(plain))));
  }

  void add(Source source) {
    bytes_ += source.file.code.size();
    if (parts.size() == kMostSourceFiles || bytes_ > kSourceLimit) {
      throw SubmissionError("the sources are more than the limit of {} files and {} MiB",
                            kMostSourceFiles, kSourceLimit / kMiB);
    }
    words_.merge(words_in(source.file.code));
    imports_.merge(imported_names(language_, source.file.code));
    names_.insert(source.file.name);
    identities_.insert(identity_of(source));
    parts.push_back(std::move(source));
  }

  const Language& language_;
  NameSet usual_names_;
  NameSet names_;
  NameSet identities_;
  NameSet words_;
  NameSet imports_;
  std::size_t bytes_ = 0;
};

}  // namespace

std::vector<Source> parts_of_program(std::vector<Source> sources, std::size_t start,
                                     UnreadSources& unread) {
  std::vector<Claim> claims = claims_of(sources);
  PartGatherer gatherer(sources[start], sources);
  std::vector<bool> is_taken(sources.size());
  is_taken[start] = true;
  for (std::size_t count = 0; count < gatherer.parts.size();) {
    count = gatherer.parts.size();
    unread.read([&](const Source& source) { return gatherer.is_named(source); }, sources);
    while (claims.size() < sources.size()) claims.push_back(claims_of({sources[claims.size()]})[0]);
    is_taken.resize(sources.size());
    for (std::size_t index = 0; index < sources.size(); ++index) {
      if (!is_taken[index]) is_taken[index] = gatherer.offer(sources[index], claims[index]);
    }
  }
  return std::move(gatherer.parts);
}

}  // namespace gridjudge
