package text

import (
	"bytes"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/record"
)

// scanLine appends the candidates in a line's runs. Letters are cells if they make a run twice as long.
func (s *Scanner) scanLine(l *line) {
	most := plain
	if l.sizes[lettered] >= 2*l.sizes[plain] {
		most = lettered
	}
	for run, rest := nextRun(l.words, most); len(run) > 0 && !l.isRule(s.IsExpected); run, rest = nextRun(rest, most) {
		s.scanRun(run)
	}
}

func bestOf(found []cells.Found) (best cells.Likeness) {
	for i := range found {
		if found[i].Outranks(&best) {
			best = found[i].Likeness
		}
	}
	return best
}

// scanRun appends a run as one board, or else the boards among its parts, or else as what is left of one.
func (s *Scanner) scanRun(run []word) {
	count, start := characters(run), len(s.found)
	if text := run[0].text; len(run) == 1 && len(text) > 7 && (strings.Contains(text, "E+7") || strings.Contains(text, "E+80")) {
		s.found = append(s.found, cells.Refused(run[0].at, record.Quote(text)+" is what a spreadsheet makes of a board; save the column as text"))
		return
	}
	if count < s.fewestCells() {
		return
	}
	// A word with most of the cells stands alone, or a board that lost a cell would take one from a number beside it.
	isLopsided := len(run) > 1 && slices.ContainsFunc(run, func(w word) bool { return int(w.cells)*2 > count })
	var whole cells.Found
	if !isLopsided && s.readRun(run) {
		whole = s.make(cells.Line, run)
	}
	if len(run) > 1 && !whole.IsSure() {
		eachPart(run, s.scanRun)
	}
	// A part of a board, such as two of its rows, may seem to be a smaller one.
	if part := bestOf(s.found[start:]); whole.Outranks(&part) || whole.IsLikePuzzle && !part.IsMost(9) {
		s.found = append(s.found[:start], whole)
	}
}

// fewestCells returns the size of the shortest run that could be a remnant: a quarter of a 4x4 board where such are expected, and else most of one.
func (s *Scanner) fewestCells() int {
	if s.Usual.Size() < 9 && (s.Usual != nil || !s.isJudged && !s.ahead[0].hasProse) {
		return 5
	}
	return 13
}

// eachPart cuts a run at the gaps that set most apart, and calls use with each part.
func eachPart(run []word, use func([]word)) {
	top, start := 0, 0
	for _, w := range run[1:] {
		top = max(top, w.before.rank())
	}
	for end := 1; end <= len(run); end++ {
		if end == len(run) || run[end].before.rank() == top {
			use(run[start:end])
			start = end
		}
	}
}

// readRun reads a whole run into s.best in its best way, and reports whether it has one.
func (s *Scanner) readRun(run []word) bool {
	s.best.Clear()
	for _, marks := range [...]bool{true, false} {
		for _, byCharacters := range splitsFor(run) {
			if s.readParts(run, way{byCharacters, marks, lettered}) && s.keepIfBetter() && s.best.IsSure() {
				return true
			}
		}
		if !slices.ContainsFunc(run, func(w word) bool { return w.marks }) {
			break
		}
	}
	return s.best.Cells > 0
}

// readParts reads and weighs a run in one way. Its parts are its rows if most are as long as one.
func (s *Scanner) readParts(run []word, w way) bool {
	d := &s.draft
	d.Clear()
	eachPart(run, func(part []word) {
		before := len(d.Codes)
		w.read(d, part)
		d.Rows = append(d.Rows, len(d.Codes)-before)
	})
	count := len(d.Codes)
	if count < s.fewestCells() {
		return false
	}
	// A full stop or a comma after the last cell is no blank, if the board is whole without it or writes its blanks otherwise.
	last := d.Codes[count-1]
	isAlone := (last == '.' || last == cells.Empty) && bytes.IndexByte(d.Codes, last) == count-1
	if isAlone && bytes.ContainsAny(d.Codes[:count-1], "0.") || cells.SizeOf(count-1) != 0 && (isAlone || run[len(run)-1].cells == 0 && w.marks) {
		d.Keep(count - 1)
		d.Rows[len(d.Rows)-1]--
	}
	shape := s.Boxes(d.TakeRows(s.SizeFor(d.Codes)))
	// The text form gives unusual boxes in a prefix such as "3x2:".
	if boxes, ok := strings.CutSuffix(s.source.Text(max(run[0].at-len("3x2:"), s.at), run[0].at), ":"); ok {
		if stated, err := grid.ParseShape(boxes); err == nil && stated.Size() == shape.Size() {
			shape = stated
		}
	}
	s.Weigh(d, shape)
	return true
}

// scanWrapped reads a run that goes on over the next lines into s.best. If it is a whole puzzle, it returns how many they are.
// The run ends at a gap that sets as much apart as the one before it.
func (s *Scanner) scanWrapped(first *line) (lines int) {
	run := first.longest[lettered]
	if characters(run) == 0 || &run[len(run)-1] != &first.words[len(first.words)-1] {
		return 0
	}
	opening, between, count := endsRun, first.tail, characters(run)
	if len(run) == len(first.words) {
		opening = s.gapAbove.then(run[0].before).rank()
	}
	s.wrapped = append(s.wrapped[:0], run...)
	for index := 1; count <= 2*grid.MaxCells && index <= lines+2*widestGap; index++ {
		l := s.lexed(index)
		if l == nil || l.raw == "" {
			break
		}
		if len(l.words) == 0 {
			between = between.then(l.tail)
			continue
		}
		between = between.then(l.words[0].before)
		next, rest := nextRun(l.words, lettered)
		if l.words[0].kind == prose || between.rank() >= opening {
			break
		}
		s.wrapped = append(s.wrapped, next...)
		s.wrapped[len(s.wrapped)-len(next)].before = between
		count, between, lines = count+characters(next), l.tail, index+1
		between.ends = between.ends || len(rest) > 0
	}
	if lines == 0 || cells.SizeOf(count)+cells.SizeOf(len(s.wrapped)) == 0 || !s.readRun(s.wrapped) || !s.best.IsSure() || s.best.Cells < 81 && !s.IsExpected {
		return 0
	}
	return lines
}
