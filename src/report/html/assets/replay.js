// The page of `replay --html`.

function view({ problem_title: problemTitle, source, input, story }) {
  const replay = player({ story }, 12, "");
  requestAnimationFrame(() => replay.focus({ preventScroll: true }));
  return {
    title: "Replay",
    subtitle: [problemTitle, source],
    content: [
      html("section", { class: "card stage" }, html("div", { class: "theatre" }, replay)),
      card("Input", null, html("pre", {}, input)),
    ],
  };
}
