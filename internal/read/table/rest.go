package table

import (
	"cmp"
	"slices"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// readRest names what a row holds outside its columns. A board that would have been an answer in the first rows stops the run.
func (r *Reader) readRest(c *Columns, row *value.Value, q *Query) {
	var buffer [4]*value.Value
	taken, size := buffer[:0], r.row.Puzzle.Size()
	for _, p := range c.Pairs {
		taken = append(taken, p.Puzzle.Find(row), p.Answer.Find(row))
	}
	isOpen := q.IsGiven && !q.NoAnswers && !q.Answer.IsSet() && r.row.Puzzle.Whole()
	var walk func(path value.Path, v *value.Value)
	walk = func(path value.Path, v *value.Value) {
		isListed := func(p Pair) bool { return slices.Equal(path, p.Answer) || slices.Equal(path, p.Puzzle) }
		if len(path) > 0 && (slices.ContainsFunc(taken, v.Is) || path.Branches() && slices.ContainsFunc(c.Pairs, isListed)) {
			return
		}
		h, n := r.anywhere(v), r.nameOfPath(path)
		if len(h.Boards) > 0 && (n.role != otherRole || h.Boards[0].Size() >= 9) {
			mayAnswer := h.Boards[0].Size() == size && !path.Branches() && h.isBare() && (n.role >= keyRole || h.Boards[0].IsFull()) || q.Extract && n.role == replyRole
			if isOpen && mayAnswer && !slices.ContainsFunc(c.left, func(c *column) bool { return c.holds() && slices.Equal(c.path, path) }) {
				message := record.QuoteName(q.flagFor(path)) + " holds what may be an answer, but held none in the first rows"
				r.Sink.Stop(v.At, &record.Problem{Message: message, Remedies: chooseAnswer(q.flagFor(path))})
			}
			r.leaveBoards(h, q, path)
		}
		r.leaveCells(h, q, path)
		if index := 0; h.hasParts {
			for item := range v.All {
				r.leaveKey(item, q)
				walk(append(path, stepTo(path, v, index, item)), item)
				index++
			}
		}
	}
	walk(make(value.Path, 0, 4), row)
}

func (r *Reader) leaveBoards(h holding, q *Query, path value.Path) {
	if len(h.Boards) > 0 {
		r.Sink.Leave(record.Note{Kind: record.Column, Name: cmp.Or(q.flagFor(path), "the top level")}, h.all()...)
	}
}

// leaveCells names what a value holds besides boards, such as a mask, a map of regions or a short link.
func (r *Reader) leaveCells(h holding, q *Query, path value.Path) {
	if h.HasUnread || len(h.Named) > 0 {
		r.Sink.Leave(record.Note{Kind: record.Part, Name: "cells in " + cmp.Or(q.flagFor(path), "the top level")}, h.Named...)
	}
}

// leaveKey names a board that is a member's key.
func (r *Reader) leaveKey(member *value.Value, q *Query) {
	if len(member.Key) >= cells.Smallest {
		r.leaveBoards(r.anywhere(&value.Value{Kind: value.String, Text: member.Key, At: member.At}), q, value.Path{{Key: "keys"}})
	}
}

// Comments names the boards in some comments.
func (r *Reader) Comments(text string, at int) {
	h := r.anywhere(&value.Value{Kind: value.String, Text: text, At: at})
	if boards := append(h.all(), h.Named...); len(boards) > 0 || h.HasUnread {
		r.Sink.Leave(record.Note{Kind: record.Commented}, boards...)
	}
}

// all returns the boards, each with any answer after it.
func (h holding) all() (boards []cells.Found) {
	for i, board := range h.Boards {
		boards = append(boards, board)
		if i < len(h.Answers) && h.Answers[i] != nil {
			boards = append(boards, *h.Answers[i])
		}
	}
	return boards
}
