// Charts, as SVG. Every mark carries its figure as a label or a tooltip.

const PLOT = { left: 48, right: 14, top: 14, bottom: 42 };

/** The round number, 1, 2 or 5 times a power of ten and at least 1, that is next above `rough`. */
function roundStep(rough) {
  const power = 10 ** Math.floor(Math.log10(Math.max(rough, 1)));
  return power * [1, 2, 5, 10].find((factor) => factor * power >= rough);
}

/** A bar for a table's cell or a list. */
function meter(fraction, tone = "") {
  return html("span", { class: `meter ${tone}`, "aria-hidden": true },
    html("i", { style: `width: ${fraction > 0 ? Math.max(1, Math.min(100, 100 * fraction)) : 0}%` }));
}

/** A chart that is drawn anew for each width, so that its text keeps its size. */
function chart(options, draw) {
  const frame = html("div", {}, chartOfWidth(options, draw));
  return onWidth(frame, (width) => frame.replaceChildren(chartOfWidth({ ...options, width }, draw)));
}

/** Axes with a scale from 0 to at least `highest`. draw() gets the plot's scales and gives its marks. */
function chartOfWidth({ width, height, highest, step = roundStep(highest / 4), xTitle, yLabel, label }, draw) {
  const ticks = Math.max(1, Math.ceil(highest / step));
  const base = height - PLOT.bottom;
  const x = (fraction) => PLOT.left + fraction * (width - PLOT.left - PLOT.right);
  const y = (value) => base - (value / (ticks * step)) * (base - PLOT.top);
  const xLabel = (fraction, text) => svg("text", { x: x(fraction), y: base + 17, class: "middle" }, text);
  return svg("svg", { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    Array.from({ length: ticks + 1 }, (_, tick) => [
      svg("path", { class: tick === 0 ? "axis" : "rule", d: `M${x(0)} ${y(tick * step)}H${x(1)}` }),
      svg("text", { x: x(0) - 8, y: y(tick * step) + 4, class: "end" }, yLabel(tick * step)),
    ]),
    svg("text", { x: x(0.5), y: height - 4, class: "middle" }, xTitle),
    draw({ x, y, xLabel }));
}

/** Groups [answer, cases] pairs into at most about 50 bins. A negative answer keeps its own. */
function answerBins(counts) {
  const highest = largest(counts.map(([answer]) => answer));
  const width = roundStep(highest / 50);
  const bins = Array.from({ length: Math.ceil(highest / width) }, (_, index) =>
    ({ from: index * width + 1, to: (index + 1) * width, cases: 0 }));
  const apart = [];
  for (const [answer, cases] of counts) {
    if (answer < 1) apart.push({ from: answer, to: answer, cases, apart: true });
    else bins[Math.floor((answer - 1) / width)].cases += cases;
  }
  return { bins, apart, width };
}

function medianAnswer(counts) {
  let toPass = sum(counts.map(([, cases]) => cases)) / 2;
  return counts.find(([, cases]) => (toPass -= cases) <= 0)[0];
}

/** A histogram of [answer, cases] pairs, which come in rising order. */
function answerSpread(counts, median = counts.length > 0 && medianAnswer(counts)) {
  if (counts.length === 0) return card("Spread of answers", null, note("No case gave an answer."));
  const { bins, apart, width } = answerBins(counts);
  const slots = apart.length > 0 ? [...apart, null, ...bins] : bins;
  const plot = chart({
    width: 1240, height: 230, highest: largest(slots.map((bin) => bin?.cases ?? 0)), yLabel: short,
    xTitle: width === 1 ? "Answer" : `Answer, in groups of ${width}`, label: "Cases by answer",
  }, ({ x, y, xLabel }) => slots.map((bin, index) => {
    if (!bin) return null;
    const every = roundStep((bins.length * 60) / (x(1) - x(0)));
    const middle = (index + 0.5) / slots.length;
    const thickness = Math.min(64, 0.82 * (x(1 / slots.length) - x(0)));
    const height = bin.cases > 0 ? Math.max(2, y(0) - y(bin.cases)) : 0;
    const range = bin.from === bin.to ? bin.to : `${whole(bin.from)} to ${whole(bin.to)}`;
    return [
      svg("rect", { class: bin.apart ? "bar apart" : "bar", x: x(middle) - thickness / 2, y: y(0) - height, width: thickness, height, rx: 2 },
        svg("title", {}, `${range}: ${counted(bin.cases, "case")}`)),
      (bin.apart || bin.to % (every * width) === 0) && xLabel(middle, whole(bin.to)),
    ];
  }));
  return card("Spread of answers",
    `${whole(counts.length)} distinct, from ${whole(counts[0][0])} to ${whole(counts.at(-1)[0])}, median ${whole(median)}`, plot);
}
