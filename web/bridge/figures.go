//go:build js

package main

import (
	"errors"
	"slices"
	"strings"
	"syscall/js"
	"unicode"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/rules"
)

// This file turns rules into the figures that the page draws and links carry, and back. Those have only
// cells and numbers, so the numbers also hold a group's members, the name of a rule that was not read, and written rules.

// figuresOf lists a puzzle's figures. One that was not read stays in the list, so that a link admits it too.
func figuresOf(r *rules.Rules) []any {
	if r == nil {
		return nil
	}
	figures := slices.CompactFunc(slices.Clone(r.Figures), func(a, b rules.Figure) bool {
		return rules.Named(a.Rule).Look == rules.NotRead && a.Rule == b.Rule && slices.Equal(flattened(a).Numbers, flattened(b).Numbers)
	})
	return list(figures, func(f rules.Figure) object {
		f = flattened(f)
		return object{"rule": f.Rule, "cells": plain(f.Cells), "others": plain(f.Others), "numbers": plain(f.Numbers)}
	})
}

// These keep a link short enough to send.
const (
	longestName  = 40
	longestProse = 2000
)

func codePoints(text string, most int) (numbers []int) {
	for _, letter := range text {
		if len(numbers) == most {
			numbers[most-1] = '…'
			break
		}
		numbers = append(numbers, int(letter))
	}
	return numbers
}

// proseOf returns written rules, which the reader keeps as JSON.
func proseOf(json string) string {
	if !strings.HasPrefix(json, `"`) {
		return json
	}
	return strings.TrimSpace(js.Global().Get("JSON").Call("parse", json).String())
}

func textOf(numbers []int) (text string) {
	for _, number := range numbers[:min(len(numbers), longestName)] {
		text += string(rune(min(max(number, 0), unicode.MaxRune)))
	}
	return text
}

// flattened gives a group the cells of its members, and as numbers each one's name, cells, other cells and numbers, after their lengths.
func flattened(f rules.Figure) rules.Figure {
	if f.Rule == rules.WrittenRules {
		f.Numbers = codePoints(proseOf(f.Text), longestProse)
	} else if rules.Named(f.Rule).Look == rules.NotRead {
		f.Numbers = codePoints(f.Label, longestName)
	}
	for _, child := range f.Children {
		child = flattened(child)
		f.Cells = slices.Compact(slices.Sorted(slices.Values(slices.Concat(f.Cells, child.Cells, child.Others))))
		if rules.Named(child.Rule).Look == rules.Group {
			child.Cells = nil
		}
		for _, numbers := range [][]int{codePoints(child.Rule, longestName), child.Cells, child.Others, child.Numbers} {
			f.Numbers = append(append(f.Numbers, len(numbers)), numbers...)
		}
	}
	return f
}

var errDamaged = errors.New("its rules are damaged")

// restored undoes flattened.
func restored(f rules.Figure, depth int) (rules.Figure, error) {
	switch rule := rules.Named(f.Rule); {
	case rule == nil || depth > rules.MostNesting:
		return f, errDamaged
	case rule.Look == rules.NotRead:
		return rules.Figure{Rule: f.Rule, Label: textOf(f.Numbers)}, nil
	case rule.Look != rules.Group:
		return f, nil
	}
	group := rules.Figure{Rule: f.Rule}
	for rest := f.Numbers; len(rest) > 0; {
		var lists [4][]int
		for i := range lists {
			if len(rest) == 0 || rest[0] < 0 || rest[0] >= len(rest) {
				return f, errDamaged
			}
			lists[i], rest = rest[1:1+rest[0]], rest[1+rest[0]:]
		}
		child, err := restored(rules.Figure{Rule: textOf(lists[0]), Cells: lists[1], Others: lists[2], Numbers: lists[3]}, depth+1)
		if err != nil {
			return f, err
		}
		group.Children = append(group.Children, child)
	}
	return group, nil
}

// rulesOf builds the rules that the page's figures stand for. They may come from a damaged link.
func rulesOf(shape grid.Shape, value js.Value) (r *rules.Rules, err error) {
	figures := make([]rules.Figure, value.Length())
	for i := 0; i < len(figures) && err == nil; i++ {
		f := value.Index(i)
		figures[i], err = restored(rules.Figure{Rule: f.Get("rule").String(), Cells: numbersFrom(f.Get("cells")), Others: numbersFrom(f.Get("others")), Numbers: numbersFrom(f.Get("numbers"))}, 0)
	}
	if err == nil {
		r, err = rules.Build(shape, figures)
	}
	if err != nil {
		return nil, errDamaged
	}
	return r, nil
}

func numbersFrom(value js.Value) []int {
	numbers := make([]int, value.Length())
	for i := range numbers {
		numbers[i] = value.Index(i).Int()
	}
	return numbers
}
