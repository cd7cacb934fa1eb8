// Following the server: a stream of events while there is one, and polling while there is not.
import { connection } from "../lib/request.js";

const SILENCE_MS = 50_000; // two heartbeats missed
const STREAM_RETRY_MS = 30_000;
const IDLE_AFTER_MS = 30 * 60_000;
const RESTING_MS = 30_000;
const LONGEST_BACK_OFF_MS = 8000;

export interface Subject {
  /** Return its address, or "" while there is nothing to follow. */
  stream(): string;
  /** Return whether an event tells of something not yet seen. */
  isNews(stamp: string): boolean;
  /** Take a game that the stream has sent. Its stamp follows. */
  receive?(game: string): void;
  /** Get the news, and return whether the server answered. */
  fetch(afterGap: boolean): Promise<boolean>;
  pollMs: number;
}

/** Calls `subject.fetch` whenever the server may have something new. */
export class LiveUpdates {
  subject: Subject;
  source: EventSource | null = null;
  streaming = false;
  streamTriedAt = -Infinity;
  failures = 0;
  /** The page has been out of touch since it last fetched. */
  gap = false;
  activeAt = Date.now();
  timer = 0;

  constructor(subject: Subject) {
    this.subject = subject;
  }

  /** Start listening, and catch up whenever the page or the connection comes back. */
  start() {
    const wake = () => {
      this.activeAt = Date.now();
      this.gap = true;
      this.restart();
      if (!document.hidden) this.poll();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("offline", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("pagehide", () => this.close());
    for (const touch of ["pointerdown", "keydown"]) {
      addEventListener(touch, () => {
        if (this.idle && !this.streaming) wake();
        this.activeAt = Date.now();
      });
    }
    this.restart();
  }

  /** Whether there has been no touch and no news for so long that polling can slow down. */
  get idle() {
    return Date.now() - this.activeAt > IDLE_AFTER_MS;
  }

  /** Close the event stream and open a new one, as when the subject has changed. */
  restart() {
    this.close();
    this.streamTriedAt = -Infinity;
    this.scheduleNext();
  }

  /** Fetch now, and schedule the next fetch. */
  async poll() {
    clearTimeout(this.timer);
    const answered = await this.subject.fetch(this.gap || connection.offline);
    this.gap = !answered;
    if (answered && this.failures) this.streamTriedAt = -Infinity;
    this.failures = answered ? 0 : this.failures + 1;
    if (!answered) this.close();
    this.scheduleNext();
  }

  /**
   * Open the event stream if it is time to try, and set the timer for the next poll. Polling goes on until
   * the stream has been heard, because a proxy may be holding it back. A hidden page holds no connection,
   * because a browser allows a host only six.
   */
  scheduleNext() {
    clearTimeout(this.timer);
    if (document.hidden) return;
    const mayTry = !this.failures && Date.now() - this.streamTriedAt > STREAM_RETRY_MS;
    if (!this.source && mayTry && this.subject.stream()) this.open();
    const backOff = Math.min(this.subject.pollMs * 2 ** this.failures, LONGEST_BACK_OFF_MS);
    const wait = this.streaming ? SILENCE_MS : this.idle ? RESTING_MS : backOff;
    this.timer = setTimeout(() => {
      if (this.streaming) this.close();
      this.poll();
    }, wait);
  }

  /** Open the event stream, and fetch whenever it reports something new. */
  open() {
    this.streamTriedAt = Date.now();
    const source = new EventSource(this.subject.stream());
    this.source = source;
    source.addEventListener("beat", () => this.scheduleNext());
    source.addEventListener("game", ({ data }) => {
      this.activeAt = Date.now();
      this.subject.receive?.(data);
    });
    source.onmessage = ({ data }) => {
      this.streaming = true;
      const news = this.subject.isNews(data);
      if (news) this.activeAt = Date.now();
      if (news || connection.offline) this.poll();
      else this.scheduleNext();
    };
    // A stream that ends, for whatever reason, leaves it to a request to find out why.
    source.onerror = () => {
      if (this.streaming) this.streamTriedAt = Date.now() - STREAM_RETRY_MS + this.subject.pollMs;
      this.close();
      this.poll();
    };
  }

  /** Close the event stream and cancel the next poll. */
  close() {
    this.gap = this.gap || this.streaming;
    clearTimeout(this.timer);
    this.source?.close();
    this.source = null;
    this.streaming = false;
  }
}
