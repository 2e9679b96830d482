package layout

import (
	"bytes"
	"slices"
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
	classes := classesIn(line)
	s.fold.set(line, classes, s.alphabet)
	s.start, s.base = start, len(s.list.marks)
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

// splitTokens reads cells that are all written out, one to a token or in groups.
func (s *rowSplitter) splitTokens(part span) {
	const separators = spaceClass | delimiterClass | barClass | quoteClass
	text := s.fold.text
	tokens, beforeBar, alike := s.parts[:0], 0, true
	for at := part.start; at < part.end; at++ {
		if classOf[text[at]]&separators != 0 {
			if beforeBar == 0 && classOf[text[at]]&barClass != 0 {
				beforeBar = len(tokens)
			}
			continue
		}
		token := span{at, at + 1}
		for token.end < part.end && classOf[text[token.end]]&separators == 0 {
			token.end++
		}
		tokens, at = append(tokens, token), token.end-1
		alike = alike && token.len() == tokens[0].len()
	}
	s.parts = tokens
	if len(tokens) == 0 {
		return
	}
	wholeBoard := alike && len(tokens)*tokens[0].len() == s.cells && (s.size <= 9 || tokens[0].len() > 2)
	if len(tokens)*2 > s.size && !wholeBoard {
		s.group = beforeBar
		for _, token := range tokens {
			s.addCell(token)
		}
		return
	}
	if alike {
		s.group = tokens[0].len()
	}
	for _, token := range tokens {
		s.addCharacters(token)
	}
}

// cut splits part of the line at every byte of a class.
func (s *rowSplitter) cut(part span, class uint8) []span {
	s.parts = s.parts[:0]
	start := part.start
	for at, b := range part.of(s.fold.text) {
		if classOf[b]&class != 0 {
			s.parts, start = append(s.parts, span{start, part.start + at}), part.start+at+1
		}
	}
	s.parts = append(s.parts, span{start, part.end})
	return s.parts
}

// splitAtDelimiters reads one cell to a field, where an empty field is a blank.
func (s *rowSplitter) splitAtDelimiters(part span) bool {
	text := s.fold.text
	if bytes.IndexByte(part.of(text), '\t') >= 0 && bytes.ContainsAny(part.of(text), ",;") { // then tabs only indent and align
		if part = part.trim(text, spaceClass); bytes.IndexByte(part.of(text), '\t') >= 0 {
			return false
		}
	}
	if !s.addShortFields(part) {
		for _, field := range s.cut(part, delimiterClass) {
			s.addCell(field.trim(text, spaceClass))
		}
	}
	if marks := s.list.marks[s.base:]; len(marks)*2 <= s.size || len(marks) < 2*s.size && countForeign(marks)*2 > len(marks) {
		s.list.truncate(s.base) // the fields may be groups of cells
		return false
	}
	return true
}

// addShortFields is the quick way for fields that are each empty or one plain byte.
func (s *rowSplitter) addShortFields(part span) bool {
	text, count, filled := part.of(s.fold.text), 0, 0
	if len(s.fold.offsets) > 0 || s.bracketed {
		return false
	}
	marks, places := s.list.spare(len(text) + 1)
	marks[0], places[0] = empty, s.placeAt(part.start)
	// Whether a field is empty cannot be predicted, so this loop has no branch on it.
	faults, next := 0, places[0]
	for _, b := range text {
		ends := int(classOf[b]&delimiterClass) / delimiterClass
		faults |= (1 - ends) & (filled | btoi(s.plain[b] == 0))
		count, filled, next.Column = count+ends, 1-ends, next.Column+1
		marks[count], places[count] = [2]mark{s.marks[b], empty}[ends], Place{next.Line, next.Column - filled}
	}
	if faults == 0 {
		s.list.extend(count + 1)
	}
	return faults == 0
}

// splitAtBars reads a row in which a space can be a blank, so that only the bars place the digits.
func (s *rowSplitter) splitAtBars(part span) bool {
	text := s.fold.text
	parts := s.cut(part, barClass)
	isBlank := func(p span) bool { return p.trim(text, spaceClass).len() == 0 }
	framed := len(parts) > 2 && isBlank(parts[0]) && isBlank(parts[len(parts)-1])
	// In a row that has a bar between every two cells, the outer ones may just be blank.
	if framed && (len(parts) != s.size || s.size == 4 && (parts[1].len() != 1 && parts[1].len() != 3 || s.marksWritten(parts[1]) > 1)) {
		parts = parts[1 : len(parts)-1]
	}
	if len(parts) == s.size || len(parts) == s.size+1 && framed { // a bar after every cell, and perhaps a label
		for _, field := range parts {
			s.addCell(field.trim(text, spaceClass))
		}
		return true
	}
	if s.marksWritten(part) >= s.size {
		return false
	}
	if framed && len(parts) == 1 {
		return false
	}
	isStacks := func(count int) bool { return count == s.shape.BoxHeight() || count == s.shape.BoxWidth() }
	if !isStacks(len(parts)) && framed && isStacks(len(parts)+2) {
		parts, framed = s.parts, false // the outer boxes are empty
	}
	if !isStacks(len(parts)) || !framed && len(parts) < 3 {
		return false
	}
	width := parts[1].len()
	s.group = s.size / len(parts)
	for i, box := range parts {
		// Without a frame, the outer boxes may have lost their padding.
		origin := box.start
		if i == 0 && !framed {
			origin = box.end - width
		}
		if box.len() != width && (framed || i > 0 && i < len(parts)-1) || !s.addByPosition(box, origin, width) {
			s.list.truncate(s.base)
			s.group = 0
			return false
		}
	}
	return true
}

// marksWritten counts the cells that a row has if none of them is a space.
func (s *rowSplitter) marksWritten(part span) (count int) {
	text, tokens, inToken := part.of(s.fold.text), 0, false
	for _, b := range text {
		visible := classOf[b]&(spaceClass|barClass|delimiterClass) == 0
		count, tokens, inToken = count+btoi(visible), tokens+btoi(visible && !inToken), visible
	}
	if s.size > 9 && len(text) > 2*s.size {
		return tokens
	}
	return count
}

// addByPosition reads one box's share of a row, which is width characters from origin.
func (s *rowSplitter) addByPosition(box span, origin, width int) bool {
	text, first := s.fold.text, len(s.list.marks)
	if width < s.group {
		return false
	}
	for cell := range s.group {
		s.list.add(unwritten, s.placeAt(min(max(origin+(2*cell+1)*width/(2*s.group), box.start), box.end)))
	}
	for at := box.start; at < box.end; at++ {
		if classOf[text[at]]&spaceClass != 0 {
			continue
		}
		token := span{at, at + 1}
		if s.size > 9 && width >= 2*s.group && token.end < box.end && classOf[text[token.end]]&digitClass != 0 {
			token.end, at = token.end+1, at+1
		}
		position := at - origin
		cell, m := first+position*s.group/width, s.markOf(token.of(text))
		offBeat := width == 2*s.group+1 && position%2 == 0 || width == 2*s.group-1 && position%2 == 1
		// A written blank shows that spaces are not blanks here.
		if position < 0 || position >= width || offBeat || m >= dot || s.list.marks[cell] != unwritten {
			return false
		}
		s.list.marks[cell], s.list.places[cell] = m, s.placeAt(token.start)
		s.list.numerals = s.list.numerals || token.len() > 1
	}
	return true
}

// counts reports whether marks run 0, 1, 2... or 1, 2, 3..., or are all words or letters, as labels do.
func (a *alphabet) counts(marks []mark) bool {
	for start := range 2 {
		run := 0
		for run < len(marks) && marks[run] == a.markOfNumber(start+run) {
			run++
		}
		if run == len(marks) {
			return true
		}
	}
	letters := 0
	for letters < len(marks) && marks[letters] == a.marks['A'+letters] {
		letters++
	}
	return letters == len(marks) || !slices.ContainsFunc(marks, func(m mark) bool { return m != foreign })
}
