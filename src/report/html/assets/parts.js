// The pieces that several views share.

const VERDICTS = {
  AC: "Accepted",
  WA: "Wrong answer",
  TLE: "Time limit exceeded",
  MLE: "Memory limit exceeded",
  OLE: "Output limit exceeded",
  RE: "Runtime error",
  CE: "Compile error",
  IE: "Internal error",
};

/** The class that sets a verdict's colours. A verdict is always written out as well. */
const toneOf = (verdict) => `tone-${verdict in VERDICTS ? verdict : "IE"}`;

const badge = (verdict, text = verdict) =>
  html("span", { class: `badge ${toneOf(verdict)}`, title: VERDICTS[verdict] }, text);

const passOrFail = (passed, text) => badge(passed ? "AC" : "WA", `${passed ? "✓" : "✗"} ${text}`);

const warning = (text) => html("p", { class: "warning", role: "note" }, html("b", {}, "Warning "), text);

const note = (...text) => html("p", { class: "note" }, text);

const code = (text) => html("code", {}, text);

function card(title, remark, ...content) {
  return html("section", { class: "card" },
    html("div", { class: "card-title" }, html("h2", {}, title), remark && note(remark)),
    content);
}

const columns = (...cards) => html("div", { class: "columns" }, cards);

/** Headline figures, each [label, value, remark]. */
function tiles(...entries) {
  return html("dl", { class: "tiles" }, entries.filter(Boolean).map(([label, value, remark]) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, value, remark && html("small", {}, remark)))));
}

function labelled(label, text) {
  return html("figure", {}, html("figcaption", {}, label), html("pre", {}, text));
}

function describeDataset(dataset) {
  if (!dataset) return [];
  return [dataset.path, counted(dataset.cases, "case"), dataset.profile && `profile ${dataset.profile}`,
    dataset.seed && `seed ${dataset.seed}`];
}

const callout = (label, ...text) => html("p", { class: "callout" }, html("b", {}, `${label} `), text);

/** Numbered lines of a source, each [number, text, style]. */
const listing = (lines) => html("pre", { class: "listing" }, lines.map(([number, text, style]) =>
  html("span", { class: style, "data-line": number }, text, "\n")));
