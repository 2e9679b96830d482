package layout

import (
	"bytes"
)

// lineKind is what a line is to a grid.
type lineKind int

const (
	blankLine lineKind = iota
	ruleLine           // a border
	textLine
	cellsLine
)

// row is a line of cells. The cells themselves are in a cellList.
type row struct {
	base, count int
	used        markSet
	line        int
	group       int  // cells before the first bar or space, if they come in groups
	sheet       bool // split by a delimiter, so there may be empty columns around the board
	prefix      byte // how the line is commented out or labelled, if it is
	gap         gap  // what lies between it and the row before
}

// isSoft reports whether the row could as well be a rule or padding: it holds
// nothing but blanks, and of a kind that does not always mean a cell.
func (r *row) isSoft() bool { return r.used&(digitMarks|1<<dot|1<<zero|1<<foreign) == 0 }

// rowSplitter splits a line into cells, however they are set apart.
type rowSplitter struct {
	*alphabet
	list *cellList

	fold  folded
	start Place // of the line
	base  int   // of its cells in the list
	group int
	parts []span

	bracketed bool // the row is part of an array
}

// split adds the line's cells to the list and describes them, if the line is a row.
func (s *rowSplitter) split(line []byte, start Place) (row, lineKind) {
	s.start, s.base = start, len(s.list.marks)
	if r, ok := s.splitPlainSheet(line); ok {
		return r, cellsLine
	}
	// An exclamation mark is a bar where it stands between boxes, and nowhere else.
	if bytes.Count(line, []byte("!")) == s.shape.BoxHeight()-1 && !bytes.ContainsAny(line, ",;") && line[len(line)-1] != '!' {
		line = bytes.ReplaceAll(line, []byte("!"), []byte("|"))
	}
	classes := classesIn(line)
	s.fold.set(line, classes, s.alphabet)
	text := s.fold.text
	if classes&wideClass != 0 {
		classes = classesIn(text)
	}
	whole := span{0, len(text)}
	content := whole.trim(text, spaceClass)
	if content.len() == 0 && classes&delimiterClass == 0 {
		return row{}, blankLine
	}
	if content.len() > 64*s.cells || s.isTitle(content.of(text)) {
		return row{}, textLine
	}

	r, isRow := s.splitCells(whole, classes)
	if isRow && r.count == s.size && r.used>>foreign == 0 {
		return r, cellsLine
	}
	if inner, prefix := undecorate(text, content); inner != content {
		s.list.truncate(s.base)
		s.bracketed = inner.start > 0 && bytes.ContainsAny(text[:inner.start], "[({")
		bare, bareIsRow := s.splitCells(inner, classesIn(inner.of(text)))
		s.bracketed = false
		// A star may be a blank, and a word with a colon a label column, so these must gain by going.
		if bare.prefix = prefix; bare.count == s.size || prefix != '*' && prefix != ':' || !isRow {
			r, isRow, content = bare, bareIsRow, inner.trim(text, spaceClass)
		} else {
			s.list.truncate(s.base)
			r, isRow = s.splitCells(whole, classes)
		}
	}
	isRule := r.used&digitMarks == 0 && isBorder(content.of(text))
	if isRow && (!isRule || r.count == s.size && r.used&(r.used-1) == 0) {
		return r, cellsLine
	}
	s.list.truncate(s.base)
	switch {
	case content.trim(text, spaceClass|delimiterClass).len() == 0:
		return row{}, blankLine
	case isRule:
		return row{}, ruleLine
	}
	return row{}, textLine
}

// isTitle is a quick test for the commonest text between grids, such as "Grid 01".
func (s *rowSplitter) isTitle(text []byte) bool {
	return len(text) > 2 && s.marks[text[0]] == foreign && s.marks[text[1]] == foreign && s.marks[text[2]] == foreign &&
		classOf[text[0]]&classOf[text[1]]&classOf[text[2]]&letterClass != 0 &&
		len(text) < 2*s.size && classesIn(text)&(barClass|delimiterClass) == 0
}

func isBorder(text []byte) bool {
	return len(bytes.Trim(text, "-=+_*~#|:.' \t,;/\\`")) == 0 && bytes.ContainsAny(text, "-=+_*~#|`")
}

// undecorate takes off a comment prefix or label, a trailing comment, and brackets or quotes around the row.
func undecorate(text []byte, s span) (_ span, prefix byte) {
	line := s.of(text)
	for _, marker := range []string{"//", "/*", "#", "%", "-- ", "* ", ">"} {
		if bytes.HasPrefix(line, []byte(marker)) {
			prefix = marker[len(marker)-1]
			if prefix == ' ' {
				prefix = marker[0]
			}
			s.start += len(marker)
			for s.len() > 0 && len(marker) == 1 && text[s.start] == prefix {
				s.start++
			}
			break
		}
	}
	if bytes.HasPrefix(line, []byte("- ")) && len(line) > 2 && (line[2] == '[' || classOf[line[2]]&quoteClass != 0) {
		prefix, s.start = '-', s.start+2 // an item of a YAML list
	}
	if colon := bytes.IndexByte(line, ':'); prefix == 0 && colon > 0 && colon < 8 && classOf[line[0]]&letterClass != 0 {
		prefix, s.start = ':', s.start+colon+1
	}
	for _, marker := range []string{" #", " //"} {
		if i := bytes.Index(s.of(text), []byte(marker)); i > 0 {
			s.end = s.start + i
		}
	}
	if inner := s.trim(text, spaceClass); inner.len() > 0 && bytes.IndexByte([]byte("[({"), text[inner.start]) >= 0 {
		rest := bytes.TrimLeft(inner.of(text), "[({ ")
		inner.start = inner.end - len(rest)
		inner.end = inner.start + len(bytes.TrimRight(rest, "])},; "))
		return inner, prefix
	}
	return s, prefix
}

// splitCells adds the cells of part of the line, and reports whether they look like a row.
func (s *rowSplitter) splitCells(part span, classes uint8) (r row, isRow bool) {
	text := s.fold.text
	s.group = 0
	switch {
	case classes&barClass != 0 && s.splitAtBars(part):
	case classes&(delimiterClass|barClass) == delimiterClass && s.splitAtDelimiters(part):
		r.sheet = true
	case classes&(spaceClass|delimiterClass|barClass|quoteClass) == 0:
		s.addCharacters(part)
	default:
		s.splitTokens(part)
	}
	marks := s.list.marks[s.base:]
	r.base, r.count, r.used, r.line, r.group = s.base, len(marks), marksIn(marks), s.start.Line, s.group
	if r.used&(1<<unwritten) != 0 { // as padding, the two are alike
		r.used = r.used&^(1<<unwritten) | 1<<empty
	}
	if r.used>>foreign == 0 {
		return r, r.count*2 > s.size || r.count > 0 && !r.isSoft() && classes&barClass != 0 && text[part.start] == '|'
	}
	filled := 0
	for _, m := range marks {
		filled += btoi(m != empty)
	}
	return r, r.count*2 > s.size && (countForeign(marks)*3 <= filled || countForeign(marks) == 1 && filled > 1)
}

func (s *rowSplitter) placeAt(at int) Place {
	return Place{s.start.Line, s.start.Column + s.fold.offset(at)}
}

func (s *rowSplitter) addCell(token span) {
	if token.len() == 0 && s.bracketed {
		s.list.add(unwritten, s.placeAt(token.start))
		return
	}
	if token.len() == 1 {
		if m := s.marks[s.fold.text[token.start]]; m != foreign {
			s.list.add(m, s.placeAt(token.start))
			return
		}
	}
	s.list.addToken(s.markOf(token.of(s.fold.text)), s.placeAt(token.start), s.fold.original(token).of(s.fold.source))
}

func (s *rowSplitter) addCharacters(word span) {
	for at := word.start; at < word.end; at++ {
		s.addCell(span{at, at + 1})
	}
}
