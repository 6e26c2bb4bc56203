"use strict";
// Sends the try box and the editor without leaving the page, and brings back what was typed after Back.
// Both also work without this script, but for choosing a file. `call` comes from pages.js.
{
  const form = () => document.querySelector("form[data-in-place]");
  const fields = (submitter) => new URLSearchParams([...new FormData(form(), submitter)]).toString();

  // Each entry in the history has a memory of its own, which ends with the tab.
  if (!history.state?.key) history.replaceState({ key: `work-${Math.random()}` }, "");
  const key = history.state.key;
  let memory = JSON.parse(sessionStorage.getItem(key)) ?? {};

  function remember(more) {
    memory = { ...memory, ...more };
    try {
      sessionStorage.setItem(key, JSON.stringify(memory));
    } catch {
      sessionStorage.removeItem(key); // A very long prompt is over the browser's quota.
    }
  }

  function complain(text) {
    const problem = document.getElementById("problem");
    problem.lastElementChild.textContent = text || problem.dataset.failed;
    problem.hidden = false;
    problem.focus();
  }

  async function whileBusy(work) {
    if (form().ariaBusy === "true") return; // A double click.
    form().ariaBusy = "true";
    await work().catch(() => complain());
    form().ariaBusy = "false";
  }

  async function post(path, body) {
    const headers = { "Content-Type": "application/x-www-form-urlencoded" };
    const response = await call(path, { method: "POST", headers, body });
    if (response.redirected) {
      sessionStorage.removeItem(key);
      return location.assign(response.url);
    }
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.querySelector("form[data-in-place]");
    if (!fresh) return complain(page.querySelector("main .empty p")?.textContent);
    form().replaceWith(fresh);
    const unsaved = new URLSearchParams(body);
    unsaved.delete("save"); // Coming back to the page must never save.
    remember({ path, sent: unsaved.toString(), typed: fields() });
  }

  async function send(submitter) {
    await post(form().getAttribute("action"), fields(submitter));
    document.querySelector("#problem:not([hidden]), #preview, #result")?.focus();
  }

  async function upload(input) {
    const [file] = input.files;
    const response = await call(`/new-role/file?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
    const { text, detail } = await response.json();
    input.value = "";
    if (!response.ok) return complain(detail);
    form().elements[input.dataset.fills].value = text;
    await send();
  }

  async function restore({ path, sent, typed }) {
    if (sent) await post(path, sent);
    for (const [name, value] of new URLSearchParams(typed)) {
      const field = form().elements.namedItem(name);
      if (!field || field.value === value) continue;
      field.value = value;
      field.closest("details")?.setAttribute("open", "");
    }
    remember({ typed });
  }

  document.addEventListener("submit", (event) => {
    if (event.target !== form()) return;
    event.preventDefault();
    whileBusy(() => send(event.submitter));
  });
  document.addEventListener("input", ({ target }) => {
    if (target.dataset.fills && target.files.length) whileBusy(() => upload(target));
    else if (target.form && target.form === form()) remember({ typed: fields() });
  });
  if (form() && memory.typed) whileBusy(() => restore(memory));
}
