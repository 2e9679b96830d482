package table

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/variant"
)

// Row is a puzzle and its answers, as they were found.
type Row struct {
	Puzzle  cells.Found
	Answers []cells.Found
	Sampled bool // the answers are a list
	Kept    []string
	Unread  []rules.Figure // for the fields beside the puzzle that may hold rules

	Value   *value.Value   // that it was read from; nil outside a table
	Columns *Columns       // likewise
	Chosen  []*value.Value // the values that the boards were read from
}

// Sink takes what a Reader finds.
type Sink interface {
	Record(*Row) error
	Leave(record.Note) // something that was not checked
	Locate(position int) record.Place
}

// Reader reads rows. It is for one goroutine.
type Reader struct {
	Scanner *text.Scanner
	Sink    Sink

	row        Row
	path       value.Path
	ruleFields []*value.Value // of the row
}

// Table is some rows, and the columns that they share once a board has been seen.
type Table struct {
	Columns *Columns
	// IsLoose is for a map or a list of unlike things, whose members are each read alone, and need not have a board.
	IsLoose bool
}

// Row reads one row of a table, and reports whether it was one.
func (r *Reader) Row(t *Table, v *value.Value, q *Query) (isRow bool, err error) {
	if t.Columns == nil {
		t.Columns, isRow, err = r.alone(v, q)
		return isRow, err
	}
	c := t.Columns
	if v.Positional || !t.IsLoose && r.fits(c, v) {
		return true, r.record(c, v, q)
	}
	_, isRow, err = r.alone(v, q)
	switch {
	case isRow || err != nil:
		return isRow, err
	case r.lacksBoard(t, v):
		return true, r.record(c, v, q)
	case q.AnswersOnly && c.Several && !t.IsLoose:
		return r.repliesWithoutBoard(c, v, q)
	}
	return false, nil
}

// repliesWithoutBoard makes a record of each reply in a row where none has a board, since leaving
// them out would raise the score. A row with a key and no reply, such as a failed request, is one.
func (r *Reader) repliesWithoutBoard(c *Columns, v *value.Value, q *Query) (isRow bool, err error) {
	var kept []string
	for i := range q.Keep {
		kept = append(kept, r.kept(&q.Keep[i], v))
	}
	var answers []cells.Found
	for _, reply := range c.within.FindAll(nil, v) {
		if reply != nil {
			answers = append(answers, r.answer(reply, r.Scanner.Context.Usual, q))
		}
	}
	if answers == nil && slices.ContainsFunc(kept, func(json string) bool { return json != "null" }) {
		answers = append(answers, missing(v, c.within, c.within.String()))
	}
	for _, answer := range answers {
		if err := r.Sink.Record(&Row{Puzzle: answer, Kept: kept}); err != nil {
			return true, err
		}
	}
	return answers != nil, nil
}

// fits reports whether a row has the shape of those that the columns were chosen by.
func (r *Reader) fits(c *Columns, v *value.Value) bool {
	if len(c.Puzzle) == 0 {
		return !c.Several && !r.hasParts(v)
	}
	return c.Puzzle.Find(v) != nil && r.hasParts(v)
}

// lacksBoard reports whether a value in which no board was found should have had one.
func (r *Reader) lacksBoard(t *Table, v *value.Value) bool {
	switch c := t.Columns; {
	case !t.IsLoose:
		return v.Kind != value.Hole && !(c.Several && v.IsContainer())
	case len(c.Puzzle) > 0:
		return c.Puzzle.Find(v) != nil
	default:
		return c.usual != nil && r.isBoardByPlace(v, c.usual)
	}
}

// isBoardByPlace reports whether a value is a board only since it stands among others with the given alphabet.
func (r *Reader) isBoardByPlace(v *value.Value, usual *cells.Alphabet) bool {
	c := r.Scanner.BoardsAt(v, usual)
	if len(c.Boards) != 1 || c.Prose || r.hasParts(v) || roleOf(v.Key) == labelRole {
		return false
	}
	f := &c.Boards[0]
	return f.Ground == cells.ByPlace && (f.Company == cells.InRows || f.IsMost() && (f.Marked || f.Typical))
}

// alone reads a value by columns of its own, and returns them.
func (r *Reader) alone(v *value.Value, q *Query) (c *Columns, isRow bool, err error) {
	if q.NoAnswers && r.AreAnswers(v) {
		r.leave(q.nameOf(nil))
		return nil, false, nil
	}
	if _, ok := q.Puzzle.resolve(v); ok && variant.IsDocument(v) {
		whole := *q // a name that leads into a variant editor's object means all of it, since its grid alone would lack the rules
		whole.Puzzle = Name{}
		q = &whole
	}
	c, err = r.Choose([]value.Value{*v}, q, v.Positional)
	switch {
	case err != nil:
		return nil, false, r.placed(err, v)
	case c != nil && !c.Several:
		return c, true, r.record(c, v, q)
	case r.hasParts(v) && (c != nil || q.Puzzle.IsSet()): // the named column may lie deeper
		isRow, err = r.split(v, q)
	case q.Puzzle.IsSet() && r.holds(v):
		r.leave(cmp.Or(q.nameOf(nil), "the top level"))
	}
	return c, isRow, err
}

// placed gives a problem with the choice of columns the place of a row.
func (r *Reader) placed(err error, row *value.Value) error {
	if problem, ok := err.(*record.Problem); ok {
		problem.Place = r.Sink.Locate(row.At)
	}
	return err
}

func (r *Reader) leave(column string) { r.Sink.Leave(record.Note{Kind: record.Column, Name: column}) }

func (r *Reader) holds(v *value.Value) bool { return r.Scanner.Holds(v) }

// hasParts reports whether a value is a list or an object that is not itself a board, or nearly one.
func (r *Reader) hasParts(v *value.Value) bool {
	return v.IsContainer() && r.Scanner.Array(v).Ground == cells.None
}

// record reads a row by its columns.
func (r *Reader) record(c *Columns, v *value.Value, q *Query) error {
	row := &r.row
	*row = Row{Value: v, Columns: c, Answers: row.Answers[:0], Chosen: append(row.Chosen[:0], c.Puzzle.Find(v))}
	for i := range q.Keep {
		row.Kept = append(row.Kept, r.kept(&q.Keep[i], v))
	}
	expected := r.Scanner.Context.Usual
	if q.AlphabetByKey != nil {
		expected = cmp.Or(q.AlphabetByKey(row.Kept), expected)
	}
	var several []cells.Found
	switch puzzle := row.Chosen[0]; {
	case puzzle == nil:
		row.Puzzle = missing(v, c.Puzzle, c.PuzzleName)
	case q.AnswersOnly:
		row.Puzzle = r.answer(puzzle, expected, q)
	default:
		several = r.puzzles(puzzle, c, q)
		row.Puzzle = several[0]
	}
	if c.HasAnswer {
		r.readAnswers(c, v, q)
	}
	r.ruleFields = r.ruleFields[:0]
	if len(c.Puzzle) > 0 && !q.AnswersOnly {
		r.findRuleFields(v)
	}
	if err := r.checkOthers(c, v, q); err != nil {
		return err
	}
	if len(several) <= 1 {
		return r.Sink.Record(row)
	}
	for _, each := range Pairs(several) {
		row.Puzzle, row.Answers = each.Puzzle, each.Answers
		if q.NoAnswers && row.Answers != nil {
			row.Answers = nil
			r.Sink.Leave(record.Note{Kind: record.Answers})
		}
		if err := r.Sink.Record(row); err != nil {
			return err
		}
	}
	return nil
}

func missing(row *value.Value, path value.Path, name string) cells.Found {
	switch {
	case !row.IsContainer():
		return cells.Missing(row.At, "%s is not a row with a board", record.Quote(row.String()))
	case len(path) == 1 && path[0].Kind == value.Position:
		return cells.Missing(row.At, "the row has %s, but the board belongs in field %d", record.Plural(len(row.Items), "field"), path[0].Index+1)
	}
	return cells.Missing(row.At, "the row has nothing under %s", record.QuoteName(name))
}

func (r *Reader) readAnswers(c *Columns, v *value.Value, q *Query) {
	row, path := &r.row, c.Answer
	if q.Answer.IsSet() && (path == nil || path.Branches() || path.Find(v) == nil) {
		var ok bool
		if path, ok = q.Answer.resolve(v); !ok {
			row.Answers = append(row.Answers, missing(v, c.Answer, c.AnswerName))
			return
		}
	}
	if one := path.Find(v); !path.Branches() && r.isCollection(one) && r.Scanner.Array(one).Alphabet == nil {
		path = path.Then(value.Step{Kind: value.Each})
	}
	row.Chosen, row.Sampled = path.FindAll(row.Chosen, v), path.Branches()
	for _, answer := range row.Chosen[1:] {
		if answer == nil {
			row.Answers = append(row.Answers, missing(v, path, c.AnswerName))
		} else {
			row.Answers = append(row.Answers, r.answer(answer, row.Puzzle.Alphabet, q))
		}
	}
}

// kept returns the JSON of a column that is copied to the results.
func (r *Reader) kept(name *Name, v *value.Value) string {
	path, ok := name.resolve(v)
	switch {
	case !ok && name.kept != "":
		return name.kept
	case !ok:
		return "null"
	case !path.Branches():
		return string(path.Find(v).AppendJSON(nil))
	}
	list := []byte{'['}
	for _, each := range path.FindAll(nil, v) {
		list = append(each.AppendJSON(list), ',')
	}
	return string(list[:len(list)-1]) + "]"
}

// checkOthers deals with boards outside the chosen columns. One that would have been
// the answer, had it been in the first row, stops the run. Any other is named as not checked.
func (r *Reader) checkOthers(c *Columns, v *value.Value, q *Query) (err error) {
	isSettled := q.NoAnswers || q.Answer.IsSet() || q.AnswersOnly || !r.row.Puzzle.Whole()
	r.path = slices.Grow(r.path[:0], 8)
	r.walk(r.path, v, exceptFor(append(r.row.Chosen, r.ruleFields...)), func(path value.Path, other *value.Value, content text.Content) {
		isWatched := c.Watched != nil && other.Kind == value.String && slices.Contains(c.Watched, path.String())
		if len(content.Boards) == 0 && !isWatched || err != nil {
			return
		}
		isLate := !isSettled && !slices.Contains(c.left, path.String()) && !isOtherItem(path, c.Puzzle)
		if isLate && (isWatched || r.mayAnswer(content, path, q.Extract && !c.replies)) {
			message := record.QuoteName(q.nameOf(path)) + " holds what may be an answer, but held none in the first rows"
			err = &record.Problem{Place: r.Sink.Locate(other.At), Message: message, Remedies: chooseAnswer(q.flagFor(path))}
		} else if len(content.Boards) > 0 && (roleOfPath(path) != labelRole || content.Boards[0].Size() >= 9) {
			r.leave(q.nameOf(path))
		}
	})
	return err
}

// mayAnswer reports whether a value would have made its column the answers'. An ID such as 0000000000000123
// reads as a 4x4 board, and can answer no larger puzzle.
func (r *Reader) mayAnswer(content text.Content, path value.Path, wantsReplies bool) bool {
	board, role := &content.Boards[0], roleOfPath(path)
	if len(content.Boards) > 1 || content.Prose {
		return wantsReplies && role >= mayAnswerRole
	}
	return counts(board, path, role) && (board.Size() > 4 || r.row.Puzzle.Size() == 4)
}
