#include <algorithm>

#include "core/system/parallel.hpp"
#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/encoding.hpp"
#include "dataset/exported_name.hpp"
#include "package/open/input_validators.hpp"
#include "verify/verification.hpp"

namespace gridjudge {
namespace {

/// The cases of one folder below data/, or of the samples and the secret data.
struct CaseSet {
  Words names;
  std::vector<CaseSettings> settings;
};

/// The complaints that `check` makes of the set's cases, in their order. An empty text is none.
Words complaints_about(const CaseSet& set, const std::function<std::string(std::size_t)>& check) {
  Words complaints(set.names.size());
  for_each_in_parallel(complaints.size(),
                       [&](std::size_t index) { complaints[index] = check(index); });
  std::erase(complaints, "");
  return complaints;
}

void add_first(const Words& complaints, Words& list) {
  constexpr std::size_t kMostNamed = 20;
  std::copy_n(complaints.begin(), std::min(complaints.size(), kMostNamed),
              std::back_inserter(list));
  if (complaints.size() > kMostNamed)
    list.push_back(
        fmt::format("and {} of that kind", counted(complaints.size() - kMostNamed, "more case")));
}

class DataVerifier {
 public:
  DataVerifier(const Package& package, const MarkingMaker& markings, Findings& findings)
      : package_(package), markings_(markings), findings_(findings) {}

  Words find_input_validators(LazyBuilder& builder) {
    Words names;
    for (const fs::path& path : input_validators_of(package_)) {
      try {
        InputValidator validator(path, package_.metadata, builder);
        if (!builds(validator)) continue;
        validators_.push_back(std::move(validator));
        names.push_back(path.filename());
      } catch (const UsageError& error) {
        (path.extension() == ".ctd" ? findings_.errors : findings_.warnings)
            .emplace_back(error.what());
        has_all_validators_ = false;
      } catch (const MachineError& error) {
        findings_.errors.emplace_back(error.what());
      }
    }
    if (names.empty())
      findings_.warnings.emplace_back("no input validator was run, so the inputs are unchecked");
    return names;
  }

  void check_inputs(const CaseSet& set) {
    add_first(complaints_about(set, [&](std::size_t index) { return objection_to(set, index); }),
              findings_.errors);
  }

  /// The format allows a secret .ans file to be a hint for the output validator, and no right
  /// output itself. So rejected secret answers are errors only if they are at most half of all
  /// cases.
  void check_answers(const CaseSet& set) {
    const Marking marking = markings_.marking_for(set.settings);
    const auto rejected = [&](bool samples) {
      return complaints_about(set, [&](std::size_t index) -> std::string {
        if (is_sample_name(set.names[index]) != samples) return "";
        if (fs::exists(file_of(set, index, ".out")))
          return objection_to_output(set, marking, index, ".out");
        if (fs::exists(file_of(set, index, ".ans.statement"))) return "";
        return objection_to_output(set, marking, index, ".ans");
      });
    };
    add_first(rejected(true), findings_.errors);
    const Words secret = rejected(false);
    if (2 * secret.size() <= set.names.size()) return add_first(secret, findings_.errors);
    findings_.warnings.push_back(fmt::format(
        "the output validator takes {} of the stored answers for no right output, such as {}",
        secret.size(), secret[0]));
  }

  void check_invalid_inputs() {
    const CaseSet set = cases_in("invalid_input");
    const auto passes = [&](std::size_t index) {
      return objection_to(set, index).empty()
                 ? file_of(set, index, ".in").string() + ": no input validator rejects it"
                 : "";
    };
    add_first(complaints_about(set, passes),
              has_all_validators_ ? findings_.errors : findings_.warnings);
  }

  void check_outputs(const std::string& folder, bool are_valid) {
    const CaseSet set = cases_in(folder);
    const Marking marking = markings_.marking_for(set.settings);
    check_inputs(set);
    const auto complaint = [&](std::size_t index) {
      std::string objection = objection_to_output(set, marking, index, ".out");
      if (are_valid) return objection;
      return objection.empty()
                 ? file_of(set, index, ".out").string() + ": the output validator accepts it"
                 : "";
    };
    add_first(complaints_about(set, complaint), findings_.errors);
  }

 private:
  bool builds(const InputValidator& validator) try {
    if (validator.program() != nullptr) validator.program()->program();
    return true;
  } catch (const std::runtime_error& error) {
    findings_.errors.emplace_back(error.what());
    return false;
  }

  fs::path file_of(const CaseSet& set, std::size_t index, const char* extension) const {
    return package_.case_file(set.names[index], extension);
  }

  CaseSet cases_in(const std::string& folder) const {
    CaseSet set;
    if (!fs::is_directory(package_.folder / "data" / folder)) return set;
    for (const CaseFiles& files : list_case_files(package_.folder / "data" / folder).cases) {
      if (files.has_input && is_named_for_kattis(files.name))
        set.names.push_back(fs::path(folder) / files.name);
    }
    set.settings = read_test_data(package_.folder, package_.metadata, set.names).cases;
    return set;
  }

  /// The input is taken as it is stored, because that is what other judges will give to programs.
  std::string objection_to(const CaseSet& set, std::size_t index) const {
    const fs::path file = file_of(set, index, ".in");
    const std::string input = validators_.empty() ? "" : read_file(file, kCaseFileLimit);
    for (const InputValidator& validator : validators_) {
      try {
        const std::optional<Diagnostic> objection =
            validator.objection_to(input, set.settings[index]);
        if (!objection) continue;
        return (validator.tells_places()
                    ? objection->headline(file.native())
                    : fmt::format("{}: {}", file.string(), objection->message)) +
               (input != with_unix_lines(input) ? " (it has CRLF or a byte order mark)" : "");
      } catch (const UsageError& fault) {
        return fmt::format("{}: {}", file.string(), fault.what());
      }
    }
    return "";
  }

  std::string objection_to_output(const CaseSet& set, const Marking& marking, std::size_t index,
                                  const char* extension) const {
    const auto text = [&](const char* which) {
      return with_unix_lines(read_text_file(file_of(set, index, which), kCaseFileLimit));
    };
    const std::string file = file_of(set, index, extension);
    try {
      const Opinion opinion =
          marking.of(index).checker->judge(text(".in"), text(".ans"), text(extension));
      if (opinion.mismatch == Mismatch::none) return "";
      return fmt::format("{}: the output validator rejects it{}{}", file,
                         opinion.judge_message.empty() ? "" : ": ", opinion.judge_message);
    } catch (const MachineError& error) {
      return fmt::format("{}: {}", file, error.what());
    }
  }

  const Package& package_;
  const MarkingMaker& markings_;
  Findings& findings_;
  std::vector<InputValidator> validators_;
  bool has_all_validators_ = true;
};

}  // namespace

Words verify_data(const Package& package, const MarkingMaker& markings, LazyBuilder& builder,
                  Findings& findings) {
  DataVerifier verifier(package, markings, findings);
  Words validators = verifier.find_input_validators(builder);
  const CaseSet cases{package.case_names, package.data.cases};
  verifier.check_inputs(cases);
  verifier.check_invalid_inputs();
  if (package.metadata.protocol.needs_program()) return validators;
  verifier.check_answers(cases);
  verifier.check_outputs("valid_output", true);
  verifier.check_outputs("invalid_output", false);
  return validators;
}

}  // namespace gridjudge
