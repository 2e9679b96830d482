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
	taken := make([]*value.Value, 0, 4)
	for _, p := range c.Pairs {
		taken = append(taken, p.Puzzle.Find(row), p.Answer.Find(row))
	}
	var walk func(path value.Path, v *value.Value)
	walk = func(path value.Path, v *value.Value) {
		isListed := func(p Pair) bool { return slices.Equal(path, p.Answer) || slices.Equal(path, p.Puzzle) }
		if len(path) > 0 && slices.ContainsFunc(taken, v.Is) || path.Branches() && slices.ContainsFunc(c.Pairs, isListed) {
			return
		}
		h := r.anywhere(v)
		if len(h.Boards) > 0 && !r.nameOfPath(path).explains(h) {
			if r.isLateAnswer(c, path, h, q) {
				name := q.flagFor(path)
				message := record.QuoteName(name) + " holds what may be an answer, but held none in the first rows"
				r.Sink.Stop(v.At, &record.Problem{Message: message, Remedies: chooseAnswer(name)})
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

// isLateAnswer reports whether a board could answer the row's puzzle, and is in a column that had none when they were chosen.
func (r *Reader) isLateAnswer(c *Columns, path value.Path, h holding, q *Query) bool {
	puzzle, board, role := &r.row.Puzzle, &h.Boards[0], r.nameOfPath(path).role
	isOpen := q.IsGiven && !q.NoAnswers && !q.Answer.IsSet() && puzzle.Whole()
	isLikeAnswer := board.Size() == puzzle.Size() && h.isBare() && (role == keyRole || (role == replyRole || board.IsFull()) && !path.Branches())
	wasSeen := func(other *column) bool { return other.holds() && slices.Equal(other.path, path) }
	return isOpen && (isLikeAnswer || q.Extract && role == replyRole) && !slices.ContainsFunc(c.left, wasSeen)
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
