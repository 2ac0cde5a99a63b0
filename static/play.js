// What JavaScript adds to a game that works without it.
"use strict";

// The second half of a slow double click must not land on the next page.
const SETTLE_MS = 450;
let shownAt = -Infinity;
let lastChoice = "";

const notice = () => document.getElementById("offline");
const choices = () => [...document.querySelectorAll("button[name=choice]")];

document.addEventListener("click", (event) => {
  const byPointer = event.detail > 0;
  if (byPointer && event.target.closest("#stage") && performance.now() - shownAt < SETTLE_MS) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.target.id === "retry") {
    // Safe, since the server answers a repeated turn without rolling again.
    choices().find((button) => button.value === lastChoice)?.click();
  }
}, true);

document.addEventListener("submit", (event) => {
  lastChoice = event.submitter?.value ?? "";
}, true);

document.addEventListener("htmx:after:swap", () => {
  shownAt = performance.now();
  notice().hidden = true;
  window.scrollTo(0, 0);
  // The server left out a part that was on the screen when we asked, and another swap has taken it away since.
  if (document.querySelector("#stage [hx-preserve]")) location.reload();
});

function showOffline(event) {
  if (event.target.matches?.("[data-events]")) return; // A board that is fetching another player's turn tries again by itself.
  notice().hidden = false;
  document.getElementById("retry").focus();
}

document.addEventListener("htmx:error", showOffline);

// A proxy's own error page is no page of ours: keep the story on screen instead.
document.addEventListener("htmx:before:response", (event) => {
  if (!event.detail.ctx.response.headers.has("Day-One-Page")) {
    event.preventDefault();
    showOffline(event);
  }
});

document.addEventListener("keydown", (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || !/^[1-9a-z]$/.test(event.key)) return;
  // The ways of making one journey share a key, and only one of them is in view.
  [...document.querySelectorAll(`button[data-key="${event.key}"]`)].find((button) => button.offsetParent)?.click();
});

// The map marks whichever place an option leads to.
for (const type of ["focusin", "mouseover"]) {
  document.addEventListener(type, (event) => {
    const place = event.target.closest?.("button[data-place]")?.dataset.place;
    for (const mark of document.querySelectorAll(".town [data-place]")) mark.classList.toggle("focus", mark.dataset.place === place);
  });
}
