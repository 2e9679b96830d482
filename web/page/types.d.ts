// What ../bridge gives the page. A cell is its index in reading order, and 0 is a blank.

interface Board {
  text: string;
  size: number;
  boxHeight: number;
  boxWidth: number;
  digits: number[];
  conflicts: { message: string; cells: number[] }[];
}

type Status = "malformed" | "conflict" | "unsolvable" | "multiple" | "unique" | "undecided";

interface Verdict {
  status: Status;
  solutions: number[][];
  reason: string;
  core: number[];
  repairs: { cell: number; name: string; from: number; to: number }[];
  explained: boolean;
}

interface Finding {
  line: number;
  ok: boolean;
  status: Status;
  detail?: string;
  board?: string;
  answer?: "correct" | "malformed" | "changed-clue" | "conflict" | "incomplete";
}

interface Progress {
  passed: number;
  failed: number;
  records: Finding[];
}

interface Bridge {
  blank(size: number): Board;
  read(text: Uint8Array): { board?: Board };
  edit(board: string, cell: number, digit: number): Board;
  judge(board: string): Verdict;
  scan(text: Uint8Array): Progress;
}
