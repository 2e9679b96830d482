package sudoku_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sudoku/sudoku"
	"github.com/sudoku/sudoku/internal/oracle"
)

// This file states each variant rule plainly, beside the f-puzzles JSON that asks for it.

type object = map[string]any

// statement is one constraint, as a question about a grid in which its own cells are filled.
type statement struct {
	rule  string
	cells []int
	holds func(g []int) bool

	sum     int                     // for a cage, a little killer or a sandwich,
	sumOf   func(g []int) int       // which also have this
	restate func(sum int) statement // and this
}

func (s statement) String() string { return fmt.Sprint(s.rule, s.cells) }

// setting is a puzzle being set around a planted grid.
type setting struct {
	oracle.Rules
	random  *rand.Rand
	n       int
	planted []int
	clues   []int

	keys       object
	regions    []int
	marks      map[int][]int
	statements []statement
}

func newSetting(random *rand.Rand, r oracle.Rules, clues int) *setting {
	s := &setting{Rules: r, random: random, n: r.Size(), keys: object{}, marks: map[int][]int{}}
	full := r.FullGrid(random)
	s.planted, s.clues = digitsOf(full), digitsOf(oracle.Thin(random, full, clues))
	return s
}

func digitsOf(board string) (digits []int) {
	for _, symbol := range []byte(board) {
		digits = append(digits, slices.Index([]byte(oracle.Symbols), symbol))
	}
	return digits
}

func (s *setting) json() string {
	rows := make([][]object, s.n)
	for cell, clue := range s.clues {
		written := object{}
		if clue != 0 {
			written["value"], written["given"] = clue, true
		}
		if s.regions != nil {
			written["region"] = s.regions[cell]
		}
		if s.marks[cell] != nil {
			written["givenPencilMarks"] = s.marks[cell]
		}
		rows[cell/s.n] = append(rows[cell/s.n], written)
	}
	s.keys["size"], s.keys["grid"] = s.n, rows
	text, _ := json.Marshal(s.keys)
	return string(text)
}

func (s *setting) parse(t *testing.T) sudoku.Variant {
	t.Helper()
	v, err := sudoku.ParseVariant(s.json())
	if err != nil {
		t.Fatalf("%v\n%s", err, s.json())
	}
	return v
}

func (s *setting) names(cells ...int) (names []string) {
	for _, cell := range cells {
		names = append(names, fmt.Sprintf("R%dC%d", cell/s.n+1, cell%s.n+1))
	}
	return names
}

func (s *setting) list(key string, item object) {
	items, _ := s.keys[key].([]object)
	s.keys[key] = append(items, item)
}

func (s *setting) state(rule string, cells []int, holds func(g []int) bool) {
	s.statements = append(s.statements, statement{rule: rule, cells: slices.Compact(slices.Sorted(slices.Values(cells))), holds: holds})
}

// stateSum states a sum that is the planted grid's or close to it, and returns it.
func (s *setting) stateSum(rule string, cells []int, mayRepeat bool, sumOf func(g []int) int) int {
	var restate func(sum int) statement
	restate = func(sum int) statement {
		holds := func(g []int) bool { return sumOf(g) == sum && (mayRepeat || differ(at(g, cells))) }
		return statement{rule, slices.Sorted(slices.Values(cells)), holds, sum, sumOf, restate}
	}
	sum := max(sumOf(s.planted)+[]int{0, 0, 0, 0, 1, -1}[s.random.IntN(6)], 0)
	s.statements = append(s.statements, restate(sum))
	return sum
}

// some returns different cells, for which a rule holds in the planted grid if a few tries find such.
func (s *setting) some(fewest, most int, holds func(digits []int) bool) (cells []int) {
	for range 1 + 30*s.random.IntN(4) {
		cells = s.random.Perm(s.n * s.n)[:fewest+s.random.IntN(most-fewest+1)]
		if holds(at(s.planted, cells)) {
			break
		}
	}
	return cells
}

// on states a rule about the digits of some cells, and returns their names.
func (s *setting) on(rule string, fewest, most int, holds func(digits []int) bool) []string {
	cells := s.some(fewest, most, holds)
	s.state(rule, cells, func(g []int) bool { return holds(at(g, cells)) })
	return s.names(cells...)
}

func (s *setting) line(key, rule string, fewest, most int, holds func(digits []int) bool) {
	s.list(key, object{"lines": [][]string{s.on(rule, fewest, most, holds)}})
}

// pairs states a rule for each two cells that lie some way apart.
func (s *setting) pairs(rule string, isPair func(a, b, down, across int) bool, holds func(x, y int) bool) {
	for b := range s.n * s.n {
		for a := range b {
			if isPair(a, b, b/s.n-a/s.n, gap(a%s.n, b%s.n)) {
				s.state(rule, []int{a, b}, func(g []int) bool { return holds(g[a], g[b]) })
			}
		}
	}
}

// negative marks the side neighbours for which the planted grid breaks a rule, and states the rule for the others.
func (s *setting) negative(rule string, breaks func(x, y int) bool, mark func(a, b int)) {
	s.pairs(rule, func(a, b, down, across int) bool {
		isMarked := down+across == 1 && breaks(s.planted[a], s.planted[b])
		if isMarked && s.random.IntN(20) > 0 {
			mark(a, b)
			return false
		}
		return down+across == 1
	}, func(x, y int) bool { return !breaks(x, y) })
}

func (s *setting) groups(rule string, groupOf func(cell int) int) {
	members := make([][]int, s.n)
	for cell := range s.n * s.n {
		if group := groupOf(cell); group >= 0 {
			members[group] = append(members[group], cell)
		}
	}
	for _, cells := range members {
		if cells != nil {
			s.state(rule, cells, func(g []int) bool { return differ(at(g, cells)) })
		}
	}
}

func (s *setting) diagonal(key string, isOn func(row, column int) bool) {
	s.keys[key] = true
	s.groups("diagonal", func(cell int) int { return map[bool]int{true: 0, false: -1}[isOn(cell/s.n, cell%s.n)] })
}

func (s *setting) extremes(rule string, holds func(x, y int) bool) {
	first := s.random.IntN(s.n*s.n - 1)
	marked := []int{first, first + 1}[:1+s.random.IntN(2)]
	for _, cell := range marked {
		var others []int
		for other := range s.n * s.n {
			if gap(cell/s.n, other/s.n)+gap(cell%s.n, other%s.n) == 1 && !slices.Contains(marked, other) {
				others = append(others, other)
			}
		}
		s.list(rule, object{"cell": s.names(cell)[0]})
		s.state(rule, append([]int{cell}, others...), func(g []int) bool {
			return !slices.ContainsFunc(others, func(other int) bool { return !holds(g[cell], g[other]) })
		})
	}
}

func (s *setting) sandwich() {
	index, isRow := s.random.IntN(s.n), s.random.IntN(2) == 0
	name, first, step := fmt.Sprintf("R0C%d", index+1), index, s.n
	if isRow {
		name, first, step = fmt.Sprintf("R%dC%d", index+1, (s.n+1)*s.random.IntN(2)), index*s.n, 1
	}
	var cells []int
	for i := range s.n {
		cells = append(cells, first+i*step)
	}
	sum := s.stateSum("sandwich", cells, false, func(g []int) int {
		digits := at(g, cells)
		low, high := slices.Index(digits, 1), slices.Index(digits, s.n)
		if low < 0 || high < 0 {
			return -1
		}
		return total(digits[min(low, high)+1 : max(low, high)])
	})
	s.list("sandwichsum", object{"cell": name, "value": fmt.Sprint(sum)})
}

func (s *setting) summed(key, rule string, cells []int, mayRepeat bool) {
	sum := s.stateSum(rule, cells, mayRepeat, func(g []int) int { return total(at(g, cells)) })
	s.list(key, object{"cells": s.names(cells...), "value": fmt.Sprint(sum)})
}

func (s *setting) dot(key string, a, b int, value any, holds func(x, y int) bool) {
	s.list(key, object{"cells": s.names(a, b), "value": value})
	s.state(key, []int{a, b}, func(g []int) bool { return holds(g[a], g[b]) })
}

func (s *setting) someDot(key string, value any, holds func(x, y int) bool) {
	cells := s.some(2, 2, func(d []int) bool { return holds(d[0], d[1]) })
	s.dot(key, cells[0], cells[1], value, holds)
}

func at(g, cells []int) []int {
	digits := make([]int, len(cells))
	for i, cell := range cells {
		digits[i] = g[cell]
	}
	return digits
}

func total(digits []int) (sum int) {
	for _, digit := range digits {
		sum += digit
	}
	return sum
}

func differ(digits []int) bool {
	for i, digit := range digits {
		if slices.Contains(digits[:i], digit) {
			return false
		}
	}
	return true
}

func gap(a, b int) int { return max(a-b, b-a) }

func along(holds func(x, y int) bool) func([]int) bool {
	return func(digits []int) bool {
		for i := 1; i < len(digits); i++ {
			if !holds(digits[i-1], digits[i]) {
				return false
			}
		}
		return true
	}
}

func less(x, y int) bool        { return x < y }
func unequal(x, y int) bool     { return x != y }
func consecutive(x, y int) bool { return gap(x, y) == 1 }
func doubled(x, y int) bool     { return x == 2*y || y == 2*x }

// plainRule adds a rule to a setting.
type plainRule struct {
	name string
	add  func(s *setting)
}

// drawnRules can be mixed freely.
var drawnRules = []plainRule{
	{"cage", func(s *setting) { s.summed("killercage", "cage", s.some(1, 4, differ), false) }},
	{"little killer", func(s *setting) {
		s.summed("littlekillersum", "little-killer", s.random.Perm(s.n * s.n)[:2+s.random.IntN(3)], true)
	}},
	{"sandwich", (*setting).sandwich},
	{"cage without a sum", func(s *setting) { s.list("killercage", object{"cells": s.on("cage", 2, 5, differ)}) }},
	{"extra region", func(s *setting) { s.list("extraregion", object{"cells": s.on("extra-region", 2, 5, differ)}) }},
	{"arrow", func(s *setting) {
		names := s.on("arrow", 2, 4, func(d []int) bool { return d[0] == total(d[1:]) })
		s.list("arrow", object{"cells": names[:1], "lines": [][]string{names}})
	}},
	{"arrow with a pill", func(s *setting) {
		cells := s.random.Perm(s.n * s.n)[:6]
		tens, ones := min(cells[0], cells[1]), max(cells[0], cells[1])
		s.state("arrow", cells, func(g []int) bool { return 10*g[tens]+g[ones] == total(at(g, cells[2:])) })
		s.list("arrow", object{"cells": s.names(cells[:2]...), "lines": [][]string{s.names(cells[1:]...)}})
	}},
	{"thermometer", func(s *setting) { s.line("thermometer", "thermometer", 2, 5, along(less)) }},
	{"whisper", func(s *setting) {
		s.line("whispers", "whisper", 2, 5, along(func(x, y int) bool { return gap(x, y) >= (s.n+1)/2 }))
	}},
	{"whisper with a value", func(s *setting) {
		names := s.on("whisper", 2, 4, along(func(x, y int) bool { return gap(x, y) >= s.n-1 }))
		s.list("whispers", object{"lines": [][]string{names}, "value": s.n - 1})
	}},
	{"renban", func(s *setting) {
		s.line("renban", "renban", 2, 5, func(d []int) bool { return differ(d) && slices.Max(d)-slices.Min(d) == len(d)-1 })
	}},
	{"palindrome", func(s *setting) {
		cells := s.some(4, 5, func(d []int) bool { return d[0] == d[len(d)-1] && d[1] == d[len(d)-2] })
		a, b, c, d := cells[0], cells[1], cells[len(cells)-2], cells[len(cells)-1]
		s.state("palindrome", []int{a, b, c, d}, func(g []int) bool { return g[a] == g[d] && g[b] == g[c] })
		s.list("palindrome", object{"lines": [][]string{s.names(cells...)}})
	}},
	{"between", func(s *setting) {
		s.line("betweenline", "between", 3, 5, func(d []int) bool {
			first, inner, last := d[0], d[1:len(d)-1], d[len(d)-1]
			return min(first, last) < slices.Min(inner) && slices.Max(inner) < max(first, last)
		})
	}},
	{"difference", func(s *setting) { s.someDot("difference", nil, consecutive) }},
	{"difference of 2", func(s *setting) { s.someDot("difference", "2", func(x, y int) bool { return gap(x, y) == 2 }) }},
	{"ratio", func(s *setting) { s.someDot("ratio", nil, doubled) }},
	{"ratio of 3", func(s *setting) { s.someDot("ratio", 3, func(x, y int) bool { return x == 3*y || y == 3*x }) }},
	{"X", func(s *setting) { s.someDot("xv", "X", func(x, y int) bool { return x+y == 10 }) }},
	{"V", func(s *setting) { s.someDot("xv", "V", func(x, y int) bool { return x+y == 5 }) }},
	{"odd", func(s *setting) {
		s.list("odd", object{"cell": s.on("odd", 1, 1, func(d []int) bool { return d[0]%2 == 1 })[0]})
	}},
	{"even", func(s *setting) {
		s.list("even", object{"cell": s.on("even", 1, 1, func(d []int) bool { return d[0]%2 == 0 })[0]})
	}},
	{"quadruple", func(s *setting) {
		values := []int{1 + s.random.IntN(s.n), 1 + s.random.IntN(s.n), 1 + s.random.IntN(s.n)}[:1+s.random.IntN(3)]
		s.list("quadruple", object{"values": values, "cells": s.on("quadruple", 4, 4, func(d []int) bool {
			for _, value := range values {
				i := slices.Index(d, value)
				if i < 0 {
					return false
				}
				d[i] = 0
			}
			return true
		})})
	}},
	{"clone", func(s *setting) {
		names := s.on("clone", 4, 4, func(d []int) bool { return d[0] == d[2] && d[1] == d[3] })
		s.list("clone", object{"cells": names[:2], "cloneCells": names[2:]})
	}},
}

// wholeRules can be added only once, and before any other.
var wholeRules = []plainRule{
	{"jigsaw", func(s *setting) {
		for cell := range s.n * s.n {
			s.regions = append(s.regions, cell/s.n/s.Height*s.Height+cell%s.n/s.Width)
		}
		// Cells with the same digit can trade regions without harm to the planted grid.
		a := s.random.IntN(s.n)
		b := s.n*(s.n-1) + slices.Index(s.planted[s.n*(s.n-1):], s.planted[a])
		s.regions[a], s.regions[b] = s.regions[b], s.regions[a]
		s.groups("jigsaw", func(cell int) int { return s.regions[cell] })
	}},
	{"falling diagonal", func(s *setting) { s.diagonal("diagonal-", func(r, c int) bool { return r == c }) }},
	{"rising diagonal", func(s *setting) { s.diagonal("diagonal+", func(r, c int) bool { return r+c == s.n-1 }) }},
	{"disjoint", func(s *setting) {
		s.keys["disjointgroups"] = true
		s.groups("disjoint", func(cell int) int { return cell/s.n%s.Height*s.Width + cell%s.n%s.Width })
	}},
	{"anti-knight", func(s *setting) {
		s.keys["antiknight"] = true
		s.pairs("anti-knight", func(_, _, down, across int) bool { return down*across == 2 }, unequal)
	}},
	{"anti-king", func(s *setting) {
		s.keys["antiking"] = true
		s.pairs("anti-king", func(_, _, down, across int) bool { return down*across == 1 }, unequal)
	}},
	{"nonconsecutive", func(s *setting) {
		s.keys["nonconsecutive"] = true
		s.negative("nonconsecutive", consecutive, func(a, b int) { s.dot("difference", a, b, nil, consecutive) })
	}},
	{"negative ratio", func(s *setting) {
		s.keys["negative"] = []string{"ratio"}
		s.negative("ratio", doubled, func(a, b int) { s.dot("ratio", a, b, nil, doubled) })
	}},
	{"negative xv", func(s *setting) {
		s.keys["negative"] = []string{"xv"}
		s.negative("xv", func(x, y int) bool { return x+y == 5 || x+y == 10 }, func(a, b int) {
			sum := s.planted[a] + s.planted[b]
			s.dot("xv", a, b, map[int]string{5: "V", 10: "X"}[sum], func(x, y int) bool { return x+y == sum })
		})
	}},
	{"minimum", func(s *setting) { s.extremes("minimum", less) }},
	{"maximum", func(s *setting) { s.extremes("maximum", func(x, y int) bool { return x > y }) }},
	{"candidates", func(s *setting) {
		cell, digits := s.random.IntN(s.n*s.n), []int{1 + s.random.IntN(s.n), 1 + s.random.IntN(s.n)}
		s.marks[cell] = digits
		s.state("candidates", []int{cell}, func(g []int) bool { return slices.Contains(digits, g[cell]) })
	}},
}

// count tries every digit in every blank, up to a limit of solutions.
func (s *setting) count(clues []int, statements []statement, limit int) (count int) {
	g := slices.Clone(clues)
	endingAt, peers := make([][]statement, len(g)), make([][]int, len(g))
	for _, each := range statements {
		last := each.cells[len(each.cells)-1]
		endingAt[last] = append(endingAt[last], each)
	}
	for a := range g {
		for b := range g {
			if s.Peers(a, b) && (s.regions == nil || a/s.n == b/s.n || a%s.n == b%s.n) {
				peers[a] = append(peers[a], b)
			}
		}
	}
	var fill func(cell int)
	fill = func(cell int) {
		if cell == len(g) {
			count++
			return
		}
		for digit := 1; digit <= s.n && count < limit; digit++ {
			g[cell] = digit
			if (clues[cell] == 0 || clues[cell] == digit) &&
				!slices.ContainsFunc(peers[cell], func(peer int) bool { return g[peer] == digit }) &&
				!slices.ContainsFunc(endingAt[cell], func(each statement) bool { return !each.holds(g) }) {
				fill(cell + 1)
			}
		}
		g[cell] = clues[cell]
	}
	fill(0)
	return count
}

// canMeet tries every digit in each of a statement's own blanks.
func (s *setting) canMeet(g []int, each statement) bool {
	blank := slices.IndexFunc(each.cells, func(cell int) bool { return g[cell] == 0 })
	if blank < 0 {
		return each.holds(g)
	}
	cell, can := each.cells[blank], false
	for digit := 1; digit <= s.n && !can; digit++ {
		g[cell] = digit
		can = s.canMeet(g, each)
	}
	g[cell] = 0
	return can
}
