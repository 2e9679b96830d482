package variant

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/rules"
)

// This file finds the rules that stand beside a board. Most are only named, since every program writes them in its own way.

// where is the places in which a word names a rule.
type where uint8

const (
	inKeys where = 1 << iota
	inText
	inPrompt // together with inText
)

// ruleNames is the one table of the words that name a rule, each with the rule that settles it.
var ruleNames = []struct {
	word      string
	where     where
	settledBy string
}{
	{"killer", inKeys | inText, "cage"},
	{"cage", inKeys | inText, "cage"},
	{"jigsaw", inKeys | inText, rules.Jigsaw},
	{"regions", inKeys, rules.Jigsaw},
	{"knight", inKeys | inText, "anti-knight"},
	{"anti-king", inKeys | inText, "anti-king"},
	{"antiking", inKeys | inText, "anti-king"},
	{"windoku", inKeys | inText, "windoku"},
	{"sudoku-x", inText, "diagonal"},
	{"x-sudoku", inText, "diagonal"},
	{"diagonal", inKeys, "diagonal"},
	{"disjoint", inKeys, "disjoint"},
	{"nonconsecutive", inKeys | inText, "nonconsecutive"},
	{"non-consecutive", inKeys | inText, "nonconsecutive"},
	{"kropki", inKeys | inText, "difference"},
	{"thermo", inKeys | inText, "thermometer"},
	{"renban", inKeys | inText, "renban"},
	{"whisper", inKeys | inText, "whisper"},
	{"arrows", inKeys, "arrow"},
	{"sandwich", inKeys, "sandwich"},
	{"dots", inKeys, ""},
	{"palindrome", inKeys, "palindrome"},
	{"inequalit", inKeys, ""},
	{"skyscraper", inKeys, "skyscraper"},
	{"quadruple", inKeys, "quadruple"},
}

// Named is the rules that are named beside a board. A copy can be added to without changing the original.
type Named struct {
	List []Name

	// Where a row with other words might name a rule.
	HasField bool
	Prompt   string
}

// Name is a rule that is named, and has not been read.
type Name struct {
	rules.Figure
	settledBy string // a rule that, if it was read, is all that the name stands for
	// isMention is for a name in a prompt, where a harness may name rules that most of its puzzles lack.
	isMention     bool
	replacesBoxes bool
	field         *value.Value // a level's cages or regions, which may be read once its board is known
}

func (n *Named) add(names ...Name) { n.List = append(slices.Clip(n.List), names...) }

// Field is what a key says of its value.
type Field uint8

// The kinds of field.
const (
	NoRule    Field = iota
	ruleField       // its key names a rule
	textField       // its text may name one
)

var withDashes = strings.NewReplacer("_", "-", " ", "-")

// FieldNamed returns what a key says of its value.
func FieldNamed(key string) Field {
	if slices.Contains([]string{"rules", "type", "variant", "kind", "constraints"}, strings.ToLower(key)) {
		return textField
	}
	// The key of f-puzzles counts only by itself, unlike that of "narrow".
	if namesIn(key, inKeys) != nil || key == "arrow" || strings.Contains(strings.ToLower(key), "constraints") {
		return ruleField
	}
	return NoRule
}

// IsMap reports whether a key is that of a map with a number for each cell, which may look like a board.
func IsMap(key string) bool {
	key = strings.ToLower(key)
	return strings.Contains(key, "regions") || strings.Contains(key, "cages")
}

// namesIn returns a rule for each name in a text.
func namesIn(written string, in where) (names []Name) {
	text := withDashes.Replace(strings.ToLower(written))
	for _, known := range ruleNames {
		before, after, ok := strings.Cut(text, known.word)
		// The x must stand alone, unlike that of "matrix sudoku".
		isPart := strings.HasPrefix(known.word, "x") && before != "" && cells.IsLetter(before[len(before)-1]) ||
			strings.HasSuffix(known.word, "x") && after != "" && cells.IsLetter(after[0])
		if ok && known.where&in != 0 && !isPart {
			figure := rules.Figure{Rule: rules.UnknownRule, Label: known.word, Text: strings.Clone(written)}
			names = append(names, Name{Figure: figure, settledBy: known.settledBy, isMention: in&inPrompt != 0, replacesBoxes: known.settledBy == rules.Jigsaw && !strings.Contains(text, "extra")})
		}
	}
	return names
}

// AddField adds the rules that a member names. Only one that is beside the board may be read later,
// so that a reply cannot bring regions of its own.
func (n *Named) AddField(field Field, member *value.Value, isBeside bool) {
	n.HasField = true
	if isBeside && isLevelKey(member) {
		n.add(Name{field: member})
	} else {
		n.add(namesInField(field, member)...)
	}
}

// statesRule reports false for a member that is empty, null or false. A number only counts something.
func statesRule(member *value.Value) bool {
	return (!isEmpty(member) || member.Long != nil) && (member.Kind != value.Number || member.String() == "1") &&
		!slices.Contains([]string{"[]", "{}", "null", "no"}, strings.ToLower(member.Text))
}

func namesInField(field Field, member *value.Value) []Name {
	if !statesRule(member) {
		return nil
	}
	written := string(member.AppendJSON(nil))
	isData := member.IsTable() || member.Kind == value.Object || member.IsContainer() && member.Items[0].IsContainer()
	if field == textField && !(isData && strings.EqualFold(member.Key, "constraints")) {
		return namesIn(written, inText)
	}
	n := append(namesIn(member.Key, inKeys), Name{})[0]
	n.Figure = rules.Figure{Rule: rules.UnknownRule, Label: strings.Clone(member.Key), Text: written}
	if member.Kind != value.Bool && member.String() != "1" {
		n.settledBy = ""
	}
	return []Name{n}
}

// AddPrompt adds the rules that a prompt names.
func (n *Named) AddPrompt(prompt string) {
	n.Prompt = prompt
	n.add(namesIn(prompt, inText|inPrompt)...)
}

// AddRegions adds the rule for a map of regions that is in the same value as a board.
func (n *Named) AddRegions(regions string) {
	n.add(Name{Figure: rules.Figure{Rule: rules.UnknownRule, Label: regionsKey, Text: regions}, replacesBoxes: true})
}

// NamesRules reports whether a text has the name of a rule.
func NamesRules(text string) bool { return namesIn(text, inText) != nil }

// settle reads the fields among some names. It returns their figures and one for each name that no rule settles.
func settle(names []Name, shape grid.Shape, read []string) (figures []rules.Figure) {
	var left []Name
	for _, n := range names {
		if n.field == nil {
			left = append(left, n)
		} else if own, isRead := readLevel(n.field, shape); isRead {
			figures, read = append(figures, own...), append(read, namesIn(n.field.Key, inKeys)[0].settledBy)
		} else {
			left = append(left, namesInField(ruleField, n.field)...)
		}
	}
	for _, n := range left {
		if n.settledBy != "" && slices.Contains(read, n.settledBy) {
			continue
		}
		figures = append(figures, n.Figure)
		if n.replacesBoxes {
			figures = append(figures, rules.Figure{Rule: rules.NoBoxes})
		}
	}
	return figures
}
