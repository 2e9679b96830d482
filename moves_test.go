package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sudoku/sudoku"
)

// isLegal states the rule for a move plainly.
func (s *setting) isLegal(cell, digit int) bool {
	moved := slices.Replace(slices.Clone(s.clues), cell, cell+1, digit)
	for other, held := range moved {
		inLine := other/s.n == cell/s.n || other%s.n == cell%s.n
		if other != cell && held == digit && (inLine || s.regions == nil && s.Peers(cell, other)) {
			return false
		}
	}
	return !slices.ContainsFunc(s.statements, func(each statement) bool { return slices.Contains(each.cells, cell) && !s.canMeet(moved, each) })
}

func TestCandidatesOfVariants(t *testing.T) {
	fewer, more := 0, 0
	for seed := range 300 {
		s := mixedSetting(seed)
		v := s.parse(t)
		for cell := range s.clues {
			var want []int
			for digit := 1; digit <= s.n; digit++ {
				if s.isLegal(cell, digit) {
					want = append(want, digit)
				}
			}
			got, err := v.Candidates(t.Context(), cell/s.n, cell%s.n)
			if !slices.Equal(got, want) || err != nil {
				t.Fatalf("%v: got %v, %v; want %v\n%s", s.names(cell), got, err, want, s.json())
			}
			if classic := v.Board().Candidates(cell/s.n, cell%s.n); len(got) < len(classic) {
				fewer++
			} else if len(got) > len(classic) {
				more++
			}
		}
	}
	if fewer < 500 || more == 0 {
		t.Errorf("the rules took candidates from %d cells and gave some to %d, which tests too little", fewer, more)
	}
}

func TestAMoveOffTheBoardIsNotLegal(t *testing.T) {
	v := mustParseVariant(t, strings.Repeat(".", 16), "diagonal")
	for _, move := range [][3]int{{-1, 0, 1}, {0, 4, 1}, {4, 0, 1}, {0, 0, 0}, {0, 0, 5}, {0, 0, -1}} {
		if can, err := v.CanPlace(t.Context(), move[0], move[1], move[2]); can || err != nil {
			t.Errorf("%v: got %v, %v", move, can, err)
		}
	}
}

func TestNoMoveIsLegalUnderRulesThatWereNotRead(t *testing.T) {
	v := mustParseVariant(t, `{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"ruleset":"Corners are odd."}`)
	if can, err := v.CanPlace(t.Context(), 0, 0, 2); can || err == nil {
		t.Errorf("got %v, %v; want an error", can, err)
	}
	if digits, err := v.Candidates(t.Context(), 0, 0); digits != nil || err == nil {
		t.Errorf("got %v, %v; want an error", digits, err)
	}
	if e, err := v.Advise(t.Context()); e != nil || err == nil {
		t.Errorf("got %v, %v; want an error", e, err)
	}
	if digits, err := v.IgnoreUnreadRules().Candidates(t.Context(), 0, 0); len(digits) != 4 || err != nil {
		t.Errorf("ignoring them: got %v, %v", digits, err)
	}
}

func TestOnlyAdviseSpeaksOfSeveralSolutions(t *testing.T) {
	for text, want := range map[string]string{
		"1234341221434321": "nil nil",
		"1234341221.34.2.": "nil nil",
		"12343412.1.3.3.1": "nil 4",
		"12....3........3": "0 0",
	} {
		board, _ := sudoku.Parse(text)
		var got []string
		for _, call := range []func(context.Context) (*sudoku.Explanation, error){board.Explain, board.Advise} {
			switch e, err := call(t.Context()); {
			case err != nil:
				t.Fatal(err)
			case e == nil:
				got = append(got, "nil")
			default:
				got = append(got, fmt.Sprint(len(e.Choices)))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", text, got, want)
		}
	}
	e, err := mustParseVariant(t, strings.Repeat(".", 81), "diagonal").Advise(&cancelledLater{Context: t.Context()})
	if !errors.Is(err, context.Canceled) || e != nil && e.Complete {
		t.Errorf("got %v, %v; want the context's error", e, err)
	}
}
