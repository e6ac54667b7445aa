#include "judge/build/builder.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>

#include "core/hash.hpp"
#include "core/system/machine.hpp"
#include "core/text/characters.hpp"
#include "judge/build/placeholders.hpp"
#include "sandbox/machine_limits.hpp"
#include "source/clues.hpp"

namespace gridjudge {
namespace {

Placeholders placeholders_for(const BuildRecipe& recipe, const fs::path& folder) {
  return {.folder = folder,
          .source = recipe.source.files[0].name,
          .sources = recipe.source.compiled,
          .main_class = recipe.source.main_class,
          .memory_mb = recipe.limits.memory_mb};
}

std::vector<BuildCommand> build_commands(const BuildRecipe& recipe) {
  if (recipe.toolchain->build.empty()) return {};
  const ProgramSource& source = recipe.source;
  const Words& dialects = source.dialects.empty() ? source.language->dialects : source.dialects;
  Placeholders values = placeholders_for(recipe, ".");
  std::vector<BuildCommand> commands;
  for (const std::string& dialect : dialects.empty() ? Words{""} : dialects) {
    values.dialect = dialect;
    Words words = joined(fill_in(recipe.toolchain->build, values), source.options);
    // -static rules out sanitizers and -w silences warnings, and no later option undoes them.
    if (!source.debug_options.empty())
      std::erase_if(words,
                    [](const std::string& word) { return word == "-static" || word == "-w"; });
    words = joined(words, source.debug_options);
    // A user's command without {dialect} is the same for every dialect, and is tried only once.
    if (commands.empty() || commands.back().words != words) commands.push_back({words, dialect});
  }
  return commands;
}

template <class Work>
auto once_wanted(Work work) {
  return std::async(std::launch::deferred, std::move(work)).share();
}

/// A run could signal to a later one through the access times of the files that it reads. The
/// kernel does not update an access time that lies in the future, so this puts them all there.
void stop_noting_reads(const fs::path& folder) {
  constexpr std::time_t kAYear = std::time_t{365} * 24 * 3600;
  const std::array<timespec, 2> times{{{std::time(nullptr) + kAYear, 0}, {0, UTIME_OMIT}}};
  utimensat(AT_FDCWD, folder.c_str(), times.data(), 0);
  for (const fs::path& path : fs::recursive_directory_iterator(folder))
    utimensat(AT_FDCWD, path.c_str(), times.data(), 0);
}

MachineError broken_tools(const Language& language, std::string_view action,
                          std::string_view said) {
  return MachineError(
      "the tools for {} cannot {} even a tiny correct program; {}, or correct --languages. "
      "They said:\n{}",
      language.name, action, language.install_advice(), said);
}

}  // namespace

std::uint64_t BuildRecipe::checksum() const {
  return hash_bytes(fmt::format("{}\n{}\n{} {} {} {} {}", text, source.language->describe(),
                                limits.time_seconds, limits.memory_mb, limits.output_mb,
                                errors_are_output, build.cpu_seconds));
}

Builder::Builder(BuilderOptions options)
    : options_(std::move(options)),
      languages_(options_.languages_file, options_.chosen_languages),
      cache_(options_.cache_folder) {
  lift_soft_limits();
  require_sandbox(options_.confinement);
  if (needs_open_folders(options_.confinement))
    fs::permissions(open_copies_.emplace().path(), fs::perms::others_exec, fs::perm_options::add);
  options_.private_paths.push_back(cache_.folder());
  for (fs::path& path : options_.private_paths) {
    std::error_code ignored;
    path = fs::canonical(path, ignored);
  }
}

Builder::Tools& Builder::tools_for(const Language& language) {
  const std::lock_guard lock(listing_tools_);
  Tools& tools = tools_[&language];
  if (tools.found.valid()) return tools;
  const ToolSearch search{.patience_seconds = std::max(1.0, options_.build_seconds / 3),
                          .for_other_user = open_copies_.has_value()};
  tools.found = once_wanted([&language, search] { return find_toolchain(language, search); });
  tools.can_build = once_wanted([this, &language] { require_probe_to_build(language); });
  tools.can_run = once_wanted([this, &language] { require_probe_to_run(language); });
  tools.hosts = once_wanted([this, &language] { return build_hosts(language); });
  return tools;
}

BuildRecipe Builder::prepare(const Submission& submission) {
  return prepare(find_program(submission, languages_), {options_.limits});
}

BuildRecipe Builder::prepare(ProgramSource source, const Terms& terms) {
  const Language& language = *source.language;
  BuildRecipe recipe{.source = std::move(source),
                     .limits = language.with_allowance(terms.limits),
                     .toolchain = &tools_for(language).found.get(),
                     .grace = terms.grace,
                     .errors_are_output = terms.errors_are_output};
  if (!terms.time_allowance) recipe.limits.time_seconds = terms.limits.time_seconds;
  if (!terms.memory_allowance) recipe.limits.memory_mb = terms.limits.memory_mb;
  recipe.build = {build_commands(recipe), options_.build_seconds * language.build_time_factor,
                  options_.build_memory_mb};
  recipe.text = fmt::format("gridjudge {}, sandbox {}\n{}", this_build().version,
                            options_.confinement != Confinement::none, recipe.toolchain->identity);
  const auto add = [&](std::string_view part) {
    recipe.text += fmt::format("{}:{}\n", part.size(), part);
  };
  for (const BuildCommand& command : recipe.build.commands)
    std::ranges::for_each(command.words, add);
  for (const SourceFile& file : recipe.source.files) {
    add(file.name);
    add(file.code);
  }
  return recipe;
}

/// The probe gets at least 128 MB, since failing under a tight limit would not show broken tools.
/// A larger limit is kept, because a runtime that cannot reserve so much would fail every program.
BuildRecipe Builder::probe_for(const Language& language) {
  const std::string name = "probe" + language.extensions.at(0);
  return prepare(
      {.language = &language,
       .files = {{name, language.probe}},
       .compiled = {name},
       .main_class = "Probe"},
      {{.time_seconds = 3, .memory_mb = std::max<std::uint64_t>(options_.limits.memory_mb, 128)}});
}

SandboxPlan Builder::plan_for(const BuildRecipe& recipe) const {
  return {.confinement = options_.confinement,
          .visible = recipe.toolchain->visible,
          .hidden = options_.private_paths,
          .search_path = recipe.toolchain->search_path};
}

/// Only we can enter the cache. If the sandbox runs programs as another user, who must be able to
/// reach the build by its path, this returns a copy in a folder that is open to that user.
fs::path Builder::within_reach(const fs::path& built) {
  if (!open_copies_ || built.empty()) return built;
  fs::path copy = *open_copies_ / built.parent_path().filename();
  const std::lock_guard lock(copying_);
  if (fs::exists(copy)) return copy;
  fs::copy(built, copy, fs::copy_options::recursive);
  stop_noting_reads(copy);
  return copy;
}

/// If our other builds and runs may have caused a failure, the build is tried again without them.
void Builder::compile_fairly(const BuildRecipe& recipe, const fs::path& destination) {
  const auto attempt = [&](auto /*turn*/) {
    return Compiler(plan_for(recipe)).compile(recipe.source, recipe.build, destination);
  };
  std::optional<BuildFailure> failure = attempt(gate_.together());
  if (failure && failure->may_be_load) failure = attempt(gate_.alone());
  if (!failure) return;
  if (failure->blame == Blame::machine) throw MachineError("{}", failure->message);
  for (const SourceFile& file : recipe.source.files) {
    if (!file.has_guessed_encoding) continue;
    failure->message += fmt::format(
        "\n{} is not UTF-8, and was read as Korean. If it is not, save it as UTF-8, or have it "
        "graded with --encoding, such as cp932 (Japanese) or gbk (Chinese).",
        file.shown_name());
  }
  throw SubmissionError("{}", failure->message);
}

Program Builder::compile_or_find(const BuildRecipe& recipe) {
  SandboxPlan plan = plan_for(recipe);
  plan.program_folder =
      within_reach(cache_.find_or_build(recipe.text, [&](const fs::path& destination) {
        if (!compile_with_head_start(recipe, destination)) compile_fairly(recipe, destination);
      }));
  const Language& language = *recipe.source.language;
  const Placeholders values = placeholders_for(recipe, plan.visible_program_folder());
  const bool has_data = recipe.source.has_data_files;
  const HashOrder hash_order = hash_order_of(recipe.source);
  const Words seeding = hash_order != HashOrder::unseen ? allow_hash_seed(plan, language) : Words();
  Words run = with_options(recipe.toolchain->run, seeding);
  if (has_data) run = among_copies_of("{folder}", run);
  std::vector<Words> commands(kHashSeeds);
  for (std::size_t at = 0; at < kHashSeeds; ++at)
    commands[at] = fill_in(with_hash_seed(run, kFirstHashSeed + at), values);
  return {.language = &language,
          .dialect = dialect_of_build(plan.program_folder),
          .limits = recipe.limits,
          .grace = recipe.grace,
          .errors_are_output = recipe.errors_are_output,
          .plan = plan,
          .hash_order = hash_order,
          .commands = std::move(commands),
          .warm_plan = once_wanted([=, this, &language, memory_mb = values.memory_mb] {
            // A host with these options serves all seeds, as it is told the seed of each run.
            return with_host(plan, language, has_data ? "" : language.warm_runner, memory_mb,
                             with_hash_seed(seeding, kFirstHashSeed));
          }),
          .warm_order = fill_in({"{folder}", "{source}", "{class}"}, values),
          .hard_coded_file = hard_coded_file(recipe.source.files[0].code),
          .prompts = prompts_in(language, recipe.source.files[0].code),
          .may_send_signals =
              std::ranges::any_of(recipe.source.files, seems_to_send_signals, &SourceFile::code),
          .gate = &gate_};
}

/// This bypasses the cache, since a cached build would show only that the tools once worked.
void Builder::require_probe_to_build(const Language& language) {
  if (language.probe.empty()) return;
  try {
    compile_fairly(probe_for(language), ScratchFolder(cache_.folder()).path());
  } catch (const SubmissionError& error) {
    throw broken_tools(language, "build", error.what());
  }
}

void Builder::require_probe_to_run(const Language& language) {
  if (language.probe_output.empty()) return;
  try {
    const Program probe = compile_or_find(probe_for(language));
    const CaseResult result = Judge(probe).try_case("", language.probe_output);
    if (result.verdict == Verdict::ac) return;
    throw broken_tools(language, "run", trim(result.message + "\n" + result.actual));
  } catch (const SubmissionError&) {
    // A compiler that is too old for the probe may still judge the programs that it can build.
  }
}

Program Builder::build(const BuildRecipe& recipe) {
  const Tools& tools = tools_for(*recipe.source.language);
  try {
    Program program = compile_or_find(recipe);
    tools.can_run.get();
    return program;
  } catch (const SubmissionError&) {
    // A failed build is the submission's fault only if the same tools can build a correct program.
    tools.can_build.get();
    throw;
  }
}

}  // namespace gridjudge
