#include <algorithm>

#include <pugixml.hpp>

#include "core/text/characters.hpp"
#include "core/text/display.hpp"
#include "core/text/numbers.hpp"
#include "package/foreign/foreign_package.hpp"
#include "package/metadata.hpp"
#include "package/yaml.hpp"

namespace gridjudge {
namespace {

using XmlNode = pugi::xml_node;

std::string_view attribute_of(XmlNode node, const char* name) {
  return node.attribute(name).value();
}

/// Empty for a tag that promises no one verdict, such as time-limit-exceeded-or-accepted.
std::string_view folder_for_tag(std::string_view tag) {
  if (is_among(tag, {"main", "accepted"})) return "accepted";
  if (is_among(tag, {"wrong-answer", "presentation-error"})) return "wrong_answer";
  if (tag == "time-limit-exceeded") return "time_limit_exceeded";
  if (tag == "memory-limit-exceeded") return "run_time_error";
  if (is_among(tag, {"rejected", "time-limit-exceeded-or-memory-limit-exceeded"}))
    return "rejected";
  return "";
}

class PolygonReader {
 public:
  explicit PolygonReader(const fs::path& folder)
      : folder_(folder), file_(folder / "problem.xml"), text_(read_settings_file(file_)) {
    const pugi::xml_parse_result result =
        document_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result)
      throw UsageError("{}: this is not XML: {}", place_at(result.offset), result.description());
  }

  ForeignPackage read() && {
    const XmlNode problem = child_of(document_, "problem");
    const XmlNode judging = child_of(problem, "judging");
    const XmlNode assets = child_of(problem, "assets");
    const XmlNode names = problem.child("names");
    const XmlNode english = names.find_child_by_attribute("name", "language", "english");
    package_.title = attribute_of(english.empty() ? names.child("name") : english, "value");
    refuse_other_protocols(judging, assets);
    read_files(problem.child("files"));
    read_assets(assets);
    // Any other set, such as the pretests, does not decide the verdict.
    const XmlNode tests = judging.find_child_by_attribute("testset", "name", "tests");
    read_test_set(tests.empty() ? child_of(judging, "testset") : tests);
    return std::move(package_);
  }

 private:
  std::string place_at(std::ptrdiff_t offset) const {
    const std::string_view before =
        std::string_view(text_).substr(0, std::max<std::ptrdiff_t>(offset, 0));
    return fmt::format("{}:{}:{}", file_.string(), std::ranges::count(before, '\n') + 1,
                       before.size() - before.rfind('\n'));
  }
  /// The offset of an element is that of its name, after the bracket.
  std::string place_of(XmlNode node) const { return place_at(node.offset_debug() - 1); }

  [[noreturn]] void reject(XmlNode node, std::string_view found, std::string_view expected) const {
    throw UsageError("{}: found '{}', expected {}", place_of(node), excerpt(found, 60), expected);
  }

  XmlNode child_of(XmlNode parent, const char* name) const {
    const XmlNode child = parent.child(name);
    if (child.empty()) throw UsageError("{}: <{}> is missing here", place_of(parent), name);
    return child;
  }

  std::uint64_t number_in(XmlNode node, std::uint64_t least, std::uint64_t most) const {
    const std::optional number = parse_number<std::uint64_t>(trim(node.child_value()));
    if (!number || *number < least || *number > most)
      reject(node, node.child_value(), fmt::format("a whole number from {} to {}", least, most));
    return *number;
  }

  fs::path path_within(XmlNode node, std::string_view name) const {
    const fs::path path = fs::path(with_each_replaced(name, "\\", "/")).lexically_normal();
    if (!path.has_filename() || path.is_absolute() || *path.begin() == "..")
      reject(node, name, "the path of a file in the package");
    return folder_ / path;
  }

  /// The source of a checker, a validator, a solution or an executable.
  fs::path source_in(XmlNode program) {
    const XmlNode source = child_of(program, "source");
    fs::path path = path_within(source, attribute_of(source, "path"));
    if (const std::string_view type = attribute_of(source, "type"); !type.empty())
      package_.language_tags[path] = type;
    return path;
  }

  void refuse_other_protocols(XmlNode judging, XmlNode assets) const {
    if (const XmlNode interactor = assets.child("interactor"); !interactor.empty())
      refuse_feature(place_of(interactor), "an interactive Polygon problem");
    if (judging.attribute("run-count").as_int(1) > 1)
      refuse_feature(place_of(judging), "a Polygon problem whose programs run twice");
    if (!is_among(attribute_of(judging, "input-file"), {"", "stdin"}) ||
        !is_among(attribute_of(judging, "output-file"), {"", "stdout"}))
      refuse_feature(place_of(judging), "a file for a program's input or output");
  }

  void read_files(XmlNode files) {
    for (const XmlNode file : files.child("resources").children("file")) {
      if (!file.child("assets").find_child_by_attribute("asset", "name", "solution").empty())
        refuse_feature(place_of(file), "a grader, or another file that is added to each solution");
      const std::string_view name = attribute_of(file, "path");
      if (is_among(extension_of(name), {".h", ".hpp", ".hh"}))
        package_.headers.push_back(path_within(file, name));
    }
    for (const XmlNode executable : files.child("executables").children("executable")) {
      const fs::path source = source_in(executable);
      executables_[source.stem()] = source;
    }
  }

  void read_assets(XmlNode assets) {
    const XmlNode checker = child_of(assets, "checker");
    if (!is_among(attribute_of(checker, "type"), {"", "testlib"}))
      refuse_feature(place_of(checker), "a checker of another type than testlib");
    package_.checker = source_in(checker);
    // An old package has one validator, with no list around it.
    for (const XmlNode list : {assets.child("validators"), assets}) {
      for (const XmlNode validator : list.children("validator"))
        package_.validators.push_back(source_in(validator));
    }
    for (const XmlNode solution : assets.child("solutions").children("solution")) {
      const std::string_view tag = attribute_of(solution, "tag");
      const std::string_view folder = folder_for_tag(tag);
      if (!folder.empty())
        package_.solutions.push_back({source_in(solution), folder, tag == "main"});
    }
  }

  /// Fills the number into a pattern such as tests/%02d.
  fs::path path_of_test(XmlNode pattern, std::size_t number) const {
    const std::string_view text = trim(pattern.child_value());
    const std::size_t start = text.find('%');
    const std::size_t end = text.find('d', start);
    const std::optional width =
        end == text.npos
            ? std::nullopt
            : parse_number<std::uint8_t>("0" + std::string(text, start + 1, end - start - 1));
    if (!width) reject(pattern, text, "a pattern such as tests/%02d");
    return path_within(pattern, fmt::format("{}{:0>{}}{}", text.substr(0, start), number,
                                            std::max<int>(*width, 1), text.substr(end + 1)));
  }

  /// Nothing for a manual test, and for a generator that writes its tests to files of its own.
  std::optional<GeneratorCall> call_of(XmlNode test) const {
    const std::string command = single_spaced(attribute_of(test, "cmd"));
    if (command.empty() || !attribute_of(test, "from-file").empty()) return std::nullopt;
    const Words words = parted_by(command, ' ');
    auto program = executables_.find(words[0]);
    if (program == executables_.end()) program = executables_.find(fs::path(words[0]).stem());
    if (program == executables_.end()) reject(test, words[0], "the name of an <executable>");
    return GeneratorCall{program->second, {words.begin() + 1, words.end()}};
  }

  void read_test(XmlNode test, const fs::path& input, const fs::path& answer, std::string name) {
    const std::optional<GeneratorCall> call = call_of(test);
    if (call && std::ranges::count(package_.generators, *call) == 0)
      package_.generators.push_back(*call);
    const bool is_stored = fs::exists(input);
    if (!is_stored && !call) {
      if (attribute_of(test, "from-file").empty()) throw_file_error("open", input, ENOENT);
      package_.why_no_dataset = fmt::format(
          "{}: gridjudge does not run a generator that writes several tests; give the full package",
          place_of(test));
      return;
    }
    package_.cases.push_back({std::move(name), test.attribute("sample").as_bool(),
                              is_stored ? input : "", fs::exists(answer) ? answer : "",
                              is_stored ? std::nullopt : call});
  }

  void read_test_set(XmlNode set) {
    constexpr std::size_t kMostTests = 10'000;
    const auto most_ms = static_cast<std::uint64_t>(1000 * kMostSeconds);
    const auto most_bytes = static_cast<std::uint64_t>(kMostMegabytes) * kMiB;
    package_.time_seconds =
        static_cast<double>(number_in(child_of(set, "time-limit"), 1, most_ms)) / 1000;
    package_.memory_mb = number_in(child_of(set, "memory-limit"), kMiB, most_bytes) / kMiB;

    const auto tests = set.child("tests").children("test");
    const auto count = static_cast<std::size_t>(std::distance(tests.begin(), tests.end()));
    if (count > kMostTests) refuse_feature(place_of(set), "more than 10,000 tests");
    const XmlNode stated = set.child("test-count");
    if (!stated.empty() && number_in(stated, 0, kMostTests) != count)
      reject(stated, stated.child_value(), fmt::format("{}, the count of <test>s", count));
    const XmlNode answers = set.child("answer-path-pattern");
    std::size_t number = 0;
    for (const XmlNode test : tests) {
      const fs::path input = path_of_test(child_of(set, "input-path-pattern"), ++number);
      // The format orders cases by their names, so all numbers get one width.
      read_test(
          test, input, answers.empty() ? "" : path_of_test(answers, number),
          fmt::format("{:0{}}", number, std::max<std::size_t>(2, std::to_string(count).size())));
    }
    const XmlNode scored =
        set.find_node([](XmlNode node) { return node.attribute("points").as_double() != 0; });
    if (scored.empty()) return;
    package_.why_no_dataset = fmt::format(
        "{}: gridjudge does not score Polygon's points; `gridjudge suite` makes a dataset without",
        place_of(scored));
  }

  fs::path folder_;
  fs::path file_;
  std::string text_;
  pugi::xml_document document_;
  std::map<std::string, fs::path> executables_;
  ForeignPackage package_{.origin = Origin::polygon, .folder = folder_};
};

}  // namespace

bool looks_like_polygon(const fs::path& folder) {
  const auto has = [&](const char* name) { return fs::exists(folder / name); };
  return has("problem.xml") && (has("files") || has("solutions") || has("tests"));
}

ForeignPackage read_polygon(const fs::path& folder) { return PolygonReader(folder).read(); }

}  // namespace gridjudge
