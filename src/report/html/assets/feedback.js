// The page for one student. Its data has passed the filter of feedback.cpp.

function failureCard(title, failure) {
  const isShown = failure.input || failure.expected || failure.actual || failure.message;
  return card(`${title}: case ${failure.case}`, VERDICTS[failure.verdict],
    remarksOn(failure),
    failure.input && labelled("Input", failure.input),
    isShown ? answersOf(failure) : note("This case is hidden, and so is its answer."),
    failure.team_message && labelled("The validator says", failure.team_message));
}

function view({ problem_title: problemTitle, submission, seed, replays, groups, points, most_points: most,
  late_penalty: penalty, hidden_passed: hiddenPassed, hidden_total: hiddenTotal }) {
  const { verdict, first_failure: failure, failed_sample: sample, counterexample, limits, left_out: leftOut } = submission;
  const causes = causesOf(submission);
  return {
    title: "Feedback",
    status: badge(verdict, VERDICTS[verdict]),
    subtitle: [problemTitle, submission.student ?? submission.name, submission.language,
      limits && `${limits.time_seconds} s and ${limits.memory_mb} MB a case`, seed && `seed ${seed}`],
    content: [
      verdict === "IE" ? warning("The grader failed. That is no fault of yours, and there is no score yet.") : tiles(
        ["Score", points === undefined ? "None yet" : scoreOf({ score: points, max_score: most }), penalty > 0 && `after ${penalty}% off for late work`],
        ["Cases passed", `${whole(submission.passed)} of ${whole(submission.total)}`]),
      submission.message && card(verdict === "CE" ? "It could not be built" : "It could not be read", null, html("pre", {}, submission.message)),
      causes.length > 0 && card(verdict === "AC" ? "It may have passed by luck" : "What is wrong", null, causes),
      counterexample && card("Counterexample", null, counterexampleOf(submission, replays)),
      sample && failureCard("A failing sample", sample),
      failure && failure.index !== sample?.index && failureCard("First failure", failure),
      !["CE", "IE"].includes(verdict) && hiddenPassed < hiddenTotal &&
        card("Hidden cases", `${whole(hiddenPassed)} of ${whole(hiddenTotal)} passed`,
          note("These cases are hidden, and so is what the program did on them.")),
      groups.length > 0 && card("Groups", null, groupsTable(groups)),
      leftOut && note(`Not part of the program: ${leftOut.join(", ")}`),
    ],
  };
}
