package table

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// readRest names what a row holds outside its columns.
func (r *Reader) readRest(c *Columns, row *value.Value) {
	taken := make([]*value.Value, 0, 4)
	for _, p := range c.Pairs {
		puzzle, _ := slices.Concat(p.Puzzle, Path{{kind: toClues}}).split(row) // of an object, only its board
		taken = append(taken, puzzle)
	}
	// The items of a list of samples may have other boards. Those of a list beside one of puzzles are rows themselves.
	hasSamples := c.Answer.Branches() && !c.Puzzle.Branches()
	if answer, _ := c.Answer.split(row); !hasSamples && answer != row {
		taken = append(taken, answer)
	}
	var walk func(path Path, v *value.Value)
	walk = func(path Path, v *value.Value) {
		if slices.ContainsFunc(taken, v.Is) || hasSamples && slices.Equal(path, c.Answer) {
			return
		}
		h := r.anywhere(v)
		if h.hasBoard && r.nameOfPath(path).explains(h) {
			return
		}
		if h.hasBoard && r.isLateAnswer(c, path, h) {
			name := r.flagFor(path)
			message := record.QuoteName(name) + " holds what may be an answer, but held none in the first rows"
			r.Stop(v.At, &record.Problem{Message: message, Remedies: chooseAnswer(name)})
		}
		r.leave(h, path)
		if index := 0; h.hasParts {
			for item := range v.All {
				r.leaveKey(item)
				walk(append(path, stepTo(path, v, index, item)), item)
				index++
			}
		}
	}
	walk(make(Path, 0, 4), row)
}

// isLateAnswer reports whether a board could answer the row's puzzle, and is in a column that had none when they were chosen.
func (r *Reader) isLateAnswer(c *Columns, path Path, h holding) bool {
	board, role := &h.Boards[0], r.nameOfPath(path).role
	isOpen := r.IsGiven && !r.NoAnswers && !r.Answer.IsSet() && !path.startsWith(c.Puzzle)
	isLikeAnswer := h.isBare() && board.Size() == r.row.Puzzle.Size() && (role == keyRole || board.IsFull() && !path.Branches())
	wasSeen := func(other *column) bool { return holdsBoards(other) && slices.Equal(other.path, path) }
	return isOpen && (isLikeAnswer || r.Extract && role == replyRole) && !slices.ContainsFunc(c.left, wasSeen)
}

// leave names a value's boards, and what it holds besides, such as a mask, a map of regions or a short link.
func (r *Reader) leave(h holding, path Path) {
	hasCells := h.HasUnread || h.Named != nil
	if !h.hasBoard && !hasCells {
		return
	}
	name := cmp.Or(r.flagFor(path), "the top level")
	if isNumber(name) {
		name = "column " + name
	}
	if h.hasBoard {
		r.Leave(record.Column, name, h.Boards...)
	}
	if hasCells {
		r.Leave(record.Part, "cells in "+name, h.Named...)
	}
}

// leaveKey names a board that is a member's key.
func (r *Reader) leaveKey(member *value.Value) {
	if len(member.Key) >= cells.Smallest {
		h := r.anywhere(value.OfText(member.Key, member.At))
		if h.hasBoard {
			r.leave(h, Path{{Key: "keys"}})
		}
	}
}

// Comments names the boards in some comments.
func (r *Reader) Comments(text string, at int) {
	h := r.anywhere(value.OfText(text, at))
	if h.hasBoard || h.HasUnread || h.Named != nil {
		r.Leave(record.Commented, "", append(h.Boards, h.Named...)...)
	}
}
