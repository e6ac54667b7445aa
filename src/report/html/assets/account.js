// The account of a failure comes as markup from report/html. This adds what needs a script.

/** Scrolls each answer to its first difference, and starts the players. `replays` holds each as JSON. */
function bringToLife(root, replays) {
  for (const mark of root.querySelectorAll("pre mark")) {
    requestAnimationFrame(() => mark.parentNode.scrollTo(0, mark.offsetTop - 48));
  }
  for (const theatre of root.querySelectorAll("[data-replay]")) {
    theatre.replaceChildren(player(JSON.parse(replays[theatre.dataset.replay]), 4));
  }
  return root;
}

/** `markup` must come from a Markup, in which users' text is escaped. */
function accountFrom(markup, replays) {
  const template = html("template");
  template.innerHTML = markup;
  return bringToLife(document.importNode(template.content, true), replays);
}
