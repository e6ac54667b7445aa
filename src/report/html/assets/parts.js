// The pieces that several views share.

/** What each verdict means, by its name. */
const VERDICTS = DATA.verdict_meanings;

/** The class that sets a verdict's colours. A verdict is always written out as well. */
const toneOf = (verdict) => `tone-${verdict in VERDICTS ? verdict : "IE"}`;

const pill = (verdict, text, title) => html("span", { class: `badge ${toneOf(verdict)}`, title }, text);
const badge = (verdict) => pill(verdict, verdict, VERDICTS[verdict]);

const passOrFail = (passed, text) => pill(passed ? "AC" : "WA", `${passed ? "✓" : "✗"} ${text}`);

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

function describeDataset(dataset) {
  if (!dataset) return [];
  return [dataset.path, counted(dataset.cases, "case"), dataset.profile && `profile ${dataset.profile}`,
    dataset.seed && `seed ${dataset.seed}`];
}

/** Numbered lines of a source, each [number, text, style]. */
const listing = (lines) => html("pre", { class: "listing" }, lines.map(([number, text, style]) =>
  html("span", { class: style, "data-line": number }, text, "\n")));
