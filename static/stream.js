// A stream of server-sent events that opens itself again after any failure.
"use strict";

// statusOf is the game's own answer to an address. It is 0 if there is none, or only a proxy's.
async function statusOf(address) {
  const answer = await fetch(address, { method: "HEAD", signal: AbortSignal.timeout(15000) }).catch(() => null);
  return answer?.headers.has("Day-One-Page") ? answer.status : 0;
}

class Stream {
  // The server says something every 25 seconds, so a line that is silent for this long is dead.
  static SILENCE_MS = 60000;
  static RETRY_MS = 2000;

  #options;
  #source;
  #timer;

  // address() is where to listen now, if anywhere, and events has a handler for each name.
  // signal(up) hears how the line is, and gone() that the game will never answer at that address.
  constructor(options) {
    this.#options = options;
    document.addEventListener("visibilitychange", () => this.open());
  }

  // A hidden tab lets go, since six open streams would stall the browser's other requests.
  open() {
    this.close();
    const address = this.#options.address();
    if (!address || document.hidden) return;
    this.#source = new EventSource(address);
    this.#openIn(Stream.SILENCE_MS);
    const events = { open: () => this.#options.signal(true), quiet() {}, ...this.#options.events };
    for (const [name, handle] of Object.entries(events)) {
      this.#source.addEventListener(name, (event) => {
        this.#openIn(Stream.SILENCE_MS);
        handle(event);
      });
    }
    this.#source.addEventListener("error", async (event) => {
      const refused = event.target.readyState === EventSource.CLOSED;
      this.retry();
      if (refused && [400, 403, 404].includes(await statusOf(address))) this.#options.gone();
    });
  }

  close() {
    this.#source?.close();
    clearTimeout(this.#timer);
  }

  // The wait varies, so that a server that has restarted does not get everyone back at once.
  retry() {
    this.close();
    this.#options.signal(false);
    this.#openIn(Stream.RETRY_MS * (1 + Math.random()));
  }

  #openIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.open(), milliseconds);
  }
}
