// Fills the form with the page that the bookmarklet sent. Nothing is stored until the user says so.
"use strict";

{
  const sent = new URLSearchParams(location.hash.slice(1));
  const form = document.querySelector("form.adding");
  if (sent.has("url") && sent.has("given")) {
    for (const name of ["url", "given", "data"]) form.elements[name].value = sent.get(name) ?? "";
    form.querySelector("[data-from] b").textContent = sent.get("url").split("/")[2] ?? "";
    form.querySelector("[data-from]").hidden = false;
    form.querySelector("[data-cut]").hidden = !sent.has("cut");
    form.querySelector("button").focus({ preventScroll: true });
  }
  // Here it is only to be dragged or copied.
  document.querySelector(".bookmarklet").addEventListener("click", (event) => event.preventDefault());
}
