package read

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/record"
)

// plan is what the text up to the first board says about the frames before it, and where a table starts.
type plan struct {
	sure      bool // there is a board beyond doubt, or little else than doubtful ones
	everyLine bool // it is a file of answers with one on each line

	start int64 // of the table or the rows
	csv   *fieldsPlan
	rows  sequence

	recordBytes int
	preamble    int   // lines before the first board
	noBoard     error // why there is none, if that is all the input has
}

// planningLimit is the most text that a plan looks at.
const planningLimit = 2 * record.Limit

// probe watches a trial reading for the first board beyond doubt.
type probe struct {
	done, found bool
	first       int // where its frame starts
	document    int // and where the last value outside any bracket does
	layout      cells.Layout
	lines       int

	rowsStart     int64 // of the values that lead up to it, or -1
	weak, skipped int   // frames with weak evidence, and bytes of prose
	weakBytes     int
	unmatched     []string
	hasMatched    bool // some row has been matched against the user's names
}

func (p *probe) see(r *reader, row *table.Row) {
	if row.Puzzle.Evidence != cells.Strong && !(row.Puzzle.Whole() && row.Columns != nil && (r.namesColumns() || table.NamesPuzzles(row.Columns.PuzzleName))) {
		p.weak, p.weakBytes = p.weak+1, p.weakBytes+row.Puzzle.Cells
		return
	}
	if !p.found {
		p.found, p.first, p.layout, p.lines = true, r.frame.start, row.Puzzle.Layout, r.lines
	}
	if r.AnswerColumn != "" && row.Sampled && len(row.Chosen) == 2 && row.Chosen[1] == nil {
		return // an empty list of answers does not show whether the rest of their path is right
	}
	if !p.hasMatched {
		p.hasMatched, p.unmatched = true, row.Unmatched
	}
	// A column that the user has named may be missing from the first rows.
	p.unmatched = slices.DeleteFunc(p.unmatched, func(name string) bool { return !slices.Contains(row.Unmatched, name) })
	p.done = len(p.unmatched) == 0 && (row.Columns != nil || r.frame.layout != "JSON" || r.level != nil)
}

func (p *probe) rowsFrom(offset int64) {
	if p.rowsStart < 0 {
		p.rowsStart = offset
	}
}

func (p *probe) rowsEnd() {
	if !p.found {
		p.rowsStart = -1
	}
}

// makePlan plans from the start of a text. It returns nil if it needs more, and else the same plan whatever follows.
func makePlan(s *settings, start string, final bool) (*plan, error) {
	if len(start) > planningLimit {
		start, final = start[:planningLimit], false
	}
	isAll := final || len(start) == planningLimit
	if s.isConversation() {
		return &plan{sure: true, recordBytes: 256}, nil
	}
	r := newReader(s, &plan{})
	r.state, r.probe = s.initial(r.plan), &probe{rowsStart: -1, first: len(start)}
	var batch record.Batch
	var err error
	for used := 0; err == nil && !r.probe.done && (used == 0 || batch.Full()); {
		batch.Records, batch.Frames = batch.Records[:0], batch.Frames[:0]
		used, err = r.read(start[r.offset:], final, &batch)
		if used == 0 {
			break
		}
	}
	probe := r.probe
	if !probe.done && !isAll && err == nil {
		return nil, nil
	}
	if refusal := refuseByStart(start[:probe.first], !probe.found); refusal != nil {
		return nil, refusal
	}
	p := &plan{sure: probe.found || err != nil, recordBytes: max(int(r.offset)-probe.first, 82), preamble: probe.lines}
	p.everyLine = s.Puzzle != nil && (!probe.found || probe.layout != cells.Grid && (r.frame.layout != "JSON" || s.Kind == JSONL))
	hasRows := probe.rowsStart >= 0 && r.rows.Columns != nil || s.Kind == JSONL
	if hasRows {
		p.start, p.rows = max(probe.rowsStart, 0), r.rows
		p.rows.objects = 0
	}
	isJSON := hasRows && p.start == 0 || probe.rowsStart == 0 && text.IsObject(strings.TrimSpace(start))
	if s.Kind != Grids && s.Kind != Arrays && !isJSON {
		// Only a header above JSON can make a table of it.
		r.text, r.probe = start, nil
		if hasRows {
			probe.first = int(p.start) - 1
		} else if r.level != nil {
			probe.first = probe.document - 1
		} else if !probe.found && probe.weak == 0 {
			probe.first = min(probe.first, firstRead) // free text would have seen something of a later row's board
		}
		if starved, err := r.planCSV(p, final, probe.first); starved && !isAll {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
	}
	switch {
	case p.csv != nil:
		p.sure, p.everyLine = true, false
	case len(probe.unmatched) > 0 && err == nil:
		return nil, noSuchColumn(probe.unmatched[0], columnsAmong(batch.NotChecked), "other boards are in")
	case !p.sure && final:
		// A few doubtful boards are records if there is little else, as when one is pasted.
		const few = 3
		p.sure = probe.weak > 0 && (probe.weak <= few && probe.skipped <= 4*probe.weakBytes+64 || s.cells.FixedSize() != 0 || s.Kind != Auto)
	}
	p.noBoard = whyNoBoard(s, start, batch.NotChecked)
	if final && !p.sure && s.Puzzle == nil {
		return nil, p.noBoard
	}
	return p, nil
}

// initial returns the state at the start of the input.
func (s *settings) initial(p *plan) (first state) {
	first.sure, first.titles = p.sure, s.TitleLines
	if s.Puzzle != nil {
		first.context.Usual = s.cells.AlphabetOf(s.Puzzle.Shape().Size())
	}
	return first
}
