// The data that the phone is given, and the commands that it queues. Both are stored formats.
// scorekeeper/views/app/ writes the data, and scorekeeper/forms/commands.py reads the commands.

/** A rule set, worked out for every hand. */
export interface Schedule {
  name: string;
  title: string;
  preset: string;
  saved_as: string;
  /** The name of the preset or saved set that a rematch plays by, if there is one. */
  again?: string;
  key: string;
  /** The rules as JSON, which the phone only hands back. */
  stored: { version: number };
  max_points: number;
  most_players: number;
  last_turn: boolean;
  dealer_takes_extra: boolean;
  /** A copy that an earlier release stored lacks these three. Multipliers are by hand, and 1 is left out. */
  going_out?: number;
  multipliers?: Record<string, number>;
  ends_at?: number | null;
  /** A sentence for each rank or suit that the deck does not have. */
  lacks: Record<string, string>;
  /** By the number of players. */
  decks: number[];
  /** With their copies in one deck. */
  cards: { rank: string; plural: string; copies: number }[];
  /** Values are in the order of `cards`. */
  hands: { wild: string; dealt: number; values: number[] }[];
}

/** A rule set on New game. `problems` says why 0, 1, 2, ... players cannot play it. */
export interface Offer extends Schedule {
  line: string;
  room: number;
  problems: string[];
  /** Nobody has named these rules, so they get a button only while they are in use. */
  unnamed?: boolean;
  /** The game that these rules are shown under, and not beside. */
  option_of?: string;
  /** What differs with a second deck, if one would seat more players. */
  two_decks?: Partial<Offer>;
}

export interface Chip {
  colour: number;
  mark: string;
}

export interface Player extends Chip {
  /** Their id, unless the server has not met them yet. */
  player?: number;
  name: string;
  label: string;
}

export interface Seat extends Player {
  number: number;
  heading: string;
  first_hand: number;
  last_hand: number | null;
  /** Null for level with the highest. */
  starting_points: number | null;
  breaks: { first_hand: number; last_hand: number; back_on: number | null }[];
  /** After the first deal. */
  joined: boolean;
}

/** A penalty or, below zero, a bonus. */
export interface Adjustment {
  points: number;
  reason: string;
}

export type Score = [points: number, cards: string, adjustments?: Adjustment[]];

/** Whether a game is paused or was finished early, and the seat that won its tie-break. */
export interface Ending {
  stopped: boolean;
  finished_early?: boolean;
  tie_break?: number | null;
}

/** A change that Undo or Redo can take. It has no patch if only the server can take it. */
export interface Step {
  id: number;
  text: string;
  patch:
    | ({ scores: Record<string, Score | null>; dealers: Record<string, number | null> } & Partial<Ending>)
    | null;
}

export interface Game extends Ending {
  version: 3;
  /** The link that it was seen by, and what that link may do. */
  key: string;
  scorer: boolean;
  owner: boolean;
  group: string;
  uid: string;
  /** Its number, once the server has given it one. */
  id: number | null;
  revision: number;
  day: string;
  title: string;
  /** The title as it is stored, if Kings made it up and `title` is a translation of it. */
  stored_title?: string;
  note: string;
  deleted: boolean;
  left_out: boolean;
  /** It has no hands, and a page of its own on the server. */
  totals_only: boolean;
  /** This link may no longer change it. */
  closed: boolean;
  /** The corrections that came after it had closed, and wait for the owner. */
  proposed: string[];
  /** It is one of several tables that were started together. */
  in_round: boolean;
  rules: Schedule;
  seats: Seat[];
  /** By hand, for those that are settled. */
  dealers: Record<string, number>;
  /** By "hand:seat". */
  scores: Record<string, Score>;
  /** The last of each is the next to undo, and to redo. */
  done: Step[];
  undone: Step[];
  /** Once it is over, the running games that its table or its players went on to. */
  next: { uid: string; players: number[]; same_table: boolean }[];
  records: string[];
  tonight: { uid: string; winners: string[] }[];
  /** The player whom a cookie says that this phone scores for. */
  me: number | null;
  /** Who each merged player has become, by id. */
  merged: Record<number, number | null>;
}

export interface Result {
  id: number;
  uid: string;
  date: string;
  title: string;
  rules: string;
  totals_only: boolean;
  winners: string[];
  results: (Chip & { name: string; total: number; won: boolean })[];
}

export interface Night {
  round: number;
  over: boolean;
  tables: string[];
  display: string;
  standings: (Chip & { name: string; place: number | null; wins: number; per_hand: number | null })[];
}

export interface Group {
  version: 3;
  uid: string;
  key: string;
  role: "owner" | "player";
  name: string;
  unnamed: boolean;
  limits: { people: number; players: number; name: number };
  roster: (Player & { hidden: boolean })[];
  /** The names of those who sit in a running game. */
  busy: string[];
  rules: Offer[];
  usual: string;
  /** The bonuses and penalties of its latest games, newest first. */
  adjustments?: Adjustment[];
  running: string[];
  recent: Result[];
  night: Night | null;
  /** How many corrections wait for the owner. */
  proposed: number;
  /** The server's pages that an installed phone keeps, each with a stamp that changes with it. */
  pages: Record<string, string>;
}

export interface CommandFields {
  /** Versions 1 and 2 are still read: see `upgraded` in sync/queue.ts. */
  version: 1 | 2 | 3;
  /** The request key. */
  id: string;
  /** The game's uid. */
  game: string;
  /** An address under the link that it was entered by. */
  path: string;
  group?: string;
  /** When it was entered, by the phone's clock. */
  order: number;
  /** It has never left the phone. */
  untried?: boolean;
}

/** A player's bonuses and penalties, and those that the pad began with. Both are left out unless it changed them. */
export interface Adjusted {
  adjustments?: Adjustment[];
  shown_adjustments?: Adjustment[];
}

export interface Entry extends Adjusted {
  seat: number;
  name: string;
  points: number;
  cards: string[];
  /** The points that the pad began with. */
  shown: number | null;
}

export interface HandCommand extends CommandFields {
  kind: "hand";
  hand: number;
  /** The key of the rules that it was scored by. */
  rules?: string;
  entries: Entry[];
  stuck: boolean;
  confirmed: boolean;
  partial: boolean;
  /** Joiners who start at the next hand after all. */
  without: number[];
  /** Leavers who played this hand after all. */
  stayed?: number[];
}

export interface StartCommand extends CommandFields {
  kind: "start";
  /** The game before its first hand. */
  dealt: Game;
  zone: string;
  /** "" for a new table. */
  rematchOf: string;
  /** Games that this one is meant to stand beside, and the highest game number that the phone had seen. */
  known: string[];
  newest?: number;
}

export type StepCommand = CommandFields & { kind: "undo" | "redo"; change: number; text: string };
export type StopCommand = CommandFields & { kind: "stop"; stopped: boolean };
export type LengthCommand = CommandFields & { kind: "length"; hands: number };
/** Ends the game after the hand that the phone showed as its last complete one. */
export type FinishCommand = CommandFields & { kind: "finish"; after: number };
export type PlayOnCommand = CommandFields & { kind: "play on" };
export interface TieBreakCommand extends CommandFields {
  kind: "tie break";
  /** A seat and its name, or null and "" to share the win again. */
  winner: number | null;
  name: string;
  /** The tied seats and the tie-break's winner, as the phone showed them. */
  tied: number[];
  shown: number | null;
}
/** What Undo can take out of the queue. */
export type UndoableCommand = HandCommand | StopCommand | FinishCommand | PlayOnCommand | TieBreakCommand;
/** Cancels a command, whether or not that arrived. */
export type TakeBackCommand = CommandFields & { kind: "take back"; taken: UndoableCommand };

export type Command = UndoableCommand | StartCommand | StepCommand | LengthCommand | TakeBackCommand;
