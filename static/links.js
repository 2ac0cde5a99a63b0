// What JavaScript adds to the pages about links: copying, the share sheet, and watching live.
"use strict";

for (const button of document.querySelectorAll("[data-copy]")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    const field = document.getElementById(button.dataset.copy);
    field.select();
    // Plain HTTP has no clipboard, only the old command.
    const copied = await (navigator.clipboard?.writeText(field.value) ?? Promise.reject())
      .then(() => true, () => document.execCommand("copy"));
    button.textContent = copied ? "Copied" : "Selected";
    setTimeout(() => button.textContent = "Copy", 2000);
  });
}

for (const button of document.querySelectorAll("[data-share]")) {
  button.hidden = !navigator.share;
  button.addEventListener("click", () => {
    const text = document.getElementById(button.dataset.share).value;
    navigator.share(text.startsWith("http") ? { url: text } : { text }).catch(() => {}); // closing the sheet is no error
  });
}

const RETRY_MS = 5000;
const pages = document.querySelector("[data-events]");
let stream;
let over = false;

const signal = (words) => document.getElementById("signal").textContent = words;

function addPage(event) {
  pages.dataset.after = event.lastEventId;
  // Someone who has scrolled back to reread is left where they are.
  const following = pages.getBoundingClientRect().bottom < innerHeight + 100;
  pages.insertAdjacentHTML("beforeend", event.data);
  if (following) pages.lastElementChild.scrollIntoView();
}

// A refusal stops the browser's own retries. It may be the link that has gone, or only the server.
async function afterRefusal() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (answer?.status === 404) location.reload();
  else setTimeout(tuneIn, RETRY_MS);
}

// A hidden tab lets go, since six open streams would stall the browser's other requests.
function tuneIn() {
  stream?.close();
  if (document.hidden || over) return;
  stream = new EventSource(`${pages.dataset.events}?after=${pages.dataset.after}`);
  stream.addEventListener("open", () => signal("● Live"));
  stream.addEventListener("page", addPage);
  stream.addEventListener("now", (event) => {
    document.getElementById("now").innerHTML = event.data;
    document.dispatchEvent(new Event("board:drawn"));
  });
  stream.addEventListener("changed", () => location.reload());
  stream.addEventListener("over", () => {
    over = true;
    stream.close();
    signal("");
  });
  stream.addEventListener("error", (event) => {
    signal("Reconnecting…");
    if (event.target.readyState === EventSource.CLOSED) afterRefusal();
  });
}

if (pages) {
  document.getElementById("more").hidden = true;
  document.addEventListener("visibilitychange", tuneIn);
  tuneIn();
}
