// The page of a `check` report.

function view(report) {
  const { verdict, counterexample, diagnosis } = report;
  return {
    title: "Check",
    status: badge(verdict, VERDICTS[verdict] ?? verdict),
    subtitle: [report.problem_title, report.source],
    content: [
      tiles(
        ["Verdict", verdict, VERDICTS[verdict]],
        ["Cases tried", whole(report.cases_tried), verdict === "AC" && "and every one passed"]),
      counterexample && card("Counterexample", "The replay shows the game by the right rules",
        diagnosisNote(diagnosis), counterexampleView(counterexample, report.replays)),
    ],
  };
}
