package report

import (
	"bufio"
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// illustrated is how many failures get a drawing.
const illustrated = 3

// Text writes a line for each finding, and nothing for a record that passes.
type Text struct {
	Out    *bufio.Writer
	Colour bool
	// Annotator, if set, gets each finding with its notes, in place of Out.
	Annotator Annotator

	places []findingPlace // in the text, for the annotator
	drawn  int
	text   []byte
	rules  *rules.Rules // of the record being written
}

// WillDraw reports whether the next failure is among the first few, which are drawn.
func (t *Text) WillDraw() bool { return t.drawn < illustrated }

// Record writes a record's findings.
func (t *Text) Record(source *Source, r *record.Record, v *judge.Verdict) error {
	t.text, t.rules = t.text[:0], r.Puzzle.Rules
	if !v.Status.Passed() && !r.Repeats() {
		t.puzzle(source, &r.Puzzle, v)
		t.annotate(source, v.Status.String())
	}
	if v.Grade != nil && v.Grade.Status != judge.Correct && (v.Grade.Status != judge.AnswerUndecided || v.Status.Passed()) {
		if !r.LacksAnswer {
			source = source.ofAnswers()
		}
		t.answer(source, r, v.Grade)
		t.annotate(source, "answer-"+v.Grade.Status.String())
	}
	_, err := t.Out.Write(t.text)
	return err
}

func (t *Text) finding(source *Source, at record.Place, format string, args ...any) {
	t.text = append(fmt.Appendf(t.start(source, at), format, args...), '\n')
}

func (t *Text) note(format string, args ...any) {
	t.text = append(fmt.Appendf(append(t.text, indent...), format, args...), '\n')
}

func (t *Text) draw(entry *record.Entry, marked []int, boards ...grid.Board) {
	if t.WillDraw() {
		if t.drawn++; t.Annotator != nil {
			return
		}
		t.text = append(drawing{entry.Symbol, marked, t.Colour, !t.rules.HasBoxes()}.append(append(t.text, '\n'), boards), '\n')
	}
}

// breaches writes a finding for each conflict, or else for each violation, at its last filled cell. It returns the cells to mark.
func (t *Text) breaches(source *Source, entry *record.Entry, prefix string, board grid.Board, conflicts []grid.Conflict, violated []*rules.Constraint) (cells []int) {
	for _, c := range conflicts {
		t.text = append(t.start(source, entry.PlaceOf(c.Cells[len(c.Cells)-1])), prefix...)
		t.text = append(judge.AppendConflict(t.text, board.Shape(), c, entry.Symbol), '\n')
		if t.WillDraw() {
			cells = append(cells, c.Cells...)
		}
	}
	if len(conflicts) > 0 {
		if hint := source.boxHint(board, t.rules); hint != "" {
			t.note("%s", hint)
		}
		return cells
	}
	for _, c := range violated {
		last := c.Cells[0]
		for _, cell := range c.Cells {
			if board.At(cell) != 0 {
				last = cell
			}
		}
		t.finding(source, entry.PlaceOf(last), "%s%s", prefix, judge.WordViolation(board, c, entry.Symbol))
		cells = append(cells, c.Cells...)
	}
	return cells
}

func (t *Text) puzzle(source *Source, puzzle *record.Entry, v *judge.Verdict) {
	board, shape := puzzle.Board, puzzle.Board.Shape()
	explanation := v.Explanation
	switch v.Status {
	case judge.Malformed:
		t.finding(source, puzzle.Problem.Place, "%s", Advice(puzzle.Problem))
	case judge.Conflict, judge.Violation:
		cells := t.breaches(source, puzzle, "", board, v.Conflicts, v.Violations)
		t.repairs(puzzle, explanation, explanation != nil && !explanation.Unasked)
		t.draw(puzzle, cells, board)
	case judge.Incomplete:
		first, blanks := blanksOf(board)
		t.finding(source, puzzle.PlaceOf(first), "not solved: %s", blanks)
	case judge.Unsolvable:
		if explanation == nil {
			t.finding(source, puzzle.Place, "no solution, though no digit repeats")
			t.repairs(puzzle, nil, false)
			return
		}
		t.finding(source, puzzle.Place, "no solution, though no digit repeats: %s", explanation.Reason(puzzle.Symbol))
		cells := t.culprits(puzzle, explanation)
		if len(cells) > 0 || board.Blanks() < shape.Cells() {
			t.draw(puzzle, cells, board)
		}
	case judge.Multiple:
		var differing []int
		for cell := range shape.Cells() {
			if v.Solutions[0].At(cell) != v.Solutions[1].At(cell) {
				differing = append(differing, cell)
			}
		}
		cell := differing[0]
		t.finding(source, puzzle.Place, "more than one solution: %s can be %s or %s", shape.CellName(cell),
			puzzle.Symbol(v.Solutions[0].At(cell)), puzzle.Symbol(v.Solutions[1].At(cell)))
		t.additions(puzzle, v.Advice)
		t.draw(puzzle, differing, v.Solutions...)
	case judge.Redundant:
		if v.Redundant != nil {
			t.finding(source, puzzle.PlaceOf(v.Redundant[0]), "not minimal: there is still one solution without any one of %s", judge.AppendCells(nil, shape, v.Redundant))
		}
		marked := slices.Clone(v.Redundant)
		for _, c := range v.SpareRules {
			t.finding(source, puzzle.Place, "not minimal: there is still one solution without this: %s", judge.Describe(shape, c))
			marked = append(marked, c.Cells...)
		}
		t.draw(puzzle, marked, board)
	default:
		t.finding(source, puzzle.Place, "undecided: %s", whyUndecided(puzzle.Rules, v))
	}
}

func unreadNames(r *rules.Rules) string {
	return record.QuoteUpTo(strings.Join(r.Unchecked(), ", "), 2*longestName)
}

func whyUndecided(r *rules.Rules, v *judge.Verdict) string {
	if !v.ForUnread {
		return "the search ran out of time; allow more with --timeout"
	}
	known := [...]string{"no fault shows", "exactly one solution", "several solutions"}[v.UnderRead] + " under the rules that were read"
	if r.IsOtherBoard() {
		known = "a rule may change the board itself"
	}
	return fmt.Sprintf("%s; not read: %s; --ignore-unread-rules judges without that", known, unreadNames(r))
}

func blanksOf(board grid.Board) (first int, sentence string) {
	first = slices.Index([]byte(board.Cells()), grid.Blank)
	name := board.Shape().CellName(first)
	if board.Blanks() > 1 {
		return first, fmt.Sprintf("%d cells are blank, starting with %s", board.Blanks(), name)
	}
	return first, name + " is blank"
}

func (t *Text) answer(source *Source, r *record.Record, g *judge.Grade) {
	answer, shape := r.Answer, g.Board.Shape()
	marked := g.Wrong
	switch g.Status {
	case judge.AnswerMalformed:
		t.finding(source, g.Problem.Place, "answer: %s", Advice(g.Problem))
		return
	case judge.AnswerUndecided:
		t.finding(source, answer.Place, "answer: undecided: %s", whyUndecided(r.Puzzle.Rules, &judge.Verdict{ForUnread: r.Puzzle.Rules.IsPartial()}))
		return
	case judge.ChangedClue:
		t.finding(source, answer.PlaceOf(g.Changed[0]), "answer: changes %s: %s", counted(len(g.Changed), "clue"), judge.AppendCells(nil, shape, g.Changed))
		marked = g.Changed
	case judge.AnswerConflict, judge.AnswerViolation:
		marked = t.breaches(source, answer, "answer: ", g.Board, g.Conflicts, g.Violations)
	default:
		first, blanks := blanksOf(g.Board)
		t.finding(source, answer.PlaceOf(first), "answer: %s", blanks)
	}
	if g.Wrong != nil && g.Status != judge.ChangedClue {
		t.finding(source, answer.PlaceOf(g.Wrong[0]), "answer: differs from the only solution at %s", judge.AppendCells(nil, shape, g.Wrong))
	}
	if marked != nil {
		t.draw(answer, marked, g.Board)
	}
}
