package variant

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

// isFPuzzles reports whether a value is an f-puzzles document, or its grid that has lost the rest. An app's board of
// cell objects is none: its cells have keys of their own, or all have a value while the object has no rules.
func isFPuzzles(v *value.Value) bool {
	rows := v.Member("grid")
	if v.Kind == value.List && (v.Key == "" || v.Key == "grid") { // under another key, it may be a program's notes on a board
		rows = v
	}
	if rows == nil || len(rows.Items) < grid.Sizes[0] || !slices.ContainsFunc(rows.Items[:2], func(row value.Value) bool { return row.IsTable() }) {
		return false
	}
	hasOwnCell := false
	for _, row := range rows.Items {
		for i := range row.Items {
			cell := &row.Items[i]
			if slices.ContainsFunc(cell.Items, func(member value.Value) bool { return !slices.Contains(cellKeys, member.Key) }) {
				return false
			}
			hasOwnCell = hasOwnCell || cell.Member("value") == nil || cell.Member("region") != nil || cell.Member("givenPencilMarks") != nil
		}
	}
	isRule := func(member value.Value) bool {
		return member.Key != "grid" && !isEmpty(&member) && !slices.Contains(meaninglessKeys, member.Key)
	}
	return hasOwnCell || v.Member("size") != nil && slices.ContainsFunc(v.Items, isRule)
}

var (
	cellKeys        = []string{"value", "given", "region", "c", "cArray", "highlight", "highlightArray", "candidates", "centerPencilMarks", "cornerPencilMarks", "givenPencilMarks"}
	meaninglessKeys = []string{"size", "title", "author", "source", "disabledlogic", "truecandidatesoptions", "highlightConflicts", "successMessage", "fogofwar", "foglight", "msgcorrect"}
	drawingKeys     = []string{"line", "circle", "rectangle", "text", "cage"}
)

// document is an f-puzzles object being read.
type document struct {
	puzzle
	noOtherRatios *value.Value // it depends on the dots, and so is added last
}

func readFPuzzles(v *value.Value, o *cells.Options) cells.Found {
	const format = "f-puzzles"
	d := new(document)
	rows, size := v.Member("grid"), v.Member("size")
	if size == nil {
		return failed(format, v.At, "this f-puzzles grid has lost its size, or the start of its object")
	}
	d.object(v)
	if d.setSize(size, d.number(size), o) {
		d.readGrid(rows)
	}
	for i := 0; i < len(v.Items) && d.fault == nil; i++ {
		if member := &v.Items[i]; member != rows {
			d.readMember(member)
		}
	}
	d.addLastRules()
	return d.found(format, rows.Items[0].At, o)
}

func (d *document) readMember(v *value.Value) {
	switch key := v.Key; {
	case isEmpty(v) || slices.Contains(meaninglessKeys, key):
	case key == "solution":
		d.readSolution(v)
	case key == "ruleset" || key == "rules":
		d.unread(rules.WrittenRules, "", v)
	case key == "metadata" && v.Kind == value.Object:
		for member := range v.All {
			if member.Key == "solution" || member.Key == "rules" {
				d.readMember(member)
			} else if !isEmpty(member) && !slices.Contains(meaninglessKeys, member.Key) {
				d.unread(rules.UnknownRule, member.Key, member)
			}
		}
	case slices.Contains(drawingKeys, key) && v.Kind == value.List:
		for drawing := range v.All {
			d.readDrawing(drawing, key == "cage")
		}
	default:
		d.readRule(v)
	}
}

// readDrawing notes a drawing that may state a rule. SudokuPad also keeps notes such as "title: …" in drawn cages.
func (d *document) readDrawing(v *value.Value, isCage bool) {
	if label := v.Member("value"); label != nil && isCage {
		key, text, isNote := strings.Cut(label.Text, ":")
		if key = strings.ToLower(key); isNote && slices.Contains([]string{"solution", "rules", "title", "author", "msgcorrect"}, key) {
			d.readMember(&value.Value{Key: key, Kind: value.String, Text: strings.TrimSpace(text), At: label.At})
			return
		}
	}
	if isEmpty(v.Member("fromConstraint")) {
		d.unread(rules.Drawings, "", v)
	}
}

func (d *document) readGrid(rows *value.Value) {
	if len(d.list(rows)) != d.size {
		d.fail(rows, "the grid has %d rows, but its size is %d", len(rows.Items), d.size)
		return
	}
	var regionOf []int
	for r := range rows.Items {
		row := d.list(&rows.Items[r])
		if len(row) != d.size {
			d.fail(&rows.Items[r], "row %d has %d cells, but the grid's size is %d", r+1, len(row), d.size)
			return
		}
		for c := range row {
			regionOf = append(regionOf, d.region(&row[c]))
			d.readCell(&row[c])
		}
	}
	d.setRegions(rows, regionOf)
}

// region returns the next cell's region, from 1, or 0 for none. SudokuPad takes -1 for one more region.
func (d *document) region(v *value.Value) int {
	const first = 2
	switch own := v.Member("region"); {
	case own == nil && d.shape.BoxHeight() > 1:
		return first + d.shape.Geometry().UnitsOf[len(d.clues)][grid.Box] - 2*d.size
	case own == nil || own.Kind == value.Null:
		return 0
	case own.String() == "-1":
		return first - 1
	default:
		return first + d.number(own)
	}
}

func (d *document) readCell(v *value.Value) {
	d.object(v)
	clue := 0
	if digit := v.Member("value"); !isEmpty(digit) && d.isOn(v.Member("given")) {
		clue = d.digit(digit)
	} else if !isEmpty(digit) {
		d.leave(record.Entries)
	}
	if marks := v.Member("givenPencilMarks"); !isEmpty(marks) {
		d.add(marks, rules.Figure{Rule: rules.Candidates, Cells: []int{len(d.clues)}, Numbers: slices.Compact(slices.Sorted(slices.Values(d.numbers(marks, d.digit))))})
	}
	d.clues, d.positions = append(d.clues, uint8(clue)), append(d.positions, v.At)
}

// readSolution takes a full solution as an answer. One with blanks is only named as not checked.
func (d *document) readSolution(v *value.Value) {
	own := values{size: d.size}
	var list []value.Value
	if v.Kind == value.String {
		list = cellsOfString(v, d.shape.Cells())
	} else {
		list = own.list(v)
	}
	if len(list) != d.shape.Cells() {
		own.fail(v, "the solution has %d cells, but a %s board has %d", len(list), d.shape.Dimensions(), d.shape.Cells())
	}
	var digits []uint8
	var positions []int
	for i := 0; i < len(list) && own.fault == nil; i++ {
		if isEmpty(&list[i]) || slices.Contains([]string{"0", ".", "?"}, list[i].Text) {
			d.leave(record.UnfinishedSolution)
			return
		}
		digits, positions = append(digits, uint8(own.digit(&list[i]))), append(positions, list[i].At)
	}
	answer := &cells.Found{At: v.At, Fault: own.fault}
	if own.fault == nil {
		answer.Board, answer.Alphabet, answer.Positions = grid.FromDigits(d.shape, digits), cells.Numerals(d.size), positions
	}
	if d.answer != nil && d.answer.Board != answer.Board {
		d.fail(v, "the puzzle states two different solutions")
	}
	d.answer = answer
}

// cellsOfString splits a solution into symbols, or else at its commas and spaces.
func cellsOfString(v *value.Value, count int) (list []value.Value) {
	texts := strings.Fields(strings.ReplaceAll(v.Text, ",", " "))
	if len(texts) != count {
		texts = strings.Split(strings.ToUpper(strings.Join(texts, "")), "")
	}
	for _, text := range texts {
		cell := value.Value{Kind: value.String, Text: text, At: v.At}
		if digit := strings.Index(grid.Symbols, text); len(text) == 1 && digit > 9 {
			cell = value.Value{Kind: value.Number, Number: float64(digit), At: v.At}
		}
		list = append(list, cell)
	}
	return list
}
