package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"syscall"

	"github.com/sudoku/sudoku/internal/container"
	"github.com/sudoku/sudoku/internal/layout"
	"github.com/sudoku/sudoku/internal/report"
)

// input is a text that is ready to be read, and where it is from.
type input struct {
	*layout.Input
	source *report.Source
}

// eachInput opens each argument in turn, or standard input if there are none.
// A bad one is reported and the next still read; only a failed write stops it.
func (a *app) eachInput(args []string, options layout.Options, use func(input) error) error {
	if len(args) == 0 {
		args = []string{"-"}
	}
	for i, arg := range args {
		name, err := a.withFile(arg, i+1, options, func(name string, file io.Reader) error {
			return a.eachPart(name, file, options, func(in input) error {
				a.summary.Read(in.Description, in.Notes)
				a.summary.Skipped += in.Skipped
				before, _ := a.summary.Totals()
				err := use(in)
				if after, _ := a.summary.Totals(); err == nil && after == before {
					return layout.ErrNoBoard
				}
				return err
			})
		})
		if errors.As(err, new(outputError)) {
			return err
		} else if err != nil {
			a.complain(report.Printable(name), err)
		}
	}
	return nil
}

// withFile opens what an argument stands for: standard input, a file, or else a board.
func (a *app) withFile(arg string, position int, options layout.Options, use func(name string, file io.Reader) error) (name string, _ error) {
	if arg == "-" {
		if a.typing = isTerminal(a.stdin); a.typing {
			a.say("Paste or type a board, then press " + endOfInput() + " on a line of its own. To check a file, give its name.")
		}
		return arg, use(arg, a.stdin)
	}
	file, err := os.Open(arg)
	if err != nil {
		// A board may have characters that no file name can, so any error but this one may mean a board.
		if records, _ := layout.ReadAll(strings.NewReader(arg), options, 1); len(records) > 0 && !errors.Is(err, fs.ErrPermission) && !isPath(arg) {
			name = fmt.Sprintf("arg:%d", position)
			return name, use(name, strings.NewReader(arg))
		}
		return arg, err
	}
	defer func() { _ = file.Close() }() // it was only read
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return arg, fmt.Errorf("%w; name the files in it", syscall.EISDIR)
	}
	return arg, use(arg, file)
}

// isPath reports whether text ends like a file's name, whatever numbers come before.
func isPath(text string) bool {
	extension := text[strings.LastIndexByte(text, '.')+1:]
	return len(extension) > 1 && len(extension) < min(len(text), 8) && strings.Trim(strings.ToLower(extension), "abcdefghijklmnopqrstuvwxyz") == "" &&
		!strings.ContainsAny(text, "\n") && len(text) < 100
}

// eachPart opens each text in a file. A sheet without a board is passed over if another has one.
func (a *app) eachPart(name string, file io.Reader, options layout.Options, use func(input) error) error {
	parts, err := container.Open(file)
	if err != nil {
		return err
	}
	var errs []error
	empty := 0
	for _, part := range parts {
		if part.Kind != "" {
			options.Kind = part.Kind
		}
		in, err := layout.Open(part.Text, options)
		if err == nil {
			if part.Kind != "" {
				in.Description = in.Shape().Dimensions() + " " + part.Format // its text is not the user's
			} else if part.Format != "" {
				in.Description += " in " + part.Format
			}
			err = use(input{in, &report.Source{File: name, Sheet: part.Sheet, Locate: part.Locate}})
		}
		switch {
		case err == nil:
		case len(parts) == 1 || errors.As(err, new(outputError)):
			return err
		case errors.Is(err, layout.ErrNoBoard):
			empty++
		default:
			errs = append(errs, fmt.Errorf("sheet %q: %w", part.Sheet, err))
		}
	}
	if empty == len(parts) {
		return layout.ErrNoBoard
	} else if empty > 0 {
		a.summary.Note("sheets without a board skipped")
	}
	return errors.Join(errs...)
}
