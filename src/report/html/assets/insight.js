// What is known of a program's mistake, for the pages of `check`, `grade` and a student's feedback.

const LOCATIONS = { fix: "Fix", crash: "Crash", "undefined-behaviour": "Undefined behaviour" };

const placeOf = ({ file, line }) => (line > 0 ? `${file}:${line}` : file);

function locationOf(location, shownInput) {
  const { kind, line, message, text, input, diff } = location;
  const changes = diff?.split(/\r?\n/).slice(3).filter((row) => /^[+-]/.test(row))
    .map((row) => [row[0], row.slice(1), row[0] === "+" ? "tone-AC" : "tone-WA"]);
  return html("div", { class: "location" },
    callout(LOCATIONS[kind], code(placeOf(location)), " ", `${capitalised(message)}.`),
    line > 0 && listing(changes ?? [[line, text]]),
    input && input !== shownInput && labelled("It shows on this input", input));
}

/** The most useful comes first. */
function causesOf({ locations = [], counterexample: failure, diagnosis }) {
  // A crash that is undefined behaviour is listed as both.
  const distinct = locations.filter(({ line, message }, index) =>
    index === locations.findIndex((other) => other.line === line && other.message === message));
  return [
    distinct.map((location) => locationOf(location, failure?.input)),
    diagnosis && callout("Likely mistake", diagnosis.description, " ", code(diagnosis.fault)),
    failure?.other_run && callout("Unstable", "The program answers differently on the same input. Look for a " +
      "variable that is never set, an index outside an array, or a use of the clock or of random numbers."),
    failure && remarksOn(failure),
  ].flat().filter(Boolean);
}

const unknownCause = (entry) => causesOf(entry).length === 0 && !entry.counterexample.no_catalogue &&
  note("No known mistake explains all that the program did.");

/** The hint and the message that came with a failure. */
function remarksOn({ hint, message, verdict }) {
  return [hint && callout("Hint", hint), message && labelled(VERDICTS[verdict], message)];
}

/** `text`, with a mark on its first token that differs from `other`'s. */
function withDifference(text, other) {
  const theirs = other.match(/\S+/g) ?? [];
  const tokens = [...text.matchAll(/\S+/g)];
  const first = tokens.find(([token], index) => token !== theirs[index]);
  if (!first || Math.max(tokens.length, theirs.length) < 2) return text;
  const mark = html("mark", {}, first[0]);
  requestAnimationFrame(() => mark.parentNode.scrollTo(0, mark.offsetTop - 48));
  return [text.slice(0, first.index), mark, text.slice(first.index + first[0].length)];
}

function answersOf(failure) {
  const expected = failure.expected_from_line ?? failure.expected;
  const isJudged = failure.mismatch === "rejected";
  const from = failure.line ? `, from line ${whole(failure.line)}` : "";
  const printed = (label, { actual, verdict }) => labelled(["AC", "WA"].includes(verdict) ? label : `${label}, then ${verdict}`,
    (isJudged ? actual : withDifference(actual, expected)) || "(nothing)");
  return html("div", { class: "answers" },
    !isJudged && labelled(`Expected${from}`, withDifference(expected, failure.actual) || "(nothing)"),
    printed(`Printed${from}`, failure),
    failure.other_run && printed("On a second run", failure.other_run));
}

/** An entry's counterexample beside its replay. `replays` holds each as JSON. */
function counterexampleOf({ counterexample, replay }, replays) {
  return html("div", { class: "counterexample" },
    html("div", { class: "evidence" },
      labelled(`Smallest failing input found${counterexample.ran_out_of_time ? " in time" : ""}`, counterexample.input),
      answersOf(counterexample)),
    replay !== undefined && player(JSON.parse(replays[replay]), 4));
}

const scoreOf = ({ score, max_score: most }) =>
  score.toLocaleString("en", { maximumFractionDigits: 2 }) + (most === undefined ? "" : ` of ${most.toLocaleString("en")}`);

/** A student's copy of the groups has no verdicts. */
function groupsTable(groups) {
  return dataTable([
    { title: "Group", key: ({ name }) => name },
    groups[0].verdict && { title: "Verdict", cell: ({ verdict }) => (verdict in VERDICTS ? badge(verdict) : "does not count") },
    { title: "Passed", cell: ({ passed, total }) => `${whole(passed)} of ${whole(total)}`, style: "number" },
    { title: "Score", cell: scoreOf, style: "number" },
  ].filter(Boolean), groups).element;
}
