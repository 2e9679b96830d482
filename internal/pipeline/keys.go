package pipeline

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
)

// keyIn returns a key from its column's JSON, or "" if there is none. JSON's 7 and 7.0 are the same key as a CSV's "7".
func keyIn(json string) string {
	switch {
	case json == "null":
		return ""
	case strings.HasPrefix(json, `"`):
		return json[1 : len(json)-1]
	}
	return strings.TrimSuffix(json, ".0")
}

// keyOf returns a record's value for one of Keys, which are the last of its kept columns.
func (a *Answers) keyOf(kept []string, candidate int) string {
	if kept == nil {
		return ""
	}
	return keyIn(kept[len(kept)-len(a.Keys)+candidate])
}

// keyed is the puzzles' values in one column, and the answers that have each.
type keyed struct {
	candidate int // its index in Keys
	inOrder   []string
	sizes     map[string]int // of the puzzles
	repeated  string         // the first key that two puzzles have

	answers map[string][]*record.Entry
	stray   error // for the first answer without a puzzle
}

// readKeys reads the puzzles ahead of the job, for their values in one of Keys.
func (a *Answers) readKeys(candidate int) (*keyed, error) {
	k := &keyed{candidate: candidate, sizes: map[string]int{}}
	return k, a.Reread(func(puzzles *read.Input) error {
		return puzzles.Each(func(batch *record.Batch) error {
			for i := range batch.Records {
				k.addPuzzle(a.keyOf(batch.Records[i].Kept, candidate), &batch.Records[i].Puzzle)
			}
			return nil
		})
	})
}

func (k *keyed) addPuzzle(key string, puzzle *record.Entry) {
	k.inOrder = append(k.inOrder, key)
	if key == "" {
		return
	}
	if _, seen := k.sizes[key]; seen && k.repeated == "" {
		k.repeated = key
	}
	k.sizes[key] = 0
	if puzzle.Problem == nil {
		k.sizes[key] = puzzle.Board.Shape().Size()
	}
}

// chooseKey returns the first of Keys that pairs the first answer with a puzzle, or nil if none does.
func (a *Answers) chooseKey(firstPuzzles []record.Record, firstAnswer []string) (*keyed, error) {
	for candidate := range a.Keys {
		key := a.keyOf(firstAnswer, candidate)
		hasKey := func(r record.Record) bool { return a.keyOf(r.Kept, candidate) != "" }
		bothHaveIt := key != "" && slices.ContainsFunc(firstPuzzles, hasKey)
		if !bothHaveIt && !a.KeyGiven {
			continue
		}
		k, err := a.readKeys(candidate)
		if _, isKnown := k.sizes[key]; isKnown || a.KeyGiven || err != nil {
			return k, err
		}
	}
	return nil, nil
}

// gather reads all the answers, since the last may be a sample of the first puzzle.
func (a *Answers) gather() error {
	k, name := a.keyed, record.QuoteName(a.Keys[a.keyed.candidate])
	k.answers = make(map[string][]*record.Entry, len(k.sizes))
	var keys []string
	var all []record.Record
	for a.fill() {
		r := a.waiting[0]
		a.waiting = a.waiting[1:]
		if r.Puzzle.Problem != nil && r.Puzzle.Problem.IsEmptyLine {
			continue
		}
		key := a.keyOf(r.Kept, k.candidate)
		if k.repeated != "" {
			keys, all = append(keys, key), append(all, r)
		} else if _, isKnown := k.sizes[key]; isKnown {
			k.answers[key] = append(k.answers[key], new(r.Puzzle))
		} else if k.stray == nil {
			k.stray = &AnswersError{strayAnswer(name, key, r.Puzzle.Place)}
		}
	}
	if err := a.failure(); err != nil || k.repeated == "" {
		return err
	}
	// A key that puzzles share cannot pair them, but it can show that the order is the same.
	if !slices.Equal(keys, k.inOrder) {
		return fmt.Errorf("several puzzles have the %s %s, and the answers are not in their order; use --key with a column that tells them apart", name, record.QuoteName(k.repeated))
	}
	a.keyed, a.waiting = nil, all
	return nil
}

func strayAnswer(name, key string, at record.Place) error {
	if key == "" {
		return &record.Problem{Place: at, Message: "the answer has no " + name + ", so its puzzle is not known"}
	}
	return &record.Problem{Place: at, Message: "no puzzle has the " + name + " " + record.QuoteName(key)}
}

// attachByKey gives each puzzle a record for each of its answers.
func (a *Answers) attachByKey(batch *record.Batch) {
	paired := make([]record.Record, 0, len(batch.Records))
	for _, r := range batch.Records {
		paired = a.appendSamples(paired, r)
	}
	batch.Records = paired
}

func (a *Answers) appendSamples(paired []record.Record, r record.Record) []record.Record {
	if r.Puzzle.Problem != nil {
		return append(paired, r)
	}
	key := a.keyOf(r.Kept, a.keyed.candidate)
	answers := a.keyed.answers[key]
	delete(a.keyed.answers, key)
	if answers == nil {
		name := record.QuoteName(a.Keys[a.keyed.candidate])
		message := "no answer has the " + name + " " + record.QuoteName(key)
		if key == "" {
			message = "the puzzle has no " + name + " to find its answer by"
		}
		r.LacksAnswer = true
		answers = []*record.Entry{{Place: r.Puzzle.Place, Problem: &record.Problem{Place: r.Puzzle.Place, Message: message}}}
	}
	for i, answer := range answers {
		r.Answer = answer
		if len(answers) > 1 {
			r.Sample = i + 1
		}
		paired = append(paired, r)
	}
	return paired
}
