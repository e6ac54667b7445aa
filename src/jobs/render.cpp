#include <algorithm>
#include <set>

#include "core/files/own_file.hpp"
#include "core/text/display.hpp"
#include "jobs/jobs.hpp"
#include "report/html/report_page.hpp"
#include "report/json/report_json.hpp"
#include "submissions/archives/zip_writer.hpp"

namespace gridjudge::jobs {
namespace {

constexpr const char* kResultsName = "results.json";

/// Makes users' names into plain file names that differ.
class FileNames {
 public:
  std::string take(std::string_view name) {
    constexpr std::size_t kLongestName = 200;  // In bytes, with room for a suffix.
    std::string plain = printable(name);
    if (plain.size() > kLongestName) plain = excerpt(plain, kLongestName / 4);
    std::ranges::replace(plain, '/', '_');
    if (plain.empty() || plain.front() == '.') plain.insert(0, "_");
    std::string unique = plain;
    for (int copy = 2; !taken_.insert(unique).second; ++copy)
      unique = fmt::format("{}-{}", plain, copy);
    return unique;
  }

 private:
  std::set<std::string> taken_;
};

/// Moodle finds a page's student by the second of the parts between underscores.
std::string page_name(const SubmissionResult& submission, FileNames& names) {
  const bool is_moodles = !submission.student_id.empty() &&
                          (submission.name.find("_assignsubmission_") != std::string::npos ||
                           submission.name == submission.student + '_' + submission.student_id);
  if (!is_moodles) return names.take(submission.name) + ".html";
  std::string student = submission.student;
  std::ranges::replace(student, '_', ' ');
  return fmt::format("{}_{}_assignsubmission_file_feedback.html", names.take(student),
                     FileNames().take(submission.student_id));
}

struct Rendering {
  fs::path path;
  std::string text;
  std::string student;  ///< In a folder with a file for each student: whom this one is for.
};

/// The files that earlier calls wrote into `folder` for the students of `files`, under other names.
/// A hand-in that replaces another need not have its name, and the old page must not be sent out.
std::vector<fs::path> outdated_files(const fs::path& folder, const std::vector<Rendering>& files) {
  std::set<std::string_view> students;
  std::set<fs::path> paths;
  for (const Rendering& file : files) {
    if (!file.student.empty()) students.insert(file.student);
    paths.insert(file.path);
  }
  std::vector<fs::path> outdated;
  std::error_code ignored;
  if (students.empty()) return outdated;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const fs::path path = entry.is_directory() ? entry.path() / kResultsName : entry.path();
    const std::optional<OwnFile> own = paths.contains(path) ? std::nullopt : own_file_at(path);
    if (own && students.contains(own->label)) outdated.push_back(path);
  }
  return outdated;
}

class Renderer {
 public:
  explicit Renderer(const RenderRequest& request)
      : request_(request), report_(read_report(request.report)) {}

  RenderResult render() && {
    std::error_code ignored;
    if (fs::equivalent(request_.report, request_.out, ignored))
      throw UsageError("{}: this is the report itself; choose another --out",
                       request_.out.string());
    const std::string& format = request_.format;
    if (format == "canvas" || format == "moodle") {
      for_gradebook();
    } else if (format == "feedback" || format == "gradescope") {
      for_students();
    } else {
      as_one_file();
    }
    write_files();
    return std::move(result_);
  }

 private:
  /// Writes them all, or none if that would cost somebody's work.
  void write_files() {
    const std::vector<fs::path> outdated = outdated_files(request_.out, files_);
    for (const Rendering& file : files_) require_replaceable(file.path, request_.force);
    for (const fs::path& path : outdated) require_replaceable(path, request_.force);
    for (const auto& [path, text, student] : files_) {
      write_own_file(path, text, student);
      result_.files.push_back(path);
    }
    for (const fs::path& path : outdated) {
      remove_own_file(path);
      if (fs::is_empty(path.parent_path())) fs::remove(path.parent_path());
    }
  }

  const GradeResult& grade() const {
    if (const auto* grade = std::get_if<GradeResult>(&report_.result)) return *grade;
    throw UsageError(
        "{}: {}", request_.report.string(),
        wrong_kind(report_.kind(), "grade for scores and --format " + request_.format));
  }

  void for_gradebook() {
    FilledRoster filled = fill_roster(grade(), request_.scoring, request_.roster);
    result_.summary = fmt::format("{} in '{}'", counted(filled.scores, "new score"), filled.column);
    result_.warnings = std::move(filled.warnings);
    files_.push_back({request_.out, std::move(filled.text)});
  }

  void for_students() {
    const bool is_gradescope = request_.format == "gradescope";
    const bool is_one_file =
        extension_of(request_.out.native()) == (is_gradescope ? ".json" : ".zip");
    const Scorer scorer(grade(), request_.scoring);
    if (is_gradescope) require_fit_for_gradescope(is_one_file, scorer);
    result_.warnings = scorer.warnings();
    FileNames names;
    FileTexts texts;
    for (const GradedSubmission& submission : grade().submissions) {
      const Feedback feedback = feedback_for(submission, grade(), scorer, request_.feedback);
      const fs::path name = is_gradescope ? fs::path(names.take(submission.name)) / kResultsName
                                          : fs::path(page_name(submission, names));
      std::string text = is_gradescope ? gradescope_results(feedback, request_.visibility)
                                       : feedback_page(feedback);
      if (is_one_file) {
        texts[name] = std::move(text);
      } else {
        const std::string& student =
            submission.student_id.empty() ? submission.name : submission.student_id;
        files_.push_back({request_.out / name, std::move(text), request_.format + ' ' + student});
      }
    }
    if (is_one_file)
      files_.push_back({request_.out, is_gradescope ? texts.begin()->second : zip_of(texts)});
  }

  void require_fit_for_gradescope(bool is_one_file, const Scorer& scorer) const {
    if (is_one_file && grade().submissions.size() != 1) {
      throw UsageError(
          "the report has {}, and each needs its own file; give --out a folder, or, if they are "
          "one student's files, grade with --one-student",
          counted(grade().submissions.size(), "submission"));
    }
    if (!scorer.can_give_points()) {
      throw UsageError(
          "the problem's scores have no maximum or are better when lower, so they are no points; "
          "use --format csv, or another --scoring");
    }
  }

  void as_one_file() {
    // A page gets passed around, and with the seed its readers could make every hidden case.
    std::visit(
        [](auto& result) {
          if constexpr (requires { result.dataset; }) result.dataset.seed.clear();
        },
        report_.result);
    const bool is_scored =
        request_.scoring.any() || (request_.format == "csv" && report_.kind() == "grade");
    if (is_scored) result_.warnings = Scorer(grade(), request_.scoring).warnings();
    try {
      files_.push_back(
          {request_.out, request_.format == "html"  ? report_page(report_, request_.scoring)
                         : request_.format == "csv" ? report_csv(report_, request_.scoring)
                                                    : report_junit(report_)});
    } catch (const UsageError& error) {
      throw UsageError("{}: {}", request_.report.string(), error.what());
    }
  }

  const RenderRequest& request_;
  Report report_;
  std::vector<Rendering> files_;
  RenderResult result_;
};

}  // namespace

RenderResult render(const RenderRequest& request) { return Renderer(request).render(); }

}  // namespace gridjudge::jobs
