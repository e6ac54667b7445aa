// The page of a `grade` report. A submission's `cases` holds one letter for each grid column.

const verdictOfLetter = (letter) => Object.keys(VERDICTS).find((verdict) => verdict[0] === letter);
const nameOf = ({ student, name }) => student ?? name;

const scoreOf = (score, most) =>
  score.toLocaleString("en", { maximumFractionDigits: 2 }) + (most === undefined ? "" : ` of ${most.toLocaleString("en")}`);

/** The items with each key, the largest group first. */
function groupsBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))).push(item);
  return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

function strip(letters) {
  return html("span", { class: "strip", style: `--columns: ${letters.length}` }, (letters.match(/(.)\1*/g) ?? []).map((run) => {
    const verdict = verdictOfLetter(run[0]);
    return html("span", { class: verdict ? toneOf(verdict) : "not-run", style: `--run: ${run.length}` }, run.replaceAll("A", "·"));
  }));
}

/** One tooltip a row, set as the pointer moves, costs far less than one a cell. */
function gridRow({ cases }, columnNames) {
  const row = strip(cases);
  row.addEventListener("pointermove", ({ clientX }) => {
    const { left, width } = row.getBoundingClientRect();
    const column = Math.min(cases.length - 1, Math.floor((cases.length * Math.max(0, clientX - left)) / width));
    row.title = `${columnNames[column]}: ${VERDICTS[verdictOfLetter(cases[column])] ?? "Not run"}`;
  });
  return row;
}

const failsColumn = (column) => ({ cases }) => !"A-".includes(cases[column]);

/** Bars above the grid that show how many submissions each column fails. */
function gridHeading({ grid_columns: names, submissions }) {
  const failing = names.map((_, column) => submissions.filter(failsColumn(column)).length);
  const most = Math.max(1, largest(failing));
  return html("span", { class: "strip hardness", role: "img", "aria-label": "Failures by case" }, failing.map((count, column) =>
    html("i", { style: `--height: ${(100 * count) / most}%`, title: `${names[column]}: ${whole(count)} failing` })));
}

function gridLegend({ submissions, cases_a_column: casesAColumn }) {
  const letters = [..."AWTMORCI-"].filter((letter) => submissions.some(({ cases }) => cases.includes(letter)));
  return html("p", { class: "legend" },
    letters.map((letter) => html("span", {}, strip(letter), verdictOfLetter(letter) ?? "not run")),
    casesAColumn > 1 && html("span", {}, `A column is ${whole(casesAColumn)} cases, and shows their first failure.`));
}

function factsAbout({ name, student, student_id: id, language, peak, mismatches, left_out: leftOut }) {
  return [
    student && name,
    id && `id ${id}`,
    language,
    peak && `at most ${duration(peak.cpu_us / 1e6)} and ${byteSize(1024 * peak.memory_kib)} a case`,
    peak?.warm > 0 && "most times are of warm runs, without the runtime's start",
    Object.entries(mismatches ?? {}).map(([kind, count]) => `${whole(count)} ${kind}`).join(", "),
    leftOut && `left out: ${leftOut.join(", ")}`,
  ];
}

function submissionDetails(submission, replays) {
  return html("div", { class: "explanation" },
    accountFrom(submission.details, replays),
    note(factsAbout(submission).filter(Boolean).join(" · ") || VERDICTS[submission.verdict]));
}

function submissionsTable(report) {
  const { submissions } = report;
  const timed = submissions.some(({ peak }) => peak);
  const namesakes = new Set(groupsBy(submissions, nameOf).flatMap(([, group]) => (group.length > 1 ? group : [])));
  const remarksOn = (submission) =>
    [namesakes.has(submission) && (submission.student_id ?? submission.name), submission.late && "late"].filter(Boolean);
  return dataTable([
    { title: "Submission", key: nameOf, style: "name", cell: (submission) =>
      html("span", { title: submission.name }, nameOf(submission), remarksOn(submission).map((text) => html("small", {}, ` ${text}`))) },
    { title: "Verdict", key: ({ verdict }) => Object.keys(VERDICTS).indexOf(verdict), cell: ({ verdict }) => badge(verdict), style: "tight" },
    report.kind === "verify" && { title: "Expected", key: ({ expected, as_expected: holds }) => `${holds} ${expected}`, style: "tight",
      cell: ({ expected, as_expected: holds }) => passOrFail(holds, expected) },
    report.job.scoring && { title: "Score", key: ({ score }) => score ?? -1, style: "number tight",
      cell: ({ score }) => score !== undefined && scoreOf(score, report.job.max_score) },
    "most_points" in report && { title: "Points", key: ({ points }) => points ?? -1, style: "number tight",
      cell: ({ points }) => points !== undefined && scoreOf(points, report.most_points) },
    { title: "Passed", key: ({ passed }) => passed, cell: ({ passed }) => whole(passed), style: "number tight" },
    { title: gridHeading(report), cell: (submission) => gridRow(submission, report.grid_columns), style: "tight grid" },
    timed && { title: "CPU", key: ({ peak }) => peak?.cpu_us ?? -1, cell: ({ peak }) => peak && duration(peak.cpu_us / 1e6), style: "number tight" },
    { title: "What went wrong", key: ({ finding }) => finding, style: "rest" },
  ], submissions, { name: "submissions", pageRows: 60, details: (submission) => submissionDetails(submission, report.replays) });
}

/** The search box and the rankings, which together choose the table's rows. */
function makeFilters(table, submissions) {
  let chosen = null;
  const search = html("input", { type: "search", placeholder: "Filter by name", "aria-label": "Filter by name", input: apply });
  // A course tool's file name has words that all rows share, so it counts only where there is no other name.
  const matchers = new Map(submissions.map((submission) =>
    [submission, matcherFor(`${nameOf(submission)} ${submission.student_id ?? ""}`)]));

  function apply() {
    const typed = plainWords(search.value);
    table.filter((submission) => (chosen?.matches(submission) ?? true) && matchers.get(submission)(typed));
  }

  function choose(button, matches) {
    chosen?.button.setAttribute("aria-pressed", false);
    chosen = chosen?.button === button ? null : { button, matches };
    chosen?.button.setAttribute("aria-pressed", true);
    apply();
  }

  function ranking(id, entries) {
    const most = largest(entries.map(({ count }) => count));
    return html("div", { class: "ranking", id }, entries.map(({ label, count, tone, matches }) =>
      html("button", { "aria-pressed": false, click: (event) => choose(event.currentTarget, matches) },
        html("span", {}, label), meter(count / most, tone), html("b", {}, whole(count)))));
  }
  return { search, ranking };
}

function verdictsCard({ submissions }, filters) {
  const entries = Object.entries(VERDICTS).map(([verdict, meaning]) => {
    const matches = (submission) => submission.verdict === verdict;
    return { label: [badge(verdict), meaning], count: submissions.filter(matches).length, tone: toneOf(verdict), matches };
  });
  return card("Verdicts", "Click a line to filter the table", filters.ranking("verdicts", entries.filter(({ count }) => count > 0)));
}

function hardestCasesCard({ grid_columns: names, submissions }, filters) {
  const hardest = names
    .map((name, column) => ({ label: capitalised(name), count: submissions.filter(failsColumn(column)).length, matches: failsColumn(column) }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  return hardest.length > 0 && card("Hardest cases", null, filters.ranking("hardest", hardest.slice(0, 4)));
}

/** Each failing submission is in exactly one of its lines. */
function mistakesCard({ submissions, job, common_mistakes: explained }, filters) {
  const failing = submissions.filter(({ group }) => group);
  const entries = groupsBy(failing, ({ group }) => group).map(([label, members]) =>
    ({ label, count: members.length, matches: ({ group }) => group === label }));
  const remark = explained || job.kind !== "programs" ? `All ${whole(failing.length)} that fail` : [code("grade --explain"), " names more of them"];
  return card("Common mistakes", failing.length > 0 && remark, failing.length > 0 ? filters.ranking("mistakes", entries) : note("Nobody failed."));
}

function expectationsCard({ submissions }, filters) {
  const entries = groupsBy(submissions, ({ as_expected: holds }) => holds).map(([holds, members]) => ({
    label: holds ? "As expected" : "Unexpected", count: members.length, tone: toneOf(holds ? "AC" : "WA"),
    matches: (submission) => submission.as_expected === holds,
  }));
  return card("Expectations", "Open a row to see why", filters.ranking("expectations", entries));
}

/** How near the examples of a package come to its time limit. */
function marginTiles({ time_margin: margin, input_validators: validators }) {
  const tile = (label, timing, wanted) => timing && [label, `${percent(timing.seconds / timing.limit_seconds)} of the limit`,
    `${timing.submission} on ${timing.case}, ${duration(timing.seconds)}; wanted: ${wanted}`];
  return tiles(
    tile("Slowest in time", margin.slowest_in_time, `up to ${percent(1 / margin.wanted_below)}`),
    tile("Fastest too slow", margin.fastest_too_slow, `at least ${percent(margin.wanted_above)}`),
    ["Input validators", whole(validators.length), validators.join(", ")]);
}

function cautions({ job, dataset_edits: edits, submissions }) {
  const unjudged = submissions.filter(({ verdict }) => verdict === "IE").length;
  return [
    ...edits,
    job.sandbox === false && "The programs ran without a sandbox.",
    job.stop_on_fail && "Each program was stopped at its first failure, so later cases do not count as passed.",
    unjudged > 0 && `${counted(unjudged, "submission")} could not be judged (IE). That is no fault of theirs: fix the cause and grade again.`,
  ].filter(Boolean).map(warning);
}

function view(report) {
  const { submissions, job } = report;
  const table = submissionsTable(report);
  const filters = makeFilters(table, submissions);
  const accepted = submissions.filter(({ verdict }) => verdict === "AC").length;
  return {
    title: report.errors ? "Package report" : "Class report",
    status: report.errors ? pill(report.errors.length > 0 ? "WA" : "AC", counted(report.errors.length, "error"))
      : pill("CE", `${whole(accepted)} of ${whole(submissions.length)} accepted`),
    subtitle: [report.problem_title, ...describeDataset(report.dataset),
      job.limits && `${job.limits.time_seconds} s and ${job.limits.memory_mb} MiB a case`,
      `${job.kind} graded in ${duration(report.wall_seconds)}`],
    content: [
      report.errors?.map((error) => html("p", { class: "warning error" }, html("b", {}, "Error "), error)),
      cautions(report),
      report.rules && note(report.rules),
      report.errors && marginTiles(report),
      html("div", { class: "columns overview" },
        html("div", { class: "pile" }, verdictsCard(report, filters), !report.errors && hardestCasesCard(report, filters)),
        (report.errors ? expectationsCard : mistakesCard)(report, filters)),
      html("section", { class: "card" },
        html("div", { class: "toolbar" }, html("h2", {}, "Submissions by cases"), gridLegend(report), filters.search),
        table.element),
    ],
  };
}
