package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/sudoku/sudoku/internal/layout"
	"github.com/sudoku/sudoku/internal/report"
)

// withAnswers opens the file that holds the answers to the given puzzles.
func (a *app) withAnswers(f *judgeFlags, puzzles input, use func(answers input) error) error {
	options := layout.Options{AnswersFile: true, AllPlaces: true, Shape: new(puzzles.Shape()), Symbols: puzzles.Symbols(), AnswerColumn: f.layout.AnswerColumn}
	options.TitleLines = a.titleLines(f, puzzles.source.File, options)
	var result error
	opened := false
	_, err := a.withFile(f.answers, 0, options, func(name string, file io.Reader) error {
		return a.eachPart(name, file, options, func(answers input) error {
			if opened {
				return errors.New("the answers must all be on one sheet")
			}
			opened, result = true, use(answers)
			return nil
		})
	})
	if err != nil {
		return fmt.Errorf("answers in %s: %v", report.Printable(f.answers), withoutPath(err))
	}
	return result
}

// titleLines tells a title above the first answer from answers that are garbage,
// by counting both files. If they cannot be read twice, it takes them for answers.
func (a *app) titleLines(f *judgeFlags, puzzleFile string, options layout.Options) int {
	scratch := &app{}
	// count returns a file's records, short of any empty lines at its end.
	count := func(name string, options layout.Options, onlyWithPreamble bool) (records, preamble int) {
		if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
			return 0, 0
		}
		// Any error shows again when the file is read in earnest.
		_, _ = scratch.withFile(name, 0, options, func(name string, file io.Reader) error {
			return scratch.eachPart(name, file, options, func(in input) (err error) {
				var batch layout.Batch
				for preamble = in.Preamble; err == nil && (preamble > 0 || !onlyWithPreamble); {
					err = in.Next(&batch, 64<<10)
					in.Cursor.Advance(&batch)
					for _, record := range batch.Records {
						if !record.Puzzle.IsEmptyLine() {
							records = record.Number
						}
					}
				}
				return nil
			})
		})
		return records, preamble
	}
	answers, preamble := count(f.answers, options, true)
	if preamble == 0 {
		return 0
	}
	puzzles, _ := count(puzzleFile, f.puzzleOptions(), false)
	if extra := answers - puzzles; puzzles > 0 && extra <= preamble {
		return max(extra, 0)
	}
	return 0
}

// puzzleOptions returns how to read the puzzles. With --answers, the answer column is that file's.
func (f *judgeFlags) puzzleOptions() layout.Options {
	options := f.layout
	if f.answers != "" {
		options.AnswerColumn, options.NoAnswers = "", true
	}
	return options
}
