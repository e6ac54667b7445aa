#include "report/account/advice.hpp"

#include "core/text/characters.hpp"
#include "source/lexemes.hpp"

namespace gridjudge {
namespace {

struct CrashAdvice {
  Words signs;  ///< What a runtime or a sanitizer says of such a crash.
  const char* step;
};

/// The first that fits counts.
const std::vector<CrashAdvice>& crash_advice() {
  static const std::vector<CrashAdvice> advice{
      {{"RecursionError", "StackOverflow", "stack overflow", "call stack size"},
       "A function calls itself too deeply. Check that it always reaches the case in which it "
       "stops. If it does, write it as a loop."},
      {{"EOFError", "invalid literal", "could not convert", "to unpack", "NoSuchElement",
        "InputMismatch", "NumberFormat"},
       "The program may read the input in another way than the statement lays it out. Check which "
       "values share a line, and how many lines there are."},
      {{"IndexError", "OutOfBounds", "out of range", "out of bounds", "index is", "of an array"},
       "Print the index and the length just before that line. The last valid index is the length "
       "minus 1, and an array must have room for the largest input that the statement allows."},
      {{"ZeroDivision", "by zero", "SIGFPE"},
       "Find out when the number after the / or % is 0, and treat that case apart."},
      {{"KeyError", "NoneType", "NullPointer", "null pointer", "empty", "not in list"},
       "The program uses something that is not there. Test that it exists before you use it."},
      {{"NameError", "UnboundLocal", "AttributeError", "ReferenceError"},
       "Check how that name is spelt, and that it gets a value before that line on every path."},
      {{"TypeError", "ValueError", "ClassCast"},
       "Print the values that the line uses, and their types. A text such as \"3\" is no number."}};
  return advice;
}

/// The runs with the program's verdict that the reader gets to see.
std::vector<const CaseResult*> shown_runs(const SubmissionResult& result, const Insight& insight) {
  std::vector<const CaseResult*> runs;
  if (insight.explanation) runs.push_back(&insight.explanation->counterexample.result);
  for (const auto* failure : {&result.failed_sample, &result.first_failure}) {
    if (*failure && !(*failure)->input.empty()) runs.push_back(&**failure);
  }
  std::erase_if(runs, [&](const CaseResult* run) { return run->verdict != result.verdict; });
  return runs;
}

bool lacks_program(const SubmissionResult& result) {
  return result.verdict == Verdict::ce && result.language.empty();
}

constexpr const char* kTestEdges =
    "Test the edges of the statement yourself: the smallest input, the largest, and equal values.";

Words steps_for_wrong_answer(bool is_shown) {
  if (!is_shown) {
    return {"Read the statement again, and look for a rule that the samples never use.", kTestEdges,
            "Check that no number can grow too large for its type."};
  }
  return {"Work out the answer to the input that is shown by hand, step by step.",
          "Run the program on that input, and print its variables on the way. Look for the first "
          "step at which they differ from yours."};
}

Words steps_for_timeout(const Insight& insight) {
  constexpr const char* kSaveWork =
      "Look for work that is done again and again, such as a search or a copy of a whole list "
      "inside a loop. Keep its result, or use a set, a map or sorting.";
  if (insight.growth) {
    return {kSaveWork,
            "Read the input and print the output in large pieces, and not a value at a time."};
  }
  if (insight.busy_line)
    return {
        "Follow the loop by hand, or the function that calls itself. Each round must bring it "
        "closer to its end.",
        "If it does end, it takes too many rounds, so look for a shorter way."};
  return {
      "Look for a loop that may never end, such as one that waits for more input than there is.",
      "Time the program on the largest input that the statement allows.", kSaveWork};
}

Words steps_for_crash(const Insight& insight, const std::vector<const CaseResult*>& runs) {
  std::string said;
  for (const Location& location : insight.locations) said += location.message + '\n';
  if (said.empty() && !runs.empty()) said = runs[0]->message;
  Words steps;
  if (!runs.empty())
    steps.emplace_back("Run the program on the input that is shown, to see it crash.");
  for (const auto& [signs, step] : crash_advice()) {
    if (mentions_any(said, signs)) return joined(steps, {step});
  }
  return joined(steps,
                {"Look for an index outside an array, an array that is too small for the "
                 "largest input, a division by 0, or a function that calls itself too deeply.",
                 kTestEdges});
}

}  // namespace

std::string_view meaning_of(Verdict verdict) {
  constexpr std::array<std::string_view, kVerdictNames.size()> kMeanings{"Accepted",
                                                                         "Wrong answer",
                                                                         "Time limit exceeded",
                                                                         "Memory limit exceeded",
                                                                         "Output limit exceeded",
                                                                         "Runtime error",
                                                                         "Compile error",
                                                                         "Internal error",
                                                                         "Not run"};
  return kMeanings.at(static_cast<std::size_t>(verdict));
}

std::string_view meaning_of(const SubmissionResult& result) {
  return lacks_program(result) ? "No program to run" : meaning_of(result.verdict);
}

std::string what_happened(const SubmissionResult& result) {
  if (lacks_program(result)) return "The files do not hold one program that can be run here.";
  const auto limit = [&](auto Limits::*measure, std::string_view unit) {
    return result.limits ? fmt::format(" The limit is {} {} a case.", *result.limits.*measure, unit)
                         : "";
  };
  switch (result.verdict) {
    case Verdict::wa:
      return result.message.empty() ? "The output is not the right answer."
                                    : "The answers could not be read.";
    case Verdict::tle:
      return "The program needed more time than it may use." + limit(&Limits::time_seconds, "s");
    case Verdict::mle:
      return "The program needed more memory than it may use." + limit(&Limits::memory_mb, "MiB");
    case Verdict::ole:
      return "The program wrote far more than the answer needs, so it was stopped." +
             limit(&Limits::output_mb, "MiB");
    case Verdict::re:
      return "The program crashed, or ended with an error.";
    case Verdict::ce:
      return "The program could not be built, so it was never run.";
    default:
      return "The grader failed. That is no fault of the program, and there is no score yet.";
  }
}

Steps steps_for(const SubmissionResult& result, const Insight& insight) {
  if (lacks_program(result) || (result.verdict == Verdict::wa && !result.message.empty()))
    return {{"Correct what the message names, and hand the files in again."}};
  const std::vector<const CaseResult*> runs = shown_runs(result, insight);
  switch (result.verdict) {
    case Verdict::wa:
      return {steps_for_wrong_answer(!runs.empty())};
    case Verdict::tle:
      return {steps_for_timeout(insight)};
    case Verdict::mle:
      return {
          {"Look for a list or a queue that keeps growing, or a function that calls itself "
           "without end.",
           "Work out what your arrays take on the largest input: a million numbers need 4 to 8 "
           "MiB, and about 36 in Python. Keep only what later steps need."}};
    case Verdict::ole:
      return {{"Look for a print inside a loop that never ends.",
               "Remove the prints that you added for debugging."}};
    case Verdict::re:
      return {steps_for_crash(insight, runs)};
    case Verdict::ce:
      return {{"Mend the first error in the message. The later ones often follow from it.",
               "Build and run the very files that you hand in, before you hand them in."}};
    default:
      return {};
  }
}

}  // namespace gridjudge
