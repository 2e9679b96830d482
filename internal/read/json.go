package read

import (
	"fmt"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/text"
	"github.com/sudoku/sudoku/internal/read/threshold"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// jsonValues is the grammar of one JSON document, or of values that follow each other as in JSON Lines.
// A value is read whole where it fits the limit for one record.
type jsonValues struct{}

// startOfJSON returns where a text starts as JSON does: with an object, or with a list that holds boards.
// Comments may stand above that, and a title too if the first two lines under it each start an object.
func (c *chooser) startOfJSON() (start int, ok bool) {
	isTitled := false
	for range threshold.TallestTitle {
		line, next := c.lineAt(start)
		if next <= start && line == "" {
			break
		}
		at := start + len(line) - len(strings.TrimLeft(line, " \t"))
		switch written := strings.TrimSpace(line); {
		case written == "" || text.IsComment(written):
		case isTitled && c.startsObject(at) && next > start && c.startsObject(next), !isTitled && c.startsValue(at, written):
			return start, true
		case next <= start || strings.HasPrefix(written, "```") || strings.ContainsAny(written, "[{") || c.scanner.TextHolds(line):
			return 0, false
		default:
			isTitled = true
		}
		start = next
	}
	return 0, false
}

// startsObject reports whether a quoted key follows a brace at an offset, as in JSON and not in a block of code.
func (c *chooser) startsObject(at int) bool {
	c.lineAt(at)
	if !strings.HasPrefix(c.text[at:], "{") {
		return false
	}
	parser := &c.scanner.Parser
	key := parser.SkipSpace(c.text, at+1)
	_, isKey := parser.Key(c.text, key)
	c.starved = c.starved || parser.Outcome == json.Unfinished && !c.hasAll()
	return isKey && c.text[key] == '"'
}

func (c *chooser) startsValue(at int, line string) bool {
	if line[0] != '[' {
		return line == "null" || c.startsObject(at)
	}
	first := c.parse(at)
	isBoard := c.scanner.Array(&first.Value).Alphabet != nil && !c.needsTable()
	return !isBoard && (first.Value.IsTable() || first.Outcome == json.TooDeep || c.scanner.Holds(&first.Value))
}

func (c *chooser) parse(at int) text.Parsed {
	p := c.scanner.Parse(at, 0)
	c.starved = c.starved || p.Outcome == json.Unfinished && !c.scanner.IsOver(at)
	return p
}

// planJSON looks through the first values for the user's columns, and for those of the first row with a board.
func (c *chooser) planJSON(g grammar, start int) (*plan, error) {
	p := &plan{grammar: g, start: int64(start)}
	var rows []value.Value
	for at := start; len(rows) < threshold.SurveyedRows && (len(rows) == 0 || !c.query.IsFoundIn(rows)) && !c.starved; {
		line, next := c.lineAt(at)
		if first := at + len(line) - len(strings.TrimLeft(line, " \t,")); first < len(c.text) && json.IsOpener(c.text[first]) {
			row := c.parse(first)
			c.scanner.Parser = json.Parser{} // so that the row's memory is not used again
			if rows != nil || c.scanner.Holds(&row.Value) {
				rows = append(rows, row.Value)
			}
			if len(rows) == 1 && at > start && row.Outcome == json.Whole {
				p.columns, _ = c.tables.Choose(rows, &c.query, false) // an error is reported with its place when the row is read
			}
			if row.Outcome != json.Broken || next < 0 {
				next = row.End
			}
		}
		if next <= at {
			break
		}
		at = next
	}
	if name := c.query.Unmatched(rows...); name != "" && rows != nil {
		return nil, noSuchColumn(name, c.tables.PathsWithBoards(rows), "boards are in")
	}
	return p, nil
}

func (jsonValues) next(r *reader, at int) (end int, err error) {
	if r.level != nil {
		return r.nextItem(at)
	}
	start := len(r.text) - len(strings.TrimLeft(r.text[at:], " \t,"))
	if start == len(r.text) || !json.IsOpener(r.text[start]) {
		return r.betweenValues(at)
	}
	p := r.scanner.Parse(start, 0)
	if p.Outcome == json.TooDeep && r.text[start] != '{' {
		return p.End, &record.Problem{Place: r.Locate(p.End), Message: tooDeep}
	}
	if p.Outcome == json.Whole {
		if p.End = r.scanner.AfterValue(p.End); p.End < 0 {
			return needMore, nil
		}
	}
	listed := r.records
	end, err = r.value(&p, &r.rows, &r.query)
	if end != needMore && r.level == nil && r.records == listed {
		r.skip(r.text[at:end])
	}
	return end, err
}

// betweenValues reads text that is no value. Among rows it is a broken one, unless it is a comment or just a board.
func (r *reader) betweenValues(at int) (end int, err error) {
	f := r.scanner.Next(at)
	line := strings.Trim(r.text[at:max(f.End, at)], " \t\r\n,;]}")
	isAmongRows := r.rows.Columns != nil && (len(r.rows.Columns.Puzzle) > 0 || line == "null")
	if isRestOfList := !f.Words && strings.HasPrefix(line, `"`); isRestOfList {
		// In a list, as in ["53..7", "4.2.."], the second board is an answer only if it is full.
		for i := range f.Boards {
			f.Boards[i].IsAnswer = f.Boards[i].IsAnswer && f.Boards[i].Blanks == 0
		}
	}
	if f.Kind != text.Prose && !f.Words || !isAmongRows || line == "" || text.IsComment(line) {
		return r.takeFrame(at, &f)
	}
	r.frame.layout = "JSON"
	return f.End, r.malformed(at, "%s is not a row with a board", record.Quote(line))
}

var tooDeep = fmt.Sprintf("brackets are nested more than %d deep, which is the limit", json.MaxDepth)

// value reads a parsed value as a row of a table, or opens it, and returns where its frame ends.
func (r *reader) value(p *text.Parsed, t *table.Table, q *table.Query) (end int, err error) {
	v := &p.Value
	r.frame.layout = "JSON"
	if p.Outcome == json.Whole && r.scanner.CommentsHoldBoard() {
		r.leaveComments(r.scanner.Parser.Comments)
	}
	tooLong := p.Outcome == json.Unfinished && r.scanner.IsTooLong(p.Start)
	switch {
	case r.isLongList(v, p.Outcome):
		return r.open(p, q)
	case p.Outcome == json.Unfinished && !r.scanner.IsOver(p.Start):
		return needMore, nil
	case p.Outcome == json.Whole:
		r.fast.noteRow(v)
		r.frame.isValue, r.frame.valueAt = true, p.Start
		return p.End, r.readValue(t, v, q, r.text[p.Start:p.End])
	case r.holdsRows(v, t, q, tooLong):
		return r.open(p, q)
	case tooLong:
		r.drop = dropping{value: true, nested: r.level != nil}
		return p.Start, r.malformed(p.Start, "the value is longer than 1 MiB, the limit for one record")
	}
	return r.broken(p, t)
}

// readValue reads a whole value, and names any rules that its text speaks of if the input's first board is a classic one.
func (r *reader) readValue(t *table.Table, v *value.Value, q *table.Query, written string) error {
	isFirst, listed := r.records == 0, len(r.out.Records)
	r.scanner.Regroup(v)
	_, err := r.tables.Row(t, v, q)
	if isFirst && len(r.out.Records) > listed && !r.frame.hasVariant && text.NamesRules(written) {
		r.leave(record.VariantRules)
	}
	r.listRest(v, listed)
	return err
}

// broken makes a record of a value that breaks the grammar, if it has boards or stands among them, and finds where reading can go on.
func (r *reader) broken(p *text.Parsed, t *table.Table) (end int, err error) {
	line, next := text.LineAt(r.text, p.Start, r.final)
	end = max(p.End, p.Start+1)
	if isRow := r.level == nil && p.End <= p.Start+len(line) && len(line) <= record.Limit; isRow && next < 0 {
		return needMore, nil
	} else if isRow {
		end = next
	}
	end = min(end, len(r.text))
	isAmongBoards := t.Columns != nil || r.level != nil
	r.level = nil
	if !isAmongBoards && !r.scanner.Holds(&p.Value) && !r.scanner.TextHolds(r.text[p.Start:end]) {
		return end, nil
	}
	return end, r.Record(&table.Row{Puzzle: cells.Missing(min(p.End, end), "%s", r.syntaxError(p))})
}

func (r *reader) syntaxError(p *text.Parsed) string {
	rest, _ := text.LineAt(r.text, p.End, true)
	switch {
	case p.Outcome == json.TooDeep:
		return tooDeep
	case rest == "" || p.Outcome == json.Unfinished:
		return "the JSON is cut off here"
	}
	return "the JSON is broken here"
}
