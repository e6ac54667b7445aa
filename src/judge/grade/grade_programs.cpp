#include "judge/grade/grade_programs.hpp"

#include <algorithm>
#include <bit>

#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include "core/system/parallel.hpp"
#include "core/system/stopwatch.hpp"
#include "core/text/display.hpp"
#include "source/author_names.hpp"
#include "source/fingerprint.hpp"

namespace gridjudge {
namespace {

std::uint64_t checksum_of_source(const ProgramSource& source) {
  std::uint64_t sum = 0;
  for (const SourceFile& file : source.files)
    sum += hash_bytes(file.shown_name() + '\0' + file.code);
  return sum;
}

/// Grades one submission. Its cases are a queue, which threads join when they run out of
/// submissions; so a large class costs one sandbox a program, and a small one uses every core.
class ProgramGrader {
 public:
  /// `counted` is how many of its cases an earlier attempt has already added to `progress`.
  ProgramGrader(const Submission& submission, const CaseList& cases, const ProgramGrading& job,
                Progress& progress, std::size_t counted = 0)
      : job_(job),
        cases_(cases),
        progress_(progress),
        submission_(submission),
        card_(submission, cases_, job_.keep_failures),
        counted_(counted) {
    attempt([&] { recipe_ = std::make_shared<BuildRecipe>(job_.prepare(submission_)); });
  }

  /// Null if no program was found.
  const Language* language() const { return recipe_ ? recipe_->source.language : nullptr; }

  SubmissionResult grade() && {
    stopwatch_ = {};
    if (recipe_) build_and_run(*recipe_);
    if (warm_passes_are_void_) {
      ProgramGrading again = job_;
      again.starts = Starts::fresh;
      return ProgramGrader(submission_, cases_, again, progress_, counted_).grade();
    }
    if (error_) card_.enter_error(error_->verdict, error_->message);
    progress_.advance(cases_.size() - counted_);
    SubmissionResult result = std::move(card_).close();
    if (!recipe_) return result;

    result.language = recipe_->source.language->name;
    result.limits = recipe_->limits;
    result.left_out = recipe_->source.left_out;
    result.code_checksum = fingerprint_of(recipe_->source);
    result.source_checksum = checksum_of_source(recipe_->source);
    // Equal programs share builds and journal entries, whatever their files are called. So the
    // author's own file names are put back into the messages only now.
    restore_names(result.message, recipe_->source);
    if (job_.keep_failures && !error_) result.recipe = recipe_;
    for (auto* failure : {&result.first_failure, &result.failed_sample}) {
      if (*failure) restore_names((*failure)->message, recipe_->source);
    }
    return result;
  }

 private:
  /// Does `step`, and makes any error in it the submission's verdict. True if there was none.
  template <class Step>
  bool attempt(const Step& step) {
    const auto note = [&](Verdict verdict, const std::exception& error) {
      const std::lock_guard lock(noting_);
      if (!error_) error_ = {.verdict = verdict, .message = to_valid_utf8(error.what())};
    };
    try {
      step();
      return true;
    } catch (const SubmissionError& error) {
      note(Verdict::ce, error);
    } catch (const std::exception& error) {
      note(Verdict::ie, error);
    }
    return false;
  }

  std::uint64_t key_of(std::size_t index) const { return checksum_ + cases_.checksum(index); }

  std::optional<CaseResult> recall(std::uint64_t key) const {
    return job_.journal != nullptr ? job_.journal->find(key) : std::nullopt;
  }
  void record(std::uint64_t key, const CaseResult& result) const {
    if (job_.journal != nullptr) job_.journal->record(key, result);
  }

  void build_and_run(const BuildRecipe& recipe) {
    checksum_ = recipe.checksum() + std::bit_cast<std::uint64_t>(job_.total_seconds.value_or(0));
    error_ = recall(checksum_);
    if (error_) return;
    bool has_work = false;
    for (std::size_t index = 0; index < cases_.size(); ++index) {
      if (job_.leaves_out && job_.leaves_out(index)) card_.skip(index);
      if (!card_.is_open(index)) continue;
      std::optional<CaseResult> earlier = recall(key_of(index));
      has_work |= !earlier;
      if (earlier) finish(index, std::move(*earlier));
    }
    if (!has_work) return;
    std::optional<Program> program;
    if (attempt([&] { program = job_.builder.build(recipe); })) {
      run_samples_then_rest(*program);
      warm_passes_are_void_ = program->record->differs_when_warm && !warm_passes_.empty();
      if (warm_passes_are_void_) return;
      for (const auto& [index, pass] : warm_passes_) record(key_of(index), pass);
    } else if (error_->verdict == Verdict::ce) {
      record(checksum_, *error_);
    }
  }

  CaseResult judge_case(Judge& judge, std::size_t index) const try {
    if (cases_.is_invalid(index)) return {Verdict::ac};
    const std::string input = cases_.input(index);
    const CaseMarking& marking = cases_.marking().of(index);
    CaseResult outcome = judge.try_case(input, cases_.answer(index), marking);
    const std::optional<std::string_view> other = cases_.other_answer(index);
    if (outcome.verdict != Verdict::wa || !other) return outcome;
    CaseResult by_other = judge.try_case(input, *other, marking);
    return by_other.verdict == Verdict::ac ? by_other : outcome;
  } catch (const MachineError& error) {
    throw MachineError("case {}: {}", cases_.name(index), error.what());
  }

  CaseResult judge_in_time(Judge& judge, std::size_t index) {
    if (!job_.total_seconds) return judge_case(judge, index);
    const auto seconds_left = [&] { return *job_.total_seconds - stopwatch_.wall_seconds(); };
    std::unique_lock lock(noting_);
    const bool is_too_slow = has_timed_out_;
    const std::size_t sharers = is_too_slow ? cases_.size() - finished_ : 1;
    lock.unlock();
    judge.set_deadline(seconds_left() / static_cast<double>(sharers));
    CaseResult outcome = judge_case(judge, index);
    if (is_too_slow || outcome.verdict != Verdict::tle || seconds_left() > 0) return outcome;
    throw MachineError("its cases take more than {:g} s here; raise --total-time",
                       *job_.total_seconds);
  }

  std::optional<std::size_t> claim_case(bool of_samples) {
    const std::lock_guard lock(noting_);
    while (!error_ && next_ < cases_.size()) {
      const std::size_t index = next_++;
      if (card_.is_open(index) && cases_.is_sample(index) == of_samples) return index;
    }
    return std::nullopt;
  }

  /// Its author sees what a program prints on a sample. No sandbox keeps two runs from sensing each
  /// other, so the samples are over before the program gets any hidden input that it could pass on.
  void run_samples_then_rest(const Program& program) {
    std::vector<std::optional<Judge>> judges(tbb::this_task_arena::max_concurrency());
    for (const bool of_samples : {true, false}) {
      next_ = 0;
      for_each_in_parallel(judges.size(), [&](std::size_t at) {
        if (!judges[at]) judges[at].emplace(program, job_.starts);
        run_cases(*judges[at], of_samples);
      });
    }
  }

  void run_cases(Judge& judge, bool of_samples) {
    while (const std::optional<std::size_t> index = claim_case(of_samples)) {
      if (tbb::is_current_task_group_canceling()) return;
      CaseResult outcome;
      if (!attempt([&] { outcome = judge_in_time(judge, *index); })) return;
      if (!cases_.is_sample(*index)) outcome.output = {};
      if (outcome.usage.warm == 0) record(key_of(*index), outcome);
      const std::lock_guard lock(noting_);
      if (outcome.usage.warm > 0) warm_passes_.emplace_back(*index, outcome);
      finish(*index, std::move(outcome));
      if (++runs_ > counted_) progress_.advance(runs_ - std::exchange(counted_, runs_));
    }
  }

  void finish(std::size_t index, CaseResult outcome) {
    ++finished_;
    has_timed_out_ |= outcome.verdict == Verdict::tle;
    if (job_.stops_after && job_.stops_after(index, outcome)) card_.skip_after(index);
    card_.result.usage.resize(cases_.size());
    card_.result.usage[index] = outcome.usage;
    card_.enter(index, std::move(outcome));
  }

  const ProgramGrading& job_;
  const CaseList& cases_;
  Progress& progress_;
  const Submission& submission_;
  std::shared_ptr<const BuildRecipe> recipe_;
  Scorecard card_;
  std::size_t counted_;
  std::uint64_t checksum_ = 0;
  std::size_t next_ = 0;
  std::size_t runs_ = 0;
  std::size_t finished_ = 0;
  bool has_timed_out_ = false;
  Stopwatch stopwatch_;
  /// Passes of warm runs enter the journal only at the end. If a fresh run differs from a warm one
  /// before then, they are all void and the submission is graded again with fresh runs.
  std::vector<std::pair<std::size_t, CaseResult>> warm_passes_;
  bool warm_passes_are_void_ = false;
  std::mutex noting_;
  std::optional<CaseResult> error_;
};

/// Grades submissions in their order, with one exception. The first program of a language prepares
/// any head start that later ones build with, such as a precompiled header. Until it is graded, its
/// language is put off in favour of others.
class GradingQueue {
 public:
  using MakeGrader = std::function<std::unique_ptr<ProgramGrader>(std::size_t)>;

  GradingQueue(std::size_t count, MakeGrader make_grader)
      : results(count), make_grader_(std::move(make_grader)) {}

  /// Call it once for each submission, from any threads.
  void grade_next() {
    const auto [index, grader] = take();
    const Language* const language = grader->language();
    results[index] = std::move(*grader).grade();
    const std::lock_guard lock(mutex_);
    has_graded_[language] = true;
  }

  std::vector<SubmissionResult> results;

 private:
  using Entry = std::pair<std::size_t, std::unique_ptr<ProgramGrader>>;
  /// Each of them keeps its sources in memory.
  static constexpr std::size_t kMostPutOff = 64;

  Entry take() {
    std::unique_lock lock(mutex_);
    while (next_ < results.size() && put_off_.size() < kMostPutOff) {
      const std::size_t index = next_++;
      lock.unlock();
      Entry entry(index, make_grader_(index));
      lock.lock();
      const auto [known, is_first] = has_graded_.emplace(entry.second->language(), false);
      if (is_first || known->second) return entry;
      put_off_.push_back(std::move(entry));
    }
    // There are as many calls as submissions, and no other call holds more than one, so one is
    // left.
    Entry entry = std::move(put_off_.front());
    put_off_.pop_front();
    return entry;
  }

  MakeGrader make_grader_;
  std::mutex mutex_;
  std::size_t next_ = 0;
  std::deque<Entry> put_off_;
  std::map<const Language*, bool> has_graded_;
};

}  // namespace

SubmissionResult grade_program(const Submission& submission, const CaseList& cases,
                               const ProgramGrading& grading, Progress& progress) {
  return ProgramGrader(submission, cases, grading, progress).grade();
}

std::vector<SubmissionResult> grade_programs(std::span<const Submission> submissions,
                                             const CaseList& cases, const ProgramGrading& grading) {
  grading.builder.expect_builds(submissions.size());
  Progress progress("Grading cases", submissions.size() * cases.size());
  GradingQueue queue(submissions.size(), [&](std::size_t index) {
    return std::make_unique<ProgramGrader>(submissions[index], cases, grading, progress);
  });
  for_each_in_parallel(submissions.size(), [&](std::size_t /*call*/) { queue.grade_next(); });
  return std::move(queue.results);
}

}  // namespace gridjudge
