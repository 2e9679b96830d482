package layout

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// reading is one way to read an input, with what it made of the sample.
type reading struct {
	*alphabet
	kind  Kind
	lines *linePlan // for Lines, CSV and JSONL
	keys  keyPlan   // for Arrays
	err   error     // what the user must settle if this reading is the best

	records []Record
	skipped int
	boards  int // well-formed ones
	valid   int
	score   int
	blanks  int
}

func (r *reading) newReader(o Options) reader {
	switch r.kind {
	case Grids:
		return newGridReader(r.alphabet, o.AllPlaces)
	case Arrays:
		return newArrayReader(r.alphabet, r.keys, o.AllPlaces)
	}
	return newLineReader(r.lines)
}

// detect tries each reader and size on a sample, and returns the reading that
// accounts for most of it, or nil if none finds even most of a board.
func detect(sample []byte, alphabets []*alphabet, o Options) (*reading, error) {
	var readings []*reading
	for _, a := range alphabets {
		readings = append(readings, tryAll(sample, a, o)...)
		// Nothing can outscore a reading that took every line for a board.
		if slices.ContainsFunc(readings, func(r *reading) bool { return r.size == 9 && r.isThorough(sample) }) {
			break
		}
	}
	slices.SortStableFunc(readings, func(a, b *reading) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.blanks, b.blanks))
	})
	if len(readings) == 0 || readings[0].score == 0 {
		if i := slices.IndexFunc(readings, func(r *reading) bool { return errors.Is(r.err, errTooDeep) }); i >= 0 {
			return nil, readings[i].err
		}
		return nil, nil
	}
	best := readings[0]
	if i := slices.IndexFunc(readings, func(r *reading) bool { return r.supersedes(best) }); i >= 0 {
		best = readings[i]
		readings[0], readings[i] = best, readings[0]
	}
	if best.err != nil && !errors.Is(best.err, errTooDeep) {
		return best, best.err
	}
	for _, other := range readings[1:] {
		if e := other.boardMissedBy(best); e != nil {
			return best, ambiguity(best, other, e.Line)
		}
	}
	if o.namesColumns() && best.lines == nil && best.keys.puzzle == "" {
		return best, fmt.Errorf("the input is a %s, which has no columns to choose from", best.describe())
	}
	return best, best.doubtAboutZero(sample, o)
}

// tryAll returns the readings for one alphabet, in the order that settles a tie.
func tryAll(sample []byte, a *alphabet, o Options) (readings []*reading) {
	tryLines := func(kind Kind, planner func([]byte, *alphabet, Options) (*linePlan, error)) *reading {
		if !o.allows(kind) {
			return nil
		}
		plan, err := planner(sample, a, o)
		if plan == nil {
			return nil
		}
		return (&reading{alphabet: a, kind: kind, lines: plan, err: err}).try(sample, o)
	}
	objects, table := tryLines(JSONL, planObjects), tryLines(CSV, planTable)
	var arrays, grids, tableWithHeader *reading
	if table != nil && table.lines.header != "" {
		tableWithHeader, table = table, nil
	}
	for _, r := range []*reading{objects, tableWithHeader} {
		// The other readers would see the same boards, but not which of them were asked for.
		if r != nil && r.boards > 0 && (r == objects || r.boards*2 > len(r.records) || o.namesColumns()) {
			return []*reading{r}
		}
	}
	if o.allows(Arrays) && slices.ContainsFunc(sample, func(b byte) bool { return b == '[' || b == '{' || b == '(' }) {
		arrays = tryArrays(sample, a, o)
	}
	words := tryLines(Lines, planWords)
	if o.allows(Grids) {
		grids = (&reading{alphabet: a, kind: Grids}).try(sample, o)
	}
	if arrays != nil && arrays.keys.puzzle != "" && arrays.boards > 0 {
		words, table = nil, nil
	}
	if table != nil && o.namesColumns() {
		words = nil
	}
	return slices.DeleteFunc([]*reading{objects, tableWithHeader, arrays, table, words, grids}, func(r *reading) bool { return r == nil })
}

func tryArrays(sample []byte, a *alphabet, o Options) *reading {
	var columns []column
	surveyor := newArrayReader(a, keyPlan{}, false)
	surveyor.survey = &columns
	_, _ = surveyor.read(sample, true, new(Batch)) // the trial below meets the same error
	r := &reading{alphabet: a, kind: Arrays}
	if len(boardColumns(columns)) > 0 {
		r.keys, r.err = chooseKeys(columns, o)
	}
	return r.try(sample, o)
}

// try reads the sample and scores the outcome. A valid board counts for more
// than one with conflicts, and that for more than a malformed one.
func (r *reading) try(sample []byte, o Options) *reading {
	var batch Batch
	var cursor Cursor
	if r.lines != nil {
		sample, cursor.lines, batch.Skipped = sample[r.lines.headerBytes:], r.lines.headerLines, r.lines.headerSkipped
	}
	if _, err := r.newReader(o).read(sample, true, &batch); r.err == nil {
		r.err = err
	}
	cursor.Advance(&batch)
	r.records, r.skipped = batch.Records, batch.Skipped
	nearest := 0
	for _, record := range r.records {
		for _, e := range []*Entry{&record.Puzzle, record.Answer} {
			switch {
			case e == nil:
			case e.Problem != nil:
				r.score += int(e.fit) * 2
				nearest = max(nearest, int(e.fit))
			default:
				r.score += r.cells * (3 + btoi(e.Board.Valid()))
				r.blanks += e.Board.Blanks()
			}
		}
		r.boards += btoi(record.Puzzle.Problem == nil)
		r.valid += btoi(record.Puzzle.Problem == nil && record.Puzzle.Board.Valid())
	}
	// Prose must not pass for the wreck of a board. A rare size must be nearly whole, and much of the text.
	least := r.cells / 2
	if r.size > 10 { // its digits include letters
		least = r.cells * 3 / 4
	}
	if usual := r.size == 9 || r.fixedShape; r.boards == 0 && (nearest < r.size || !usual && (nearest < least || r.score*8 < len(sample))) {
		r.score = 0
	}
	return r
}

// isThorough reports whether the reading found mostly boards, and left no room for others.
func (r *reading) isThorough(sample []byte) bool {
	return r.boards*10 >= len(r.records)*8 && r.boards > 0 && (r.skipped < 4 || r.boards >= 16) || r.boards*r.cells*2 > len(sample)
}

// describe says how the input is read, as in "9x9 table".
func (r *reading) describe() string {
	name := map[Kind]string{Lines: "lines", CSV: "table", JSONL: "JSON Lines", Grids: "grid", Arrays: "array"}[r.kind]
	if r.lines != nil && r.lines.anySize != nil {
		return name
	}
	text := r.shape.Dimensions() + " " + name
	if r.symbols[0] != "1" {
		text += " in " + r.symbols[0] + "-" + r.symbols[r.size-1]
	}
	return text
}
