// Trees of variations and studies, as the program sends them.

interface Game {
  /** In a replay and an analysis. */
  tree?: Tree;
  drill?: { tally: string; line_done: boolean; study: StudyLabel | null };
}

interface StudyLabel {
  id: string;
  name: string;
}

interface Tree {
  /** The one on the board. */
  node: number;
  /** The line through it, with the other branches of each fork folded up. */
  outline: { depth: number; on_line: boolean; folded: boolean; nodes: OutlineNode[] }[];
  /** `elsewhere` ones come from another order of moves or another orientation. */
  branches: { node: number; point: string; side: Side; label: string; elsewhere: boolean }[];
  signs: { point: string; kind: "label" | "triangle" | "square" | "circle" | "cross"; text: string }[];
  comment: string;
  /** Why the node's move cannot be played; or empty. */
  fault: string;
  study: StudyLabel | null;
  usual_name: string;
  /** Whether it is saved, in words. */
  keeping: string;
  /** Leaving would lose an edit. */
  at_risk: boolean;
}

interface OutlineNode {
  node: number;
  name: string;
  side?: Side;
  label?: string;
  commented?: boolean;
  bad?: boolean;
  elsewhere?: boolean;
}

interface Studies {
  studies: { id: string; name: string; saved: string; summary: string }[];
  damaged: string[];
}
