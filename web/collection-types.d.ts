// The answers of the routes under /api/collection and /api/explorer.

interface Holdings {
  games: number;
  /** The largest file that can be added. */
  most_megabytes: number;
  /** By rule and board, the fullest first. */
  shelves: { title: string; size: string; setup: Setup }[];
  /** The files last added from. */
  sources: { id: number; name: string; size: string }[];
}

/** The counts are of the whole import so far, and the notes of this step. */
interface ImportStep {
  done: boolean;
  progress: number;
  added: number;
  known: number;
  faulty: number;
  notes: string[];
}

interface Explored {
  /** How many games there are at all, and how many reach the position and pass the filter. */
  out_of: number;
  count: number;
  summary: string;
  moves: NextMove[];
  games: FoundGame[];
}

interface NextMove {
  move: string;
  games: number;
  /** For the side to move, from 0 to 1. */
  score: number | null;
  black_wins: number;
  draws: number;
  white_wins: number;
  summary: string;
  opening: string | null;
}

interface FoundGame {
  id: number;
  /** Of one of the player's own games. */
  save: string | null;
  black: string;
  white: string;
  event: string;
  year: number | null;
  result: string;
  rule: string | null;
  opening: string | null;
  /** On the board as it is shown. */
  next: string | null;
  /** How many of its moves lead to the position. */
  ply: number;
  /** What turns it to match the board; 0 if it does already. */
  turn: number;
}
