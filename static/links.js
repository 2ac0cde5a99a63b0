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

const pages = document.querySelector("[data-events]");
if (pages) watchLive();

function watchLive() {
  const signal = document.getElementById("signal");
  // The stream is taken up from the last panel, so that one lost between a page and its panel comes again.
  let lastPanel = Number(pages.dataset.after);
  let lastPage = lastPanel;
  let ended = false;

  function addPage(event) {
    if (Number(event.lastEventId) <= lastPage) return;
    lastPage = Number(event.lastEventId);
    // Someone who has scrolled back to reread is left where they are.
    const following = pages.getBoundingClientRect().bottom < innerHeight + 100;
    pages.insertAdjacentHTML("beforeend", event.data);
    if (following) pages.lastElementChild.scrollIntoView();
  }

  function showPanel(event) {
    lastPanel = lastPage;
    document.getElementById("now").innerHTML = event.data;
    document.dispatchEvent(new Event("board:drawn"));
  }

  function end() {
    ended = true;
    stream.close();
    signal.textContent = "";
  }

  // Reloading onto an error page would be the end of watching, so this waits for a real answer.
  async function reload() {
    end();
    signal.textContent = "Reconnecting…";
    if ([200, 404, 409].includes(await statusOf(location.href))) location.reload();
    else setTimeout(reload, Stream.RETRY_MS);
  }

  const stream = new Stream({
    address: () => ended ? null : `${pages.dataset.events}?after=${lastPanel}`,
    events: { page: addPage, now: showPanel, over: end, changed: reload },
    gone: reload,
    signal: (up) => signal.textContent = up ? "● Live" : "Reconnecting…",
  });
  document.getElementById("more").hidden = true;
  stream.open();
}
