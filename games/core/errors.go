package core

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Error is an error that a player may read. It keeps its format and arguments
// apart, so that the host can put it into the player's language.
type Error struct {
	Format  string
	Args    []any
	english error
}

// Errorf is [fmt.Errorf] for an error that a player may read. The format is also its
// key in the catalogues of translations. An argument that is an error is translated
// in its turn.
func Errorf(format string, args ...any) error {
	return &Error{format, args, fmt.Errorf(format, args...)}
}

func (e *Error) Error() string { return e.english.Error() }
func (e *Error) Unwrap() error { return e.english }

// Mistake is an error at a place in a file. Line and Column count from 1, and 0 leaves
// them out.
type Mistake struct {
	Line, Column int
	Cause        error
}

// ErrorAt returns a Mistake whose cause is made by [Errorf].
func ErrorAt(line, column int, format string, args ...any) error {
	return Mistake{line, column, Errorf(format, args...)}
}

func (m Mistake) Error() string { return m.Unwrap().Error() }

// Unwrap returns the cause, with its place before it.
func (m Mistake) Unwrap() error {
	switch {
	case m.Line == 0:
		return m.Cause
	case m.Column == 0:
		return Errorf("line %d: %w", m.Line, m.Cause)
	}
	return Errorf("line %d, column %d: %w", m.Line, m.Column, m.Cause)
}

// FileError is an error in a file.
type FileError struct {
	Name  string
	Cause error
}

func (e FileError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the cause, with the file's name before it.
func (e FileError) Unwrap() error { return Errorf("%s: %w", e.Name, e.Cause) }

// Split takes an error apart into a format and its arguments, among which are the errors
// that it wraps. Giving them to [Errorf] makes the same text again.
func Split(err error) (format string, args []any) {
	var parts []error
	switch err := err.(type) { //nolint:errorlint // only the outermost error is taken apart
	case *Error:
		return err.Format, slices.Clone(err.Args)
	case interface{ Unwrap() []error }:
		parts = err.Unwrap()
	case interface{ Unwrap() error }:
		parts = []error{err.Unwrap()}
	}
	rest := err.Error()
	for _, part := range parts {
		if part == nil {
			continue
		}
		if before, after, found := strings.Cut(rest, part.Error()); found {
			format += strings.ReplaceAll(before, "%", "%%") + "%w"
			args = append(args, part)
			rest = after
		}
	}
	return format + strings.ReplaceAll(rest, "%", "%%"), args
}

// MapErrors returns an error with each of its parts, outermost first, replaced by what change
// makes of it. It does not look inside a replacement.
func MapErrors(err error, change func(error) error) error {
	if changed := change(err); changed.Error() != err.Error() {
		return changed
	}
	format, args := Split(err)
	for i, arg := range args {
		if inner, ok := arg.(error); ok {
			args[i] = MapErrors(inner, change)
		}
	}
	if mapped := Errorf(format, args...); mapped.Error() != err.Error() {
		return mapped
	}
	return err
}

// InFile puts a file's name before an error, or before each of several that
// [errors.Join] has joined.
func InFile(name string, err error) error {
	if err == nil {
		return nil
	}
	joined, ok := err.(interface{ Unwrap() []error })
	if !ok {
		return FileError{name, err}
	}
	var named []error
	for _, each := range joined.Unwrap() {
		named = append(named, InFile(name, each))
	}
	return errors.Join(named...)
}
