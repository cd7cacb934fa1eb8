// A new game as the phone starts it, before the server has heard of it.

/**
 * @typedef {import("./types.js").Game} Game
 * @typedef {object} Table
 * @property {import("./types.js").Schedule} rules
 * @property {(import("./types.js").Player & {heading?: string})[]} players in seat order
 * @property {number} dealer an index into `players`
 * @property {number} [me] likewise, if this phone scores for one player
 */

/**
 * Return a game with no scores, in the form in which the server would describe it.
 * @param {Pick<Game, "release" | "key" | "group" | "uid">} whose
 * @param {Table} table
 * @param {Date} now
 * @returns {Game}
 */
export function newGame({ release, key, group, uid }, { rules, players, dealer, me = -1 }, now) {
  const seats = players.map(({ name, label, heading = label, colour, mark }, at) => ({
    ...{ number: at + 1, name, label, heading, colour, mark },
    ...{ first_hand: 1, last_hand: null, starting_points: 0, breaks: [], joined: false },
  }));
  return {
    ...{ version: 2, release, key, scorer: true, group, uid, id: null, revision: -1 },
    day: localDay(now),
    date: now.toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" }),
    ...{ title: "", stopped: false, deleted: false, rules, seats, dealers: { 1: dealer + 1 }, scores: {} },
    ...{ done: [], undone: [], rematches: [], records: [], tonight: [], me: me + 1 || null },
  };
}

/**
 * Return a rematch's rules, players (those who played the last hand) and first dealer.
 * @param {import("./sheet.js").Sheet} sheet
 * @returns {Table}
 */
export function rematchTable(sheet) {
  const last = sheet.hands.length;
  const players = sheet.playing(last);
  const dealer = players.indexOf(sheet.nextSeat(sheet.dealer(last), last));
  return {
    rules: sheet.rules,
    players,
    dealer,
    me: players.findIndex((seat) => seat.number === sheet.game.me),
  };
}

/**
 * Return the date in the phone's time zone, as YYYY-MM-DD.
 * @param {Date} now
 */
export function localDay(now) {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
