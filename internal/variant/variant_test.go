package variant

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/read/cells"
	"github.com/sudoku/sudoku/internal/read/json"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver"
)

const smallGrid = `"grid":[[{"value":1,"given":true},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{"value":"2","given":true}]]`

func withKeys(members string) string { return `{"size":4,` + smallGrid + `,` + members + `}` }

func readJSON(text string) (f cells.Found, ok bool) {
	v, ok := json.Whole(text)
	if !ok || !IsDocument(&v) {
		return f, false
	}
	return ReadDocument(&v, &cells.Options{}), true
}

// outcome is a fault's message, or else the rules, the unknown rules and what is not checked.
func outcome(f cells.Found) string {
	if f.Fault != nil {
		return f.Fault.Message
	}
	return fmt.Sprint(f.Variant.Rules.Names(), f.Variant.Rules.Unchecked(), f.Variant.NotChecked)
}

func TestReadingFPuzzles(t *testing.T) {
	many := func(item string, count int) string { return strings.Repeat(item+",", count-1) + item }
	inFirstCell := func(members string) string {
		return strings.Replace(withKeys(`"title":""`), `"value":1,"given":true`, members, 1)
	}
	for _, c := range [][2]string{
		{withKeys(`"antiking":false,"killercage":null,"arrow":[],"title":"T"`), "[] [] []"},
		{withKeys(`"ruleset":"Prose","line":[{}]`), "[] [drawings written rules] []"},
		{withKeys(`"zipper":[1],"negative":["xv","fog"]`), "[xv] [negative zipper] []"},
		{withKeys(`"line":[{"fromConstraint":"Renban"}],"fogofwar":["R1C1"],"negative":["foglight"],"cage":[{"value":"title: T"}]`), "[] [] []"},
		{withKeys(`"metadata":{"rules":"Prose","title":"T","antiking":true},"lockout":[{}]`), "[] [antiking lockout written rules] []"},
		{withKeys(`"cage":[{"value":"solution: 1234341221434321"}],"solution":"1234341221434312"`), "two different solutions"},
		{withKeys(`"littlekillersum":[{"cell":"R0C0","direction":"DR","cells":[],"value":9}]`), "[little-killer] [] []"},
		{withKeys(`"littlekillersum":[{"cell":"R0C0","direction":"UR","value":9}]`), "points away from the board"},
		{withKeys(`"killercage":[{"cells":["r1c1"],"value":null}]`), "[cage] [] []"},
		{withKeys(`"killercage":[{"cells":["R1C5"]}]`), "is off the 4x4 board"},
		{withKeys(`"killercage":[{"cells":["R1C1"],"value":"<10"}]`), "[] [killercage] []"},
		{withKeys(`"killercage":[{"cells":["R1C1"],"value":1.5}]`), "is not a whole number"},
		{withKeys(`"killercage":[{"cells":"R1C1"}]`), "is not a list"},
		{withKeys(`"killercage":[{"value":3}]`), `has no "cells"`},
		{withKeys(`"killercage":[[]]`), "is not an object"},
		{withKeys(`"killercage":[{"cells":["R1C1"],"value":1,"value":2}]`), `"value" appears twice`},
		{withKeys(`"antiking":true,"antiking":false`), `"antiking" appears twice`},
		{withKeys(`"antiking":"maybe"`), "is not true or false"},
		{withKeys(`"xv":[{"cells":["R1C1","R1C2"],"value":"L"}]`), "is not X or V"},
		{withKeys(`"ratio":[{"cells":["R1C1"]}]`), "cannot have 1 cell"},
		{withKeys(`"sandwichsum":[{"cell":"R0C0","value":1}]`), "is not a place beside"},
		{withKeys(`"clone":[{"cells":["R1C1"],"cloneCells":[]}]`), "differ in length: 1 and 0"},
		{withKeys(`"quadruple":[{"cells":["R1C1"],"values":[5]}]`), "is not a digit from 1 to 4"},
		{withKeys(`"odd":[` + many(`{"cell":"R1C1"}`, mostConstraints) + `]`), "[odd] [] []"},
		{withKeys(`"odd":[` + many(`{"cell":"R1C1"}`, mostConstraints+1) + `]`), "more than 5000 constraints"},
		{withKeys(`"renban":[{"lines":[` + many(`["R1C1"]`, mostConstraints+1) + `]}]`), "more than 5000 constraints"},
		{withKeys(`"renban":[{"lines":[[` + many(`"R1C1"`, mostCellNames+1) + `]]}]`), "more than 50000 cells"},
		{inFirstCell(`"value":1`), "[] [] [a player's entries]"},
		{inFirstCell(`"region":null`), "[jigsaw] [] []"},
		{inFirstCell(`"region":"0"`), "[] [] []"},
		{inFirstCell(`"value":5,"given":true`), "is not a digit from 1 to 4"},
		{`{"size":11,` + smallGrid + `}`, "not 11"},
		{`{"size":6,` + smallGrid + `}`, "has 4 rows, but its size is 6"},
		{`{"size":4,"grid":[null,[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}`, "row 1 has 0 cells"},
		{`{` + smallGrid + `}`, "has lost its size"},
	} {
		if f, ok := readJSON(c[0]); !ok {
			t.Errorf("%.200s was not recognised", c[0])
		} else if !strings.Contains(outcome(f), c[1]) {
			t.Errorf("%.200s:\ngot %s, want %s", c[0], outcome(f), c[1])
		}
	}
}

func TestWords(t *testing.T) {
	packed := pack(withKeys(`"antiking":true`))
	link := "https://f-puzzles.com/?load=" + packed
	var numbers string
	for cell := range 81 {
		numbers += fmt.Sprint(45*256+cell/9, ":")
	}
	for line, want := range map[string]string{
		packed:                       "[anti-king]",
		"id=" + packed:               "[anti-king]",
		"[Play](" + link + ").":      "[anti-king]",
		"Try " + link + "!":          "[anti-king]",
		link[:len(link)-9]:           "is cut off",
		link + link:                  "runs on",
		link + "&a=1" + link:         "runs on",
		link[:40] + "%Z" + link[40:]: "broken % escape",
		"https://sudokupad.app/fpuzzles" + url.QueryEscape(packed) + "?setting=1": "[anti-king]",
		"sudokupad.app/fpuz" + packed:            "[anti-king]",
		"f-puzzles.com/?load=" + pack(`{"a":1}`): "holds no JSON of f-puzzles",
		"3x3::k:" + numbers:                      "[cage]",
		"Daily:3x3:d:k:" + numbers + "!":         "[cage diagonal]",
		"3x3::k:" + numbers[6:]:                  "has 80 numbers",
		"3x3::k:11264:" + numbers[6:]:            "an earlier cell gives it 44",
		"x3::k:" + numbers:                       "do not start with",
	} {
		words := Words(line, &cells.Options{})
		if len(words) != 1 {
			t.Errorf("%s: found %d words", line, len(words))
		} else if got := outcome(words[0].Found); !strings.Contains(got, want) {
			t.Errorf("%s:\ngot %s, want %s", line, got, want)
		}
	}
}

func TestKeysCompareRulesExactly(t *testing.T) {
	const cage, other = `{"cells":["R1C1","R1C2"],"value":3}`, `{"cells":["R2C1"]}`
	for _, c := range []struct {
		a, b   string
		isSame bool
	}{
		{`"killercage":[` + cage + `,` + other + `]`, `"title":"T","killercage":[` + other + `,{"cells":["R1C2","R1C1"],"value":"3"}]`, true},
		{`"killercage":[` + cage + `]`, `"killercage":[{"cells":["R1C1","R1C2"],"value":4}]`, false},
		{`"killercage":[` + cage + `]`, `"littlekillersum":[` + cage + `]`, false},
		{`"thermometer":[{"lines":[["R1C1","R1C2"]]}]`, `"thermometer":[{"lines":[["R1C2","R1C1"]]}]`, false},
		{`"betweenline":[{"lines":[["R1C1","R1C2","R1C3"]]}]`, `"betweenline":[{"lines":[["R1C3","R1C2","R1C1"]]}]`, true},
		{`"diagonal+":true`, `"diagonal-":true`, false},
		{`"ruleset":"One"`, `"ruleset":"Another"`, false},
		{`"fog":[1]`, `"fog":[2]`, false},
	} {
		a, _ := readJSON(withKeys(c.a))
		b, _ := readJSON(withKeys(c.b))
		if got := a.Variant.Rules.Key() == b.Variant.Rules.Key(); got != c.isSame {
			t.Errorf("%s and %s: same is %v", c.a, c.b, got)
		}
	}
}

// Whatever is read must be safe to judge and to word.
func FuzzDocuments(f *testing.F) {
	for _, c := range makerCases {
		f.Add(c[0])
	}
	for _, rule := range rules.All() {
		f.Add(withKeys(`"` + rule.FPuzzles + `":[{"cell":"R1C1","cells":["R1C1","R1C2"],"cloneCells":["R4C4","R1C1"],"lines":[["R1C1","R4C4","R1C1"]],"values":[1,3],"value":"3"}]`))
	}
	f.Add(withKeys(`"sandwichsum":[{"cell":"R0C1","value":0}],"negative":["ratio","xv"],"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]`))
	f.Fuzz(func(t *testing.T, text string) {
		if found, ok := readJSON(text); ok {
			judgeFuzzed(t, found)
		}
	})
}

func judgeFuzzed(t *testing.T, found cells.Found) {
	if found.Fault != nil || found.Size() != 4 {
		return
	}
	s, budget, r := new(solver.Solver), &solver.Budget{Context: t.Context()}, found.Variant.Rules
	violated, _ := judge.Violations(s, budget, found.Board, r)
	for _, c := range violated {
		if message := judge.WordViolation(found.Board, c, judge.Numeral); strings.Contains(message, "%!") {
			t.Errorf("the message is %q", message)
		}
	}
	_, solutions, _ := s.SolveUnder(budget, found.Board, r, 1, 1)
	for _, solution := range solutions {
		if broken, _ := judge.Violations(s, budget, solution, r); broken != nil || violated != nil {
			t.Errorf("%v is called a solution", solution)
		}
	}
}
