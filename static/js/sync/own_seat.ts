// Which player this phone scores for in a group, if not for everyone.

import { nameKey } from "../core/names.ts";
import type { Sheet } from "../core/sheet.ts";
import type { Game, Seat } from "../core/types.ts";
import { load, save } from "../lib/storage.js";

const PREFIX = "kings.me.";

/** Score only for that seat's player from now on or, with no seat, for everyone. */
export function chooseOwnSeat(game: Game, seat?: Seat) {
  save(PREFIX + game.group, { version: 1, player: seat?.player, name: seat?.name });
}

/** Return the seat of this phone's player, even if they have left. */
export function ownSeat({ game, seats }: Sheet) {
  const { player, name } = load(PREFIX + game.group) ?? { player: game.me };
  const isOwn = (seat: Seat) =>
    player && seat.player
      ? [player, game.merged[player]].includes(seat.player)
      : name && nameKey(name) === nameKey(seat.name);
  return game.scorer ? seats.find(isOwn) : undefined;
}

/** Return the one seat whose score this phone enters. Once its player has left, that is nobody's alone. */
export function onlySeat(sheet: Sheet) {
  const seat = ownSeat(sheet);
  return seat && (seat.last_hand ?? sheet.hand) >= sheet.hand ? seat : undefined;
}
