package variant

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/rules"
)

// This file reads killers and jigsaws as apps store them. A level is an object with the field "cages" or "regions".
// Such a field is read whole or not at all, since what is odd in it may be a rule of the app's own.

const regionsKey = "regions"

func isCages(member *value.Value) bool   { return strings.EqualFold(member.Key, "cages") }
func isRegions(member *value.Value) bool { return strings.EqualFold(member.Key, regionsKey) }

// Parsed returns the value that a string holds as JSON, if it starts with a bracket. It returns any other value as it is.
func Parsed(v *value.Value, bracket string) *value.Value {
	if strings.HasPrefix(strings.TrimSpace(v.Text), bracket) {
		if inner, ok := json.Whole(v.Text); ok && strings.TrimSpace(v.Text[inner.End:]) == "" {
			pin(&inner, v.At)
			return &inner
		}
	}
	return v
}

// pin puts a value and all that is in it at one position.
func pin(v *value.Value, at int) {
	v.At, v.Verbatim = at, false
	for i := range v.Items {
		pin(&v.Items[i], at)
	}
}

// IsLevelField reports whether a member is cages or regions in a form that is read, and so holds no board.
func IsLevelField(v *value.Value) bool {
	return isCages(v) && readGroups(v).written != nil || isRegions(v) && sizeShownBy(v) != 0
}

// The keys of a level's board, prompt and solution, and those that are only about its board, as "puzzleId" and "cage_grid" are.
var (
	boardKey    = regexp.MustCompile(`(?i)puzzle|quiz|board|grid|given|clue|initial|start|prefill`)
	promptKey   = regexp.MustCompile(`(?i)question|problem|prompt|input`)
	solutionKey = regexp.MustCompile(`(?i)solution|^solved|answer`)
	aboutKey    = regexp.MustCompile(`(?i)cage|region|colo|mask|[^r]id$|name|size|type|count|date|time`)
)

// isSparseBoard reports whether some labels are as many as a board's cells, and have a blank.
// A level's clues may be under any key, and too few to look like a puzzle.
func isSparseBoard(words []string) bool {
	return cells.SizeOf(len(words)) != 0 && slices.ContainsFunc(words, isBlank)
}

func isBlank(word string) bool { return word == "0" || word == "." || word == "null" }

// LevelBoard returns the board of a level whose cages or regions are in a form that is read, and else nil.
// An app's classic level may have an empty list of cages.
func LevelBoard(v *value.Value) *value.Value {
	for i := range v.Items {
		member := &v.Items[i]
		if (IsLevelField(member) || isCages(member) && isEmpty(member)) && BoardIn(v) != v {
			return BoardIn(v)
		}
	}
	return nil
}

// BoardIn returns the member of an object that is its board. A level with no clues has the empty board, under no key,
// of its solution's size or else that of its cells. Any other value is returned as it is.
func BoardIn(v *value.Value) *value.Value {
	if v == nil || v.Kind != value.Object || IsDocument(v) {
		return v
	}
	var field, fallback *value.Value // the fallback counts if no member is named as the board
	size, fallbacks := 0, 0
	for i := range v.Items {
		switch member := &v.Items[i]; {
		case isLevelKey(member):
			field = member
		case len(member.Items) == 0 && len(member.Text) < cells.Smallest:
		case member.Key == "cells" && len(member.Items) > 0 && member.Items[0].IsTable():
			return v // SudokuPad's own format has regions too, and only draws its other rules
		case solutionKey.MatchString(member.Key):
			size = cells.SizeOf(len(labels(member)))
		case aboutKey.MatchString(member.Key):
		case boardKey.MatchString(member.Key):
			return member
		case promptKey.MatchString(member.Key), isSparseBoard(labels(member)):
			fallback, fallbacks = member, fallbacks+1
		}
	}
	if fallbacks > 1 {
		return v
	}
	if field == nil || fallback != nil {
		return cmp.Or(fallback, v)
	}
	if size = cmp.Or(size, sizeShownBy(field)); size == 0 {
		return v
	}
	return value.OfText(strings.Repeat(".", size*size), field.At)
}

// isLevelKey reports whether a member is cages or regions, in any form.
func isLevelKey(member *value.Value) bool {
	return (isCages(member) || isRegions(member)) && statesRule(member)
}

// sizeShownBy returns the side of the smallest board that a field fits and reaches the last row of, or 0.
func sizeShownBy(field *value.Value) int {
	for _, size := range grid.Sizes {
		if cellsOf, _ := readField(field, size); cellsOf != nil && slices.Max(slices.Concat(cellsOf...)) >= size*(size-1) {
			return size
		}
	}
	return 0
}

var labelPattern = regexp.MustCompile(`[\w.]+`)

// labels returns the cells of a value that is laid out as a board is: its words, or else its characters.
func labels(v *value.Value) []string {
	words := labelPattern.FindAllString(cmp.Or(v.Text, string(v.AppendJSON(nil))), -1)
	// The words may be rows, as the 16 of a 16x16 board are.
	if cells.SizeOf(len(words)) == 0 || len(words[0]) == len(words) {
		return strings.Split(strings.Join(words, ""), "")
	}
	return words
}

// readLevel returns the figures of a field, and whether it is read.
func readLevel(field *value.Value, shape grid.Shape) (figures []rules.Figure, isRead bool) {
	cellsOf, sums := readField(field, shape.Size())
	if cellsOf == nil {
		return nil, false
	}
	if isCages(field) {
		for i, cells := range cellsOf {
			figures = append(figures, cageFigure(cells, sums[i]))
		}
		return figures, true
	}
	regionOf := make([]int, shape.Cells())
	for i, cells := range cellsOf {
		for _, cell := range cells {
			regionOf[cell] = i + 1
		}
	}
	if jigsaw, ok := rules.Regions(shape, regionOf); ok {
		figures = append(figures, jigsaw)
	}
	return figures, true
}

// readField returns the cells of each cage or region, or nil if the field is not read, and each cage's sum.
// Numbers count from 0 or from 1, whichever alone puts all cells on the board.
func readField(field *value.Value, size int) (cellsOf [][]int, sums []int) {
	g := readGroups(field)
	cellsOf, fromOne := g.countedFrom(0, size), g.countedFrom(1, size)
	if cellsOf == nil || g.hasNames && fromOne != nil {
		cellsOf = fromOne
	} else if fromOne != nil {
		cellsOf = nil
	}
	if isCages(field) {
		return cellsOf, g.sums
	}
	if words := labels(field); !areRegions(cellsOf, size) && len(words) == size*size {
		var regionOf []int
		for _, word := range words {
			regionOf = append(regionOf, 1+slices.Index(words, word))
		}
		cellsOf = rules.Groups(regionOf)
	}
	if !areRegions(cellsOf, size) {
		return nil, nil
	}
	return cellsOf, nil
}

// areRegions reports whether some groups share out the board's cells, and each has as many as a row.
func areRegions(cellsOf [][]int, size int) bool {
	all := slices.Concat(cellsOf...)
	slices.Sort(all)
	return len(cellsOf) == size && len(slices.Compact(all)) == size*size && !slices.ContainsFunc(cellsOf, func(cells []int) bool { return len(cells) != size })
}

// groups is the cages or regions of a field, before it is known what their numbers count from.
type groups struct {
	values
	written  []written
	sums     []int
	hasNames bool // such as r1c2, which count from 1 unless one has a 0
}

// written is a cell of some group.
type written struct {
	group   int
	numbers []int // its index, or its row and column
}

// readGroups reads a list of cages, or of each region's cells. It gives no cells if there is anything else in the field.
func readGroups(field *value.Value) (g groups) {
	for i, item := range g.list(Parsed(field, "[")) {
		list := &item
		if isCages(field) {
			g.sums, list = append(g.sums, g.sumOf(&item)), memberInAnyCase(&item, "cells")
		}
		for j := range g.list(list) {
			g.written = append(g.written, written{i, g.numbersOf(&list.Items[j])})
		}
		if g.fault != nil || len(list.Items) == 0 || field.Long != nil {
			return groups{}
		}
	}
	return g
}

// sumOf returns a cage's sum, or 0 if it has none.
func (g *groups) sumOf(cage *value.Value) (sum int) {
	g.object(cage)
	for i := range cage.Items {
		switch member, key := &cage.Items[i], strings.ToLower(cage.Items[i].Key); {
		case member.Kind == value.Null, slices.Contains([]string{"cells", "id", "color", "colour"}, key):
		case key == "size" && g.number(member) == len(memberInAnyCase(cage, "cells").Items):
		case sum == 0 && slices.Contains([]string{"sum", "total", "value", "target_sum", "targetsum"}, key) && g.number(member) > 0:
			sum = g.number(member)
		default:
			g.fail(cage, "")
		}
	}
	return sum
}

// numbersOf returns a cell's index, or its row and column.
func (g *groups) numbersOf(cell *value.Value) []int {
	switch {
	case strings.ContainsAny(cell.Text, "rR"):
		row, column := g.place(cell)
		g.hasNames = true
		return []int{row, column}
	case len(cell.Items) != 2:
		return []int{g.number(cell)}
	case cell.Kind == value.List:
		return g.numbers(cell, g.number)
	}
	return []int{g.number(memberInAnyCase(cell, "row")), g.number(memberInAnyCase(cell, "col", "column"))}
}

// countedFrom returns each group's cells if the numbers count from the first, or nil if a cell is then off the board or twice in a group.
func (g *groups) countedFrom(first, size int) (cellsOf [][]int) {
	for _, w := range g.written {
		cell := 0
		for _, number := range w.numbers {
			if number < first || len(w.numbers) > 1 && number-first >= size {
				return nil
			}
			cell = cell*size + number - first
		}
		if w.group == len(cellsOf) {
			cellsOf = append(cellsOf, nil)
		}
		if cell >= size*size || slices.Contains(cellsOf[w.group], cell) {
			return nil
		}
		cellsOf[w.group] = append(cellsOf[w.group], cell)
	}
	return cellsOf
}

// cageFigure returns a cage, whose sum is 0 if it has none.
func cageFigure(cells []int, sum int) rules.Figure {
	if sum == 0 {
		return rules.Figure{Rule: "cage", Cells: cells}
	}
	return rules.Figure{Rule: "cage", Cells: cells, Numbers: []int{sum}}
}

// memberInAnyCase returns an object's first member with one of some keys, or else a value that is no number or list.
func memberInAnyCase(v *value.Value, keys ...string) *value.Value {
	for i := range v.Items {
		if slices.Contains(keys, strings.ToLower(v.Items[i].Key)) {
			return &v.Items[i]
		}
	}
	return new(value.Value)
}
