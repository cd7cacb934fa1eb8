// A new game as the phone starts it, before the server has heard of it.

import type { Sheet } from "./sheet.ts";
import type { Game, Offer, Player, Schedule } from "./types.ts";

export interface Table {
  rules: Schedule;
  /** In seat order. */
  players: (Player & { heading?: string })[];
  /** An index into `players`. */
  dealer: number;
}

/** What a game has before anything has happened in it, or the server has said anything of it. */
export const BLANK_GAME = {
  ...{ version: 3 as const, scorer: true, owner: false, id: null, revision: -1, title: "", note: "" },
  ...{ stopped: false, deleted: false, left_out: false, in_round: false, me: null, merged: {}, scores: {} },
  ...{
    totals_only: false,
    closed: false,
    proposed: [],
    done: [],
    undone: [],
    next: [],
    records: [],
    tonight: [],
  },
};

/** Return a game with no scores, in the form in which the server would describe it. */
export function newGame(whose: Pick<Game, "key" | "group" | "uid">, table: Table, now: Date): Game {
  const seats = table.players.map(({ player, name, label, heading = label, colour, mark }, at) => ({
    ...{ number: at + 1, player, name, label, heading, colour, mark },
    ...{ first_hand: 1, last_hand: null, starting_points: 0, breaks: [], joined: false },
  }));
  const dealers = { 1: table.dealer + 1 };
  return { ...BLANK_GAME, ...whose, day: localDay(now), rules: table.rules, seats, dealers };
}

/**
 * Return a rematch's rules, players (those who played the last hand) and first dealer.
 * @param offers the group's rule sets. The server chooses among them too, in `rematch_rules`.
 */
export function rematchTable(sheet: Sheet, offers: Offer[] = []): Table {
  const { last } = sheet;
  const players = sheet.playing(last);
  const rules =
    offers.find(({ name, room }) => name === sheet.rules.again && room >= players.length) ?? sheet.rules;
  return { rules, players, dealer: players.indexOf(sheet.nextSeat(sheet.dealer(last), last)) };
}

/** Return the date in the phone's time zone, as YYYY-MM-DD. */
export function localDay(now: Date) {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
