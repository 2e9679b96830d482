package layout

// model is a row that was split the long way. Most rows of a file differ from
// it only in their cells, and can be read from the same offsets.
type model struct {
	group int
	sheet bool

	text         []byte
	cells, frame []int // offsets in text of the cells, and of everything else
}

// takeAsModel keeps a row whose cells are each one plain byte.
func (s *rowSplitter) takeAsModel(line []byte, r *row) {
	m := &s.model
	if r.used&(1<<empty) != 0 {
		return
	}
	*m = model{r.group, r.sheet, m.text[:0], m.cells[:0], m.frame[:0]}
	places := s.list.places[r.base:]
	for at, b := range line {
		isCell := len(m.cells) < len(places) && places[len(m.cells)].Column-s.start.Column == at
		if isCell != (s.plain[b] != 0) {
			return
		}
		if isCell {
			m.cells = append(m.cells, at)
		} else {
			m.frame = append(m.frame, at)
		}
	}
	if len(m.cells) == s.size {
		m.text = append(m.text, line...)
	}
}

// splitLikeModel adds the cells of a line that is laid out as the model is, and returns which marks they use.
func (s *rowSplitter) splitLikeModel(line []byte, start Place) (used markSet, ok bool) {
	m, a := &s.model, s.alphabet
	if len(line) != len(m.text) || len(line) == 0 {
		return 0, false
	}
	for _, at := range m.frame {
		if line[at] != m.text[at] {
			return 0, false
		}
	}
	marks, places := s.list.spare(len(m.cells))
	for i, at := range m.cells {
		cell := a.marks[line[at]]
		marks[i], places[i], used = cell, Place{start.Line, start.Column + at}, used|1<<(cell&63)
	}
	if used&^(digitMarks|1<<dot|1<<zero) != 0 {
		return 0, false
	}
	s.list.extend(len(marks))
	return used, true
}
