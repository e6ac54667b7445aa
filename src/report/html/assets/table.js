// A sortable table whose rows may open to show more.

const naturalOrder = new Intl.Collator(undefined, { numeric: true }).compare;
const compare = (a, b) => (typeof a === "number" && typeof b === "number" ? a - b : naturalOrder(a, b));

/**
 * A column is {title, key, cell, style}: key(item) is what it sorts by, and cell(item), if there is
 * one, what it shows. details(item) gives what an opened row shows. `pageRows` are drawn at a time, so
 * that a table of any length answers at once.
 */
function dataTable(allColumns, items, { details, name, pageRows = 200 } = {}) {
  const shownColumns = allColumns.filter(Boolean);
  const body = html("tbody");
  const more = html("button", { class: "more", click: showMore });
  const opened = new Map();
  const rows = new Map();
  let order = items;
  let wanted = () => true;
  let matching = [];
  let shown = 0;

  function toggle(item, row) {
    if (opened.has(item)) {
      opened.get(item).remove();
      opened.delete(item);
    } else {
      opened.set(item, html("tr", { class: "details" }, html("td", { colspan: shownColumns.length }, details(item))));
      row.after(opened.get(item));
    }
    row.classList.toggle("opened", opened.has(item));
    row.querySelector(".opener").setAttribute("aria-expanded", opened.has(item));
  }

  function makeRow(item) {
    const cells = shownColumns.map(({ key, cell = key }) => cell(item));
    if (details) cells[0] = html("button", { class: "opener", "aria-expanded": false }, cells[0]);
    const row = html("tr", { class: "row" }, shownColumns.map(({ style, title }, index) =>
      html("td", { class: style, "data-title": typeof title === "string" && index > 0 ? title : null }, cells[index])));
    if (details) row.addEventListener("click", () => toggle(item, row));
    return row;
  }

  /** Returns the first of the new rows. */
  function addRows() {
    const added = matching.slice(shown, shown + pageRows);
    for (const item of added) {
      if (!rows.has(item)) rows.set(item, makeRow(item));
      fill(body, {}, [rows.get(item), opened.get(item)]);
    }
    shown += added.length;
    more.hidden = shown === matching.length;
    more.textContent = `Show more (${whole(shown)} of ${whole(matching.length)} shown)`;
    return rows.get(added[0]);
  }

  /** The keyboard goes on from the first new row. */
  function showMore() {
    const row = addRows();
    (row.querySelector(".opener") ?? fill(row, { tabindex: -1 }, [])).focus({ preventScroll: true });
  }

  function draw() {
    matching = order.filter(wanted);
    shown = 0;
    body.replaceChildren();
    if (!addRows()) body.append(html("tr", {}, html("td", { colspan: shownColumns.length }, note("Nothing matches."))));
  }

  function sortBy(column, heading) {
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of headings) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    order = [...order].sort((a, b) => sign * compare(column.key(a), column.key(b)));
    draw();
  }

  const headings = shownColumns.map((column) => {
    const heading = html("th", { class: column.style, scope: "col" },
      column.key ? html("button", { click: () => sortBy(column, heading) }, column.title) : column.title);
    return heading;
  });

  draw();
  return {
    element: html("div", { class: "scroller" },
      html("table", { id: name, class: details && "openable" }, html("thead", {}, html("tr", {}, headings)), body),
      more),
    filter(predicate) {
      wanted = predicate;
      draw();
    },
  };
}
