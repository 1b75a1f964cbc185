// Package maps holds what the kinds of map share: reading a file as text, and
// saying where it is at fault. Its folders hold the shipped boards, mazes and
// tracks, each with its parser.
package maps

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/runecade/runecade/games"
)

// MaxBytes is the size limit of a map file. The largest maze takes 40 KB.
const MaxBytes = 256 << 10

// Read returns a map file, named without its folder and extension.
func Read(name string) (games.File, error) {
	text, err := ReadText(name, MaxBytes)
	return games.File{Name: stem(filepath.Base(name)), Text: text}, err
}

// ReadText returns a file of at most limit bytes as UTF-8 with "\n" line ends,
// however an editor saved it. Its errors name the file.
func ReadText(name string, limit int64) (string, error) {
	f, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, limit+1))
	if err != nil {
		return "", err
	}
	if int64(len(data)) > limit {
		return "", fmt.Errorf("%s: larger than the limit of %d KiB", name, limit>>10)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)), nil
}

// Shipped returns the files at the top of an embedded folder, in order of name.
func Shipped(folder fs.FS) []games.File {
	names, _ := fs.Glob(folder, "*.*") // the pattern is valid
	files := make([]games.File, len(names))
	for i, name := range names {
		text, _ := fs.ReadFile(folder, name) // an embedded file always reads
		files[i] = games.File{Name: stem(name), Text: string(text)}
	}
	return files
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// Fault is a mistake in a file. Line and Column count from 1; 0 leaves them out.
type Fault struct {
	Line, Column int
	Cause        string
}

// Faultf returns a Fault with a formatted cause.
func Faultf(line, column int, format string, args ...any) error {
	return Fault{line, column, fmt.Sprintf(format, args...)}
}

func (f Fault) Error() string {
	switch {
	case f.Line == 0:
		return f.Cause
	case f.Column == 0:
		return fmt.Sprintf("line %d: %s", f.Line, f.Cause)
	}
	return fmt.Sprintf("line %d, column %d: %s", f.Line, f.Column, f.Cause)
}

// InFile puts a file's name before an error, or before each of several joined
// ones.
func InFile(name string, err error) error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var named []error
		for _, each := range joined.Unwrap() {
			named = append(named, InFile(name, each))
		}
		return errors.Join(named...)
	}
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", name, err)
}
