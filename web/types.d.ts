// What the program sends and takes; docs/web-internals.md has the routes. Points are names such as "h8".

type Side = "black" | "white";

interface Command {
  command: string;
  [field: string]: unknown;
}

interface Call {
  method: string;
  headers: Record<string, string>;
  body: Blob | string;
}

/** Takes a request to the program, as `fetch` does. */
type Carrier = (path: string, request?: Call) => Promise<Response>;

interface State {
  /** Differs each time the program starts. */
  run: string;
  /** Rises with every change within a run. */
  serial: number;
  /** Changes only with the board; a command that names an old one is refused. */
  revision: string;
  language: string;
  /** False until the user or `--lang` has chosen. */
  language_chosen: boolean;
  presets: { id: string; title: string; setup: Setup }[];
  /** The id of the game in play, even under an analysis or a review. */
  resume: string | null;
  /** What restoring a backup did; only in the answer to that. */
  restored?: string;
  settings: Settings;
  warnings: string[];
  /** Null on the start page, which may offer `unfinished`. */
  game: Game | null;
  unfinished: SavedGame | null;
}

interface Settings {
  sound: boolean;
  move_numbers: boolean;
  teaching: boolean;
  small_level: number;
  level: number;
  tictactoe_level: number;
  custom: Setup;
}

interface Setup {
  game: string;
  width: number;
  height: number;
  k: number;
  two_players: boolean;
  level: number;
  /** The seat that starts; against the computer the player has seat 1. */
  opener: number;
  opening: string;
  /** Such as "5+3", or empty. */
  clock: string;
}

interface Game {
  mode: "play" | "replay" | "analysis" | "review" | "puzzle" | "lesson" | "drill";
  /** Of its save, if it has one. */
  id: string | null;
  /** Whether what is on the board is in that save. */
  saved: boolean;
  title: string;
  rule: string;
  board: Picture;
  moves: string[];
  /** The one of the 26 that the board began with. */
  opening: OpeningName | null;
  headline: string;
  remarks: string[];
  /** The same in pieces, of which some are terms of the glossary. */
  linked_remarks: { text: string; term?: string }[][];
  tone: "plain" | "good" | "bad" | "won" | "drawn" | "lost";
  /** The commands to offer, and whether each would work now. */
  commands: Record<string, boolean | undefined>;
  /** Where the board stands along a game or a line; `go_to` moves it. */
  steps?: { at: number; count: number; name?: string };
  thinking?: { depth: number; nodes: number; percent: number };

  // In play and in a replay.
  setup?: Setup;
  players?: Player[];
  choices?: { choice: string; name: string }[];
  /** The highest that `name_number` takes now, or 0. */
  most_number?: number;
  /** The opening rule, with its swaps and offers so far. */
  opening_summary?: string;
  suggestion?: { level: number; text: string };
  /** The name of the player who would resign. */
  resigner?: string;
  record?: { pick: number; game_count: number; details: string[]; warnings: string[]; comment: string; rule_assumed: boolean };

  lines?: { moves: string[]; win_rate: number; worth: string }[];
  /** How many lines are asked for. */
  line_count?: number;
  /** What an analysis is showing; `close_question` goes back to the lines. */
  tool?: "lines" | "question" | "defences" | "threat" | "proof";
  review?: Review;
  puzzles?: PuzzleChoice;
  lesson?: LessonPlace;
}

interface PuzzleChoice {
  // The filter, and the values that it can take.
  game: string | null;
  moves: number | null;
  kind: string | null;
  grade: number | null;
  own: boolean;
  failed: boolean;
  lengths: number[];
  kinds: [string, string][];
  grades: [number, string][];
  /** Of the puzzle on the board. */
  difficulty: string;
  solved: number;
  total: number;
  tally: string;
}

interface LessonPlace {
  id: string;
  title: string;
  place: string;
  all: { id: string; title: string; finished: boolean }[];
}

interface Glossary {
  rules: { game: string; rule: string }[];
  terms: { id: string; name: string; meaning: string; board: Picture | null }[];
}

interface Picture {
  width: number;
  height: number;
  /** Noughts and crosses in squares, instead of stones on lines. */
  cells: boolean;
  stones: Stone[];
  to_move: Side;
  /** Whether a click on a free point would place a stone. */
  open: boolean;
  last: string | null;
  /** The winning line. */
  line: string[];
  /** Why each of these points is forbidden to Black. */
  forbidden: Record<string, string | undefined>;
  /** The points to which an opening rule holds the next click; empty if it does not. */
  zone: string[];
  marks: Mark[];
}

interface Stone {
  point: string;
  side: Side;
  /** 0 if it was set up. */
  number: number;
}

interface Mark {
  point: string;
  kind: "figure" | "mistake" | "good" | "candidate" | "asked" | "area" | "line_move" | "loses" | "unrefuted" | "offer" | "alike";
  number: number;
}

interface OpeningName {
  code: string;
  name: string;
  title: string;
}

interface Player {
  side: Side;
  /** False until a colour is chosen; `side` then only puts the opener first. */
  has_side: boolean;
  name: string;
  level: string;
  clock: string;
  short_of_time: boolean;
  to_act: boolean;
}

interface Review {
  /** Black's win rate at the start and after each move. */
  graph: number[];
  ply: number;
  lessons: { ply: number; label: string; decisive: boolean }[];
  lesson: number | null;
  news: string;
}

/** By legal point. The lines are the row, the column, and the falling and rising diagonals. */
type Scores = Record<string, {
  total: number;
  fork_bonus: number;
  lines: { makes: string; blocks: string; score: number }[];
}>;

interface SavedGame {
  id: string;
  started: string;
  title: string;
  opponent: string;
  /** Its code and name, if it has one. */
  opening: string | null;
  moves: string;
  move_count: number;
  length: string;
  result: string | null;
}

interface Library {
  /** Those that were asked for, and how many there are. */
  games: SavedGame[];
  count: number;
  /** With `two_players`, wins are player 1's and losses are player 2's wins. */
  totals: { title: string; opponent: string; two_players: boolean; wins: number; draws: number; losses: number; unfinished: number }[];
  damaged: string[];
}

interface Vocabulary {
  /** Of the language, in itself. */
  name: string;
  labels: Record<string, string | undefined>;
  rules: { game: string; name: string }[];
  opening_rules: { opening: string; name: string; about: string; in_gallery: boolean }[];
  openings: (OpeningName & { family: string; moves: string[]; tradition: string })[];
  tradition_note: string;
  levels: string[];
  tictactoe_levels: string[];
}
