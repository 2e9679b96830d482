package layout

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
	if len(parts) == s.size && s.marksWritten(part) == s.cells {
		return false // the bars stand between the rows of a whole board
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
