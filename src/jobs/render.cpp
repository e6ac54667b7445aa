#include <algorithm>
#include <set>

#include "core/text/display.hpp"
#include "jobs/jobs.hpp"
#include "report/html/report_page.hpp"
#include "report/json/report_json.hpp"
#include "submissions/archives/zip_writer.hpp"

namespace gridjudge::jobs {
namespace {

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
    write_renderings(files_, request_.force);
    for (const Rendering& file : files_) result_.files.push_back(file.path);
    return std::move(result_);
  }

 private:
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
    files_.push_back({request_.out, std::move(filled.text), true});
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
      if (is_gradescope) {
        texts[names.take(submission.name) + "/results.json"] =
            gradescope_results(feedback, request_.visibility);
      } else {
        texts[page_name(submission, names)] = feedback_page(feedback);
      }
    }
    if (is_one_file) {
      files_.push_back({request_.out, is_gradescope ? texts.begin()->second : zip_of(texts)});
      return;
    }
    for (auto& [name, text] : texts) files_.push_back({request_.out / name, std::move(text)});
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
    if (request_.format == "html")
      std::visit([&](const auto& each) { warn_of_seed(each); }, report_.result);
  }

  template <class Result>
  void warn_of_seed(const Result& shown) {
    if constexpr (requires { shown.dataset.seed; }) {
      std::string warning = warning_of_private_seed(shown.dataset.seed, "the page");
      if (warning.empty()) return;
      if (report_.kind() == "grade") warning += "; for students, use --format feedback";
      result_.warnings.push_back(std::move(warning));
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
