// Package cli is the sudoku command: its subcommands, flags and exit statuses.
package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/kernel"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/report"
	"github.com/sudoku/sudoku/internal/report/ci"
	"github.com/sudoku/sudoku/internal/solver"
)

// The exit statuses. A higher one wins.
const (
	exitPassed = iota
	exitFailed
	exitUnfinished
)

// version is set by the release build.
var version string

// app is one run of the command.
type app struct {
	stdin    io.Reader
	out      *bufio.Writer
	terminal *terminal
	summary  report.Summary
	status   int
	typing   bool // the input is being typed on a terminal

	allowNoBoard bool // an input without a board is passed over
	excludes     []string
	colour       choice
	filesAtOnce  int // of a folder, if the command can read them side by side
}

// Main runs the command and returns its exit status.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{stdin: stdin, terminal: newTerminal(stdout, stderr)}
	a.out = bufio.NewWriterSize(a.terminal.out(), 64<<10)
	root := a.command()
	root.SetArgs(append([]string{}, args...))
	root.SetOut(a.out)
	root.SetErr(a.terminal.err())
	command, err := root.ExecuteC()
	if flushErr := a.out.Flush(); flushErr != nil {
		err = outputError{flushErr}
	}
	var unwritten outputError
	switch {
	case isClosedPipe(err):
		return exitUnfinished
	case errors.As(err, &unwritten):
		a.complain("cannot write the output", unwritten.error)
	case err != nil:
		a.status = exitUnfinished
		a.say("sudoku: " + strings.TrimSpace(printableLines(err.Error())))
		a.say("Run '" + command.CommandPath() + " --help' for usage.")
	}
	return a.status
}

// Command returns the command's definition, from which its manual and completions are made.
func Command() *cobra.Command { return new(app).command() }

func (a *app) command() *cobra.Command {
	root := &cobra.Command{
		Use:   "sudoku",
		Short: "Check Sudoku boards, and say what is wrong and where",
		Long: `sudoku checks Sudoku boards, and says what is wrong and where.

It reads boards from 4x4 to 25x25 as they are usually saved: lines, grids, pasted
code, CSV, JSON, YAML, TOML, XML, gzip, zstd, zip, Parquet, xlsx and npy. It checks
killers, jigsaws and variant editors' links under their own rules.

The exit status is 0 if every board passed, 1 if some did not, and 2 if the
check could not be done in full.`,
		Example: `  sudoku check board.txt
  sudoku check --require unique puzzles.csv
  sudoku solve puzzle.txt
  sudoku dupes test.txt --against train.txt
  sudoku filter scraped.csv --require unique --dedupe -o clean.csv`,
		Version:       fmt.Sprintf("%s (validity: %s, search: %s)", buildVersion(), kernel.Name(), solver.Name()),
		SilenceErrors: true,
		SilenceUsage:  true,
		Args:          cobra.ArbitraryArgs,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				a.status = exitUnfinished
				a.say(strings.TrimSpace(command.Long + "\n\n" + command.UsageString()))
				return nil
			}
			meant := append(command.SuggestionsFor(args[0]), "check "+args[0])[0]
			return fmt.Errorf("%.90q is not a command; did you mean 'sudoku %.100s'?", args[0], meant)
		},
		SuggestionsMinimumDistance: 2,
	}
	root.Flags().Bool("version", false, "print the version, and the vector code in use")
	root.PersistentFlags().StringArrayVar(&a.excludes, "exclude", nil, "in a folder, leave out what matches this `PATTERN`, as a line of .sudokuignore does; can be repeated")
	a.colour.define(root.PersistentFlags(), "color", "when to colour drawings", "auto", "always", "never")
	root.PersistentPreRun = func(command *cobra.Command, _ []string) {
		a.terminal.chooseColour(a.colour.String())
		if command.Name() == cobra.ShellCompRequestCmd {
			completeChoices(root)
		}
	}
	root.AddCommand(a.checkCommand(), a.solveCommand(), a.countCommand(), a.dupesCommand(), a.filterCommand(), a.callsCommand())
	return root
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok {
		return strings.TrimPrefix(info.Main.Version, "v")
	}
	return version
}

// outputError is a failed write, which ends the whole run.
type outputError struct{ error }

func (e outputError) Unwrap() error { return e.error }

func (a *app) flush() error {
	if err := a.out.Flush(); err != nil {
		return outputError{err}
	}
	return nil
}

// say writes a line to standard error, after any findings that are waiting.
func (a *app) say(line string) {
	_ = a.out.Flush() // the writer keeps its error for Main
	if _, isInWorkflow := a.summary.Annotator.(ci.GitHub); isInWorkflow {
		line = ci.WithoutCommands(line)
	}
	if _, err := fmt.Fprintln(a.terminal.err(), line); err != nil {
		a.status = exitUnfinished
	}
}

// complain reports something that kept the check from being done in full.
func (a *app) complain(subject string, err error) {
	a.status, a.summary.Unfinished = exitUnfinished, true
	a.say("sudoku: " + subject + ": " + report.Printable(strings.ReplaceAll(explain(err), "\n", "; ")))
}

// complainOf is complain for a file, which also gets an annotation.
func (a *app) complainOf(file string, err error) {
	if a.summary.Annotator != nil {
		note := report.Annotation{File: file, Rule: report.Unreadable, Message: report.Printable(explain(err))}
		if problem, ok := errors.AsType[*record.Problem](err); ok {
			note.Place, note.Message = problem.Place, report.Printable(report.Advice(problem))
		}
		a.summary.Annotator.Annotate(note)
	}
	a.complain(report.Printable(file), err)
}

// explain words an error for a message that gives the file's name already.
func explain(err error) string {
	if problem, ok := errors.AsType[*record.Problem](err); ok {
		return problem.Where() + report.Advice(problem)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err.Error()
	}
	return err.Error()
}

// finish writes the summary, unless the run has failed, nothing was read or the findings could not be written.
func (a *app) finish(runErr error, summary func() string) error {
	if runErr != nil {
		return runErr
	}
	if err := a.flush(); err != nil {
		return err
	}
	if boards, _ := a.summary.Totals(); boards > 0 || a.allowNoBoard {
		a.say(summary())
	}
	return nil
}

func printableLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = report.Printable(line)
	}
	return strings.Join(lines, "\n")
}
