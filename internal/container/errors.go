package container

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/sudoku/sudoku/internal/read/value"
	"github.com/sudoku/sudoku/internal/record"
)

// worded is an error that is ready for the user, so an enclosing format leaves it as it is.
type worded struct{ error }

// unsupported is the error for a valid file that uses something we do not read.
func unsupported(what, hint string) error {
	return worded{fmt.Errorf("%s is not supported; %s", what, hint)}
}

// damage words an error from reading a format. It leaves nil, io.EOF and the system's own errors as they are.
func damage(format string, err error) error {
	if err == nil || err == io.EOF {
		return err
	}
	switch {
	case errors.As(err, new(worded)) || errors.As(err, new(*fs.PathError)):
		return err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return worded{fmt.Errorf("the %s data is cut off, so the rest could not be checked", format)}
	}
	return worded{fmt.Errorf("the %s data is damaged: %v", format, err)}
}

// cutOff is damage for a place where the data must not end.
func cutOff(format string, err error) error {
	if err == io.EOF {
		err = io.ErrUnexpectedEOF
	}
	return damage(format, err)
}

// guard turns a library's panic on a damaged file into an error.
func guard(format string, err *error) {
	if cause := recover(); cause != nil {
		*err = damage(format, fmt.Errorf("%v", cause))
	}
}

// tooLong is the text of the Unreadable value that stands for one past record.Limit.
const tooLong = "the value is longer than 1 MiB, which is the limit"

// setString makes v a String, or Unreadable if the text is too long.
func setString(v *value.Value, text string) {
	if len(text) > record.Limit {
		v.Kind, v.Text = value.Unreadable, tooLong
		return
	}
	v.Kind, v.Text = value.String, text
}
