package variant

import (
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/rules"
)

// This file finds the rules that stand beside a board, and are only named. Every program writes them in its own way.

// where is the places in which a word names a rule.
type where uint8

const (
	inKeys where = 1 << iota
	inText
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

// Named is a rule that is named beside a board, and is not read.
type Named struct {
	rules.Figure
	settledBy string // a rule that, if it was read, is all that the name stands for
	// isMention is for a name in a prompt, where a harness may name rules that most of its puzzles lack.
	isMention     bool
	replacesBoxes bool
}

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
	if appendWords(nil, key, inKeys) != nil || key == "arrow" || strings.Contains(strings.ToLower(key), "constraints") {
		return ruleField
	}
	return NoRule
}

// IsMap reports whether a key is that of a map with a number for each cell, which may look like a board.
func IsMap(key string) bool {
	key = strings.ToLower(key)
	return strings.Contains(key, "regions") || strings.Contains(key, "cages")
}

// appendWords appends a rule for each name in a text.
func appendWords(named []Named, text string, in where) []Named {
	text = withDashes.Replace(strings.ToLower(text))
	for _, name := range ruleNames {
		before, after, ok := strings.Cut(text, name.word)
		// The x must stand alone, unlike that of "matrix sudoku".
		isPart := strings.HasPrefix(name.word, "x") && before != "" && cells.IsLetter(before[len(before)-1]) ||
			strings.HasSuffix(name.word, "x") && after != "" && cells.IsLetter(after[0])
		if ok && name.where&in != 0 && !isPart {
			figure := rules.Figure{Rule: rules.UnknownRule, Label: name.word}
			named = append(named, Named{Figure: figure, settledBy: name.settledBy, replacesBoxes: name.settledBy == rules.Jigsaw && !strings.Contains(text, "extra")})
		}
	}
	return named
}

// AppendNamed appends the rules that a member names, unless it is empty, null or false. A number only counts something.
func AppendNamed(named []Named, field Field, member *value.Value) []Named {
	isOn := member.Kind == value.Bool || member.Text == "1" || member.Number == 1
	if isEmpty(member) && member.Long == nil || member.Kind == value.Number && !isOn || slices.Contains([]string{"[]", "{}", "no"}, strings.ToLower(member.Text)) {
		return named
	}
	written := string(member.AppendJSON(nil))
	isData := member.IsTable() || member.Kind == value.Object || member.IsContainer() && member.Items[0].IsContainer()
	if field == textField && !(isData && strings.EqualFold(member.Key, "constraints")) {
		start := len(named)
		named = appendWords(named, written, inText)
		for i := range named[start:] {
			named[start+i].Text = written
		}
		return named
	}
	n := append(appendWords(nil, member.Key, inKeys), Named{})[0]
	n.Figure = rules.Figure{Rule: rules.UnknownRule, Label: strings.Clone(member.Key), Text: written}
	if !isOn {
		n.settledBy = ""
	}
	return append(named, n)
}

// AppendMentioned appends the rules that a prompt names.
func AppendMentioned(named []Named, prompt string) []Named {
	start := len(named)
	named = appendWords(named, prompt, inText)
	for i := range named[start:] {
		named[start+i].Text, named[start+i].isMention = strings.Clone(prompt), true
	}
	return named
}

// RegionsBeside returns the rule for a map of regions that is in the same value as a board.
func RegionsBeside(regions string) Named {
	return Named{Figure: rules.Figure{Rule: rules.UnknownRule, Label: "regions", Text: regions}, replacesBoxes: true}
}

// NamesRules reports whether a text has the name of a rule.
func NamesRules(text string) bool { return appendWords(nil, text, inText) != nil }

// unsettled returns a figure for each named rule that is not among those that were read.
func unsettled(named []Named, read []string) (figures []rules.Figure) {
	for _, n := range named {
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
