"use strict";
// Every page can be read without this script. It adds live updates, local times and the buttons that call the API.

const POLL_MS = 3000;
const live = document.getElementById("live");
const clock = new Intl.DateTimeFormat(document.documentElement.lang, {
  month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", second: "2-digit", hourCycle: "h23",
});
let changes = 0; // Counts our own writes, so that a page fetched before one cannot undo it on the screen.

function localiseTimes(root) {
  for (const time of root.querySelectorAll("time")) time.textContent = clock.format(new Date(time.dateTime));
}

// Change only what differs, so that focus, selection, scroll and open folds all stay as they are.
function patch(node, fresh) {
  if (node.isEqualNode(fresh)) return;
  if (node.matches?.("[data-kept]") && fresh.matches("[data-kept]")) return; // Another script fills it.
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of new Set([...node.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === node.getAttribute(name)) continue;
    if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  const chosen = node.value;
  patchChildren(node, fresh);
  // A dropdown that gains an option keeps what the reader chose, applied yet or not.
  if (node.nodeName === "SELECT" && [...node.options].some(({ value }) => value === chosen)) node.value = chosen;
}

function patchChildren(parent, fresh) {
  const key = (node) => `${node.nodeName}#${node.nodeName === "OPTION" ? node.value : node.id ?? ""}`;
  const spare = [...parent.childNodes];
  const wanted = [...fresh.childNodes].map((child) => {
    const position = spare.findIndex((node) => key(node) === key(child));
    if (position < 0) return child;
    const [node] = spare.splice(position, 1);
    patch(node, child);
    return node;
  });
  for (const node of spare) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    // Moving a node takes away its focus, so the others move around it.
    if (node === next || node.contains(document.activeElement)) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

// Rows may come and go above the reader. Keep the row in hand, or else one in view, where it is.
function holdingStill(change) {
  const inView = (row) => row.getBoundingClientRect().bottom > 0 && row.getBoundingClientRect().top < innerHeight;
  const rows = scrollY ? [...document.querySelectorAll("[data-updates] :is(li, section)[id]")].filter(inView) : [];
  const before = rows.map((row) => row.getBoundingClientRect().top);
  change();
  const shifts = rows.map((row, at) => row.getBoundingClientRect().top - before[at]);
  const held = rows.findIndex((row) => row.isConnected && row.contains(document.activeElement));
  const others = shifts.filter((_, at) => rows[at].isConnected).sort((a, b) => a - b);
  const median = others[Math.floor(others.length / 2)] ?? 0;
  // A row that has jumped to the top of its list must not take the page with it.
  scrollBy(0, held >= 0 && Math.abs(shifts[held] - median) < innerHeight / 2 ? shifts[held] : median);
}

function showState(state) {
  live.dataset.state = state;
  live.textContent = live.dataset[state];
}

// fetch() refuses a URL that would inherit a password from the address bar.
const call = (path, options) => fetch(location.origin + path, { signal: AbortSignal.timeout(30000), ...options });

async function refresh({ evenIfPaused = false } = {}) {
  const changesBefore = changes;
  const response = await call(live.dataset.url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const paused = live.dataset.state === "paused";
  if ((paused && !evenIfPaused) || changes !== changesBefore) return;
  if (!paused) showState("live");
  if (page.documentElement.lang !== document.documentElement.lang) return location.reload();
  localiseTimes(page);
  holdingStill(() => {
    for (const region of document.querySelectorAll("[data-updates]")) patch(region, page.getElementById(region.id));
  });
}

async function poll() {
  const started = performance.now();
  if (!document.hidden && live.dataset.state !== "paused") {
    await refresh().catch(() => live.dataset.state === "paused" || showState("stale"));
  }
  // A page that is slow to make is asked for less often.
  setTimeout(poll, Math.min(30000, Math.max(POLL_MS, 10 * (performance.now() - started))));
}

async function send(method, path, body) {
  const options = { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const saved = await call(path, options).then((response) => response.ok, () => false);
  changes += 1;
  document.getElementById("failure").hidden = saved;
  return saved;
}

async function copy(button) {
  const code = button.previousElementSibling;
  getSelection().selectAllChildren(code); // All that can be done where the page is not a secure context.
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(code.textContent);
  button.textContent = button.dataset.done;
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button === live) showState(live.dataset.state === "paused" ? "live" : "paused");
  else if (button.matches("[data-copy]")) await copy(button);
  else if (button.dataset.opens) document.getElementById(button.dataset.opens).showModal();
  else if (button.dataset.delete && (await send("DELETE", button.dataset.delete))) {
    location.replace(button.dataset.then ?? "/conversations");
  }
});

// After Back, a browser may put back the choices that led away, which this page has not applied.
addEventListener("pageshow", () => document.querySelectorAll("form.filters").forEach((form) => form.reset()));

// Days in the filters are the reader's own.
document.cookie = `rolewatch_utc_offset=${-new Date().getTimezoneOffset()}; path=/; max-age=31536000; samesite=lax`;

localiseTimes(document);
if (live) {
  live.hidden = false;
  setTimeout(poll, POLL_MS);
}
