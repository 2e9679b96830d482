package cli

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/sudoku/sudoku/internal/grid"
	"github.com/sudoku/sudoku/internal/judge"
	"github.com/sudoku/sudoku/internal/pipeline"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/rules"
	"github.com/sudoku/sudoku/internal/solver"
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

func (c *choice) define(flags *pflag.FlagSet, name, usage string, words ...string) {
	c.words = words
	flags.Var(c, name, usage+": "+strings.Join(words, ", "))
}

// completeChoices lets a shell complete the words of each choice. It is called only
// when a shell asks, since cobra keeps such a flag for ever, and with it the whole run.
func completeChoices(root *cobra.Command) {
	for _, command := range root.Commands() {
		command.InheritedFlags() // this adds them to its own
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if c, ok := flag.Value.(*choice); ok {
				// This fails only for an inherited flag that has its words already.
				_ = command.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(c.words, cobra.ShellCompDirectiveNoFileComp))
			}
		})
	}
}

// commonFlags are those of every subcommand.
type commonFlags struct {
	format, input choice
	box           string
	rules         []string
	reading       read.Options
	jobs          int
	quiet         bool
}

func (f *commonFlags) defineQuiet(command *cobra.Command, usage string) {
	command.Flags().BoolVarP(&f.quiet, "quiet", "q", false, usage)
}

// defineFormat defines --format, for the subcommands whose output has more than one.
func (f *commonFlags) defineFormat(command *cobra.Command, more ...string) {
	f.format.define(command.Flags(), "format", "the output", append([]string{"text", "json"}, more...)...)
}

// defineKeep defines --keep-column, for the subcommands that write JSON for each record.
func (f *commonFlags) defineKeep(command *cobra.Command) {
	command.Flags().StringArrayVar(&f.reading.KeepColumns, "keep-column", nil, "copy this `COLUMN` into each line of JSON; can be repeated")
}

func (f *commonFlags) define(command *cobra.Command) {
	flags := command.Flags()
	flags.SortFlags = false
	var kinds []string
	for _, kind := range read.Kinds {
		kinds = append(kinds, string(kind))
	}
	f.input.define(flags, "input", "the format or layout", kinds...)
	flags.StringArrayVar(&f.rules, "rules", nil, "add these `RULES` to every board, with commas between them: "+strings.Join(rules.Simple, ", ")+", "+rules.Jigsaw)
	flags.StringVar(&f.box, "box", "", "the boxes' height and width as `HxW`, which fix the size too")
	flags.StringVar(&f.reading.Symbols, "symbols", "", "the `DIGITS` in order, such as 012345678")
	flags.StringVar(&f.reading.PuzzleColumn, "puzzle-column", "", "the `COLUMN` of the puzzles, by name, path or number from 1")
	flags.BoolVar(&f.reading.Extract, "extract", false, "take the answer out of each raw reply")
	flags.IntVarP(&f.jobs, "jobs", "j", 0, "work on `N` cores (default all)")
}

// settle checks the flags against each other, and fills in what follows from them.
func (f *commonFlags) settle() error {
	if f.jobs < 0 || f.jobs > pipeline.MostWorkers {
		return fmt.Errorf("--jobs must be from 1 to %d", pipeline.MostWorkers)
	} else if f.jobs == 0 {
		f.jobs = runtime.GOMAXPROCS(0)
	}
	if f.reading.KeepColumns != nil && !f.json() {
		return errors.New("--keep-column needs --format json")
	}
	f.reading.KeepColumns = distinct(f.reading.KeepColumns)
	f.reading.Kind, f.reading.Parsers = read.Kind(f.input.String()), parsers
	var err error
	if f.reading.Rules, err = rules.ParseNames(strings.Join(f.rules, ",")); err != nil {
		return fmt.Errorf("--rules: %w", err)
	}
	if f.box != "" {
		shape, err := grid.ParseShape(f.box)
		if err != nil {
			return fmt.Errorf("--box: %w", err)
		}
		f.reading.Shape = &shape
	}
	// Opening an input finds the options that contradict each other.
	if _, err := read.OpenText("", f.reading); err != nil {
		return fmt.Errorf("--symbols: %w", err)
	}
	return nil
}

// distinct drops repeated names, since JSON must not have a key twice.
func distinct(names []string) (kept []string) {
	for _, name := range names {
		if !slices.Contains(kept, name) {
			kept = append(kept, name)
		}
	}
	return kept
}

func (f *commonFlags) json() bool { return f.format.chosen > 0 && f.format.String() == "json" }

// judgeFlags are those of the subcommands that give verdicts.
type judgeFlags struct {
	commonFlags
	judge        judge.Options
	require      choice
	answers, key string
	groupBy      []string
}

// define defines the flags of a subcommand that judges answers too.
func (f *judgeFlags) define(command *cobra.Command) {
	flags := command.Flags()
	f.commonFlags.define(command)
	flags.StringVar(&f.reading.AnswerColumn, "answer-column", "", "the `COLUMN` of the answers, by name, path or number from 1")
	flags.StringVar(&f.answers, "answers", "", "a `FILE` of answers, paired with the puzzles by key or else in order")
	flags.StringVar(&f.key, "key", "", "the `COLUMN` that pairs --answers with the puzzles (default custom_id or id)")
	flags.BoolVar(&f.reading.NoAnswers, "no-answers", false, "ignore any answers beside the puzzles")
	f.defineSearch(command)
}

// defineSearch defines the flags of the subcommands that give verdicts.
func (f *judgeFlags) defineSearch(command *cobra.Command) {
	command.Flags().BoolVar(&f.reading.IgnoreUnread, "ignore-unread-rules", false, "judge a variant by the rules that were read, though it has others in prose or drawings")
	command.Flags().DurationVar(&f.judge.Timeout, "timeout", judge.DefaultTimeout, "the `TIME` to search one board; 0 for no limit")
}

func (f *judgeFlags) defineRequire(command *cobra.Command) {
	f.require.define(command.Flags(), "require", "what a board must be", judge.Requirements()...)
}

func (f *judgeFlags) defineExplain(command *cobra.Command) {
	command.Flags().BoolVar(&f.judge.Explain, "explain", false, "for every board, say why it has no solution and what would repair it, or which new clue would leave just one")
}

func (f *judgeFlags) settle(args []string) error {
	f.judge.SkipsCore = !f.json()
	switch {
	case f.judge.Timeout < 0:
		return errors.New("--timeout must not be negative")
	case f.reading.NoAnswers && (f.answers != "" || f.reading.AnswerColumn != ""):
		return errors.New("--no-answers cannot go with --answers or --answer-column")
	case slices.Contains(f.groupBy, ""):
		return errors.New("--group-by needs the name of a column")
	case f.key != "" && f.answers == "":
		return errors.New("--key needs --answers")
	case f.answers != "" && len(args) > 1:
		return errors.New("--answers goes with one file of puzzles")
	case f.answers == "-" && (len(args) == 0 || args[0] == "-"):
		return errors.New("the puzzles and the answers cannot both come from standard input")
	}
	f.groupBy = distinct(f.groupBy)
	f.judge.Require = judge.Status(f.require.chosen)
	err := f.commonFlags.settle()
	f.judge.Cores = solver.NewCores(f.jobs)
	return err
}

// againstFlag is the files of --against, and how many arguments came before the first.
type againstFlag struct {
	files      []string
	argsBefore int
	argsSoFar  func() int
}

func (f *againstFlag) String() string { return "" }
func (f *againstFlag) Type() string   { return "FILE" }

func (f *againstFlag) Set(file string) error {
	if f.files == nil {
		f.argsBefore = f.argsSoFar()
	}
	f.files = append(f.files, file)
	return nil
}

func (f *againstFlag) define(command *cobra.Command, usage string) {
	f.argsSoFar = command.Flags().NArg
	command.Flags().Var(f, "against", usage+"; can be repeated")
}

// settle refuses a file after the flag, since a shell's glob would put it on the wrong side.
func (f *againstFlag) settle(args []string) error {
	if f.files != nil && len(args) > f.argsBefore {
		return fmt.Errorf("%q comes after --against, which takes one file; put it first, or repeat --against for it", args[f.argsBefore])
	}
	return nil
}
