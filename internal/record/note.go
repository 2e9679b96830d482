package record

// Note is something in an input that was not checked.
type Note struct {
	Kind NoteKind
	Name string // of the column, layout or part
}

// NoteKind is the sort of thing that was not checked.
type NoteKind uint8

// The kinds of note.
const (
	Column      NoteKind = iota // it holds boards
	Part                        // a sheet, a member of an archive, or the like
	OtherLayout                 // boards in a layout that was not asked for
	Answers
	AnswerRules
	Commented
	Entries
	Examples
	Formulas
	Ignored
	Others
	Regions
	Solution
	Uncompared
	UnfinishedSolution
	VariantRules
	UnreadForm
)

var phrases = [...]string{
	Answers:            "answers",
	AnswerRules:        "rules that came with an answer",
	Commented:          "boards in comments",
	Entries:            "a player's entries",
	Examples:           "examples in prompts",
	Formulas:           "formulas with no stored value",
	Ignored:            "boards marked sudoku:ignore",
	Others:             "others",
	Regions:            "maps of regions",
	Solution:           "solution",
	Uncompared:         "whether the full grids solve the puzzles, as they were not compared",
	UnfinishedSolution: "an unfinished solution",
	VariantRules:       "variant rules",
	UnreadForm:         "puzzles in a form that is not read, such as a short link",
}

func (n Note) String() string {
	switch n.Kind {
	case Column, Part:
		return n.Name
	case OtherLayout:
		return "boards written as " + n.Name
	}
	return phrases[n.Kind]
}
