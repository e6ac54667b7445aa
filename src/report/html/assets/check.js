// The page of a `check` report.

const ORIGINS = { own: "stored", any: "of any size", largest: "of the largest", suite: "of the suite" };

// An older report has only the two counts.
function stagesOf({ stages, suite_cases: suite, fresh_cases: fresh }) {
  return (stages ?? [{ origin: "suite", cases: suite }, { origin: "fresh", cases: fresh }])
    .map(({ origin, cases }) => `${whole(cases)} ${ORIGINS[origin] ?? origin}`).join(", ");
}

function view(report) {
  const { verdict, counterexample, diagnosis } = report;
  return {
    title: "Check",
    status: pill(verdict, VERDICTS[verdict]),
    subtitle: [report.problem_title, report.source, report.language, `seed ${report.seed}`],
    content: [
      report.sandbox === false && warning("The program ran without a sandbox."),
      accountFrom(report.account, report.replays),
      tiles(
        ["Verdict", verdict, `in ${duration(report.wall_seconds)}`],
        ["Cases tried", whole(report.cases_tried), stagesOf(report)],
        counterexample && ["Failing input", counted(counterexample.tokens, "token"), `first seen at ${whole(counterexample.original_tokens)}`],
        diagnosis && ["The diagnosis fits", counted(diagnosis.cases_compared, "case"),
          `and predicts ${counted(diagnosis.failures_predicted, "failure")}`]),
    ],
  };
}
