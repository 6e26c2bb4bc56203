"use strict";
// The page of one conversation: marks, and the cures that a wrong one leads to. `send`, `call` and `refresh` are pages.js's.

const words = document.getElementById("cure-words").dataset;

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

// The second click of a double click must not undo the first, nor press whatever has appeared under the pointer.
const busy = new WeakSet();
async function once(event, owner, work) {
  if (event.detail > 1 || busy.has(owner)) return;
  busy.add(owner);
  await work().finally(() => busy.delete(owner));
}

async function saveMark(finding, right) {
  const group = finding.querySelector("[data-mark]");
  const path = group.dataset.mark;
  if (!(await (right === null ? send("DELETE", path) : send("PUT", path, { right })))) return;
  for (const each of group.children) each.setAttribute("aria-pressed", each.value === String(right));
  showMarked(finding, right);
}

async function showMarked(finding, right) {
  await refresh({ evenIfPaused: true }).catch(() => {}); // The next poll shows it, or says that updates have stopped.
  const cures = finding.querySelector("[data-cures]");
  if (cures) await offerCures(cures);
  else if (right === null) finding.querySelector("[value=false]").focus(); // Its Undo button has gone.
}

// The answer's JSON, or an error whose message is fit to show.
async function ask(path, body) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await call(path, post).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Error(typeof answer?.detail === "string" ? answer.detail : words.failed);
}

// A phrase names a cure's value as {}. Values are chat text, so they go in as text.
function phrase(kind, what, cure, panel) {
  const [before, after] = document.querySelector(`#cure-words [data-kind="${kind}"]`).dataset[what].split("{}");
  return [before, element("bdi", {}, kind === "disable_rule" ? panel.dataset.rule : cure.value), after];
}

function show(panel, message, buttons, tone = "") {
  const hadFocus = panel.contains(document.activeElement);
  const edit = element("a", { href: words.edit }, words.editLabel);
  panel.replaceChildren(
    element("p", { className: tone }, ...message),
    element("div", { className: "row" }, ...buttons, edit),
  );
  if (hadFocus) panel.focus({ preventScroll: true });
}

function action(panel, label, work) {
  const button = element("button", { type: "button", className: "button" }, element("span", {}, ...label));
  button.addEventListener("click", (event) => once(event, panel, () => work().catch((error) => showError(panel, error))));
  return button;
}

function showError(panel, error) {
  show(panel, [error.message], [action(panel, [words.again], () => offerCures(panel))], "failed");
}

async function offerCures(panel, lead = "") {
  try {
    const { role_id: role, items } = await ask(panel.dataset.cures);
    const path = `/api/roles/${encodeURIComponent(role)}`;
    const offer = (cure) => action(panel, phrase(cure.kind, "offer", cure, panel), () => applyCure(panel, path, cure));
    show(panel, [lead, lead && " ", items.length ? words.choose : words.none], items.map(offer));
  } catch (error) {
    showError(panel, error);
  }
}

async function applyCure(panel, path, cure) {
  const { revision } = await ask(`${path}/cures`, cure);
  const undo = action(panel, [words.undo], async () => {
    await ask(`${path}/undo`, { revision });
    await offerCures(panel, words.undone);
  });
  show(panel, [...phrase(cure.kind, "done", cure, panel), " ", words.applies], [undo], "done");
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const finding = button?.closest(".finding");
  if (!finding) return;
  if (button.matches("[data-mark] > *")) {
    const undoing = button.getAttribute("aria-pressed") === "true";
    once(event, finding, () => saveMark(finding, undoing ? null : button.value === "true"));
  } else if (button.matches("[data-unmark]")) once(event, finding, () => saveMark(finding, null));
  else if (button.matches("[data-offer]")) once(event, finding, () => offerCures(button.closest("[data-cures]")));
});

// A turn that a link leads to may be there for a reply that was swiped away.
function revealTarget() {
  // `:target` matches nothing until the page has loaded.
  const target = location.hash ? document.getElementById(location.hash.slice(1)) : document.querySelector("[data-chosen]");
  const turn = target?.closest(".turn");
  if (!turn) return;
  for (const fold of turn.querySelectorAll("details.swipes")) fold.open = true;
  if (!location.hash) location.replace(`#${turn.id}`);
  const list = document.getElementById("jumps");
  const entry = list?.querySelector(`a[href$="#${turn.id}"]`);
  if (entry) list.scrollTop = entry.offsetTop - list.clientHeight / 2;
}

addEventListener("hashchange", revealTarget);
revealTarget();
