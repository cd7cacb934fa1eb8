// The meld checker shows each tap at once, and asks the server for the verdict.
import { startPicker } from "./guide/picker.js";
import { all, make, on, one } from "./lib/dom.js";

const answer = one("#answer");

startPicker(() => {
  answer.setAttribute("aria-busy", "true");
  answer.dispatchEvent(new Event("ask"));
});

answer.addEventListener("htmx:afterSwap", () => answer.removeAttribute("aria-busy"));

for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  answer.addEventListener(failure, (event) => {
    // Said here, beside a way to retry, in place of the usual passing message.
    if (failure !== "htmx:responseError") event.stopPropagation();
    answer.textContent = "";
    answer.append(
      make("p", { class: "notice warning" }, "No answer from the server. Your cards are still here."),
      make("button", { type: "submit", class: "button" }, "Ask again"),
    );
    answer.removeAttribute("aria-busy");
  });
}

on("click", "[name=suit]", (chosen, event) => {
  event.preventDefault();
  for (const suit of all("[name=suit]")) suit.setAttribute("aria-pressed", String(suit === chosen));
  for (const key of all("[data-suit]")) {
    key.classList.toggle("other-suit", key.dataset.suit !== chosen.getAttribute("value"));
  }
});
