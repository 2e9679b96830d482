package dupes

// Set answers, as boards arrive, whether one has been seen in any disguise. Its zero value is empty.
type Set struct {
	store store
	// first is the one board with each hash. Only once another shares it are canonical forms worked out.
	first map[uint64]position
	forms map[Puzzle]struct{}
}

// inForms marks a hash whose boards are known by their forms.
const inForms = nowhere

// Has reports whether the set holds a copy of a valid board with the given hash.
func (s *Set) Has(board Puzzle, hash uint64) bool {
	found, _ := s.find(board, hash)
	return found
}

// Add adds a valid board with its hash, and reports whether it is the first of its copies.
func (s *Set) Add(board Puzzle, hash uint64) (isFirst bool) {
	if s.first == nil {
		s.first, s.forms = map[uint64]position{}, map[Puzzle]struct{}{}
	}
	if _, known := s.first[hash]; !known {
		s.first[hash] = s.store.add(board, Place{}, nowhere)
		return true
	}
	found, form := s.find(board, hash)
	if !found {
		s.forms[form] = struct{}{}
	}
	return !found
}

// find also returns the board's form, if it shares its hash with other boards.
func (s *Set) find(board Puzzle, hash uint64) (found bool, form Puzzle) {
	at, known := s.first[hash]
	if !known {
		return false, form
	}
	if at != inForms {
		first := s.store.puzzle(at)
		if first == board {
			return true, form
		}
		s.first[hash], s.forms[formOf(first)] = inForms, struct{}{}
	}
	form = formOf(board)
	_, found = s.forms[form]
	return found, form
}
