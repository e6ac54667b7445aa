// Building elements and formatting numbers. A string always becomes a text node, never markup.

const DATA = JSON.parse(document.getElementById("data").textContent);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== null && value !== undefined) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) node.append(child);
  }
  return node;
}

/** An HTML element. A function among the attributes is an event listener. */
function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Calls draw(width) whenever the node's width changes, so that drawings can size their text in pixels. */
function onWidth(node, draw) {
  let known = 0;
  new ResizeObserver(() => {
    if (node.clientWidth > 0 && node.clientWidth !== known) requestAnimationFrame(() => draw((known = node.clientWidth)));
  }).observe(node);
  return node;
}

const wholeFormat = new Intl.NumberFormat("en-US");
const shortFormat = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });
const preciseFormat = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 3 });

const whole = (number) => wholeFormat.format(number);
const short = (number) => shortFormat.format(number);
const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
const times = (ratio) => `${preciseFormat.format(ratio)}×`;
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const largest = (numbers) => numbers.reduce((best, number) => Math.max(best, number), 0);

/** Never rounds a part up to 100% or down to 0%. */
function percent(fraction) {
  if (fraction > 0 && fraction < 0.001) return "<0.1%";
  if (fraction < 1 && fraction > 0.999) return ">99.9%";
  const nearAnEnd = fraction < 0.1 || (fraction > 0.99 && fraction < 1);
  return `${Number((100 * fraction).toFixed(nearAnEnd ? 1 : 0))}%`;
}

function scaled(value, step, units) {
  let index = 0;
  for (; value >= step && index < units.length - 1; ++index) value /= step;
  return `${preciseFormat.format(value)} ${units[index]}`;
}

const duration = (seconds) => scaled(seconds * 1e9, 1000, ["ns", "µs", "ms", "s"]);
const byteSize = (bytes) => scaled(bytes, 1024, ["B", "KiB", "MiB", "GiB"]);
const byteRate = (bytes) => scaled(bytes, 1000, ["B/s", "kB/s", "MB/s", "GB/s"]);
