//go:build js

package main

import (
	"bytes"
	"context"
	"errors"
	"path"
	"slices"
	"strings"
	"syscall/js"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
)

// source is a text, and how it is to be read.
type source struct {
	text    []byte
	options read.Options
	account record.Account
}

func sourceFrom(value js.Value) *source {
	s := &source{text: make([]byte, value.Get("bytes").Length())}
	js.CopyBytesToGo(s.text, value.Get("bytes"))
	if name := value.Get("fileName"); name.Truthy() {
		s.options.Name = name.String()
	}
	choices := value.Get("choices")
	for i := range choices.Length() {
		chosen := choices.Index(i).Get("value").String()
		switch record.Setting(choices.Index(i).Get("setting").String()) {
		case record.PuzzleColumn:
			s.options.PuzzleColumn = chosen
		case record.AnswerColumn:
			s.options.AnswerColumn, s.options.NoAnswers = chosen, false
		case record.NoAnswers:
			s.options.AnswerColumn, s.options.NoAnswers = "", true
		case record.Symbols:
			s.options.Symbols = chosen
		case record.Rules:
			s.options.Rules = append(s.options.Rules, chosen)
		case "box":
			if shape, err := grid.ParseShape(chosen); err == nil {
				s.options.Shape = &shape
			}
		case record.Input:
			s.options.Kind = read.Kind(chosen)
		case "ending":
			s.options.Name += chosen
		case record.Extract:
			s.options.Extract = true
		}
	}
	return s
}

// commandOnly are the endings of the formats whose libraries are too large for the page.
const commandOnly = ".yaml .yml .toml .xml .xlsx .xlsm .zip .gz .zst .zstd .parquet .npy .npz"

// each visits the records until visit returns false.
func (s *source) each(visit func(*record.Record) bool) error {
	if name := s.options.Name; slices.Contains(strings.Fields(commandOnly), strings.ToLower(path.Ext(name))) {
		quoted := "'" + strings.ReplaceAll(name, "'", `'\''`) + "'" // so that a shell expands nothing in it
		return errors.New("the page does not read this kind of file; run sudoku check --require unique " + quoted + " in a terminal")
	}
	input, err := read.Open(bytes.NewReader(s.text), s.options)
	if err != nil {
		return err
	}
	err = input.Each(func(batch *record.Batch) error {
		s.account.Add(&batch.Account)
		for i := range batch.Records {
			if !visit(&batch.Records[i]) {
				return context.Canceled
			}
		}
		return nil
	})
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

// notes says how the text was read, and what in it was not checked.
func (s *source) notes() object {
	readings := list(s.account.Readings, func(r record.Reading) object {
		return object{"size": r.Size, "layout": r.Layout, "symbols": r.Symbols, "puzzleColumn": r.PuzzleColumn, "answerColumn": r.AnswerColumn}
	})
	return object{"readings": readings, "notChecked": notChecked(&s.account), "skippedLines": s.account.SkippedLines}
}

// notChecked names what was left out, with the first few places of unread cells and a count of the others.
func notChecked(account *record.Account) []any {
	const mostShown = 8
	names := list(account.NotChecked, record.Note.String)
	for _, lines := range account.Unread[:min(len(account.Unread), mostShown)] {
		names = append(names, "cells on "+lines.String())
	}
	if others := len(account.Unread) - mostShown; others > 0 {
		names = append(names, record.Plural(others, "more such place"))
	}
	return names
}

// readOne gives the text's game if it holds just one, and its problem if it holds no readable board.
// Any other text is a collection, for scan. Given an index, it gives that record of a collection.
func readOne(argument js.Value, _ func(object)) (object, error) {
	s := sourceFrom(argument)
	s.options.AllPlaces = true
	if index := argument.Get("index"); !index.IsUndefined() {
		return s.recordAt(index.Int()), nil
	}
	var records []record.Record
	err := s.each(func(r *record.Record) bool {
		records = append(records, *r)
		return len(records) <= 2
	})
	isPair := false
	// A paste may be a player's puzzle and game. A file is read only as the command reads it.
	if len(records) == 2 && !s.options.NoAnswers && s.options.Name == "" {
		if isPuzzleAndAnswer(&records[1], &records[0]) {
			slices.Reverse(records)
		}
		isPair = isPuzzleAndAnswer(&records[0], &records[1])
	}
	if isPair {
		records[0].Answer = &records[1].Puzzle
		records = records[:1]
		s.account.NotChecked = slices.DeleteFunc(s.account.NotChecked, func(n record.Note) bool { return n.Kind == record.Uncompared })
	}
	switch {
	case len(records) == 0:
		return object{"problem": problemOf(err)}, nil
	case len(records) > 1 || err != nil:
		return object{}, nil
	case records[0].Puzzle.Problem != nil:
		return object{"problem": problemOf(records[0].Puzzle.Problem)}, nil
	}
	reading := readingOf(&records[0])
	if reading["problem"] != nil {
		return object{}, nil
	}
	reading["notes"], reading["isPair"] = s.notes(), isPair
	return reading, nil
}

// isPuzzleAndAnswer reports whether the second of two boards fills in the first.
func isPuzzleAndAnswer(first, second *record.Record) bool {
	for _, r := range []*record.Record{first, second} {
		if r.Answer != nil || r.Puzzle.Problem != nil {
			return false
		}
	}
	puzzle, answer := first.Puzzle.Board, second.Puzzle.Board
	if second.Puzzle.Rules != nil || puzzle.Shape() != answer.Shape() || answer.Blanks() >= puzzle.Blanks() {
		return false
	}
	if len(puzzle.Clues()) == 0 {
		return !first.Puzzle.Rules.IsClassic() && answer.Blanks() == 0
	}
	// An answer may copy a clue or two wrongly, while another puzzle differs in most.
	const cluesPerSlip = 8
	return keptClues(puzzle, answer) >= len(puzzle.Clues())-len(puzzle.Clues())/cluesPerSlip
}

func keptClues(puzzle, answer grid.Board) (kept int) {
	for _, cell := range puzzle.Clues() {
		if answer.At(cell) == puzzle.At(cell) {
			kept++
		}
	}
	return kept
}

// problemOf words an error without the command's flags. Its remedies become choices.
func problemOf(err error) object {
	if err == nil {
		err = record.ErrNoBoard
	}
	p, ok := errors.AsType[*record.Problem](err)
	if !ok {
		p = &record.Problem{Message: err.Error()}
	}
	var choices []any
	for _, remedy := range p.Remedies {
		values := remedy.Choices
		if values == nil {
			values = []string{remedy.Value}
		}
		for _, value := range values {
			choices = append(choices, object{"setting": string(remedy.Setting), "value": value})
		}
	}
	return object{"line": p.Line, "column": p.Column, "message": p.Message, "choices": choices}
}
