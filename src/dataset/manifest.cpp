#include "dataset/manifest.hpp"

#include "core/files/file.hpp"
#include "core/json/form.hpp"
#include "core/system/machine.hpp"
#include "dataset/case_files.hpp"

namespace gridjudge {

constexpr std::string_view kManifestKind = "dataset";

void fields_of(JsonForm& form, Checksums& checksums) {
  form.hash("inputs", checksums.inputs);
  form.hash("answers", checksums.answers);
}

void fields_of(JsonForm& form, Bookmark& mark) {
  form.field("cases", mark.cases);
  form.field("input_bytes", mark.input_bytes);
  form.field("input_lines", mark.input_lines);
  form.field("answer_bytes", mark.answer_bytes);
  form.field("checksums", mark.checksums);
}

void fields_of(JsonForm& form, Manifest& manifest) {
  form.derived("format_version", Manifest::kFormatVersion);
  form.derived("kind", json::value(kManifestKind));
  form.derived("tool", json::object{{"name", "gridjudge"}, {"version", this_build().version}});
  form.field("problem", manifest.problem);
  form.field("layout", manifest.layout);
  if (form.is_there("seed", manifest.seed)) form.seed("seed", *manifest.seed);
  form.field("profile", manifest.recipe.profile);
  form.if_any("answer", manifest.recipe.answer);
  if (auto& sizes = manifest.recipe.sizes; form.is_there("sizes", !sizes.empty())) {
    if (const auto field = form.coded("sizes", json::object(sizes.begin(), sizes.end()))) {
      for (const auto& [name, size] : field->members()) sizes[name] = size.integer();
    }
  }
  form.field("count", manifest.count);
  form.field("checksums", manifest.checksums);
  form.if_any("names", manifest.names);
  form.if_any("package", manifest.package);
  form.if_any("index", manifest.index);
}

std::string to_text(const Manifest& manifest) { return pretty_json(JsonForm::write(manifest)); }

std::optional<Manifest> read_manifest(const fs::path& folder) try {
  const fs::path path = folder / Manifest::kFileName;
  if (!fs::exists(path)) return std::nullopt;
  refuse_special_file(path);
  const json::value value = read_json_file(path, 16 * kMiB);
  const JsonField root(value, path);
  // Other tools have manifests too.
  if (!root.has("kind") || root["kind"].value() != json::value(kManifestKind)) return std::nullopt;
  if (root["format_version"].integer() > Manifest::kFormatVersion) {
    root["format_version"].reject("an earlier version; upgrade gridjudge to read this dataset");
  }
  Manifest manifest;
  JsonForm::read(root, manifest);
  return manifest;
} catch (const UsageError& damage) {
  throw UsageError("{}\nWithout the manifest, the cases can still be read with --problem.",
                   damage.what());
}

}  // namespace gridjudge
