// Comforts only. Every page and form works without this file.
"use strict";

const POLL_MS = 1000;
const QUICK_POLL_MS = 200; // while the user waits for one job
const QUICK_POLLS = 100;
const READY_MS = 60000;
const NOTICE_MS = 7000;
const SECOND_TAP_MS = 700;
const here = new URL(location);

// A sentence opens its sources in place, without a jump or an entry in the history.
for (const sentence of document.querySelectorAll(".sentence")) {
  const behind = sentence.nextElementSibling;
  const toggle = () => sentence.setAttribute("aria-expanded", behind.classList.toggle("open"));
  sentence.setAttribute("role", "button");
  sentence.setAttribute("aria-expanded", behind.classList.contains("open"));
  sentence.addEventListener("click", (event) => {
    event.preventDefault();
    toggle();
  });
  sentence.addEventListener("keydown", (event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    toggle();
  });
}

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", (event) => {
    event.preventDefault();
    button.parentElement.open = true;
    document.getElementById(button.dataset.copy).select();
    // navigator.clipboard is missing on plain http, which is how a phone reaches a home server.
    if (document.execCommand("copy")) button.querySelector("span").textContent = button.dataset.copied;
  });
}

for (const button of document.querySelectorAll("[data-back]")) {
  button.hidden = history.length < 2;
  button.addEventListener("click", () => history.back());
}

// A tap may bring another button under the finger: on the next page, under a closed notice or beside an opened fold.
// So its spot is covered for a moment, here and on the next page. Until this has run, parts.css covers the whole page.
function shield(spot) {
  const cover = document.body.appendChild(document.createElement("div"));
  cover.className = "shield";
  Object.assign(cover.style, { left: `${spot.x}px`, top: `${spot.y}px` });
  setTimeout(() => cover.remove(), SECOND_TAP_MS);
}

addEventListener("click", (event) => {
  const byKeyboard = !event.detail;
  if (byKeyboard || !event.target.closest("button, summary, a:not(.sentence, .tabs a, .pager a)")) return;
  const spot = { x: event.clientX, y: event.clientY };
  sessionStorage.setItem("tapped", JSON.stringify(spot));
  shield(spot);
});

const lastTap = JSON.parse(sessionStorage.getItem("tapped"));
sessionStorage.removeItem("tapped");
if (lastTap) shield(lastTap);
document.body.classList.add("scripted");

// Back would show a job as it stood before its verdict.
addEventListener("pageshow", (event) => {
  const cameBack = event.persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (cameBack && document.querySelector("[action$='/verdict'], .reply") && !isTyping()) location.reload();
  if (cameBack) renew(document.querySelector(".settings form[data-guard]"));
});

// Back shows a form that was saved with the file's old version, so its next change would be refused as stale.
async function renew(form) {
  if (!form) return;
  const text = await fetch(location.href, { cache: "no-store" }).then((response) => response.text()).catch(() => "");
  const saved = new DOMParser().parseFromString(text, "text/html").querySelector("form[data-guard]")?.elements;
  if (!saved || saved.version.value === form.elements.version.value) return;
  const lines = (field) => field?.value.split("\n").map((line) => line.trim()).filter(Boolean).join();
  const shown = [...form.querySelectorAll("textarea, select, input:not([type=hidden], [type=checkbox])")];
  if (shown.some((field) => lines(field) !== lines(saved[field.name]))) return; // something typed would be lost
  form.dataset.sent = "yes";
  location.reload();
}

// A second tap does not send a form again, and the page comes back where it was left.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  if (form.dataset.sent) event.preventDefault();
  form.dataset.sent = "yes";
  sessionStorage.setItem("left", JSON.stringify({ path: here.pathname, top: scrollY }));
});

addEventListener("pageshow", () => {
  for (const form of document.forms) delete form.dataset.sent;
  const left = JSON.parse(sessionStorage.getItem("left"));
  sessionStorage.removeItem("left");
  if (left?.path === here.pathname && !here.hash) scrollTo(0, left.top);
  // The notice is read out, Undo is one Tab away, and a reload does not show it again.
  document.querySelector(".toast")?.focus({ preventScroll: true });
  for (const name of ["done", "undo"]) here.searchParams.delete(name);
  history.replaceState(null, "", here);
});

document.querySelector(".toast .close")?.addEventListener("click", (event) => {
  event.preventDefault();
  event.currentTarget.parentElement.remove();
});

// A notice that offers Undo stays until it is closed.
setTimeout(() => document.querySelector(".toast:not(:has(form))")?.remove(), NOTICE_MS);

function isTyping(within = document) {
  // A checkbox without a value has "on" as its value and none as its default.
  return [...within.querySelectorAll("textarea, input:not([type=checkbox])")].some((field) => field.value !== field.defaultValue);
}

// The browser asks before an editor's text is left behind.
addEventListener("beforeunload", (event) => {
  const form = document.querySelector("form[data-guard]");
  if (form && !form.dataset.sent && (isTyping(form) || "unsaved" in form.dataset)) event.preventDefault();
});

// The page is loaded again when there is something new to see, but never over what the user has typed.
async function follow(progress) {
  const { job, stamp, finished } = progress.dataset;
  for (let polls = 0; ; polls++) {
    await new Promise((resolve) => setTimeout(resolve, job && polls < QUICK_POLLS ? QUICK_POLL_MS : POLL_MS));
    const state = await fetch(`/progress?job=${job}`).then((response) => response.json()).catch(() => null);
    if (!state) continue;
    const isNew = !state.running || (job && state.stamp !== stamp);
    if (isNew && !isTyping()) return location.reload();
    const isOver = !state.running || (isNew && !state.pending);
    if (isOver || state.progress) progress.querySelector("span").textContent = isOver ? finished : state.progress;
    progress.querySelector("a").hidden = !isNew;
    if (isOver) {
      document.querySelector(".busy")?.classList.remove("busy");
      return progress.querySelector("progress").remove();
    }
  }
}

// The models' code takes seconds to load. That begins when the user turns to something that will need it.
let readied = 0;
function getReady() {
  if (Date.now() - readied < READY_MS) return;
  readied = Date.now();
  fetch("/ready", { method: "POST", keepalive: true }).catch(() => {});
}

const NEEDS_MODEL = ["add", "ad", "rewrite", "review", "request", "score", "write", "bring-back", "form", "interview"].map((name) => `[action$='/${name}']`);
for (const kind of ["pointerover", "focusin", "input"]) {
  addEventListener(kind, (event) => {
    const touched = event.target.closest?.("summary")?.parentElement.querySelector("form") ?? event.target;
    if (touched.closest?.(`${NEEDS_MODEL}, [data-ready]`)) getReady();
  });
}
if (document.querySelector("[data-ready-now]")) getReady();
// Back from copying an ad elsewhere, perhaps after the loaded process has ended.
for (const kind of ["focus", "visibilitychange"]) addEventListener(kind, () => readied && !document.hidden && getReady());

document.querySelectorAll(".progress").forEach(follow);
