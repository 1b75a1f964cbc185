package core

import (
	"errors"
	"fmt"
	"slices"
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

// MapErrors returns an error with each of its parts, outermost first, replaced by what change
// makes of it. It does not look inside a replacement.
func MapErrors(err error, change func(error) error) error {
	if changed := change(err); changed.Error() != err.Error() {
		return changed
	}
	switch err := err.(type) { //nolint:errorlint // each link of the chain is visited in its turn
	case *Error:
		args := slices.Clone(err.Args)
		for i, arg := range args {
			if inner, ok := arg.(error); ok {
				args[i] = MapErrors(inner, change)
			}
		}
		return Errorf(err.Format, args...)
	case interface{ Unwrap() []error }:
		var parts []error
		for _, part := range err.Unwrap() {
			parts = append(parts, MapErrors(part, change))
		}
		return errors.Join(parts...)
	}
	if inner := errors.Unwrap(err); inner != nil && inner.Error() == err.Error() {
		return MapErrors(inner, change)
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
