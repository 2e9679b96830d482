//go:build js

package main

import (
	"errors"
	"slices"
	"syscall/js"
	"unicode"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
)

// This file turns rules into the figures that the page draws and links carry, and back.

// figuresOf lists a puzzle's figures. One that is not checked stays in the list, so that a link admits it too.
func figuresOf(r *rules.Rules) []any {
	if r == nil {
		return nil
	}
	figures := slices.CompactFunc(slices.Clone(r.Figures), func(a, b rules.Figure) bool { return a.Rule == "drawings" && b.Rule == a.Rule })
	for _, name := range r.Unknown {
		const longestName = 40
		f := rules.Figure{Rule: "unknown"}
		for _, letter := range name {
			f.Numbers = append(f.Numbers, int(letter))
		}
		f.Numbers = f.Numbers[:min(len(f.Numbers), longestName)]
		figures = append(figures, f)
	}
	return list(figures, func(f rules.Figure) object {
		return object{"rule": f.Rule, "cells": plain(f.Cells), "others": plain(f.Others), "numbers": plain(f.Numbers)}
	})
}

func figuresFrom(value js.Value) []rules.Figure {
	figures := make([]rules.Figure, value.Length())
	for i := range figures {
		f := value.Index(i)
		figures[i] = rules.Figure{Rule: f.Get("rule").String(), Cells: numbersFrom(f.Get("cells")), Others: numbersFrom(f.Get("others")), Numbers: numbersFrom(f.Get("numbers"))}
	}
	return figures
}

func numbersFrom(value js.Value) []int {
	numbers := make([]int, value.Length())
	for i := range numbers {
		numbers[i] = value.Index(i).Int()
	}
	return numbers
}

// mostCells is more than any puzzle that the reader accepts has in its figures.
const mostCells = 200_000

var errDamaged = errors.New("its rules are damaged")

// rulesOf builds the rules that some figures stand for. They may come from a damaged link.
func rulesOf(shape grid.Shape, figures []rules.Figure) (*rules.Rules, error) {
	if len(figures) == 0 {
		return nil, nil
	}
	// Rules with no cells of their own come last, since they depend on the dots and letters.
	figures = slices.Clone(figures)
	slices.SortStableFunc(figures, func(a, b rules.Figure) int { return min(len(b.Cells), 1) - min(len(a.Cells), 1) })
	b, cells := rules.NewBuilder(shape, nil), 0
	for _, f := range figures {
		cells += len(f.Cells) + len(f.Others)
		if f.Rule == "sandwich" || len(f.Cells) == 0 && f.Rule != "unknown" {
			cells += shape.Cells()
		}
		if cells > mostCells || !within(f.Cells, 0, shape.Cells()-1) || !within(f.Others, 0, shape.Cells()-1) || !within(f.Numbers, 0, unicode.MaxRune) || !add(b, shape, f) {
			return nil, errDamaged
		}
	}
	return b.Rules(true), nil
}

func within(numbers []int, least, most int) bool {
	return !slices.ContainsFunc(numbers, func(number int) bool { return number < least || number > most })
}

// add adds a figure, and reports whether it has the cells and numbers that its rule needs.
func add(b *rules.Builder, shape grid.Shape, f rules.Figure) bool {
	size, cells, numbers := shape.Size(), f.Cells, f.Numbers
	const many, few = mostCells, 4 // few is the most cells of an arrow's circle or a quadruple
	is := func(rule string, fewest, most, numberCount int) bool {
		return f.Rule == rule && fewest <= len(cells) && len(cells) <= most && len(numbers) == numberCount
	}
	switch {
	case is(rules.Jigsaw, 0, 0, shape.Cells()):
		regionOf := make([]int, len(numbers))
		for cell, number := range numbers {
			regionOf[cell] = number - 1
		}
		b.Regions(regionOf)
	case is("diagonal", 1, 1, 0) && (cells[0] == 0 || cells[0] == size*(size-1)):
		b.Diagonal(cells[0] != 0)
	case is("disjoint", 0, 0, 0), is("anti-knight", 0, 0, 0), is("anti-king", 0, 0, 0), is("nonconsecutive", 0, 0, 0):
		return b.Add(f.Rule) == nil
	case is("extra-region", 1, many, 0):
		b.ExtraRegion(cells)
	case is("cage", 1, many, 0):
		b.OpenCage(cells)
	case is("cage", 1, many, 1):
		b.Cage(cells, numbers[0])
	case is("little-killer", 1, many, 1):
		b.LittleKiller(cells, numbers[0])
	case is("arrow", 1, many, 0) && 1 <= len(f.Others) && len(f.Others) <= few:
		b.Arrow(f.Others, cells)
	case is("sandwich", size, size, 1) && isLine(shape, cells):
		b.Sandwich(cells, numbers[0])
	case is("thermometer", 1, many, 0):
		b.Thermometer(cells)
	case is("whisper", 1, many, 1):
		b.Whisper(cells, numbers[0])
	case is("renban", 1, many, 0):
		b.Renban(cells)
	case is("palindrome", 1, many, 0):
		b.Palindrome(cells)
	case is("between", 1, many, 0):
		b.Between(cells)
	case is("difference", 2, 2, 1):
		b.Difference([2]int(cells), numbers[0])
	case is("ratio", 2, 2, 1):
		b.Ratio([2]int(cells), numbers[0])
	case is("xv", 2, 2, 1) && (numbers[0] == 5 || numbers[0] == 10):
		b.XV([2]int(cells), numbers[0])
	case is("all-ratios", 0, 0, max(len(numbers), 1)):
		b.NoOtherRatios(numbers)
	case is("all-xv", 0, 0, 0):
		b.NoOtherXV()
	case is("odd", 1, 1, 0):
		b.Odd(cells[0])
	case is("even", 1, 1, 0):
		b.Even(cells[0])
	case is("candidates", 1, 1, len(numbers)) && within(numbers, 1, size):
		var allowed grid.DigitSet
		for _, digit := range numbers {
			allowed |= 1 << digit
		}
		b.Candidates(cells[0], allowed)
	case is("minimum", 1, many, 0):
		b.Minimums(cells)
	case is("maximum", 1, many, 0):
		b.Maximums(cells)
	case is("quadruple", 1, few, min(len(numbers), few)) && within(numbers, 1, size):
		b.Quadruple(cells, numbers)
	case is("clone", 1, many, 0) && len(f.Others) == len(cells):
		b.Clone(cells, f.Others)
	case is("unknown", 0, 0, len(numbers)):
		b.Unknown(f.Rule, "") // the page has its name
	case is("written-rules", 0, 0, 0), is("drawings", 0, 0, 0):
	default:
		return false
	}
	return true
}

func isLine(shape grid.Shape, cells []int) bool {
	return slices.ContainsFunc(shape.Geometry().Units[:2*shape.Size()], func(u grid.Unit) bool { return slices.Equal(u.Cells, cells) })
}

// figureOf returns the place among the figures of a constraint that has a sum.
func figureOf(c *rules.Constraint, figures []rules.Figure) int {
	return slices.IndexFunc(figures, func(f rules.Figure) bool {
		return f.Rule == c.Rule && slices.Equal(f.Numbers, []int{c.Sum}) && slices.Equal(slices.Compact(slices.Sorted(slices.Values(f.Cells))), c.Cells)
	})
}
