// Sending a queue to a server that may be away. What is queued, and what an answer means, is up to each app.

const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [1000, 8000];

/** Sends items one at a time. While the server cannot take one, it tries again after longer and longer waits. */
export abstract class Sender<Item> {
  /** The `sendAll` in progress. */
  run: Promise<void> | null = null;
  /** How many tries in a row the server could not take. */
  retries = 0;
  /** The time that the server's Retry-After named. */
  notBefore = 0;
  timer = 0;

  /** Return the item to send now, if there is one. */
  abstract next(): Item | undefined;

  /** Send an item, call `noteTry`, and act on the answer. */
  abstract sendOne(item: Item): Promise<void>;

  /** Start sending the queue, unless already doing so. Resolves when nothing more can be sent for now. */
  send() {
    if (!this.run && Date.now() >= this.notBefore) {
      this.run = this.sendAll().finally(() => {
        this.run = null;
        this.schedule();
      });
    }
    return this.run ?? Promise.resolve();
  }

  /** Send items until none is left to try, or the server cannot take one now. */
  async sendAll() {
    for (let item = this.next(); item; item = this.next()) {
      await this.sendOne(item);
      if (this.retries) return;
    }
    this.retries = 0;
  }

  /** Record whether an item has to be sent again, and any wait that the server asked for. */
  noteTry(again: boolean, retryAfterMs = 0) {
    this.retries = again ? this.retries + 1 : 0;
    this.notBefore = retryAfterMs && Date.now() + retryAfterMs;
  }

  /** Set the timer for the next try. The wait doubles while the server is away. */
  schedule() {
    clearTimeout(this.timer);
    if (!this.retries) return;
    const backOff = Math.min(FIRST_RETRY_MS * 2 ** (this.retries - 1), LONGEST_RETRY_MS);
    const wait = Math.max(backOff, this.notBefore - Date.now());
    this.timer = setTimeout(() => {
      this.notBefore = 0; // a timer may fire just before the clock agrees, and nothing would set another
      this.send();
    }, wait);
  }
}
