package layout

import "github.com/sudoku/sudoku/internal/grid"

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
)

// Kinds lists the layouts.
var Kinds = []Kind{Auto, Lines, CSV, JSONL, Grids, Arrays}

// Options settle what detection cannot. The zero value detects everything.
type Options struct {
	Kind    Kind
	Shape   *grid.Shape
	Symbols string // the digits in order

	// Columns are given by name, or by number from 1.
	PuzzleColumn, AnswerColumn string
	NoAnswers                  bool

	// AllPlaces keeps where each cell was written for valid boards too, which is slower.
	AllPlaces bool

	// AnswersFile says that the boards are answers to another file's puzzles,
	// so that a line which holds none must still count as a record.
	AnswersFile bool
	// TitleLines is how many of an answers file's [Input.Preamble] lines are not answers.
	TitleLines int
}

// Validate reports options that contradict each other.
func (o Options) Validate() error {
	if o.Symbols == "" {
		return nil // only symbols can be at fault, and the usual alphabets are too many to build for nothing
	}
	_, err := o.alphabets()
	return err
}

func (o Options) allows(kind Kind) bool {
	return o.Kind == "" || o.Kind == Auto || o.Kind == kind || o.Kind == Lines && (kind == CSV || kind == JSONL)
}

func (o Options) namesColumns() bool { return o.PuzzleColumn != "" || o.AnswerColumn != "" }

// conversational reports whether each line must get its record before the next is read.
func (o Options) conversational() bool { return o.Kind == JSONL && o.PuzzleColumn != "" }
