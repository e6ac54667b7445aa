// Draws a board and its figures. One unit is one square, and square (1, 1) spans 1 to 2.

const HEADINGS = {
  right: { x: 1, y: 0, angle: 0, sign: "→" },
  down: { x: 0, y: 1, angle: 90, sign: "↓" },
  left: { x: -1, y: 0, angle: 180, sign: "←" },
  up: { x: 0, y: -1, angle: 270, sign: "↑" },
};
/** The squares across a close-up. Larger boards offer one. */
const CLOSE_UP = 20;

// Browsers round the baselines of very small fonts, so text is centred by hand.
const centredText = (attributes, text) => svg("text", { dy: "0.36em", ...attributes }, text);
const centreOf = (row, column) => `translate(${column + 0.5} ${row + 0.5})`;

/** Red is striped and blue is crossed, so the board reads without its colours. */
function drawGround({ size, ground }) {
  const marks = {
    r: "M-.5 0L0 -.5M-.5 .5L.5 -.5M0 .5L.5 0",
    b: "M-.5 -.5L.5 .5M-.5 .5L.5 -.5",
  };
  const coloured = [...ground].map((colour, index) =>
    marks[colour] &&
    svg("g", { class: `ground-${colour}`, transform: centreOf(Math.floor(index / size) + 1, (index % size) + 1) },
      svg("rect", { x: -0.5, y: -0.5, width: 1, height: 1 }),
      svg("path", { d: marks[colour] })));
  let lines = "";
  for (let line = 2; line <= size; ++line) lines += `M1 ${line}h${size}M${line} 1v${size}`;
  const square = { x: 1, y: 1, width: size, height: size };
  return [
    svg("rect", { class: "floor", ...square }),
    coloured,
    svg("path", { class: "lines", d: lines }),
    svg("rect", { class: "wall", ...square }),
  ];
}

/** In pixels. Below this, a stack's numbers are left to the list beside the board. */
const SMALLEST_DIGIT = 10;

/** A stack is a pile of tiles, its bottom piece lowest. */
function drawPieces(pieces, squarePixels) {
  if (pieces.length === 1) {
    const [, heading, number] = pieces[0];
    return svg("g", { class: "piece" },
      svg("path", { class: "tile", d: "M.5 0L.24 -.2V.2Z", transform: `rotate(${HEADINGS[heading].angle})` }),
      svg("circle", { class: "tile", r: 0.33 }),
      centredText({ "font-size": 0.46 }, number));
  }
  const height = Math.min(0.32, 0.92 / pieces.length);
  const hasRoom = 0.8 * height * squarePixels >= SMALLEST_DIGIT;
  const thickness = (hasRoom ? 0.92 : 0.7) * height;
  return pieces.map(([, heading, number], level) =>
    svg("g", { class: "piece", transform: `translate(0 ${((pieces.length - 1) / 2 - level) * height})` },
      svg("rect", { class: "tile", x: -0.36, y: -thickness / 2, width: 0.72, height: thickness, rx: 0.07 }),
      hasRoom && centredText({ x: -0.13, "font-size": 0.8 * height }, number),
      hasRoom && svg("path", {
        class: "arrow",
        d: "M-.3 0H.3M.05 -.25L.3 0L.05 .25",
        transform: `translate(.16 0) scale(${height}) rotate(${HEADINGS[heading].angle})`,
      })));
}

/** Each stack in words, which stay legible on any screen. */
function listStacks(scene) {
  const stacks = [...scene.values()].filter(([, , ...figures]) => figures.length > 1);
  return stacks.sort(([a, b], [c, d]) => a - c || b - d).map(([row, column, ...pieces]) =>
    html("li", {}, `(${row}, ${column}) from the bottom: `,
      pieces.map(([, heading, number]) => html("b", {}, number, HEADINGS[heading].sign))));
}

function drawFigures(figures, squarePixels) {
  const [shape, heading] = figures[0];
  if (shape === "piece") return drawPieces(figures, squarePixels);
  if (shape === "apple") {
    return svg("g", { class: "apple" },
      svg("circle", { cy: 0.04, r: 0.27 }),
      svg("path", { d: "M0 -.2Q0 -.42 .2 -.4Q.2 -.22 0 -.2" }));
  }
  const { x, y, angle } = HEADINGS[heading];
  if (shape === "body") return svg("path", { class: "body", d: `M0 0l${x} ${y}` });
  return svg("g", { class: "head", transform: `rotate(${angle})` },
    svg("circle", { r: 0.38 }),
    [-0.15, 0.15].map((cy) => [
      svg("circle", { class: "eye", cx: 0.14, cy, r: 0.1 }),
      svg("circle", { class: "pupil", cx: 0.18, cy, r: 0.05 }),
    ]));
}

/** The numbers of the rows and columns on view, in a margin of their own. */
function drawLabels({ row, column, span }) {
  const every = span <= 12 ? 1 : span <= CLOSE_UP ? 2 : span <= 50 ? 5 : 10;
  const labels = [];
  for (let offset = 0; offset < span; ++offset) {
    const position = 6 + (88 * (offset + 0.5)) / span;
    if ((column + offset) % every === 0) labels.push(centredText({ x: position, y: 3 }, column + offset));
    if ((row + offset) % every === 0) labels.push(centredText({ x: 3, y: position }, row + offset));
  }
  return labels;
}

function makeBoard(story) {
  const focus = svg("rect", { class: "focus", width: 1, height: 1 });
  const figures = svg("g");
  const labels = svg("g", { class: "labels" });
  const crash = svg("g", { class: "crash" },
    svg("circle", { r: 1 }),
    svg("path", { d: "M-.4 -.4L.4 .4M-.4 .4L.4 -.4" }));
  const field = svg("svg", { x: 6, y: 6, width: 88, height: 88 }, drawGround(story), story.ground && focus, figures);
  const element = svg("svg", { class: "board", viewBox: "0 0 100 100", role: "img" }, labels, field, crash);
  const stacks = html("ul", { class: "stacks" });

  function draw({ scene, at, caption, ended, closeUp, pixels }) {
    const span = closeUp ? CLOSE_UP : story.size;
    // The view moves in jumps, so that the eye can follow what moves in it.
    const start = (line) => Math.max(1, Math.min(5 * Math.round((line - span / 2) / 5) + 1, story.size - span + 1));
    const view = { row: start(at.row), column: start(at.column), span };
    field.setAttribute("viewBox", `${view.column} ${view.row} ${span} ${span}`);
    labels.replaceChildren(...drawLabels(view));
    labels.setAttribute("font-size", (100 * 11) / pixels);
    stacks.replaceChildren(...listStacks(scene));
    fill(focus, { x: at.column, y: at.row }, []);
    element.setAttribute("aria-label", caption);

    const isHead = ([, , [shape]]) => Number(shape === "head");
    const headLast = [...scene.values()].sort((a, b) => isHead(a) - isHead(b));
    figures.replaceChildren(...headLast.map(([row, column, ...standing]) =>
      svg("g", { transform: centreOf(row, column), "data-square": `${row},${column}` }, drawFigures(standing, (0.88 * pixels) / span))));

    crash.style.display = ended && story.crash ? "" : "none";
    if (story.crash) {
      const place = (line, first) => Math.max(6, Math.min(94, 6 + (88 * (line - first + 0.5)) / span));
      const [x, y] = [place(story.crash[1], view.column), place(story.crash[0], view.row)];
      crash.setAttribute("transform", `translate(${x} ${y}) scale(${Math.max(1.8, Math.min(4.5, 26 / span))})`);
    }
  }
  return { element, stacks, draw };
}
