package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sudoku/sudoku/internal/filter"
)

type filterFlags struct {
	judgeFlags
	filter  filter.Filter
	against againstFlag
	print   choice
	output  string

	toFolder bool
	inputs   map[string]os.FileInfo // by name
}

func (a *app) filterCommand() *cobra.Command {
	var f filterFlags
	command := &cobra.Command{
		Use:   "filter [FILE]... [--against FILE]... [-o PATH]",
		Short: "Write the records that pass",
		Long: `Write the records that "check" would pass, in order. The summary says how many
were dropped, and why. With no FILE, or "-", standard input is read.

--print says what is written:

  record      the input, less the records that were dropped. For lines, CSV,
              JSON Lines, JSON lists and grids, and for Parquet, which needs -o.
              Several files, or a folder, need -o FOLDER.
  board       each board on one line
  canonical   the form that a board shares with all its disguised copies

The exit status is 0 if the job was done, whatever was dropped, and 2 if it was
not, a board was undecided, or lines with many cells were not read.`,
		Example: `  sudoku filter scraped.csv --require unique --dedupe --against test.csv -o train.csv.gz
  sudoku filter scraped.csv --invert
  sudoku filter shards --dedupe -o clean
  sudoku filter puzzles.xlsx --print board`,
		RunE: func(_ *cobra.Command, args []string) error {
			if err := f.settle(args); err != nil {
				return err
			}
			f.findInputs(args, a.stdin)
			if err := f.refuseOutput(f.output, a.terminal.stdout); err != nil {
				return err
			}
			return a.filterInputs(args, &f)
		},
	}
	flags := command.Flags()
	f.defineRequire(command)
	flags.BoolVar(&f.filter.Dedupe, "dedupe", false, "keep only the first of each group of copies, disguised or not")
	f.against.define(command, "drop boards that are anywhere in this file")
	flags.BoolVar(&f.filter.Invert, "invert", false, "write the records that would have been dropped")
	f.print.define(flags, "print", "what to write", string(filter.Record), string(filter.Board), string(filter.Canonical))
	flags.StringVarP(&f.output, "output", "o", "", "write to this file or folder `PATH`, whole or not at all; .gz and .zst compress it")
	f.define(command)
	return command
}

func (f *filterFlags) settle(args []string) error {
	if err := f.against.settle(args); err != nil {
		return err
	}
	isStdin := len(args) == 0 || slices.Contains(args, "-")
	isSeveral := len(args) > 1 || slices.ContainsFunc(args, isFolder)
	if f.output == "-" {
		f.output = ""
	}
	f.filter.Print = filter.Print(f.print.String())
	f.toFolder = f.filter.Print == filter.Record && (isSeveral || isFolder(f.output) || f.output != "" && os.IsPathSeparator(f.output[len(f.output)-1]))
	switch {
	case f.toFolder && (f.output == "" || stat(f.output, nil) != nil && !isFolder(f.output)):
		return errors.New("several files, or a folder, need -o FOLDER or --print board")
	case f.toFolder && isStdin:
		return errors.New("standard input has no name to keep in a folder; use -o FILE or --print board")
	case (isStdin || f.answers == "-") && slices.Contains(f.against.files, "-"):
		return errors.New("only one input can come from standard input")
	}
	return f.judgeFlags.settle(args)
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// stat describes a file, or the stream that its name stands for. It returns nil for a file that is not there.
func stat(name string, stream any) os.FileInfo {
	info, _ := os.Stat(name)
	if file, ok := stream.(*os.File); ok && (name == "" || name == "-") {
		info, _ = file.Stat()
	}
	return info
}

func (f *filterFlags) findInputs(args []string, stdin any) {
	if len(args) == 0 {
		args = []string{"-"}
	}
	f.inputs = map[string]os.FileInfo{}
	for _, name := range slices.Concat(args, f.against.files, []string{f.answers}) {
		if info := stat(name, stdin); name != "" && info != nil {
			f.inputs[name] = info
		}
	}
}

// refuseOutput reports an output file that is one of the inputs, or lies in a folder that is.
func (f *filterFlags) refuseOutput(path string, stdout any) error {
	output := stat(path, stdout)
	if output == nil || !output.Mode().IsRegular() {
		return nil
	}
	for name, input := range f.inputs {
		if os.SameFile(input, output) || input.IsDir() && isInside(path, name) {
			return fmt.Errorf("the output is also an input (%q), and inputs are never changed; write to another file", name)
		}
	}
	return nil
}

func isInside(path, folder string) bool {
	absolute := func(path string) string {
		path, _ = filepath.Abs(path) // without a working directory, neither could be opened
		path, _ = filepath.EvalSymlinks(path)
		return path
	}
	return path != "" && strings.HasPrefix(absolute(path), absolute(folder)+string(filepath.Separator))
}

// refuseName reports an output whose name says that it is what it will not be.
func refuseName(output string, isParquet bool) error {
	name := strings.ToLower(output)
	for _, compressed := range []string{".gz", ".zst", ".zstd"} {
		name = strings.TrimSuffix(name, compressed)
	}
	ending := filepath.Ext(name)
	switch {
	case isParquet && output == "":
		return errors.New("the output would be Parquet, which needs a file; use -o, or --print board")
	case isParquet && slices.Contains([]string{".txt", ".csv", ".tsv", ".json", ".jsonl"}, ending):
		return fmt.Errorf("the output would be Parquet, not %s; name it .parquet, or use --print board", ending)
	case !isParquet && slices.Contains([]string{".parquet", ".xlsx", ".npy", ".npz", ".zip", ".bz2", ".xz"}, ending):
		return fmt.Errorf("the output would be text, not %s; only .gz and .zst change how it is written", ending)
	}
	return nil
}
