// Follows the look back's link to its other outbreaks, and puts them in the link's place. If that fails, the link stays.
"use strict";

async function showOutbreaks() {
  const section = document.getElementById("outbreaks");
  const offer = section.querySelector(".actions");
  const status = section.querySelector("[role=status]");
  status.textContent = "Playing them now…";
  try {
    const response = await fetch(offer.querySelector("a").href);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    section.replaceChildren(...page.getElementById("outbreaks").children);
  } catch {
    status.textContent = "They could not be played just now.";
  }
}

showOutbreaks();
