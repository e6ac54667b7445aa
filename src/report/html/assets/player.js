// Plays the frames that the reference solver made, or the model of a fault. No rule of any game is written here.

const ICONS = {
  first: "M3 3h2v10H3zM13 3v10L6 8z",
  back: "M10 3l1.4 1.4L7.8 8l3.6 3.6L10 13 5 8z",
  play: "M4.5 2.5v11L13.5 8z",
  pause: "M4 3h3v10H4zM9 3h3v10H9z",
  forward: "M6 3L4.6 4.4 8.2 8l-3.6 3.6L6 13l5-5z",
  last: "M11 3h2v10h-2zM3 3v10l7-5z",
};
const STEPS_A_SECOND = [2, 8, 30, 250];

const icon = (name) => svg("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, svg("path", { d: ICONS[name] }));

/** Gives what stands on the board at any frame, as a map of changes by square. */
function makeSeeker(frames) {
  const scene = new Map();
  let applied = 0;
  return (index) => {
    if (index < applied - 1) {
      scene.clear();
      applied = 0;
    }
    for (; applied <= index; ++applied) {
      for (const change of frames[applied].changes) {
        const [row, column, ...figures] = change;
        if (figures.length > 0) scene.set(`${row},${column}`, change);
        else scene.delete(`${row},${column}`);
      }
    }
    return scene;
  };
}

const framesOf = (story) => story.frames.map(([number, time, event, row, column, changes]) =>
  ({ number, time, event, at: { row, column }, changes }));

const lastTimeOf = (story) => `${story.unit} ${story.frames.at(-1)[1]}`;

const gap = (steps) => steps > 0 && html("li", { class: "gap" }, `${counted(steps, "step")} not shown`);

/** The events up to and including `index`, latest last, with a mark where steps were left out. */
function eventLog(story, frames, index, length) {
  const lines = [];
  for (let shown = Math.max(0, index - length + 1); shown <= index; ++shown) {
    const { number, time, event } = frames[shown];
    lines.push(gap(number - (shown > 0 ? frames[shown - 1].number + 1 : 0)),
      html("li", { "aria-current": shown === index ? "step" : null },
        html("b", {}, number === 0 ? "Start" : `${capitalised(story.unit)} ${time}`),
        html("span", {}, event)));
  }
  if (index === frames.length - 1) lines.push(gap(story.steps - frames[index].number));
  return lines.filter(Boolean);
}

/** "Steps 0 to 2 and 9 to 40 are left out." */
function leftOutNote(story, frames) {
  const numbers = [-1, ...frames.map(({ number }) => number), story.steps + 1];
  const ranges = numbers.slice(1).flatMap((number, index) =>
    (number > numbers[index] + 1 ? `${whole(numbers[index] + 1)} to ${whole(number - 1)}` : []));
  return ranges.length > 0 && html("p", { class: "note left-out" }, `Steps ${ranges.join(" and ")} are left out.`);
}

function legendFor(story) {
  const entry = (kind, text) => html("span", {}, html("i", { class: `swatch ${kind}` }), text);
  return html("p", { class: "legend" },
    story.ground && [entry("ground-r", "red"), entry("ground-b", "blue")],
    html("span", {}, "Squares are (row, column). The arrow keys step."));
}

/** One game's board and sentence. Past its end, it stays as it ended. */
function makeGame(story, title) {
  const frames = framesOf(story);
  const sceneAt = makeSeeker(frames);
  const board = makeBoard(story);
  const sentence = html("p", { class: "sentence" });
  const ending = html("p", { class: "ending" }, story.ending, " ", story.answer !== "" && html("b", {}, `Answer: ${story.answer}`));
  const element = html("figure", { class: "game" },
    title && html("figcaption", {}, title), sentence, board.element, board.stacks, ending);
  let pixels = 320;
  let latest = null;

  function draw(step, closeUp) {
    latest = [step, closeUp];
    const index = Math.max(0, frames.findLastIndex(({ number }) => number <= step));
    const { number, event, at } = frames[index];
    board.draw({ scene: sceneAt(index), at, caption: event, ended: number === story.steps, closeUp, pixels });
    sentence.textContent = step > story.steps ? `This game was over in ${lastTimeOf(story)}.` : event;
    ending.classList.toggle("reached", number === story.steps);
  }

  onWidth(element, (width) => {
    pixels = width;
    draw(...latest);
  });
  return { element, draw };
}

function markOf({ label, details }, click) {
  return html("p", { class: "callout mark" },
    html("button", { click }, label), details.map((detail) => html("span", { class: "detail" }, detail)));
}

/**
 * `model` plays beside `story`; their steps of one number are of one turn. The player opens at step
 * `start`, of which `mark` may tell.
 */
function player({ story, model, start = 0, mark }, logLength, title = "The right game") {
  const longer = model?.steps > story.steps ? model : story;
  const frames = framesOf(longer);
  const lastIndex = frames.length - 1;
  const startIndex = Math.max(0, frames.findLastIndex(({ number }) => number <= start));
  const games = [makeGame(story, title), model && makeGame(model, "With the mistake")].filter(Boolean);
  let index = 0;
  let timer = null;

  const button = (name, label, click) => html("button", { "aria-label": label, title: label, click }, icon(name));
  const playButton = fill(button("play", "Play", () => (timer ? pause() : play())), { class: "primary" }, []);
  const slider = html("input", {
    type: "range", min: 0, max: lastIndex, "aria-label": "Step", input: () => jump(Number(slider.value)),
  });
  const speed = html("select", { "aria-label": "Speed", change: () => timer && play() },
    STEPS_A_SECOND.map((rate) => html("option", { value: rate }, `${rate} steps/s`)));
  speed.selectedIndex = frames.length > 60 ? 1 : 0;
  const time = html("input", { type: "number", min: 0, max: frames[lastIndex].time, focus: pause, change: goToTime });
  const closeUp = html("input", { type: "checkbox", change: () => show(index) });
  const position = html("output");
  const log = html("ol", { class: "log" });
  const element = html("div", { class: `player${model ? " paired" : ""}`, tabindex: 0, role: "group", "aria-label": "Replay", keydown, keyup },
    html("div", { class: "deck" },
      mark && markOf(mark, () => jump(startIndex)),
      html("div", { class: "controls" },
        button("first", "First step", () => jump(0)),
        button("back", "Step back", () => jump(index - 1)),
        playButton,
        button("forward", "Step forward", () => jump(index + 1)),
        button("last", "Last step", () => jump(lastIndex)),
        speed,
        html("label", {}, capitalised(story.unit), time),
        story.size > CLOSE_UP && html("label", {}, closeUp, "Close-up"),
        position),
      html("div", { class: "track" }, mark && html("i", { style: `--at: ${startIndex / Math.max(1, lastIndex)}` }), slider),
      leftOutNote(longer, frames)),
    html("div", { class: "games" }, games.map((game) => game.element)),
    html("div", { class: "notes" }, !model && log, legendFor(story)));

  function show(wanted) {
    index = Math.max(0, Math.min(lastIndex, wanted));
    for (const game of games) game.draw(frames[index].number, closeUp.checked);
    slider.value = index;
    time.value = frames[index].time;
    position.textContent = `Step ${whole(frames[index].number)} of ${whole(longer.steps)}`;
    log.replaceChildren(...eventLog(longer, frames, index, logLength));
    element.classList.toggle("marked", Boolean(mark) && index === startIndex);
  }

  function setTimer(next, name) {
    clearInterval(timer);
    timer = next;
    playButton.replaceChildren(icon(name));
    fill(playButton, { "aria-label": capitalised(name), title: capitalised(name) }, []);
  }

  function pause() {
    setTimer(null, "play");
  }

  function play() {
    // Playing rewrites the number, which would spoil one that is being typed.
    if (document.activeElement === time) element.focus({ preventScroll: true });
    if (index === lastIndex) show(0);
    const stride = Math.ceil(speed.value / 50);
    setTimer(setInterval(() => {
      show(index + stride);
      if (index === lastIndex || !slider.isConnected) pause();
    }, (1000 * stride) / speed.value), "pause");
  }

  function jump(wanted) {
    pause();
    show(wanted);
  }

  function goToTime() {
    const wanted = frames.findIndex((frame) => frame.time >= Number(time.value));
    jump(wanted < 0 ? lastIndex : wanted);
  }

  /** The keys do the same whichever control has the focus, unless that control needs them. */
  function keydown(event) {
    const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: lastIndex }[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === " " && event.target !== closeUp) playButton.click();
    else if (event.target === time && event.key === "Enter") element.focus({ preventScroll: true });
    else if (event.target !== time && wanted !== undefined) jump(wanted);
    else return;
    event.preventDefault();
  }

  /** Firefox presses a button when Space is let go. */
  function keyup(event) {
    if (event.key === " " && event.target !== closeUp) event.preventDefault();
  }

  show(startIndex);
  return element;
}

// Where nothing else needs them, the arrow keys go to the player that is nearest to the screen's middle.
document.addEventListener("keydown", (event) => {
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!["ArrowLeft", "ArrowRight"].includes(event.key) || isModified || event.target.closest(".player, input, pre")) return;
  const distance = (node) => Math.abs(node.getBoundingClientRect().top + node.offsetHeight / 2 - innerHeight / 2);
  const [nearest] = [...document.querySelectorAll(".player")].sort((a, b) => distance(a) - distance(b));
  nearest?.focus();
  nearest?.dispatchEvent(new KeyboardEvent("keydown", { key: event.key }));
});
