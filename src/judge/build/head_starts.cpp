// The parts of a Builder that save start-up time. A host is a small program that keeps a runtime or
// a compiler started between uses. A precompiled header spares GCC the parsing of its library.

#include <algorithm>

#include "core/text/characters.hpp"
#include "embedded/hosts.hpp"
#include "judge/build/builder.hpp"
#include "judge/build/placeholders.hpp"
#include "submissions/archives/zip_writer.hpp"

namespace gridjudge {
namespace {

/// Precompiling the header pays for itself after about four builds, but not every build is C++.
constexpr std::size_t kBuildsThatPayForAHeader = 8;
/// Less than a fresh compiler has, so that nothing builds warm that would not build fresh.
constexpr std::uint64_t kWarmCompilerMb = 512;

bool includes(const ProgramSource& source, const std::string& header) {
  return !header.empty() && std::ranges::any_of(source.files, [&](const SourceFile& file) {
    return file.code.find(header) != std::string::npos;
  });
}

/// The JVM loads an agent only from a jar. This jar has just a manifest, which names the class
/// HashOrder in the folder around it.
void write_hash_order_agent(const fs::path& folder) {
  const fs::path jar = folder / "hash-order.jar";
  write_new_file(jar, zip_of({{"META-INF/MANIFEST.MF",
                               "Premain-Class: gridjudge.HashOrder\n"
                               "Can-Retransform-Classes: true\n"
                               "Class-Path: ./\n"}}));
  fs::permissions(jar, fs::status(folder).permissions());
}

}  // namespace

fs::path Builder::build_hosts(const Language& language) try {
  ProgramSource source{.language = &language};
  for (const EmbeddedFile& file : embedded::hosts()) {
    if (extension_of(file.path) != extension_of(language.warm_runner)) continue;
    source.compiled.push_back(fs::path(file.path).filename());
    source.files.push_back({source.compiled.back(), std::string(file.bytes)});
  }
  if (source.files.empty()) return {};
  const BuildRecipe recipe = prepare(std::move(source), {options_.limits});
  return cache_.find_or_build(recipe.text, [&](const fs::path& destination) {
    compile_fairly(recipe, destination);
    if (language.entry == EntryRule::java_class) write_hash_order_agent(destination);
  });
} catch (const std::runtime_error&) {
  return {};  // An older runtime can do without them.
}

Words Builder::allow_hash_seed(SandboxPlan& plan, const Language& language) {
  Words options = language.hash_seed_options;
  if (options.empty()) return {};
  plan.helper_folder = within_reach(tools_for(language).hosts.get());
  if (plan.helper_folder.empty()) return {};
  for (std::string& word : options)
    word = with_each_replaced(word, "{hosts}", plan.visible_helper_folder().native());
  return options;
}

/// A host is a program of the language like any other, and is started by the same command.
std::optional<SandboxPlan> Builder::with_host(SandboxPlan plan, const Language& language,
                                              const std::string& host, std::uint64_t memory_mb,
                                              const Words& options) {
  if (!options_.warm || host.empty()) return std::nullopt;
  const Tools& tools = tools_for(language);
  plan.helper_folder = within_reach(tools.hosts.get());
  if (plan.helper_folder.empty()) return std::nullopt;
  plan.host = fill_in(with_options(tools.found.get().run, joined(language.warm_options, options)),
                      {.folder = plan.visible_helper_folder(),
                       .source = host,
                       .main_class = "gridjudge." + fs::path(host).stem().string(),
                       .memory_mb = memory_mb});
  return plan;
}

/// Returns a folder to put on the include path. GCC uses the precompiled header in it only if that
/// gives the same result as the plain header.
std::optional<fs::path> Builder::precompiled_header(const ProgramSource& source) {
  const Language& language = *source.language;
  const std::string& header = language.precompiled_header;
  BuildRecipe recipe = prepare({.language = &language,
                                .files = {{"all.hpp", fmt::format("#include <{}>\n", header)}},
                                .compiled = {"all.hpp"},
                                .debug_options = source.debug_options},
                               {options_.limits});
  recipe.build.commands.resize(1);
  recipe.build.commands[0].words.emplace_back("-c");
  recipe.text += "precompiled\n";
  // If another thread is making the header, building without it is quicker than waiting.
  const std::unique_lock lock(tools_for(language).precompiling, std::try_to_lock);
  if (!lock || expected_builds_ < kBuildsThatPayForAHeader) return cache_.find(recipe.text);
  return cache_.find_or_build(recipe.text, [&](const fs::path& folder) {
    const fs::path target = folder / (header + ".gch");
    try {
      compile_fairly(recipe, folder);
    } catch (const SubmissionError&) {
      return;  // The empty folder is kept, so that this is not tried for every program.
    }
    create_folders(target.parent_path());
    fs::permissions(target.parent_path(), fs::status(folder).permissions());
    fs::rename(fill_in({"{binary}"}, {.folder = folder})[0], target);
  });
}

bool Builder::compile_with_head_start(const BuildRecipe& recipe, const fs::path& destination) try {
  if (!options_.warm || recipe.build.commands.empty()) return false;
  const Language& language = *recipe.source.language;
  SandboxPlan plan = plan_for(recipe);
  BuildPlan build = recipe.build;
  build.commands.resize(1);
  build.cpu_seconds /= 2;
  const auto compiles = [&](Compiler& compiler) {
    const auto turn = gate_.together();
    return !compiler.compile(recipe.source, build, destination);
  };

  if (includes(recipe.source, language.precompiled_header)) {
    plan.helper_folder = within_reach(precompiled_header(recipe.source).value_or(""));
    Words& words = build.commands[0].words;
    words = joined(words, {"-isystem", plan.visible_helper_folder()});
    Compiler compiler(plan);
    return !plan.helper_folder.empty() && compiles(compiler);
  }
  const auto hosted = with_host(plan, language, language.warm_compiler, kWarmCompilerMb);
  if (!hosted) return false;
  // One compiler serves all threads. Each waits for it about as long as a fresh one would take.
  Tools& tools = tools_for(language);
  const std::unique_lock lock(tools.compiling_warm, std::chrono::milliseconds(700));
  if (!lock) return false;
  if (!tools.warm_compiler) tools.warm_compiler.emplace(*hosted);
  return compiles(*tools.warm_compiler);
} catch (const std::exception&) {
  for (const fs::directory_entry& entry : fs::directory_iterator(destination))
    fs::remove_all(entry);
  return false;
}

}  // namespace gridjudge
