// The guide's steps, and its folded sections, which older browsers do not open for a link or for printing.

import { all, on } from "./lib/dom.js";
import { blockDoubleTap } from "./lib/double_tap.ts";

on("click", ".step .pager a", blockDoubleTap); // the next step's button takes this one's place

function openSection(hash: string) {
  const section = document.getElementById(hash.slice(1));
  const fold = section?.closest("details");
  if (!fold || fold.open) return;
  fold.open = true;
  section?.scrollIntoView();
}

openSection(location.hash);
addEventListener("hashchange", () => openSection(location.hash));
// A link to the section that the address already names changes no hash.
on("click", ".contents a", (link) => openSection(link.getAttribute("href") ?? ""));

let openedToPrint: HTMLDetailsElement[] = [];
addEventListener("beforeprint", () => {
  openedToPrint = all<HTMLDetailsElement>(".chapters details:not([open])");
  for (const fold of openedToPrint) fold.open = true;
});
addEventListener("afterprint", () => {
  for (const fold of openedToPrint) fold.open = false;
});
