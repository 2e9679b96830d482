package canon

// startFullGrid finds the first two rows of a full grid's form, and their drafts.
//
// Any line in any order of columns gives the first row "123456789", which would
// make 23,328 drafts. So the second row chooses the order instead, by branch and
// bound: each of its digits is labelled by where the first row has that digit,
// and so that column must take the earliest position that is still open to it.
func (s *search) startFullGrid() {
	p := pairSearch{search: s, least: ^packed(0)}
	for p.first = range uint8(s.lineCount) {
		var columnOf [16]uint8
		for column, symbol := range s.symbols[p.first][:s.size] {
			columnOf[symbol&15] = uint8(column)
		}
		for rest := s.bandOf[p.first] &^ (1 << p.first); rest != 0; rest &= rest - 1 {
			p.second = rest.first()
			for column, symbol := range s.symbols[p.second][:s.size] {
				p.above[column] = columnOf[symbol&15]
			}
			p.branch(0, 1<<s.size-1, placement{open: 1<<s.size - 1}, 0)
		}
	}
	s.swaps, s.lastLabel = s.swaps[:0], uint8(s.size)
	s.write(inOrder + ones)
	s.write(p.least)
}

// pairSearch orders the columns for two lines of a band.
type pairSearch struct {
	*search
	least packed // the best second row of any pair so far

	first, second uint8
	above         [16]uint8 // for each column, where the first line has the second line's digit
}

// A placement gives some of the columns their positions. Stacks fill from the
// left, and so does each stack. With four fields, the compiler keeps it in registers.
type placement struct {
	columns packed    // 0 at a position that has none yet
	labels  packed    // in the board's order of columns: the position plus 1, or 0
	open    columnSet // the columns without a position
	taken   columnSet // the positions with a column
}

func (p placement) with(column uint8, position int) placement {
	return placement{
		columns: p.columns | packed(column)<<shiftOf(position),
		labels:  p.labels | packed(position+1)<<shiftOf(int(column)),
		open:    p.open &^ (1 << (column & 15)),
		taken:   p.taken | 1<<(position&15),
	}
}

// branch tries each of the candidates at a position, given the second row before that position.
func (p *pairSearch) branch(position int, candidates columnSet, placed placement, row packed) {
	for ; candidates != 0; candidates &= candidates - 1 {
		p.follow(position, placed.with(candidates.first(), position), row)
	}
}

// follow continues the second row for as long as its positions have columns.
func (p *pairSearch) follow(position int, placed placement, row packed) {
	var column uint8
	for ; placed.taken>>(position&15)&1 != 0; position++ {
		column = placed.columns.at(position)
		above := p.above[column]
		if placed.open>>(above&15)&1 != 0 {
			room := p.stackStarts
			if mates := p.stackOf[above&15] &^ placed.open; mates != 0 {
				room = p.stackOf[(placed.labels.at(int(mates.first()))-1)&15]
			}
			placed = placed.with(above, int((room &^ placed.taken).first()))
		}
		row |= packed(placed.labels.at(int(above))) << shiftOf(position)
		if row > p.least {
			return
		}
	}
	if position == p.size {
		p.keep(placed, row)
	} else if inStack := placed.open & p.stackOf[column]; inStack != 0 {
		p.branch(position, inStack, placed, row)
	} else {
		p.branch(position, placed.open, placed, row)
	}
}

// keep adds a draft whose second row is at least as good as any so far.
func (p *pairSearch) keep(placed placement, row packed) {
	if row < p.least {
		p.least, p.drafts = row, p.drafts[:0]
	}
	beyond := inOrder & (1<<shiftOf(p.size-1) - 1) // positions beyond the board must read as blanks
	view := p.views[int(p.first)/p.size]
	d := draft{columns: placed.columns | beyond, unused: view &^ (1<<p.first | 1<<p.second), last: p.second}
	for column, symbol := range p.symbols[p.first][:p.size] {
		d.labels[symbol&15] = placed.labels.at(column)
	}
	p.drafts = append(p.drafts, d)
}
