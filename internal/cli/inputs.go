package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/sudoku/sudoku/internal/container"
	"github.com/sudoku/sudoku/internal/document"
	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/read/table"
	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
	"github.com/sudoku/sudoku/internal/report"
	"github.com/sudoku/sudoku/internal/variant"
)

// input is a text, a table or a sheet that is ready to be read, and where it is from.
type input struct {
	*read.Input
	source *report.Source
	part   *container.Part
	turn   turn

	fileName string   // of the file that the part is in
	file     rereader // set only with --answers
}

// eachInput opens each argument in turn, or standard input if there are none.
// A bad one is reported and the next still read; only a failed write stops it.
func (a *app) eachInput(args []string, options read.Options, use func(input) error) error {
	if len(args) == 0 {
		args = []string{"-"}
	}
	options.IsFound = a.allowNoBoard
	for i, arg := range args {
		var err error
		if isFolder(arg) {
			err = a.eachInFolder(arg, options, use)
		} else {
			arg, err = a.withArgument(arg, i+1, options, func(name string, file io.Reader) error { return a.eachPart(name, file, options, nil, use) })
		}
		if a.allowNoBoard && errors.Is(err, record.ErrNoBoard) {
			a.summary.PassedOver = append(a.summary.PassedOver, arg)
			continue
		}
		if err = a.report(arg, err); err != nil {
			return err
		}
	}
	return nil
}

// report complains of an input's error, and returns only one that ends the whole run.
func (a *app) report(name string, err error) error {
	if err == nil || errors.As(err, new(outputError)) {
		return err
	}
	a.complainOf(name, err)
	return nil
}

func withFile(path string, use func(io.Reader) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	return use(file)
}

// withArgument opens what an argument stands for: standard input, a file, or else a board.
func (a *app) withArgument(arg string, position int, options read.Options, use func(name string, file io.Reader) error) (name string, err error) {
	if arg == "-" {
		a.typing = isTerminal(a.stdin)
		if a.typing {
			a.say("Paste or type a board, then press " + endOfInput() + " on a line of its own. To check a file, give its name.")
		}
		return arg, use(arg, a.stdin)
	}
	// A board may have characters that no file name can, so any error but this one may mean a board.
	if _, err := os.Stat(arg); err != nil && !errors.Is(err, fs.ErrPermission) && (!isPath(arg) || variant.IsString(arg)) {
		if isText(arg, options) {
			name = "arg:" + strconv.Itoa(position)
			return name, use(name, strings.NewReader(arg))
		}
	}
	return arg, withFile(arg, func(file io.Reader) error { return use(arg, file) })
}

// isText reports whether the reader finds a board in an argument, or can say what it is instead, such as a short link.
func isText(arg string, options read.Options) bool {
	_, err := read.First(arg, read.Options{Shape: options.Shape, Symbols: options.Symbols, Rules: options.Rules}, 1)
	return err != record.ErrNoBoard // an error that wraps it has more to say
}

// isPath reports whether text ends like a file's name, whatever numbers come before.
func isPath(text string) bool {
	extension := text[strings.LastIndexByte(text, '.')+1:]
	return len(extension) > 1 && len(extension) < min(len(text), 8) && strings.Trim(strings.ToLower(extension), "abcdefghijklmnopqrstuvwxyz") == "" &&
		!strings.ContainsAny(text, "\n") && len(text) < 100
}

// largestReadAhead bounds the memory of the files that are read before their turn, since a document is read whole.
const largestReadAhead = 1 << 20

// eachPart reads each part of a file. A sheet or a member without a board, or without the named columns, is named as not checked if another has them.
func (a *app) eachPart(name string, file io.Reader, options read.Options, mine turn, use func(input) error) error {
	var without []string
	var noBoard, noColumn error
	var again rereader
	if options.AnswersApart {
		file, again = rereadable(file)
	}
	format, size := container.Probe(file)
	if options.IsFound && format == "zip" && !isOurs(name) {
		return record.ErrNoBoard // such as a .docx or a .jar
	}
	if format != "" || size > largestReadAhead {
		mine.wait()
	}
	found := false
	for part := range container.Parts(file, neededBy(options)) {
		in, err := openPart(name, &part, options)
		if options.IsFound || part.Member != "" {
			err = in.treatAsFound(err)
		}
		if err == nil {
			in.file, in.turn = again, mine
			err = use(in)
		}
		mine.wait()
		boards, _ := in.source.Counts.Totals()
		if in.Input != nil && (boards > 0 || !lacksColumn(err)) {
			a.summary.Close(in.source)
		}
		switch {
		case part.Member == "" && part.Sheet == "":
			return err
		case errors.Is(err, record.ErrNoBoard):
			without, noBoard = append(without, in.source.PartName()), err
			continue
		case lacksColumn(err):
			without, noColumn = append(without, in.source.PartName()), fmt.Errorf("%s: %w", in.source.PartName(), err)
			continue
		}
		found = true
		if err = a.report(in.source.Name(), err); err != nil {
			return err
		}
	}
	if !found {
		return cmp.Or(noColumn, noBoard)
	}
	for _, name := range without {
		a.summary.Leave(name)
	}
	return nil
}

var parsers = map[read.Kind]func(string) ([]value.Value, error){read.YAML: document.YAML, read.TOML: document.TOML, read.XML: document.XML}

func openPart(name string, part *container.Part, options read.Options) (in input, err error) {
	in = input{source: &report.Source{File: name, Sheet: part.Sheet, Format: part.Format}, part: part, fileName: name}
	in.source.BoxGiven = options.Shape != nil
	if part.Member != "" {
		in.source.File += "/" + part.Member
		options.IsFound = options.IsFound || part.Text != nil
	}
	options.Name = in.source.File
	switch {
	case part.Err != nil:
		err = part.Err
	case part.Rows != nil:
		in.source.Format = ""
		in.Input, err = read.OpenRows(part.Rows, part.Format, options)
	case part.Cells != nil:
		in.Input, err = read.OpenSheet(part.Cells, options)
	default:
		in.Input, err = read.Open(part.Text, options)
	}
	return in, err
}

// neededBy returns a test for the Parquet columns whose names, or the user's, make them worth decoding.
func neededBy(o read.Options) func(name string, index int) bool {
	return func(name string, index int) bool {
		if slices.Contains(o.OptionalColumns, strings.ToLower(name)) || variant.FieldNamed(name) != variant.NoRule {
			return true
		}
		return table.NamesPuzzles(name) || table.NamesAnswers(name) || slices.ContainsFunc(append([]string{o.PuzzleColumn, o.AnswerColumn}, o.KeepColumns...), func(wanted string) bool {
			// A bare name may be that of a nested key, in any column.
			path := table.ParsePath(wanted)
			return len(path) == 1 || len(path) > 1 && path[0].Key == name
		})
	}
}
