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

// settings is Options in the form that the readers take.
type settings struct {
	Options
	cells cells.Options
	query table.Query
}

// Validate reports options that contradict each other.
func (o Options) Validate() error {
	_, err := o.settings()
	return err
}

func (o Options) settings() (s *settings, err error) {
	s = &settings{Options: o, cells: cells.Options{Shape: o.Shape}}
	s.cells.Jigsaw, s.NoFastPath = slices.Contains(o.Rules, rules.Jigsaw), o.NoFastPath || o.Rules != nil
	if o.Kind == "" || o.Kind == Auto {
		s.Kind = ""
	} else if !slices.Contains(Kinds, o.Kind) || slices.Contains([]Kind{YAML, TOML, XML}, o.Kind) && o.Parsers == nil {
		return nil, fmt.Errorf("unknown input layout %q", o.Kind)
	}
	if o.Symbols != "" {
		if s.cells.Symbols, err = cells.NewAlphabet(o.Symbols); err != nil {
			return nil, err
		}
		if size := s.cells.Symbols.Size(); o.Shape != nil && o.Shape.Size() != size {
			return nil, fmt.Errorf("boxes of %v need %d symbols, not %d", o.Shape, o.Shape.Size(), size)
		}
	}
	if o.Puzzle != nil {
		o.PuzzleColumn, o.AnswerColumn = o.AnswerColumn, ""
	}
	s.query = table.Query{Puzzle: table.NewFlag(o.PuzzleColumn), Answer: table.NewFlag(o.AnswerColumn), NoAnswers: o.NoAnswers, AnswersApart: o.AnswersApart, Extract: o.Extract}
	s.query.AnswersOnly, s.query.EveryBoard, s.query.WantsSpans = o.Puzzle != nil, o.EveryBoard, o.Spans
	s.query.IsGiven, s.query.Expected = !o.IsFound || slices.Contains(boardEndings, Ending(o.Name)), s.expected
	for _, name := range o.KeepColumns {
		s.query.Keep = append(s.query.Keep, table.NewFlag(name))
	}
	for _, name := range o.OptionalColumns {
		optional := table.NewFlag(name)
		optional.IsOptional = true
		s.query.Keep = append(s.query.Keep, optional)
	}
	return s, nil
}

// expected returns the digits of the puzzle that an answer with some kept columns is for.
func (s *settings) expected(kept []string) *cells.Alphabet {
	size := 0
	if s.SizeByKey != nil && kept != nil {
		size = s.SizeByKey(kept)
	}
	return s.cells.AlphabetOf(cmp.Or(size, s.Puzzle.Shape().Size()))
}

func (s *settings) needsTable() bool {
	return s.PuzzleColumn != "" || s.AnswerColumn != "" || s.KeepColumns != nil
}
