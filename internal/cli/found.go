package cli

import (
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/sudoku/sudoku/internal/read"
	"github.com/sudoku/sudoku/internal/record"
)

// A file is found if it comes from a folder or an archive, or under --allow-no-board. It may then be anything.

// isOurs reports whether a file's ending, under any compression, is that of a format that is read.
// A hidden one, such as the ._easy.txt that macOS puts in archives, only borrows its ending.
func isOurs(name string) bool {
	return read.HasEnding(name, ourEndings) && !strings.HasPrefix(filepath.Base(name), ".")
}

const ourEndings = ".txt .sdk .sdm .ss .sudoku .iss .csv .tsv .json .jsonl .ndjson .ipynb .yaml .yml .toml .xml .zip .npz .npy .parquet .xlsx .xlsm"

// treatAsFound applies errorOfFound to the error of opening an input, and to any that reading meets before a record.
// An error of the command's own, such as filter's refusal of code, is never passed over.
func (in input) treatAsFound(openErr error) error {
	if openErr != nil {
		return errorOfFound(in.source.File, openErr)
	}
	hasRecord := false
	in.InTurn = func(batch *record.Batch, err error) error {
		hasRecord = hasRecord || batch.Readings != nil
		if hasRecord || err == nil || err == io.EOF {
			return err
		}
		return errorOfFound(in.source.File, err)
	}
	return nil
}

// errorOfFound returns what comes of an error in a found file that gave no record.
// If it is binary or cannot be read, that is an error only if the file is ours.
func errorOfFound(name string, err error) error {
	switch _, isInText := errors.AsType[*record.Problem](err); {
	case isInText || lacksColumn(err):
	case !isOurs(name):
		return record.ErrNoBoard
	case errors.Is(err, read.ErrBinary):
		return errors.New("the file is binary, though its name is that of a format that holds boards")
	}
	return err
}

// isAnothersFile reports whether a file could not be opened, and is not ours.
func isAnothersFile(name string, err error) bool {
	return errors.Is(err, fs.ErrPermission) && !isOurs(name)
}
