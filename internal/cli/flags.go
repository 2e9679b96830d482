package cli

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/pipeline"
	"github.com/sudoku/sudoku/internal/read"
)

// choice is a flag that takes one of a few words. The first is its default.
type choice struct {
	words  []string
	chosen int
}

func (c *choice) String() string { return c.words[c.chosen] }
func (c *choice) Type() string   { return "WORD" }

func (c *choice) Set(word string) error {
	i := slices.Index(c.words, word)
	if i < 0 {
		return fmt.Errorf("want %s", judge.List(c.words, "or"))
	}
	c.chosen = i
	return nil
}

func (c *choice) define(command *cobra.Command, name, usage string, words ...string) {
	c.words = words
	command.Flags().Var(c, name, usage+": "+strings.Join(words, ", "))
	// This fails only for a flag that does not exist.
	_ = command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

// commonFlags are those of every subcommand.
type commonFlags struct {
	format, input choice
	box           string
	reading       read.Options
	jobs          int
}

func (f *commonFlags) define(command *cobra.Command) {
	flags := command.Flags()
	flags.SortFlags = false
	f.format.define(command, "format", "the output", "text", "json")
	var kinds []string
	for _, kind := range read.Kinds {
		kinds = append(kinds, string(kind))
	}
	f.input.define(command, "input", "the layout", kinds...)
	flags.StringVar(&f.box, "box", "", "the boxes' height and width as `HxW`, which fix the size too")
	flags.StringVar(&f.reading.Symbols, "symbols", "", "the `DIGITS` in order, such as 012345678")
	flags.StringVar(&f.reading.PuzzleColumn, "puzzle-column", "", "the `COLUMN` of the puzzles, by name or number from 1")
	flags.IntVarP(&f.jobs, "jobs", "j", 0, "work on `N` cores (default all)")
}

// settle checks the flags against each other, and fills in what follows from them.
func (f *commonFlags) settle() error {
	if f.jobs < 0 || f.jobs > pipeline.MostWorkers {
		return fmt.Errorf("--jobs must be from 1 to %d", pipeline.MostWorkers)
	} else if f.jobs == 0 {
		f.jobs = runtime.GOMAXPROCS(0)
	}
	f.reading.Kind = read.Kind(f.input.String())
	if f.box != "" {
		shape, err := grid.ParseShape(f.box)
		if err != nil {
			return fmt.Errorf("--box: %w", err)
		}
		f.reading.Shape = &shape
	}
	if err := f.reading.Validate(); err != nil {
		return fmt.Errorf("--symbols: %w", err)
	}
	return nil
}

func (f *commonFlags) json() bool { return f.format.String() == "json" }

// judgeFlags are those of the subcommands that give verdicts.
type judgeFlags struct {
	commonFlags
	judge   judge.Options
	answers string
}

func (f *judgeFlags) define(command *cobra.Command) {
	flags := command.Flags()
	flags.BoolVar(&f.judge.Explain, "explain", false, "give the reason, core and repairs for every board without a solution")
	f.commonFlags.define(command)
	flags.StringVar(&f.reading.AnswerColumn, "answer-column", "", "the `COLUMN` of the answers, by name or number from 1")
	flags.StringVar(&f.answers, "answers", "", "a `FILE` with one answer for each puzzle, in the same order")
	flags.BoolVar(&f.reading.NoAnswers, "no-answers", false, "ignore any answers beside the puzzles")
	flags.DurationVar(&f.judge.Timeout, "timeout", judge.DefaultTimeout, "the `TIME` to search one board; 0 for no limit")
}

func (f *judgeFlags) settle(args []string) error {
	switch {
	case f.judge.Timeout < 0:
		return errors.New("--timeout must not be negative")
	case f.reading.NoAnswers && (f.answers != "" || f.reading.AnswerColumn != ""):
		return errors.New("--no-answers cannot go with --answers or --answer-column")
	case f.answers != "" && len(args) > 1:
		return errors.New("--answers goes with one file of puzzles")
	case f.answers == "-" && (len(args) == 0 || args[0] == "-"):
		return errors.New("the puzzles and the answers cannot both come from standard input")
	}
	return f.commonFlags.settle()
}
