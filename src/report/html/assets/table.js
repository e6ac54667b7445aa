// A sortable table whose rows may open to show more.

/** Rows drawn at a time, so that a table of any length appears at once. */
const PAGE_ROWS = 200;

const naturalOrder = new Intl.Collator(undefined, { numeric: true }).compare;
const compare = (a, b) => (typeof a === "number" && typeof b === "number" ? a - b : naturalOrder(a, b));

/**
 * A column is {title, key, cell, style}: key(item) is what it sorts by, and cell(item), if there is
 * one, what it shows. details(item) gives what an opened row shows.
 */
function dataTable(allColumns, items, { details, name } = {}) {
  const shownColumns = allColumns.filter(Boolean);
  const body = html("tbody");
  const more = html("button", { class: "more", click: () => draw(limit + 5 * PAGE_ROWS) });
  const opened = new Map();
  let order = items;
  let wanted = () => true;
  let limit = PAGE_ROWS;

  function toggle(item, row) {
    if (opened.has(item)) {
      opened.get(item).remove();
      opened.delete(item);
    } else {
      opened.set(item, html("tr", { class: "details" }, html("td", { colspan: shownColumns.length }, details(item))));
      row.after(opened.get(item));
    }
    row.querySelector(".opener").setAttribute("aria-expanded", opened.has(item));
  }

  function rowFor(item) {
    const cells = shownColumns.map(({ key, cell = key }) => cell(item));
    if (details) cells[0] = html("button", { class: "opener", "aria-expanded": opened.has(item) }, cells[0]);
    const row = html("tr", { class: "row" }, shownColumns.map(({ style, title }, index) =>
      html("td", { class: style, "data-title": typeof title === "string" && index > 0 ? title : null }, cells[index])));
    if (details) row.addEventListener("click", () => toggle(item, row));
    return [row, opened.get(item)];
  }

  function draw(rows) {
    limit = rows;
    const matching = order.filter(wanted);
    body.replaceChildren();
    fill(body, {}, matching.slice(0, limit).map(rowFor));
    if (matching.length === 0) {
      body.append(html("tr", {}, html("td", { colspan: shownColumns.length }, note("Nothing matches."))));
    }
    more.hidden = matching.length <= limit;
    more.textContent = `Show more (${whole(limit)} of ${whole(matching.length)} shown)`;
  }

  function sortBy(column, heading) {
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of headings) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    order = [...order].sort((a, b) => sign * compare(column.key(a), column.key(b)));
    draw(PAGE_ROWS);
  }

  const headings = shownColumns.map((column) => {
    const heading = html("th", { class: column.style, scope: "col" },
      column.key ? html("button", { click: () => sortBy(column, heading) }, column.title) : column.title);
    return heading;
  });

  draw(PAGE_ROWS);
  return {
    element: html("div", { class: "scroller" },
      html("table", { id: name, class: details && "openable" }, html("thead", {}, html("tr", {}, headings)), body),
      more),
    filter(predicate) {
      wanted = predicate;
      draw(PAGE_ROWS);
    },
  };
}
