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
  offset: number;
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
  /** Each has the library's key, such as "left_stop", and its text. */
  facts: [key: string, text: string][];
  reasons?: string[] | null;
  thermograph?: string | null;
}

// cgtseq/tabletop.hpp and rulesets/sketch.hpp explain the next four.
export interface Spot {
  x: number;
  y: number;
  letter: string;
  label: string;
}
/** The reader's text is `head`, then a call of the ruleset, and then `tail`. */
export interface Source {
  head: string;
  ruleset: string;
  isQuoted: boolean;
  tail: string;
  letters: string;
  mostRows: number;
  mostSquares: number;
}
export interface Part {
  kind: "squares" | "graph" | "counters" | "bush" | "text";
  text: string;
  isNegated: boolean;
  rules: string;
  spots: Spot[];
  lines: [from: number, to: number][];
  heaps: number[];
  edges: Edge[];
  /** Only a part that can be edited has this. */
  source?: Source;
}
export interface Gesture {
  option: number;
  part: number;
  changed: number[];
  clicks: number[];
  isOrdered: boolean;
}

/** The name is empty if the move has none. */
export interface Move {
  text: string;
  name: string;
}
export interface ShownMove extends Move {
  part: number;
  changed: number[];
}
/** The moves that give a player the best result. Only the first are listed, with their whole texts. */
export interface BestMoves {
  player: string;
  result: "wins" | "draws";
  moves: (ShownMove & { label: string })[];
  count: number;
  isWhole: boolean;
}
export interface Turn {
  text: string;
  parts: Part[];
  history: (ShownMove & { side: Side; partsLeft: number })[];
  /** The part in which the last move was made, as it was before. */
  beforeLast: Part | null;
  hasReturned: boolean;
  /** The program's moves are only counted, and a very long list of yours is cut. */
  options?: { count: number; moves: Move[]; gestures: Gesture[] };
}
/** The move that the program would make, and what it gives against the best play. */
export interface Advice {
  move: number;
  result: "wins" | "draws" | "loses" | "unknown";
}

export type Starter = Record<"title" | "rules" | "position" | "table" | "ns" | "ks", string>;
/** The text of a missing cell is the reason. */
export interface Cell {
  n: string;
  k: string | null;
  text: string;
  isMissing: boolean;
}
export interface Survey {
  last: string;
  period: {
    length: number;
    start: string;
    saltus: string;
    isProved: boolean;
    isOfNimValues: boolean;
  } | null;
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
  answer: { value: string; cuts: WinningCuts } | null;
}

interface Text {
  text: string;
}
interface Terms extends Text {
  range: string;
  offset: string;
}
export interface Game extends Text {
  rules: string;
  isMisere: boolean;
}
interface Table extends Game {
  range: string;
  kRange: string;
  hasOutcomes: boolean;
}
interface Width {
  width: number;
}
interface Upload {
  name: string;
  file: Blob;
}
interface Line extends Game {
  starter: Side;
  moves: number[];
}
interface Cuts extends Text {
  starter: Side;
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
  terms: [Terms, { info: SequenceInfo; first: string; terms: string[]; isCut: boolean }];
  plot: [Terms & Width & { style: string }, string];
  bfile: [Terms, Download];
  draft: [Terms, Download];
  check: [Text & { range: string; kRange: string }, { counterexample: Counterexample | null }];
  verify: [Upload & Text, Report[]];
  lint: [Upload, { report: Report; canBeMended: boolean; remaining: string[] }];
  mend: [Upload, Download];
  graphInFile: [Upload, string];

  facts: [Game & Width, Facts];
  winners: [Game, { outcome: Outcome; definitions: string; lists: BestMoves[] }];
  position: [Game, Part[]];
  turn: [Line & { you: Side }, Turn];
  bestMove: [Line, (Advice & Move) | null];

  starters: [object, Starter[]];
  checkRules: [Text & { rules: string }, true];
  table: [Table, Cell[]];
  period: [Table, Survey];

  drawing: [Cuts, Edge[]];
  positionValue: [Cuts, string];
  winningCuts: [Cuts, WinningCuts];
  addEdge: [Text & { from: Point; to: Point; colour: Colour }, string];
  eraseEdge: [Text & { from: Point; to: Point; label: Point; colour: Colour }, string];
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
/** An answer that comes with a refusal, or after a stop, is the part that was finished. */
export interface Reply<K extends Kind> {
  answer?: Answer<K>;
  refusal?: Refusal;
  wasStopped?: boolean;
  notes?: string[];
}
export interface Progress {
  unit: string;
  done: number;
  total: number;
}
/** How far the work has got. The answer so far is sent only when it has changed. */
export interface News<K extends Kind> {
  progress?: Progress;
  answer?: Answer<K>;
}

export function refusalFor(message: string): { refusal: Refusal } {
  return { refusal: { message, line: 0, column: 0, field: "", needsPatience: false } };
}
