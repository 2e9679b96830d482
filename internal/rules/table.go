package rules

import (
	"math"
)

// Rule is all that is known of one rule. The readers, the judge, the legend and the page's drawing work from it.
type Rule struct {
	Name  string // in output, in --rules and in the page's links, so it never changes
	Title string
	Look  Look
	Asks  string // a sentence for the legend, in which {N} stands for the figure's first number

	// Its keys in each format, where it has one of its own.
	FPuzzles string
	Item     string // of a constraint string
	Maker    int    // the type in Sudoku Maker

	// How many of each a figure has.
	Cells, Others, Numbers Count

	build func(b *builder, f *Figure)
}

// Look is the shape of a rule's figures.
type Look uint8

// The looks.
const (
	WholeBoard Look = iota
	OnCells
	OnLine   // its cells are in the line's order
	OnEdge   // between two cells
	OnCorner // between up to four
	Outside  // its cells are in order from the clue inwards
	Group    // of other figures
	NotRead  // it stands for something that may state a rule
	Aside    // it says how to judge the others
)

func (l Look) String() string {
	return [...]string{"board", "cells", "line", "edge", "corner", "outside", "group", "unread", "aside"}[l]
}

// Count is a range of counts.
type Count struct{ Least, Most int }

var (
	one, two, optional = Count{1, 1}, Count{2, 2}, Count{0, 1}
	some, anyCount     = Count{1, math.MaxInt}, Count{0, math.MaxInt}
	upToFour           = Count{1, 4}
)

// The names of the rules that other code must know.
const (
	Jigsaw       = "jigsaw"
	NoBoxes      = "no-boxes"
	Candidates   = "candidates"
	Solution     = "solution" // the setter's own, as each cell's digit
	IgnoreUnread = "ignore-unread"
	UnknownRule  = "unknown"       // its Label is the key that it had
	OtherBoard   = "other-board"   // the same, for one that may change the board itself, so that nothing can be judged
	WrittenRules = "written-rules" // its Text is the rules
	Drawings     = "drawings"
)

// These are filled by init, since a group's builder looks its children up in them.
var (
	all    []Rule
	byName = map[string]*Rule{}
)

// All returns every rule.
func All() []Rule { return all }

// Find returns the first rule that passes a test, or nil.
func Find(test func(*Rule) bool) *Rule {
	for i := range all {
		if test(&all[i]) {
			return &all[i]
		}
	}
	return nil
}

// Named returns the rule with a name, or nil.
func Named(name string) *Rule { return byName[name] }

func init() {
	all = []Rule{
		// The whole board.
		{
			Name:    Jigsaw,
			Title:   "Jigsaw",
			Asks:    "no repeat in a region, and there are no boxes",
			Maker:   1,
			Numbers: some, // each cell's region from 1, or 0
			build:   (*builder).jigsaw,
		},
		{
			Name:  NoBoxes,
			Title: "No boxes",
			Asks:  "there are no boxes",
			Item:  "NoBoxes",
			build: func(*builder, *Figure) {},
		},
		{
			Name:  "diagonal",
			Title: "Diagonal",
			Asks:  "no repeat along the line",
			Cells: one, // its cell in column 1
			build: (*builder).diagonal,
		},
		{
			Name:     "disjoint",
			Title:    "Disjoint",
			Asks:     "no repeat at the same place in different boxes",
			FPuzzles: "disjointgroups",
			Item:     "DisjointSets",
			Maker:    14,
			Numbers:  optional, // the boxes' height, if it is not the board's
			build:    (*builder).disjoint,
		},
		{
			Name:     "anti-knight",
			Title:    "Anti-knight",
			Asks:     "cells a knight’s move apart differ",
			FPuzzles: "antiknight",
			Item:     "AntiKnight",
			Maker:    13,
			build:    (*builder).antiKnight,
		},
		{
			Name:     "anti-king",
			Title:    "Anti-king",
			Asks:     "cells that touch at a corner differ",
			FPuzzles: "antiking",
			Item:     "AntiKing",
			Maker:    12,
			build:    (*builder).antiKing,
		},
		{
			Name:  "anti-taxicab",
			Title: "Anti-taxicab",
			Asks:  "no two cells that are x steps apart both hold x",
			Item:  "AntiTaxicab",
			build: (*builder).antiTaxicab,
		},
		{
			Name:     "nonconsecutive",
			Title:    "Nonconsecutive",
			Asks:     "side neighbours with no dot do not differ by 1",
			FPuzzles: "nonconsecutive",
			build:    (*builder).nonconsecutive,
		},
		{
			Name:  "anti-consecutive",
			Title: "Anti-consecutive",
			Asks:  "no side neighbours differ by 1",
			Item:  "AntiConsecutive",
			Maker: 15,
			build: (*builder).antiConsecutive,
		},
		{
			Name:    "all-ratios",
			Title:   "All black dots are given",
			Asks:    "side neighbours with no dot have no ratio that a dot could show",
			Numbers: some,
			build:   (*builder).allRatios,
		},
		{
			Name:  "all-xv",
			Title: "Every X and V is given",
			Asks:  "other side neighbours add up to neither 10 nor 5",
			Item:  "StrictXV",
			build: (*builder).allXV,
		},
		{
			Name:    "global-groups",
			Title:   "Global groups",
			Asks:    "each 2x2 square holds a digit of each group",
			Maker:   16,
			Numbers: some, // masks, with bit d for digit d
			build:   (*builder).globalGroups,
		},
		{
			Name:  "dutch-flatmates",
			Title: "Dutch flatmates",
			Asks:  "each middle digit has the lowest just above it or the highest just below",
			Item:  "DutchFlatmates",
			build: (*builder).dutchFlatmates,
		},

		// Some cells.
		{
			Name:     "extra-region",
			Title:    "Extra region",
			Look:     OnCells,
			Asks:     "no repeat in its cells",
			FPuzzles: "extraregion",
			Item:     "AllDifferent",
			Maker:    305,
			Cells:    some,
			build:    (*builder).extraRegion,
		},
		{
			Name:     "cage",
			Title:    "Cage",
			Look:     OnCells,
			Asks:     "no repeat, and the sum in its corner",
			FPuzzles: "killercage",
			Item:     "Cage",
			Maker:    301,
			Cells:    some,
			Numbers:  optional,
			build:    (*builder).cage,
		},
		{
			Name:    "sum",
			Title:   "Sum",
			Look:    OnCells,
			Asks:    "the digits, times any weights, add up to {N}",
			Item:    "Sum",
			Cells:   some,
			Numbers: some, // the total, then no weights or one for each cell
			build:   (*builder).weightedSum,
		},
		{
			Name:    "equal-sum",
			Title:   "Equal sums",
			Look:    OnCells,
			Asks:    "its parts have the same sum",
			Item:    "EqualSum",
			Cells:   some,
			Numbers: some, // the parts' lengths
			build:   (*builder).equalSum,
		},
		{
			Name:    "same-values",
			Title:   "Same values",
			Look:    OnCells,
			Asks:    "its {N} parts hold the same digits",
			Item:    "SameValues",
			Cells:   some,
			Numbers: one,
			build:   (*builder).sameValues,
		},
		{
			Name:    "contain-at-least",
			Title:   "Contains",
			Look:    OnCells,
			Asks:    "the cells hold its digits, at least as often as they are listed",
			Item:    "ContainAtLeast",
			Cells:   some,
			Numbers: some,
			build:   (*builder).containAtLeast,
		},
		{
			Name:    "contain-exact",
			Title:   "Contains exactly",
			Look:    OnCells,
			Asks:    "the cells hold its digits exactly as often as they are listed",
			Item:    "ContainExact",
			Cells:   some,
			Numbers: some,
			build:   (*builder).containExact,
		},
		{
			Name:    "look-and-say",
			Title:   "Look and say",
			Look:    OnCells,
			Asks:    "its clue is pairs of a count and a digit",
			Item:    "LookAndSay",
			Cells:   some,
			Numbers: some,
			build:   (*builder).lookAndSay,
		},
		{
			Name:   "count-distinct",
			Title:  "Count of digits",
			Look:   OnCells,
			Asks:   "the marked cell counts the different digits of the others",
			Item:   "CountDistinct",
			Cells:  some,
			Others: one,
			build:  (*builder).countDistinct,
		},
		{
			Name:  "counting-circles",
			Title: "Counting circles",
			Look:  OnCells,
			Asks:  "a digit in a circle counts the circles that hold it",
			Item:  "CountingCircles",
			Cells: some,
			build: (*builder).countingCircles,
		},
		{
			Name:  "equality-cage",
			Title: "Equality cage",
			Look:  OnCells,
			Asks:  "no repeat, as many odd digits as even, and as many low as high",
			Item:  "EqualityCage",
			Cells: some,
			build: (*builder).equalityCage,
		},
		{
			Name:    "rellik-cage",
			Title:   "Rellik cage",
			Look:    OnCells,
			Asks:    "no repeat, and none of its digits together add up to {N}",
			Item:    "RellikCage",
			Cells:   some,
			Numbers: one,
			build:   (*builder).rellikCage,
		},
		{
			Name:     "clone",
			Title:    "Clone",
			Look:     OnCells,
			Asks:     "areas with the same letter match cell for cell",
			FPuzzles: "clone",
			Cells:    some,
			Others:   some,
			build:    (*builder).clone,
		},
		{
			Name:     "odd",
			Title:    "Odd",
			Look:     OnCells,
			Asks:     "a circle holds an odd digit",
			FPuzzles: "odd",
			Maker:    101,
			Cells:    one,
			build:    (*builder).odd,
		},
		{
			Name:     "even",
			Title:    "Even",
			Look:     OnCells,
			Asks:     "a square holds an even digit",
			FPuzzles: "even",
			Maker:    100,
			Cells:    one,
			build:    (*builder).even,
		},
		{
			Name:    Candidates,
			Title:   "Pencil marks",
			Look:    OnCells,
			Asks:    "the cell holds one of its small digits",
			Cells:   one,
			Numbers: anyCount,
			build:   (*builder).candidates,
		},
		{
			Name:     "minimum",
			Title:    "Minimum",
			Look:     OnCells,
			Asks:     "less than the side neighbours that are not marked alike",
			FPuzzles: "minimum",
			Maker:    103,
			Cells:    some,
			build:    (*builder).minimum,
		},
		{
			Name:     "maximum",
			Title:    "Maximum",
			Look:     OnCells,
			Asks:     "greater than the side neighbours that are not marked alike",
			FPuzzles: "maximum",
			Maker:    102,
			Cells:    some,
			build:    (*builder).maximum,
		},
		{
			Name:     "row-index",
			Title:    "Row index",
			Look:     OnCells,
			Asks:     "its digit is the row in which its column holds its row’s number",
			FPuzzles: "rowindexer",
			Maker:    600,
			Cells:    some,
			build:    (*builder).rowIndex,
		},
		{
			Name:     "column-index",
			Title:    "Column index",
			Look:     OnCells,
			Asks:     "its digit is the column in which its row holds its column’s number",
			FPuzzles: "columnindexer",
			Maker:    601,
			Cells:    some,
			build:    (*builder).columnIndex,
		},
		{
			Name:     "box-index",
			Title:    "Box index",
			Look:     OnCells,
			Asks:     "its digit is the place in its box that holds its own place’s number",
			FPuzzles: "boxindexer",
			Cells:    some,
			build:    (*builder).boxIndex,
		},

		// Lines.
		{
			Name:     "thermometer",
			Title:    "Thermometer",
			Look:     OnLine,
			Asks:     "digits rise from the bulb",
			FPuzzles: "thermometer",
			Item:     "Thermo",
			Maker:    300,
			Cells:    some,
			build:    (*builder).thermometer,
		},
		{
			Name:  "slow-thermometer",
			Title: "Slow thermometer",
			Look:  OnLine,
			Asks:  "digits rise or stay the same from the bulb",
			Cells: some,
			build: (*builder).slowThermometer,
		},
		{
			Name:     "arrow",
			Title:    "Arrow",
			Look:     OnLine,
			Asks:     "its digits add up to the circle",
			FPuzzles: "arrow",
			Item:     "Arrow",
			Maker:    408,
			Cells:    some,
			Others:   upToFour,
			Numbers:  optional, // with a number, the circle is read as it is listed, and else in reading order
			build:    (*builder).arrow,
		},
		{
			Name:     "double-arrow",
			Title:    "Double arrow",
			Look:     OnLine,
			Asks:     "its digits add up to the same as its two ends",
			FPuzzles: "doublearrow",
			Item:     "DoubleArrow",
			Maker:    409,
			Cells:    Count{2, math.MaxInt},
			build:    (*builder).doubleArrow,
		},
		{
			Name:     "whisper",
			Title:    "Whisper",
			Look:     OnLine,
			Asks:     "neighbours on the line differ by at least {N}",
			FPuzzles: "whispers",
			Item:     "Whisper",
			Maker:    401,
			Cells:    some,
			Numbers:  one,
			build:    (*builder).whisper,
		},
		{
			Name:     "renban",
			Title:    "Renban",
			Look:     OnLine,
			Asks:     "consecutive digits in any order",
			FPuzzles: "renban",
			Item:     "Renban",
			Maker:    400,
			Cells:    some,
			build:    (*builder).renban,
		},
		{
			Name:     "nabner",
			Title:    "Nabner",
			Look:     OnLine,
			Asks:     "any two of its digits differ by at least 2",
			FPuzzles: "nabner",
			Cells:    some,
			build:    (*builder).nabner,
		},
		{
			Name:     "palindrome",
			Title:    "Palindrome",
			Look:     OnLine,
			Asks:     "the same from both ends",
			FPuzzles: "palindrome",
			Item:     "Palindrome",
			Maker:    402,
			Cells:    some,
			build:    (*builder).palindrome,
		},
		{
			Name:     "between",
			Title:    "Between line",
			Look:     OnLine,
			Asks:     "its digits lie between those in the circles",
			FPuzzles: "betweenline",
			Item:     "Between",
			Maker:    403,
			Cells:    some,
			build:    (*builder).between,
		},
		{
			Name:     "lockout",
			Title:    "Lockout line",
			Look:     OnLine,
			Asks:     "its ends differ by at least {N}, and its other digits lie outside them",
			FPuzzles: "lockout",
			Item:     "Lockout",
			Cells:    some,
			Numbers:  one,
			build:    (*builder).lockout,
		},
		{
			Name:     "zipper",
			Title:    "Zipper",
			Look:     OnLine,
			Asks:     "digits equally far from its middle have the same sum, which a middle cell holds",
			FPuzzles: "zipperline",
			Item:     "Zipper",
			Cells:    some,
			build:    (*builder).zipper,
		},
		{
			Name:     "region-sum",
			Title:    "Region sum line",
			Look:     OnLine,
			Asks:     "it has the same sum in each box that it passes",
			FPuzzles: "regionsumline",
			Item:     "RegionSumLine",
			Maker:    404,
			Cells:    some,
			build:    (*builder).regionSum,
		},
		{
			Name:    "sum-line",
			Title:   "Sum line",
			Look:    OnLine,
			Asks:    "it splits into runs that each add up to {N}",
			Item:    "SumLine",
			Cells:   some,
			Numbers: Count{1, 2}, // a second number makes it a loop
			build:   (*builder).sumLine,
		},
		{
			Name:     "entropic",
			Title:    "Entropic line",
			Look:     OnLine,
			Asks:     "any three cells in a row hold one of 123, one of 456 and one of 789",
			FPuzzles: "entropicline",
			Item:     "Entropic",
			Cells:    some,
			build:    (*builder).entropic,
		},
		{
			Name:     "modular",
			Title:    "Modular line",
			Look:     OnLine,
			Asks:     "any {N} cells in a row differ modulo {N}",
			FPuzzles: "modularline",
			Item:     "Modular",
			Cells:    some,
			Numbers:  one,
			build:    (*builder).modular,
		},
		{
			Name:    "grouped-line",
			Title:   "Line of groups",
			Look:    OnLine,
			Asks:    "as many cells in a row as there are groups of digits are in different ones",
			Maker:   406,
			Cells:   some,
			Numbers: some, // masks
			build:   (*builder).groupedLine,
		},
		{
			Name:    "lunchbox",
			Title:   "Lunchbox",
			Look:    OnLine,
			Asks:    "no repeat, and the digits between its least and its greatest add up to {N}",
			Item:    "Lunchbox",
			Cells:   some,
			Numbers: one,
			build:   (*builder).lunchbox,
		},
		{
			Name:  "value-indexing",
			Title: "Value index",
			Look:  OnLine,
			Asks:  "its second digit says how far on its first appears again",
			Item:  "ValueIndexing",
			Cells: Count{3, math.MaxInt},
			build: (*builder).valueIndexing,
		},
		{
			Name:    "pair",
			Title:   "Own relation",
			Look:    OnLine,
			Asks:    "the setter’s relation holds between neighbours on the line",
			Item:    "Pair",
			Cells:   some,
			Numbers: some, // for each digit, a mask of those that may follow
			build:   (*builder).pair,
		},
		{
			Name:    "pair-all",
			Title:   "Own relation of all",
			Look:    OnLine,
			Asks:    "the setter’s relation holds between any two of its cells",
			Item:    "PairX",
			Cells:   some,
			Numbers: some,
			build:   (*builder).pairAll,
		},
		{
			Name:    "automaton",
			Title:   "Own machine",
			Look:    OnLine,
			Asks:    "the setter’s machine accepts its digits",
			Item:    "NFA",
			Cells:   some,
			Numbers: some, // see NFA.Numbers
			build:   (*builder).machine,
		},
		{
			Name:    "regex",
			Title:   "Pattern",
			Look:    OnLine,
			Asks:    "its digits match the setter’s pattern",
			Item:    "Regex",
			Cells:   some,
			Numbers: some,
			build:   (*builder).machine,
		},

		// Edges and corners.
		{
			Name:     "difference",
			Title:    "White dot",
			Look:     OnEdge,
			Asks:     "the digits differ by {N}",
			FPuzzles: "difference",
			Item:     "WhiteDot",
			Maker:    200,
			Cells:    two,
			Numbers:  one,
			build:    (*builder).difference,
		},
		{
			Name:     "ratio",
			Title:    "Black dot",
			Look:     OnEdge,
			Asks:     "one digit is {N} times the other",
			FPuzzles: "ratio",
			Item:     "BlackDot",
			Maker:    201,
			Cells:    two,
			Numbers:  one,
			build:    (*builder).ratio,
		},
		{
			Name:     "xv",
			Title:    "XV",
			Look:     OnEdge,
			Asks:     "the digits add up to {N}",
			FPuzzles: "xv",
			Maker:    202,
			Cells:    two,
			Numbers:  one,
			build:    (*builder).xv,
		},
		{
			Name:  "greater-than",
			Title: "Greater than",
			Look:  OnEdge,
			Asks:  "the sign points at the smaller digit",
			Item:  "GreaterThan",
			Cells: two, // the greater cell is first
			build: (*builder).greaterThan,
		},
		{
			Name:     "quadruple",
			Title:    "Quadruple",
			Look:     OnCorner,
			Asks:     "the cells around it hold its digits",
			FPuzzles: "quadruple",
			Item:     "Quad",
			Maker:    303,
			Cells:    upToFour,
			Numbers:  Count{0, 4},
			build:    (*builder).quadruple,
		},

		// Clues outside.
		{
			Name:     "little-killer",
			Title:    "Little killer",
			Look:     Outside,
			Asks:     "a number with an arrow is the sum of that diagonal",
			FPuzzles: "littlekillersum",
			Item:     "LittleKiller",
			Maker:    500,
			Cells:    some,
			Numbers:  one,
			build:    (*builder).littleKiller,
		},
		{
			Name:     "sandwich",
			Title:    "Sandwich",
			Look:     Outside,
			Asks:     "the sum between the lowest digit and the highest in its row or column",
			FPuzzles: "sandwichsum",
			Item:     "Sandwich",
			Maker:    501,
			Cells:    some,
			Numbers:  one,
			build:    (*builder).sandwich,
		},
		{
			Name:     "x-sum",
			Title:    "X-sum",
			Look:     Outside,
			Asks:     "the sum of the first x digits, where x is the first",
			FPuzzles: "xsum",
			Item:     "XSum",
			Maker:    502,
			Cells:    some,
			Numbers:  one,
			build:    (*builder).xSum,
		},
		{
			Name:     "skyscraper",
			Title:    "Skyscraper",
			Look:     Outside,
			Asks:     "how many digits are higher than all before them",
			FPuzzles: "skyscraper",
			Item:     "Skyscraper",
			Maker:    503,
			Cells:    some,
			Numbers:  one,
			build:    (*builder).skyscraper,
		},
		{
			Name:    "hidden-skyscraper",
			Title:   "Hidden skyscraper",
			Look:    Outside,
			Asks:    "the first digit that is lower than one before it",
			Item:    "HiddenSkyscraper",
			Cells:   some,
			Numbers: one,
			build:   (*builder).hiddenSkyscraper,
		},
		{
			Name:    "numbered-room",
			Title:   "Numbered room",
			Look:    Outside,
			Asks:    "the x-th digit, where x is the first",
			Item:    "NumberedRoom",
			Maker:   504,
			Cells:   some,
			Numbers: one,
			build:   (*builder).numberedRoom,
		},

		// Groups.
		{
			Name:  "or",
			Title: "Choice",
			Look:  Group,
			Asks:  "at least one of its constraints holds",
			Item:  "Or",
			build: (*builder).or,
		},
		{
			Name:  "and",
			Title: "All of",
			Look:  Group,
			Asks:  "all of its constraints hold",
			Item:  "And",
			build: (*builder).and,
		},

		// What is not read.
		{Name: WrittenRules, Title: "written rules", Look: NotRead},
		{Name: Drawings, Title: "drawings", Look: NotRead},
		{Name: UnknownRule, Look: NotRead},
		{Name: OtherBoard, Look: NotRead},
		{Name: Solution, Look: Aside, Numbers: some, build: (*builder).solution},
		{
			Name:  IgnoreUnread,
			Look:  Aside,
			build: func(b *builder, _ *Figure) { b.ignores = true },
		},
	}
	for i := range all {
		byName[all[i].Name] = &all[i]
	}
}
