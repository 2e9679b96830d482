// Package read turns an input into records. It chooses the format once, and then pulls the input through that
// format's reader: package text for free text, and package table for the values of every other format.
package read

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/rules"
)

// Kind names a layout.
type Kind string

// The layouts that can be asked for.
const (
	Auto   Kind = "auto"
	Lines  Kind = "lines" // a board a line, in a table or not
	CSV    Kind = "csv"
	JSONL  Kind = "jsonl"
	Grids  Kind = "grid"
	Arrays Kind = "array"
	Text   Kind = "text" // free text, whatever the name or the first lines say
	YAML   Kind = "yaml"
	TOML   Kind = "toml"
	XML    Kind = "xml"
)

// Kinds lists the layouts.
var Kinds = []Kind{Auto, Lines, CSV, JSONL, Grids, Arrays, Text, YAML, TOML, XML}

// Options settle what the input cannot. The zero value reads everything.
type Options struct {
	Kind Kind
	Name string // of the file, whose ending may choose the format
	// IsFound says that the file comes from a folder or an archive, so that it may be anything.
	IsFound bool
	// Parsers read YAML, TOML and XML. Only the command has them.
	Parsers map[Kind]func(text string) ([]value.Value, error)

	Shape   *grid.Shape
	Symbols string   // the digits in order
	Rules   []string // to add to every board, as rules.ParseNames returns them

	IgnoreUnread bool // let a verdict rest on the rules that were read

	// Columns are given by name, by path, or by number from 1.
	PuzzleColumn, AnswerColumn string
	KeepColumns                []string
	OptionalColumns            []string // kept after KeepColumns, and null where the input lacks them
	NoAnswers                  bool
	AnswersApart               bool // the answers are in another file
	Extract                    bool // take answers out of replies

	// SkipValid lets valid boards and correct answers be counted instead of listed.
	SkipValid bool
	// AllPlaces keeps where each cell was written for valid boards too, which is slower.
	AllPlaces bool
	// Spans fills in each record's span, and each batch's text.
	Spans bool
	// EveryBoard lists the valid boards of other columns, prompts and comments too, each with the number of the record before.
	EveryBoard bool
	// NoFastPath sends every record through the general reader, which tests compare the fast path with.
	NoFastPath bool

	// Puzzle, if set, says that the boards are answers to puzzles like this one, which
	// are in another file. A line that holds no board must then still count as a record.
	Puzzle *grid.Board
	// SizeByKey, if set, is given each answer's kept columns in turn, and returns its own puzzle's size or 0.
	SizeByKey func(kept []string) int
}

// open returns an input that a function reads, with the options in the form that the readers take.
func open(o Options, read func(*reader)) (in *Input, err error) {
	o.Kind, o.NoFastPath = cmp.Or(o.Kind, Auto), o.NoFastPath || o.Rules != nil
	if !slices.Contains(Kinds, o.Kind) {
		return nil, fmt.Errorf("unknown input layout %q", o.Kind)
	}
	in = &Input{Options: o, read: read, cells: cells.Options{Shape: o.Shape, Jigsaw: slices.Contains(o.Rules, rules.Jigsaw)}}
	if o.Symbols != "" {
		if in.cells.Symbols, err = cells.NewAlphabet(o.Symbols); err != nil {
			return nil, err
		}
		if size := in.cells.Symbols.Size(); o.Shape != nil && o.Shape.Size() != size {
			return nil, fmt.Errorf("boxes of %v need %d symbols, not %d", o.Shape, o.Shape.Size(), size)
		}
	}
	if o.Puzzle != nil {
		o.PuzzleColumn, o.AnswerColumn = o.AnswerColumn, ""
	}
	in.query = table.Query{
		Puzzle:       table.NewFlag(o.PuzzleColumn),
		Answer:       table.NewFlag(o.AnswerColumn),
		IsGiven:      !o.IsFound || HasEnding(o.Name, boardEndings),
		NoAnswers:    o.NoAnswers,
		Extract:      o.Extract,
		AnswersOnly:  o.Puzzle != nil,
		AnswersApart: o.AnswersApart,
		EveryBoard:   o.EveryBoard,
		WantsSpans:   o.Spans,
		Expected:     in.expected,
	}
	for i, name := range slices.Concat(o.KeepColumns, o.OptionalColumns) {
		flag := table.NewFlag(name)
		flag.IsOptional = i >= len(o.KeepColumns)
		in.query.Keep = append(in.query.Keep, flag)
	}
	return in, nil
}

// expected returns the digits of the puzzle that an answer with some kept columns is for.
func (in *Input) expected(kept []string) *cells.Alphabet {
	size := 0
	if in.SizeByKey != nil && kept != nil {
		size = in.SizeByKey(kept)
	}
	return in.cells.AlphabetOf(cmp.Or(size, in.Puzzle.Shape().Size()))
}

func (o *Options) needsTable() bool {
	return o.PuzzleColumn != "" || o.AnswerColumn != "" || o.KeepColumns != nil
}
