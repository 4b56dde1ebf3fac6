// Each question that native/ answers, with its fields and its answer. Numbers of any size are text.

export type Side = "left" | "right";
export type Outcome = "L" | "R" | "N" | "P" | "D" | "NHat" | "PHat" | "NCheck" | "PCheck";
export type Colour = "blue" | "red" | "green";
export type Point = [x: number, y: number];

export interface TreeNode {
  label: string;
  side: Side;
  folded: boolean;
  parent: number;
  x: number;
  y: number;
  width: number;
}
export interface Tree {
  code: string;
  /** Whether the text was read as a game, and not as a code. */
  isGame: boolean;
  edges: string;
  leaves: string;
  height: number;
  negation: string | null;
  braces: string;
  nodes: TreeNode[];
  width: number;
  depth: number;
  notice: string;
}
export type BitColumn = { option: string; label: string; braces: string } & Record<
  Side,
  { position: string; isSet: boolean }
>;

export interface SequenceInfo {
  id: string;
  name: string;
  definition: string;
  reach: string;
  formula: string;
}
export interface Download {
  name: string;
  text: string;
}
export interface Counterexample {
  n: string;
  k: string | null;
  sides: { text: string; value: string }[];
}
export interface Report {
  status: "passed" | "differs" | "unusable";
  findings: { text: string; line: number; quoted: string | null }[];
}

export interface Facts {
  value: string;
  code: string | null;
  birthday: string;
  left_stop: string;
  right_stop: string;
  mean: string;
  temperature: string;
  atomic_weight: string | null;
  reasons: string[] | null;
  thermograph: string | null;
}
export interface Board {
  ruleset: string;
  letters: string;
  rows: string[];
}
export interface Move {
  text: string;
  board: Board | null;
}
export interface Position extends Move {
  picture: string | null;
  rules: string;
}
/** The first of a list of moves, and how many there are in all. */
export interface Moves {
  moves: Move[];
  count: number;
}

/** The program's move. It is not known to be best if `wins` is null. */
export interface Advice {
  move: number;
  wins: boolean | null;
}

export interface Edge {
  number: number;
  colour: Colour;
  curve: [Point, Point, Point, Point];
  label: Point;
  cutBy: Side[];
  stands: boolean;
}
/** The edges that each player wins by cutting first. Unless it is complete, each has one at most. */
export type WinningCuts = { outcome: Outcome; isComplete: boolean } & Record<Side, number[]>;
export interface Exercise {
  edges: Edge[];
  answer: ({ value: string } & Record<Side, number | null>) | null;
}

interface Text {
  text: string;
}
interface Terms extends Text {
  range: string;
}
interface Upload {
  name: string;
  file: Blob;
}
interface Line extends Text {
  starter: Side;
  moves: number[];
}
interface Cuts extends Text {
  cuts: number[];
}

interface Questions {
  fromRelease2: [{ texts: Record<string, string>; isGame: boolean }, Record<string, string>];

  tree: [Text, Tree];
  treeValue: [Text, { value: string; outcome: Outcome }];
  bits: [Text & { first: number }, { columns: BitColumn[]; count: number }];
  flipBit: [Text & { option: string; side: Side }, string];
  negate: [Text, string];
  enterNode: [Text & { node: number }, string];

  search: [Text, SequenceInfo[]];
  help: [{ language: "formulas" | "games" }, string];
  terms: [Terms, { info: SequenceInfo; first: string; terms: string; isCut: boolean }];
  plot: [Terms & { style: string }, string];
  bfile: [Terms, Download];
  draft: [Terms, Download];
  check: [Terms & { kRange: string }, { counterexample: Counterexample | null }];
  verify: [Upload & Text, Report[]];
  lint: [Upload, { report: Report; isFixable: boolean }];
  mend: [Upload, Download];

  facts: [Text, Facts];
  position: [Text, Position];
  winners: [Text, { outcome: Outcome; definitions: string } & Record<Side, Moves>];
  turn: [Line, { position: Position; before: Board | null; options: Moves }];
  bestMove: [Line, Advice | null];

  drawing: [Cuts, Edge[]];
  positionValue: [Cuts, string];
  winningCuts: [Cuts, WinningCuts];
  addEdge: [Text & { from: Point; to: Point; colour: Colour }, string];
  eraseEdge: [Text & { edge: number }, string];
  chooseCut: [Cuts & { mover: Side }, Advice | null];
  worksheet: [Text & { answers: boolean }, Exercise[]];
  onOneLine: [Text, string];
}

export type Kind = keyof Questions;
export type Fields<K extends Kind> = Questions[K][0];
export type Answer<K extends Kind> = Questions[K][1];

export interface Refusal {
  message: string;
  /** These count from 1, and are 0 if the fault has no place. */
  line: number;
  column: number;
  field: string;
  /** Whether it is only the limit on steps that has been met. */
  needsPatience: boolean;
}
export type Reply<K extends Kind> = { answer: Answer<K>; notes: string[] } | { refusal: Refusal };
export interface Progress {
  unit: string;
  done: number;
  total: number;
}

export function refusalFor(message: string): { refusal: Refusal } {
  return { refusal: { message, line: 0, column: 0, field: "", needsPatience: false } };
}
