// A cell is its index in reading order. A digit counts from 1, and 0 is a blank.

/** What is on the grid, and what a link carries. */
interface Game {
  /** The height and width of a box. */
  box: number[];
  /** How each digit is written. */
  symbols: string[];
  /** The rules of a variant. */
  figures: Figure[];
  puzzle: number[];
  /** The clues with the player's entries. Only a pasted answer can differ from a clue. */
  answer: number[];
}

/** A cage, a line or the like, or a rule for the whole board. docs/page.md says what each rule keeps where. */
interface Figure {
  rule: string;
  cells: number[];
  others: number[];
  numbers: number[];
}

/** The shape of a rule's figures. */
type Look = "board" | "cells" | "line" | "edge" | "corner" | "outside" | "group" | "unread" | "aside";

/** A place on the board, in cells from its top left corner. */
type Point = [x: number, y: number];

/** What a key or a tap on the grid does. */
type Mode = "clues" | "entries" | "swap";

/** All that undo brings back. It is never changed in place. */
interface State {
  /** The same for a board and the typing on it, which share one entry of the browser's history. */
  id: string;
  game: Game;
  mode: Mode;
  /** The simple rules that the user switched on, which the next text is put under too. */
  switched: string[];
  /** The user has said that none of the clues is an entry. */
  isAllPrinted?: boolean;
  /** The next board that is read is the puzzle that the one on the grid was played on. */
  isAsking?: boolean;

  source?: Input;
  /** The files that came together with the source, which is newer than its own place here. */
  files?: Input[];
  /** What the source holds, once it has been read. */
  reading?: Reading;
  /** The source's board, or that of one of its records, is still to be put on the grid. */
  pending?: { cause: Cause; index?: number };
  origin?: Origin;
  excerpt?: Excerpt;
}

/** Why a text is read: it is new, was typed on, corrected or repaired, or one of its records or files was picked. */
type Cause = "new" | "typed" | "corrected" | "repaired" | "picked";

/** A pasted text or a file. */
interface Input {
  bytes: Uint8Array<ArrayBuffer>;
  choices: Choice[];
  fileName?: string;
  /** Its place among the files that came together. */
  place?: number;
  /** Why the file's bytes could not be had. */
  failure?: string;
  /** What the player had added to its board before it was edited. */
  entries?: number[];
  isTyped?: boolean;
  isCorrected?: boolean;
}

/** The record of the source that was put on the grid, as the text has it. */
interface Origin extends Reading {
  /** From 0, in a collection. */
  index?: number;
}

/** A new digit for a clue, or a new sum for the figure at some place in the game's list. */
type Repair = { cell: number; to: number } | { figure: number; to: number };

/** Some lines of the source, open for correction. */
interface Excerpt {
  /** The byte that they start at. */
  start: number;
  original: string;
  text: string;
  topLine: number;
  /** The marked character, as the text box counts them. */
  markAt: number;
  caption: string;
}

/** A way to settle an ambiguous text. A column's value is "" if the user must name it. */
interface Choice {
  setting: "puzzle-column" | "answer-column" | "no-answers" | "symbols" | "box" | "extract" | "input" | "ending" | "rules";
  value: string;
}

/** Both count from 1, and the column counts bytes of UTF-8. */
interface Place {
  line: number;
  column: number;
}

/** Its line is 0 if it has no place. */
interface Problem extends Place {
  message: string;
  choices: Choice[];
}

interface Notes {
  /** The size is 0 where only unreadable boards were written that way. */
  readings: { size: number; layout: string; symbols: string; puzzleColumn: string; answerColumn: string }[];
  notChecked: string[];
  skippedLines: number;
}

/** What a text or one of its records holds. A text with neither a game nor a problem is a collection. */
interface Reading {
  game?: Game;
  /** Where the record starts, and the first place in it that is at fault. */
  line?: number;
  place?: Place;
  /** Where each cell of the puzzle is written. */
  places?: Place[];
  answer?: AnswerStatus;
  /** The text is a link to this page. */
  isLink?: boolean;
  notes?: Notes;
  /** Two boards were taken for a puzzle and its answer. */
  isPair?: boolean;
  /** The setter's solution, which came inside the puzzle and is not among the game's entries. */
  solution?: number[];
  problem?: Problem;
}

interface Conflicts {
  puzzle: Faults;
  answer: Faults;
  /** There was time to look at every constraint. */
  isComplete: boolean;
  /** No rule is unread, or the answer is the setter's own. */
  isVouchedFor: boolean;
}

interface Faults {
  repeats: Remark[];
  violations: Remark[];
}

/** A sentence about some cells. */
interface Remark {
  message: string;
  cells: number[];
}

type Status = "unique" | "solved" | "malformed" | "conflict" | "violation" | "unsolvable" | "multiple" | "undecided";
type AnswerStatus = "correct" | "malformed" | "changed-clue" | "conflict" | "violation" | "incomplete" | "undecided";

interface Verdict {
  status: Status;
  solutions: number[][];
  violations: Remark[];
  /** Set if unread rules leave it undecided: 1 for one solution under the others, 2 for several, and else 0. */
  underRead?: number;
  count?: { found: number; exact: boolean };
  explanation?: Explanation;
  /** The new clues that each leave one solution, if all were found. */
  additions?: { cell: number; to: number }[];
}

interface Explanation {
  reason: string;
  core: number[];
  coreRules: Remark[];
  /** The constraints without any one of which there is a solution. A variant that has any, or a repair, has no core. */
  suspects: Remark[];
  repairs: { cell: number; to: number }[];
  sumRepairs: { figure: number; name: string; to: number }[];
  complete: boolean;
}

interface Mistakes {
  /** Entries that are in no solution. */
  wrong: number[];
  /** Entries that are each in some solution, but not all in the same one. */
  clash: number[];
}

/** What has been worked out about the game on the grid so far. */
interface Analysis {
  conflicts?: Conflicts;
  /** The conflicts are those from before the last entry. */
  isBehind?: boolean;
  verdict?: Verdict;
  failure?: string;
  /** The answer that the player asked to have checked, and the outcome. */
  check?: { answer: number[]; mistakes?: Mistakes; failure?: string };
  isRevealed?: boolean;
}

type Mark = "conflict" | "violation" | "core" | "involved" | "suspect" | "differs" | "wrong" | "clash" | "changed" | "replaced";

interface Finding {
  line: number;
  ok: boolean;
  status: Status;
  answer?: AnswerStatus;
  conflict?: string;
  problem?: Problem;
}

interface Scan {
  boards: Partial<Record<Status, number>>;
  answers: Partial<Record<AnswerStatus, number>>;
  findings: Finding[];
  notes: Notes;
  /** Why the rest was not read. */
  problem?: Problem;
}

/** What ../bridge gives the page. */
interface Bridge {
  conflicts(game: Game): Conflicts;
  judge(game: Game): Verdict;
  mistakes(game: Game): Mistakes;
  read(input: Input & { index?: number }): Reading;
  scan(input: Input): Scan;
  validate(game: Game): object;
}

/** What a panel says, and the cells that it points to. */
interface Statement {
  tone: "waiting" | "good" | "doubtful" | "bad";
  title: string;
  details?: (string | Node)[];
  marks?: Partial<Record<Mark, number[]>>;
}
