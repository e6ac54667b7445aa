// The page of an `audit` report.

function faultsCard({ faults, summary, catches_counted: most }) {
  const table = dataTable([
    { title: "Result", key: (fault) => fault.cases, style: "tight",
      cell: (fault) => passOrFail(fault.cases > 0, fault.cases > 0 ? "caught" : "missed") },
    { title: "Fault", key: (fault) => fault.name, cell: (fault) => code(fault.name), style: "tight" },
    { title: "The mistake", key: (fault) => fault.description,
      cell: ({ description, edit }) => (edit ? html("pre", {}, `  ${edit.before}\n> ${edit.after || "(deleted)"}`) : description) },
    { title: "Cases", key: (fault) => fault.cases, cell: (fault) => whole(fault.cases) + (fault.cases === most ? "+" : ""), style: "number" },
    !most && { title: "Share of cases", cell: (fault) => meter(fault.cases / summary.cases), style: "tight" },
    { title: "First case", key: (fault) => fault.first_case ?? "" },
  ], [...faults].sort((a, b) => a.cases - b.cases), { name: "faults" });
  return card("Faults", "A case catches a fault if the fault changes its answer. The rarest come first.", table.element);
}

/** The solution, with each edit that no case catches below its line. */
function survivorsCard({ faults, solution }) {
  const edits = faults.filter(({ edit, cases }) => edit && cases === 0).map(({ edit }) => edit);
  const lines = solution.trimEnd().split(/\r?\n/).flatMap((text, index) => {
    const own = edits.filter(({ line }) => line === index + 1);
    const indent = text.match(/^\s*/)[0];
    return [[index + 1, text, own.length > 0 ? "tone-TLE" : null], ...own.map(({ after }) => [">", indent + (after || "(deleted)"), "tone-WA"])];
  });
  return card(`Surviving mutants in ${edits[0].file}`, "No case tells these edits from the solution. Add one, or see that the edit changes nothing.",
    fill(listing(lines), { id: "survivors" }, []));
}

function pointsTable(points) {
  return dataTable([
    { title: "Result", key: (point) => Number(point.reached), style: "tight",
      cell: (point) => passOrFail(point.reached, point.reached ? "reached" : "missed") },
    { title: "Point", key: (point) => point.name, cell: (point) => code(point.name) },
    { title: "What it takes", key: (point) => point.description },
    { title: "First case", key: (point) => point.first_case ?? "" },
  ], [...points].sort((a, b) => a.reached - b.reached)).element;
}

function coverageCard({ coverage }) {
  const groups = [...new Set(coverage.map((point) => point.group))].map((name) => {
    const points = coverage.filter((point) => point.group === name);
    return { name, points, reached: points.filter((point) => point.reached).length };
  });
  const share = ({ reached, points }) => reached / points.length;
  return card("Coverage", "Open a group to see its points", dataTable([
    { title: "Group", key: (group) => group.name },
    { title: "Reached", key: share, cell: ({ reached, points }) => `${reached} of ${points.length}`, style: "number" },
    { title: "", cell: (group) => meter(share(group), share(group) === 1 ? "tone-AC" : "tone-TLE"), style: "share" },
  ], groups, { name: "coverage", details: (group) => pointsTable(group.points) }).element);
}

function flawsCard(title, flaws, count, heading, field) {
  return count > 0 && card(title, flaws.length < count && `The first ${flaws.length} of ${whole(count)}`,
    dataTable([{ title: "Case", key: (flaw) => flaw.case }, { title: heading, key: (flaw) => flaw[field] }], flaws).element);
}

function view(report) {
  const { summary } = report;
  const missed = summary.faults - summary.faults_caught;
  const flaws = [
    summary.invalid > 0 && counted(summary.invalid, "invalid case"),
    summary.wrong_answers > 0 && counted(summary.wrong_answers, "wrong answer"),
    missed > 0 && `${counted(missed, "fault")} missed`,
  ].filter(Boolean);
  const outOf = (part, all) => `${whole(part)} of ${whole(all)}`;
  return {
    title: "Audit",
    status: passOrFail(flaws.length === 0, flaws.join(", ") || "Every known fault is caught"),
    subtitle: [report.problem_title, ...describeDataset(report.dataset)],
    content: [
      tiles(
        ["Faults caught", outOf(summary.faults_caught, summary.faults), `${summary.faults_caught_twice} at least twice`],
        ["Coverage points", outOf(summary.points_reached, summary.points), summary.points > 0 && `${percent(summary.points_reached / summary.points)} reached`],
        ["Distinct answers", whole(summary.distinct_answers), `in ${counted(summary.cases, "case")}`],
        ["Flawed cases", whole(summary.invalid + summary.wrong_answers + summary.duplicates),
          `${whole(summary.invalid)} invalid, ${whole(summary.wrong_answers)} wrong, ${whole(summary.duplicates)} repeated`]),
      flawsCard("Invalid cases", report.invalid, summary.invalid, "Cause", "error"),
      flawsCard("Wrong answers", report.wrong_answers, summary.wrong_answers, "Cause", "error"),
      report.solution && survivorsCard(report),
      report.answers.length > 0 && answerSpread(report.answers.map(({ answer, cases }) => [answer, cases])),
      faultsCard(report),
      report.coverage.length > 0 && coverageCard(report),
      flawsCard("Duplicates", report.duplicates, summary.duplicates, "Same as", "same_as"),
    ],
  };
}
