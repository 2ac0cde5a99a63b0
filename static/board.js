// What JavaScript adds to the board: it keeps the figure in view, moves by arrow keys, and fetches other players' turns.
"use strict";

{
  const squares = () => [...document.querySelectorAll(".square")];
  let scrolled;

  // The view stays where it was, unless the figure is near its edge.
  function showFigure() {
    const frame = document.querySelector(".frame");
    if (!frame) return;
    const spot = frame.querySelector(".spot");
    const settle = (was, at, size) => was !== undefined && Math.abs(at - was - size / 2) < size / 4 ? was : at - size / 2;
    frame.scrollTo(
      settle(scrolled?.left, spot.parentElement.offsetLeft + spot.offsetLeft + spot.offsetWidth / 2, frame.clientWidth),
      settle(scrolled?.top, spot.offsetTop + spot.offsetHeight / 2, frame.clientHeight));
    const current = document.querySelector(".actors [aria-current=true]");
    current?.parentElement.scrollTo(current.offsetLeft - current.parentElement.offsetLeft - current.offsetWidth / 2, 0);
    for (const square of squares()) square.tabIndex = -1; // the frame is the one tab stop
  }

  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

  document.addEventListener("keydown", (event) => {
    const way = ARROWS[event.key];
    if (!way || event.altKey || !event.target.closest(".frame") || !squares().length) return;
    event.preventDefault();
    const from = event.target.matches(".square") ? event.target : document.querySelector(".spot");
    const cost = (square) => {
      const dx = square.offsetLeft - from.offsetLeft, dy = square.offsetTop - from.offsetTop;
      const ahead = dx * way[0] + dy * way[1];
      return ahead > 0 ? ahead + 3 * Math.abs(dx * way[1] + dy * way[0]) : Infinity;
    };
    const next = squares().reduce((best, square) => cost(square) < cost(best) ? square : best);
    if (cost(next) < Infinity) next.focus();
  });

  const sharedTable = () => document.querySelector(".tabletop[data-events]");

  function fetchTurn() {
    const table = sharedTable();
    if (table) htmx.ajax("GET", table.dataset.page, { source: table, target: "#stage" });
  }

  const others = new Stream({
    address: () => sharedTable()?.dataset.events,
    events: { turn: fetchTurn },
    gone: fetchTurn,
    signal(up) {
      const words = sharedTable()?.querySelector(".signal");
      if (words) words.textContent = up ? "" : "Reconnecting…";
    },
  });

  document.addEventListener("htmx:before:request", () => {
    others.close(); // or the player's own move would fetch the page twice
    const frame = document.querySelector(".frame");
    scrolled = frame ? { left: frame.scrollLeft, top: frame.scrollTop } : undefined;
  });
  // The server's own page about a passing fault must not take the place of a board that is only waiting.
  document.addEventListener("htmx:before:response", (event) => {
    const { status } = event.detail.ctx.response;
    if (event.target === sharedTable() && (status === 429 || status >= 500)) event.preventDefault();
  });
  document.addEventListener("htmx:finally:request", (event) => {
    if (event.detail.ctx.status === "swapped") others.open();
    else others.retry();
  });
  document.addEventListener("board:drawn", showFigure);
  document.addEventListener("htmx:after:swap", showFigure);
  showFigure();
  others.open();
}
