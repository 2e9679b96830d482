// Package decode has what the readers of binary formats share: the wording of their errors, and their limits on memory.
package decode

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
)

// worded is an error that is ready for the user, so an enclosing format leaves it as it is.
type worded struct{ error }

// Errorf returns an error that Damage leaves as it is.
func Errorf(format string, args ...any) error { return worded{fmt.Errorf(format, args...)} }

// Unsupported is the error for a valid file that uses something we do not read.
func Unsupported(what, hint string) error {
	return Errorf("%s is not supported; %s", what, hint)
}

// Damage words an error from reading a format. It leaves nil, io.EOF and the system's own errors as they are.
func Damage(format string, err error) error {
	if err == nil || err == io.EOF {
		return err
	}
	switch {
	case errors.As(err, new(worded)) || errors.As(err, new(*fs.PathError)):
		return err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return Errorf("the %s data is cut off, so the rest could not be checked", format)
	}
	return Errorf("the %s data is damaged: %v", format, err)
}

// CutOff is Damage for a place where the data must not end.
func CutOff(format string, err error) error {
	if err == io.EOF {
		err = io.ErrUnexpectedEOF
	}
	return Damage(format, err)
}

// Guard, when deferred, turns a panic on a damaged file into an error.
func Guard(format string, err *error) {
	switch cause := recover().(type) {
	case nil:
	case error:
		*err = CutOff(format, cause)
	default:
		*err = Damage(format, fmt.Errorf("%v", cause))
	}
}
