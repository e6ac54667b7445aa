#include "source/includes.hpp"

#include <map>

#include "core/text/characters.hpp"

namespace gridjudge {
namespace {

/// The `"a.h"` or `<a.h>` of an #include. Empty for any other line.
std::string_view included_by(std::string_view line) {
  for (const std::string_view start : {"#", "include"}) {
    line = trim(line);
    if (!line.starts_with(start)) return "";
    line.remove_prefix(start.size());
  }
  line = trim(line);
  if (!line.starts_with('"') && !line.starts_with('<')) return "";
  const std::size_t end = line.find(line[0] == '<' ? '>' : '"', 1);
  return end == line.npos ? "" : line.substr(0, end + 1);
}

class IncludeFinder {
 public:
  explicit IncludeFinder(const std::vector<SourceFile>& files) {
    for (const SourceFile& file : files) by_key_.emplace(key_of(file.name), file.name);
  }

  /// The name of the one file that fits best, or nothing.
  std::string find(const std::string& user, std::string_view included) const {
    std::string path(included.substr(1, included.size() - 2));
    std::ranges::replace(path, '\\', '/');
    const std::string beside = (fs::path(folder_part(user)) / path).lexically_normal();
    std::string best;
    int best_fit = 0;
    for (auto [item, end] = by_key_.equal_range(key_of(path)); item != end; ++item) {
      const std::string& name = item->second;
      if (name == user) continue;
      const int fit = included[0] == '<' ? static_cast<int>(is_on_include_path(name, path))
                                         : fit_of(name, path, beside);
      if (fit >= best_fit) best = fit > best_fit ? name : "";
      best_fit = std::max(best_fit, fit);
    }
    return best;
  }

 private:
  static std::string key_of(std::string_view name) {
    return in_lower_case(without_copy_number(file_part(name)));
  }

  static bool is_on_include_path(const std::string& name, const std::string& path) {
    return ("/" + name).ends_with("/include/" + path);
  }

  static int fit_of(const std::string& name, const std::string& path, const std::string& beside) {
    if (name == beside) return 4;
    // These names mean the C library's headers, even if the student has a Math.h or a String.h.
    if (is_among(path, {"math.h", "memory.h", "string.h", "time.h"})) {
      return static_cast<int>(is_on_include_path(name, path));
    }
    if (in_lower_case(name) == in_lower_case(beside)) return 3;
    return in_lower_case("/" + name).ends_with(in_lower_case("/" + path)) ? 2 : 1;
  }

  std::multimap<std::string, std::string> by_key_;
};

}  // namespace

Words includes_of(const SourceFile& file) {
  Words includes;
  for (std::string_view rest = file.code; !rest.empty();) {
    const std::string_view included = included_by(take_line(rest));
    if (!included.empty()) includes.emplace_back(included);
  }
  return includes;
}

void redirect_includes(SourceFile& file,
                       const std::function<std::string(std::string_view)>& target_of) {
  std::string mended;
  const char* copied = file.code.data();
  for (std::string_view rest = file.code; !rest.empty();) {
    const std::string_view included = included_by(take_line(rest));
    const std::string name = included.empty() ? "" : target_of(included);
    if (name.empty()) continue;
    const fs::path path =
        fs::path("/" + name).lexically_relative("/" + std::string(folder_part(file.name)));
    mended.append(copied, included.data()).append('"' + path.string() + '"');
    copied = included.data() + included.size();
  }
  file.code = mended.append(file.code, copied - file.code.data());
}

NameSet mend_includes(std::vector<SourceFile>& files) {
  const IncludeFinder finder(files);
  NameSet found;
  for (SourceFile& file : files) {
    redirect_includes(file, [&](std::string_view included) {
      std::string name = finder.find(file.name, included);
      if (!name.empty()) found.insert(name);
      return name;
    });
  }
  return found;
}

}  // namespace gridjudge
