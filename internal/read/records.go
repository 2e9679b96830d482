package read

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// This file turns what the readers find into records.

// Leave names something that was not checked. For EveryBoard, it lists the whole boards in it under the number of the record before.
func (r *reader) Leave(kind record.NoteKind, name string, boards ...cells.Found) {
	p, listed := r.piece, len(r.piece.Records)
	for _, board := range boards {
		if r.EveryBoard && board.Whole() && (board.Variant != nil || board.Board.Valid()) {
			puzzle := r.entry(&board, false)
			puzzle.Rules, _ = r.combiner.Rules(&board, nil)
			p.Records = append(p.Records, record.Record{Number: p.count, Puzzle: puzzle})
			r.fast.records++
		}
	}
	if len(p.Records) == listed {
		p.Leave(record.Note{Kind: kind, Name: name})
	}
}

// Pair takes a row with a puzzle of free text, and any answer that is paired with it.
func (r *reader) Pair(row *table.Row, puzzle, answer *cells.Found) {
	row.Puzzle, row.Answers = *puzzle, row.Answers[:0]
	switch {
	case answer == nil:
	case r.Puzzle != nil:
		row.Puzzle = *answer
	case r.NoAnswers:
		defer r.Leave(record.Answers, "", *answer)
	default:
		row.Answers = append(row.Answers, *answer)
	}
	r.Record(row)
}

func (r *reader) malformed(at int, format string, args ...any) {
	r.Record(&table.Row{Puzzle: cells.Missing(at, format, args...)})
}

// Record adds a row's records, unless it is of a layout that was not asked for.
func (r *reader) Record(row *table.Row) {
	puzzle := &row.Puzzle
	switch last := len(r.piece.Records) - 1; {
	case r.err != nil:
		return
	case !r.isAskedFor(puzzle):
		r.Leave(record.OtherLayout, strings.TrimSuffix(string(puzzle.Layout), "s")+"s")
		return
	case puzzle.IsRefused && r.layout == "" && r.text.IsRefused: // there is nothing else to check
		r.Stop(0, r.entry(puzzle, false).Problem)
		return
	case r.isFull() && (r.span == nil || r.span != r.piece.Records[last].Span):
		r.flush()
	}
	p, reading := r.piece, record.Reading{Layout: cmp.Or(r.layout, string(puzzle.Layout))}
	p.count++
	next := record.Record{Number: p.count, Kept: row.Kept, Span: r.span}
	if puzzle.Variant != nil {
		reading.Layout, next.HasOwnAnswer = puzzle.Variant.Format, r.takeOwnAnswer(row)
	}
	own, mentioned := r.combiner.Rules(puzzle, row.Named.List)
	for _, name := range own.Unchecked() {
		r.Leave(record.Part, name)
	}
	if r.IgnoreUnread {
		own, mentioned = own.IgnoringUnread(), nil
	}
	next.Puzzle = r.entry(puzzle, r.AllPlaces || r.Puzzle != nil || own != nil)
	next.Puzzle.Rules, next.Puzzle.Mentioned = own, mentioned
	if row.Pair != nil {
		reading.PuzzleColumn, reading.AnswerColumn = row.PuzzleName, row.AnswerName
		if len(row.Value.Items) > 1 && len(row.Pair.Puzzle) > 0 && hasTooFewClues(puzzle.Size(), puzzle.Cells-puzzle.Blanks) {
			next.Puzzle.Row = rules.KeyOf(string(row.Value.AppendJSON(nil)))
		}
	}
	if puzzle.Whole() {
		reading.Size, reading.Symbols = puzzle.Size(), puzzle.Alphabet.Range()
	} else {
		row.Answers = row.Answers[:0]
	}
	for i := range row.Answers {
		if own := row.Answers[i].Variant; own != nil && own.Rules != nil {
			r.Leave(record.AnswerRules, "")
		}
		if next.Answer = new(r.entry(&row.Answers[i], true)); row.Sampled {
			next.Sample = i + 1
		}
		p.Records = append(p.Records, next)
	}
	if len(row.Answers) == 0 {
		p.Records = append(p.Records, next)
		p.HasPuzzle, p.HasFullGrid = p.HasPuzzle || puzzle.Whole() && puzzle.Blanks > 0, p.HasFullGrid || puzzle.IsFull()
	}
	p.Read(reading)
	r.fast.records++
	r.fast.last = *row
	r.hasRecord, r.hasClassic = true, r.hasClassic || puzzle.Variant == nil
}

// hasTooFewClues reports whether a board cannot be a classic puzzle with one solution, which takes 4 at 4x4, 8 at 6x6 and 17 at 9x9.
func hasTooFewClues(size, clues int) bool {
	return clues < size*size*17/81 || size < 8 && clues < 2*size-4
}

// takeOwnAnswer gives a row the answer that came with its variant, and reports whether it did.
func (r *reader) takeOwnAnswer(row *table.Row) bool {
	v := row.Puzzle.Variant
	for _, note := range v.NotChecked {
		r.piece.Leave(note)
	}
	switch {
	case v.Answer == nil, len(row.Answers) > 0 && v.Answer.Whole() && row.Answers[0].Board == v.Answer.Board:
	case r.NoAnswers || len(row.Answers) > 0:
		r.Leave(record.Solution, "")
	default:
		row.Answers = append(row.Answers, *v.Answer)
		return true
	}
	return false
}

// isAskedFor reports whether a board of free text is in the layout that the user named, if any.
func (r *reader) isAskedFor(puzzle *cells.Found) bool {
	isNarrowed := r.layout == "" && puzzle.Size() != 0 && slices.Contains([]Kind{Lines, Grids, Arrays}, r.Kind)
	return !isNarrowed || string(r.Kind) == string(puzzle.Layout) || r.Kind == Grids && !puzzle.Adjacent
}

// entry gives a board its places. Those of all its cells are worked out only if a finding may need them.
func (r *reader) entry(f *cells.Found, allPlaces bool) record.Entry {
	e := record.Entry{Board: f.Board, Place: r.place(f.At), Adjacent: f.Adjacent && r.locate == nil}
	if f.Fault != nil {
		e.Problem = &record.Problem{Place: r.place(f.Fault.At), Message: f.Fault.Message, Remedies: f.Fault.Remedies}
		return e
	}
	e.Symbols = &f.Alphabet.Names
	if f.Positions != nil && (allPlaces || !f.Board.Valid()) {
		e.Cells = make([]record.Place, len(f.Positions))
		for i, at := range f.Positions {
			e.Cells[i] = r.place(at)
		}
	}
	return e
}
