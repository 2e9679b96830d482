package read_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/sudoku/sudoku/internal/oracle"
	"github.com/sudoku/sudoku/internal/read"
)

var emptyField = regexp.MustCompile(`(?m)""|''|(^|[,;\t&]) *[,;\t&]|^[^[{ ]*[,;\t]$|& +\\`)

// aroundDamage returns the part of damaged that differs from text.
func aroundDamage(text, damaged string) string {
	at := 0
	for at < min(len(text), len(damaged)) && text[at] == damaged[at] {
		at++
	}
	return damaged[max(at-120, 0):at] + "▶" + damaged[at:min(at+120, len(damaged))]
}

func TestDamageIsFoundOrChangesNoBoard(t *testing.T) {
	forSeeds(t, func(random *rand.Rand) error {
		boards := randomBoards(random, oracle.Classic, pick(random, 1, 3, 20))
		text := randomStyle(random, oracle.Classic).write(boards)
		damaged := damage(random, text)
		if emptyField.MatchString(damaged) {
			return nil // a digit that is lost from its field leaves a fair blank
		}
		out := readText(damaged, read.Options{})
		if out.isNoticed() {
			return nil
		}
		for _, r := range out.Records {
			if !slices.Contains(boards, r.Puzzle.Board.String()) {
				return fmt.Errorf("line %d was misread as %v in\n%s", r.Puzzle.Line, r.Puzzle.Board, aroundDamage(text, damaged))
			}
		}
		// A board that went whole, with its line or with the end, leaves no trace.
		if lost := len(boards) - len(out.Records); lost > 0 && len(text)-len(damaged) < 60*lost {
			return fmt.Errorf("%d boards vanished from\n%s", lost, aroundDamage(text, damaged))
		}
		return nil
	})
}

func TestAPlantedFaultNeverPasses(t *testing.T) {
	forSeeds(t, func(random *rand.Rand) error {
		boards := randomBoards(random, oracle.Classic, pick(random, 2, 5, 24))
		s, at := randomStyle(random, oracle.Classic), random.IntN(len(boards))
		clashing := "77" + boards[at][2:]
		fault := pick(random, clashing, boards[at][:72], boards[at][:45], boards[at][:36]+"P"+boards[at][37:])
		written := s.board(at+1, fault)
		if random.IntN(3) == 0 {
			written = "\n\n" + randomStyle(random, oracle.Classic).write([]string{clashing}) + "\n\n"
		}
		good := s.board
		s.board = func(number int, board string) string {
			if number == at+1 {
				return written
			}
			return good(number, board)
		}
		if !readText(s.write(boards), read.Options{}).isNoticed() {
			return fmt.Errorf("all passes, with this as number %d in the style %s:\n%s", at+1, s.name, written)
		}
		return nil
	})
}
