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
