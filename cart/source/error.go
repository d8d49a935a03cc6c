package source

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// Error is a mistake in the cart or in another file that the user wrote.
type Error struct {
	Pos     Pos
	Message string
	// Source is the line at Pos. Without it, and without Calls, the report is one line.
	Source string
	// Calls are the functions that were running, innermost first.
	Calls []Call
	// Warning marks a remark that does not stop the cart.
	Warning bool
}

// Call is one entry of a traceback: a function, and the place it had reached.
type Call struct {
	Name string
	Pos  Pos
}

// Errorf makes a one-line error.
func Errorf(pos Pos, format string, args ...any) *Error {
	return &Error{Pos: pos, Message: fmt.Sprintf(format, args...)}
}

// Error gives the first line of the report: file:line:column: text.
func (e *Error) Error() string {
	text := e.Message
	if e.Warning {
		text = "warning: " + text
	}
	if place := e.Pos.String(); place != "" {
		text = place + ": " + text
	}
	return text
}

// Errors is several errors, found in one pass.
type Errors []*Error

// Error gives a line for each error.
func (list Errors) Error() string {
	lines := make([]string, len(list))
	for i, e := range list {
		lines[i] = e.Error()
	}
	return strings.Join(lines, "\n")
}

// Err is the list as an error, or nil if it holds nothing but warnings.
func (list Errors) Err() error {
	for _, e := range list {
		if !e.Warning {
			return list
		}
	}
	return nil
}

// List gives the errors that err holds. Any other error becomes one without a place.
func List(err error) Errors {
	if err == nil {
		return nil
	}
	if list, ok := errors.AsType[Errors](err); ok {
		return list
	}
	if one, ok := errors.AsType[*Error](err); ok {
		return Errors{one}
	}
	return Errors{{Message: err.Error()}}
}

// FileError describes a failure to read the named file.
func FileError(name string, err error) *Error {
	if errors.Is(err, fs.ErrNotExist) {
		return Errorf(Pos{File: name}, "no such file")
	}
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err
	}
	return Errorf(Pos{File: name}, "cannot be read: %v", err)
}
