// The home, group and error pages: send any hands left waiting by a game that is no longer open.
import { keepOffline } from "./game/device.js";
import { deliver, drop, waitingHands } from "./game/outbox.js";
import { drawConnection, drawWaiting } from "./game/waiting_view.js";
import { make, on } from "./lib/dom.js";

const RETRY_MS = 5000;

/** @param {import("./game/outbox.js").WaitingHand} hand */
function addressOf(hand) {
  // This page may list the game under a newer link than the one that the hand was entered by.
  return document.querySelector(`[data-game="${CSS.escape(hand.game)}"]`)?.getAttribute("href") ?? hand.path;
}

async function sendAll() {
  /** @type {Map<string, import("./game/outbox.js").Delivery>} */
  const heldUp = new Map();
  let sent = false;
  for (const hand of waitingHands()) {
    if (heldUp.has(hand.game)) continue;
    const delivery = await deliver(hand, addressOf(hand));
    if (delivery.html) sent = true;
    else heldUp.set(hand.game, delivery);
  }
  // The totals on a group's page have just gone out of date.
  if (sent && document.querySelector("[data-game]")) return location.reload();
  const setbacks = [...heldUp.values()];
  draw(setbacks, sent);
  const waits = setbacks.flatMap(({ retryMs }) => retryMs ?? []);
  if (waits.length) setTimeout(sendAll, Math.max(RETRY_MS, ...waits));
}

/**
 * @param {import("./game/outbox.js").Delivery[]} setbacks
 * @param {boolean} sent
 */
function draw(setbacks, sent) {
  const hands = waitingHands();
  if (!hands.length)
    return drawConnection(sent ? "The hands that were waiting on this phone are saved." : "");
  const open = make("a", { class: "button", href: addressOf(hands[0]) }, "Open the game");
  const discard = make("button", { type: "button", class: "button", id: "discard" }, "Discard them");
  const trouble = setbacks.flatMap(({ refusal, excuse }) => refusal?.message || excuse || []).join(" ");
  drawWaiting(hands, trouble, [...(setbacks[0]?.deadLink ? [] : [open]), ...(trouble ? [discard] : [])]);
}

on("click", "#discard", () => {
  const hands = waitingHands(waitingHands()[0]?.game);
  const which = `hand${hands.length > 1 ? "s" : ""} ${hands.map(({ hand }) => hand).join(", ")}`;
  if (!confirm(`Discard the unsaved scores for ${which} for good?`)) return;
  hands.forEach(drop);
  draw([], false);
});

draw([], false);
sendAll();
if (document.querySelector("link[rel=manifest]")) keepOffline([location.pathname]);
