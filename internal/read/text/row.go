package text

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/threshold"
)

// rowKind is what a line is to a grid.
type rowKind uint8

const (
	textLine  rowKind = iota
	gapLine           // blank, or a rule
	rowOrRule         // only blanks, as in "---------", which could also be a rule or a sheet's padding
	cellRow
)

// row is a line, split into cells without knowing the board's size.
type row struct {
	kind  rowKind
	cells []cells.Cell
	end   int // the position of the next line

	fields    bool // a delimiter splits it, so there may be empty columns around the board
	framed    bool // by a bar at each end
	decorated bool // with a label or a note
	uneven    bool // its groups of cells differ in length
	markdown  bool // it could be the rule under a Markdown table's header
	empty     bool // the line is blank
	decimals  bool // its groups could be numbers, as in "0.8 7.6 4.8"
	comment   byte // the mark that comments it out
	group     int  // cells before the first bar or space, if they come in groups

	line  *folded
	boxes []span // between its bars, if spaces could be its blanks
}

func (r *row) isRow() bool { return r.kind == rowOrRule || r.kind == cellRow }

// fits reports whether the row has the cells of a board of some size, and no more than a label or padding besides.
func (r *row) fits(size int) bool {
	extra := len(r.cellsOf(size)) - size
	return extra == 0 || extra > 0 && r.fields || extra == 1 && r.kind == cellRow
}

// rowKey names a line, and the bullet that it is read without.
type rowKey struct {
	at     int
	bullet byte
}

func (s *Scanner) rowAt(at int) *row {
	if s.sheet != nil {
		return s.sheetRow(at)
	}
	key := rowKey{at, s.bullet}
	if r := s.rows[key]; r != nil {
		return r
	}
	line, next := s.lineAt(at)
	if next < 0 || at == len(s.text) {
		return &row{}
	}
	var r *row
	switch bullet, rest := cutBullet(line); {
	case len(line) > threshold.LongestRow:
	case s.bullet == 0 || strings.Trim(line, " ") == "":
		r = s.splitRow(line, at)
	case s.bullet == bullet:
		r = s.splitRow(rest, at+len(line)-len(rest))
	}
	// Only a sheet's padding makes a row so wide. Anything else is most of a board on one line.
	if r == nil || r.kind == cellRow && countOf(r.cells, isWritten) > threshold.WidestRow {
		r = &row{}
	}
	if s.rows == nil || len(s.rows) > mostKept {
		s.rows = map[rowKey]*row{}
	}
	r.end = next
	s.rows[key] = r
	return r
}

var (
	separators = setOf(" \t\f\v,;|&:/\\+\"'`[](){}")
	borderMark = setOf("-=+_*~#|!:.' \t/\\`[](){}\",;")
)

// plainRow is splitRow made quick for digits and dots, with a space or nothing between them. It returns nil for any other line.
func plainRow(line string, at int) *row {
	step := 1
	if len(line) > 1 && line[1] == ' ' {
		step = 2
	}
	if strings.Trim(line, "0123456789. ") != "" || strings.Count(line, " ") != (step-1)*(len(line)/2) || strings.Trim(line, ". ") == "" {
		return nil
	}
	r := &row{kind: cellRow, cells: make([]cells.Cell, 0, len(line)/step+1)}
	for i := 0; i < len(line); i += step {
		if line[i] == ' ' {
			return nil
		}
		r.cells = append(r.cells, cells.Cell{Text: line[i : i+1], At: at + i, Code: line[i]})
	}
	return r
}

func (s *Scanner) splitRow(line string, at int) *row {
	if r := plainRow(line, at); r != nil {
		return r
	}
	if isWordy(line) {
		return &row{}
	}
	f := s.fold(line, at)
	f.blankMarkup()
	f.markLabels()
	if strings.Contains(f.text, "!") && !strings.ContainsAny(f.text, ",;") && !strings.HasSuffix(f.text, "!") {
		f.text = strings.ReplaceAll(f.text, "!", "|") // Simple Sudoku's bar between boxes
	}
	r := &row{line: f}
	body := r.withoutLabel(r.withoutComment(span{0, len(f.text)}))
	tokens := body.split(make([]span, 0, 16), f.text, separators)
	tokens, body = s.withoutNote(r, tokens, body)
	groups := closers.count(body.of(f.text))
	if groups > 1 && lengthOf(tokens) < groups*threshold.FewestInBrackets && strings.Contains(f.text, ",") {
		return &row{} // coordinates, such as (1, 2), (1, 3)
	}
	if !s.splitFields(r, body, tokens) && !s.splitTokens(r, body, tokens) {
		r.cells = nil
	}
	r.classify(strings.TrimSuffix(body.of(f.text), `" +`))
	if r.isRow() && strings.Count(body.of(f.text), "|") >= 2 && !slices.ContainsFunc(r.cells, isWrittenBlank) {
		r.boxes = body.cut(f.text, '|')
	}
	return r
}

var (
	wordLetter = setOf("abcdefghijklmnopqrstuvw")
	rowMark    = setOf("0123456789._-*?xX,;|<\\")
)

// isWordy is a quick test for most prose and code: words in lower case, and hardly a digit or a blank's mark.
func isWordy(line string) bool {
	letters, marks := 0, 0
	for _, b := range []byte(line) {
		if wordLetter[b] {
			letters++
		} else if b >= 0x80 || rowMark[b] {
			marks++
		}
	}
	hasMarks := marks+1 >= threshold.FewestFields || strings.Contains(strings.TrimLeft(line, "\t"), "\t")
	if hasMarks || letters <= threshold.SlipsInRow {
		return false
	}
	return strings.ContainsAny(line, "(){}=/:RSTUVWYZstuvwyz") // none of which is in a full row of letters
}

func isWrittenBlank(c cells.Cell) bool { return c.Code != cells.Empty && cells.IsBlank(c.Code) }

// classify tells rows from rules, given the row's text.
func (r *row) classify(text string) {
	bars := strings.Count(text, "|")
	alike := !slices.ContainsFunc(r.cells, func(c cells.Cell) bool { return c.Code != r.cells[0].Code })
	isBorder := !r.decorated && borderMark.hasAll(text)
	hasCorners := strings.ContainsAny(text, "+=") || !alike && strings.ContainsAny(text, "-_*~#")
	r.markdown = isBorder && bars > 2 && strings.Contains(text, "-") && strings.Trim(text, "|-: ") == ""
	r.empty = strings.TrimSpace(text) == ""
	switch {
	case isBorder && (hasCorners || len(r.cells) == 0 && bars < 2):
		r.kind = gapLine
	case isBorder && len(r.cells) == 0:
		r.kind = rowOrRule // spaces between bars
	case len(r.cells) == 0:
		r.kind = textLine
	case isBorder && isForeign(r.cells[0]):
		r.kind = gapLine
	case alike && isRuleMark(r.cells[0].Code):
		r.kind = rowOrRule
	default:
		r.kind = cellRow
	}
}

// isRuleMark reports whether a blank is one that rules are drawn with too, such as - or _.
func isRuleMark(code byte) bool { return cells.IsBlank(code) && code != '.' && code != '0' }

// cellsOf returns the row's cells on a board of a given size.
func (r *row) cellsOf(size int) []cells.Cell {
	list := r.cells
	if r.framed && (len(list)-2 >= size || len(list) > size && r.boxes == nil) {
		return list[1 : len(list)-1]
	}
	// The framed row "| 1   |   4 |" has as many fields as a 4x4 has cells, but they are not its cells.
	if r.boxes != nil && (len(list) < size || r.framed && size == 4 && r.boxes[1].len() > 1) {
		if placed := r.placeByBars(size); placed != nil {
			return placed
		}
	}
	return list
}
