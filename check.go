package sudoku

import (
	"context"
	"fmt"
	"slices"

	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/record"
)

// Requirement is what a board must be to pass. The empty one is RequireValid.
type Requirement string

// The requirements. A board that meets one has the [Status] of the same name.
const (
	RequireValid    Requirement = "valid"    // no digit repeats; it need not be solvable
	RequireSolved   Requirement = "solved"   // valid, with no blanks
	RequireSolvable Requirement = "solvable" // it has a solution
	RequireUnique   Requirement = "unique"   // it has exactly one solution
	RequireMinimal  Requirement = "minimal"  // unique, and no clue or constraint can go
)

func (r Requirement) status() (judge.Status, error) {
	status, known := judge.ParseRequirement(string(r))
	if !known && r != "" {
		return 0, fmt.Errorf("sudoku: unknown requirement %q", string(r))
	}
	return status, nil
}

// Status is what a board or an answer turned out to be. Its values are those of the command's JSON.
type Status string

// The statuses of a board that meets its requirement.
const (
	StatusValid    Status = "valid"
	StatusSolved   Status = "solved"
	StatusSolvable Status = "solvable"
	StatusUnique   Status = "unique"
	StatusMinimal  Status = "minimal"
)

// A board that fails has the first of these statuses that applies.
const (
	StatusMalformed  Status = "malformed"  // it could not be read
	StatusConflict   Status = "conflict"   // a digit repeats
	StatusViolation  Status = "violation"  // a variant's constraint cannot be met
	StatusIncomplete Status = "incomplete" // it has blanks
	StatusUnsolvable Status = "unsolvable" // it is valid, but has no solution
	StatusMultiple   Status = "multiple"   // it has several solutions
	StatusRedundant  Status = "redundant"  // it has one solution, and clues or constraints to spare
	StatusUndecided  Status = "undecided"  // time ran out, or a variant has a rule that was not read
)

// Statuses that only an answer has; see [Grade].
const (
	StatusCorrect     Status = "correct"
	StatusChangedClue Status = "changed-clue"
)

// Verdict is a board's status, and the evidence for it.
type Verdict struct {
	OK     bool // the board met the requirement
	Status Status

	Conflicts []Conflict // for StatusConflict
	// Solutions has two different ones for StatusMultiple, and one for
	// StatusSolvable, StatusUnique, StatusMinimal and StatusRedundant.
	Solutions []Board
	Redundant []Cell // for StatusRedundant: each clue that can go on its own

	Violations []Violation // for StatusViolation
	Unchecked  []string    // the rules of a variant that were not read, such as "written rules"

	RedundantRules []Constraint // for StatusRedundant: each constraint that can go on its own
}

// Check judges the board against a requirement. A board that fails is no error.
// If ctx ends first, the verdict is StatusUndecided and the error is the context's.
func (b Board) Check(ctx context.Context, require Requirement) (Verdict, error) {
	return Variant{board: b}.Check(ctx, require)
}

// Check is [Board.Check] under the variant's rules. With a rule that was not read, the verdict is
// StatusUndecided, with no error, unless the other rules fail the board or the setter's solution settles it.
func (v Variant) Check(ctx context.Context, require Requirement) (Verdict, error) {
	status, err := require.status()
	if err != nil {
		return Verdict{Status: StatusUndecided}, err
	}
	found, err := v.judge(ctx, judge.Options{Require: status})
	return v.verdict(found), err
}

func (v Variant) judge(ctx context.Context, options judge.Options) (found *judge.Verdict, err error) {
	if err := ctx.Err(); err != nil {
		return &judge.Verdict{Status: judge.Undecided}, err
	}
	j := judges.Get().(*judge.Judge)
	defer judges.Put(j)
	j.Options = options
	found = &j.Records(ctx, []record.Record{{Puzzle: record.Entry{Board: v.board.grid, Rules: v.rules}}}, nil)[0]
	if found.Status == judge.Undecided {
		err = ctx.Err()
	}
	return found, err
}

func (v Variant) verdict(found *judge.Verdict) Verdict {
	b := v.board
	return Verdict{
		OK: found.Status.Passed(), Status: Status(found.Status.String()),
		Conflicts: convert(found.Conflicts, b.conflict), Solutions: boards(found.Solutions), Redundant: convert(found.Redundant, b.cell),
		Violations: convert(found.Violations, b.violation), Unchecked: slices.Clone(v.rules.Unchecked()),
		RedundantRules: convert(found.SpareRules, b.constraint),
	}
}
