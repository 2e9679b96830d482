package layout

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sudoku/sudoku/internal/grid"
)

// cellList gathers cells on their way to becoming a board.
type cellList struct {
	marks    []mark
	places   []Place
	strays   []stray // the text of foreign cells, for messages
	numerals bool    // a digit was written as a number above 9
}

type stray struct {
	Place
	text string
}

func (l *cellList) add(m mark, at Place) {
	l.marks, l.places = append(l.marks, m), append(l.places, at)
}

// spare returns room for up to count more cells, which extend then adds.
func (l *cellList) spare(count int) ([]mark, []Place) {
	length := len(l.marks)
	if length+count > min(cap(l.marks), cap(l.places)) {
		l.marks, l.places = slices.Grow(l.marks, count), slices.Grow(l.places, count)
	}
	return l.marks[length:][:count], l.places[length:][:count]
}

func (l *cellList) extend(count int) {
	l.marks, l.places = l.marks[:len(l.marks)+count], l.places[:len(l.places)+count]
}

// addToken adds a cell that is written as text, which is kept if it is foreign.
func (l *cellList) addToken(m mark, at Place, text []byte) {
	l.add(m, at)
	if m == foreign {
		l.strays = append(l.strays, stray{at, string(text[:min(len(text), 2*quotedBytes)])})
	} else if m > 9 && m < dot && strings.ContainsAny(string(text), "12") {
		l.numerals = true
	}
}

// truncate keeps the first count cells.
func (l *cellList) truncate(count int) {
	for _, m := range l.marks[count:] {
		if len(l.strays) == 0 {
			break
		}
		if m == foreign {
			l.strays = l.strays[:len(l.strays)-1]
		}
	}
	l.marks, l.places = l.marks[:count], l.places[:count]
	l.numerals = l.numerals && count > 0
}

// entry makes a board of exactly enough cells, which are the list's own or copied from it.
func (l *cellList) entry(a *alphabet, shape grid.Shape, marks []mark, places []Place, keepPlaces bool) Entry {
	first := places[0]
	e := Entry{Place: first, alphabet: a, numerals: l.numerals, height: int32(places[len(places)-1].Line - first.Line)}
	var bad int
	if e.Board, bad = a.board(shape, marks); bad >= 0 {
		e.Problem = l.strayProblem(a, marks[bad], places[bad])
		e.fit = int32(len(marks) - 2*countForeign(marks))
	} else if keepPlaces || !e.Board.Valid() {
		e.places = make([]Place, len(places))
		for i, place := range places {
			e.places[i] = Place{place.Line - first.Line, place.Column}
		}
	}
	return e
}

func (l *cellList) strayProblem(a *alphabet, m mark, at Place) *Problem {
	if m == unwritten {
		return &Problem{at, "a cell is missing here: the board writes out its other blanks"}
	} else if m != foreign {
		return &Problem{at, fmt.Sprintf("%s is not a cell here: the board marks its other blanks differently", quote(blankNames[m-dot]))}
	}
	text := ""
	if i := slices.IndexFunc(l.strays, func(s stray) bool { return s.Place == at }); i >= 0 {
		text = l.strays[i].text
	}
	message := fmt.Sprintf("%s is not a cell: want %s to %s, or a blank", quote(text), a.symbols[0], a.symbols[a.size-1])
	if a.size <= 9 && len(text) > 1 && strings.Trim(text, "123456789") == "" {
		message += " (pencil marks are not read)"
	}
	return &Problem{at, message}
}

// wrongRow is the problem with a row, counted from 1, that has too many or too few cells.
func (a *alphabet) wrongRow(at Place, row, cells int) *Problem {
	return &Problem{at, fmt.Sprintf("row %d has %s, but a %s board has %d in a row", row, plural(cells, "cell"), a.shape.Dimensions(), a.size)}
}

func countForeign(marks []mark) (count int) {
	for _, m := range marks {
		if m == foreign {
			count++
		}
	}
	return count
}

// fitOf scores good cells by how near their total is to what a board needs.
func fitOf(good, total, want int) int32 {
	nearness := float64(min(total, want)) / float64(max(total, want))
	return int32(float64(min(good, want)) * nearness * nearness)
}

const quotedBytes = 24

// quote makes input safe to print: cut short, with control characters escaped.
func quote(text string) string {
	if len(text) <= quotedBytes {
		return strconv.Quote(text)
	}
	end := quotedBytes
	for end > quotedBytes-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return strconv.Quote(text[:end]) + "..."
}

func plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return strconv.Itoa(count) + " " + noun
}
