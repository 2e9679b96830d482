package layout

// mark is what was written in a cell: a digit from 1, a kind of blank, or something foreign.
type mark uint8

const (
	dot mark = 32 + iota
	zero
	empty // an empty field, or null

	// These are blanks only where they are a board's one kind of blank.
	unwritten // a space between bars, or nothing between an array's commas
	underscore
	dash
	star
	question
	cross
	middleDot
	minusOne

	foreign mark = 63
)

var blankNames = [...]string{".", "0", "", "", "_", "-", "*", "?", "x", "·", "-1"}

// markSet has a bit for each mark.
type markSet uint64

const (
	digitMarks  markSet = 1<<dot - 1
	usualBlanks markSet = 1<<dot | 1<<zero | 1<<empty
	blankMarks  markSet = 1<<(minusOne+1) - 1<<dot
)

func marksIn(marks []mark) (set markSet) {
	for _, m := range marks {
		set |= 1 << (m & 63)
	}
	return set
}
