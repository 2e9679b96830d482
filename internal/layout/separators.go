package layout

import "bytes"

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
	for _, field := range s.cut(part, delimiterClass) {
		s.addCell(field.trim(text, spaceClass))
	}
	if marks := s.list.marks[s.base:]; len(marks)*2 <= s.size || len(marks) < 2*s.size && countForeign(marks)*2 > len(marks) {
		s.list.truncate(s.base) // the fields may be groups of cells
		return false
	}
	return true
}

// splitPlainSheet is the quick way for a row of fields that are each empty or
// one plain byte. Such rows differ in length, so no stencil fits them.
func (s *rowSplitter) splitPlainSheet(line []byte) (r row, ok bool) {
	if len(line) < s.size-1 || len(line) >= 2*s.size {
		return r, false
	}
	delimiter := line[btoi(classOf[line[0]]&delimiterClass == 0)]
	if classOf[delimiter]&delimiterClass == 0 {
		return r, false
	}
	marks, places := s.list.spare(len(line) + 1)
	marks[0], places[0] = empty, s.start
	// Whether a field is empty cannot be predicted, so this loop has no branch on it.
	count, filled, faults, a := 0, 0, 0, s.alphabet
	for at, b := range line {
		ends := btoi(b == delimiter)
		faults |= (1 - ends) & (filled | btoi(a.plain[b] == 0))
		count, filled = count+ends, 1-ends
		marks[count], places[count] = a.marks[b]^(a.marks[b]^empty)&mark(-ends), Place{s.start.Line, s.start.Column + at + ends}
	}
	if faults != 0 || count+1 != s.size {
		return r, false
	}
	s.list.extend(s.size)
	return row{base: s.base, count: s.size, used: marksIn(marks[:s.size]), line: s.start.Line, sheet: true}, true
}
