//go:build linux

package main

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/rules"
)

var linkSets = flag.String("links", "", "`files` of links to published variants, with commas between them; # starts a comment")

// slip changes a puzzle as a setter might, and reports false if it has nothing to change.
type slip func(*rand.Rand, *record.Entry) bool

func unchanged(*rand.Rand, *record.Entry) bool { return true }

func dropClue(random *rand.Rand, puzzle *record.Entry) bool {
	clues := puzzle.Board.Clues()
	if len(clues) > 0 {
		puzzle.Board = puzzle.Board.With(clues[random.IntN(len(clues))], 0)
	}
	return len(clues) > 0
}

func dropConstraint(random *rand.Rand, puzzle *record.Entry) bool {
	for _, index := range random.Perm(len(puzzle.Rules.Figures)) {
		if rest, dropped := puzzle.Rules.Without(index); dropped != nil {
			puzzle.Rules = rest
			return true
		}
	}
	return false
}

func mistypeSum(random *rand.Rand, puzzle *record.Entry) bool {
	r := puzzle.Rules
	for _, index := range random.Perm(len(r.Constraints)) {
		if c := &r.Constraints[index]; c.HasSum() && len(r.Figures[c.Figure].Numbers) == 1 {
			figures := slices.Clone(r.Figures)
			figures[c.Figure].Numbers = []int{max(c.Sum+2*random.IntN(2)-1, 1)}
			puzzle.Rules = must(rules.Build(r.Shape, figures))
			return true
		}
	}
	return false
}

// setters times what a setter asks of an unfinished puzzle, on one core, under the rules that were read.
func (b *bench) setters() {
	if *linkSets == "" {
		fmt.Println("Needs -links.")
		return
	}
	var puzzles []record.Entry
	for path := range strings.SplitSeq(*linkSets, ",") {
		for _, line := range puzzlesOf(path) {
			if puzzle := recordOf(line)[0].Puzzle; puzzle.Problem == nil && !puzzle.Rules.IsClassic() && !puzzle.Rules.IsOtherBoard() {
				puzzles = append(puzzles, puzzle)
			}
		}
	}
	header("`--require minimal --explain`", "puzzles", "finished in time", "median, ms", "slowest that finished, ms")
	for _, row := range []struct {
		name  string
		slip  slip
		tries int // on each puzzle
	}{{"as published", unchanged, 1}, {"less a clue", dropClue, 2}, {"less a constraint", dropConstraint, 2}, {"with a sum off by one", mistypeSum, 6}} {
		j := judge.Judge{Options: judge.Options{Require: judge.Minimal, Explain: true, Timeout: judge.DefaultTimeout}}
		random, tried := rand.New(rand.NewPCG(1, 2)), 0
		var finished []time.Duration
		for _, puzzle := range slices.Repeat(puzzles, row.tries) {
			if !row.slip(random, &puzzle) {
				continue
			}
			tried++
			puzzle.Rules = puzzle.Rules.IgnoringUnread()
			start := time.Now()
			v := j.Records(context.Background(), []record.Record{{Puzzle: puzzle}}, nil)[0]
			if !v.IsUnknown() && (v.Advice == nil || v.Advice.Complete) && (v.Explanation == nil || v.Explanation.Complete) {
				finished = append(finished, time.Since(start))
			}
		}
		if slices.Sort(finished); len(finished) > 0 {
			fmt.Printf("| %s | %d | %d | %d | %d |\n", row.name, tried, len(finished), finished[len(finished)/2].Milliseconds(), slices.Max(finished).Milliseconds())
		}
	}
}
