// Sends one game's waiting hands, strictly in order, and stops at the first that the server turns down.
import { deliver, waitingHands } from "./outbox.js";

export class Courier {
  /** @param {import("./live.js").Live} live */
  constructor(live) {
    this.live = live;
    /** @type {(import("./outbox.js").Delivery & {id: string, revision: number, at: number}) | null} */
    this.setback = null;
    /** @type {Promise<void> | null} */
    this.round = null;
  }

  /** Resolves when nothing more can be sent for now. */
  send() {
    if (!this.round) {
      this.round = this.sendAll().finally(() => {
        this.round = null;
      });
    }
    return this.round;
  }

  async sendAll() {
    for (let hand = this.next(); hand; hand = this.next()) {
      const { revision, path } = this.live.state;
      const delivery = await deliver(hand, path);
      if (!delivery.html) {
        this.setback = { ...delivery, id: hand.id, revision, at: Date.now() };
        return;
      }
      this.live.accept(delivery.html);
    }
  }

  /** The oldest hand, if it is worth trying. A refused one is, once the game has changed. */
  next() {
    const [hand] = waitingHands(this.live.state.uid);
    const setback = this.setback;
    if (!hand || setback?.id !== hand.id) return hand;
    const again = setback.refusal
      ? setback.revision !== this.live.state.revision
      : Date.now() >= setback.at + (setback.retryMs ?? 0);
    return again ? hand : undefined;
  }

  /** @param {{id: string}} hand */
  setbackFor(hand) {
    return this.setback?.id === hand.id ? this.setback : null;
  }
}
