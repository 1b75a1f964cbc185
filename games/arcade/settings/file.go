package settings

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/core"
)

// File is the path of a settings file, which need not exist.
type File string

const heading = "# runecade settings. You may edit this file; \"runecade doctor\" checks it.\n"

// Load reads the file into s. Its errors name the file.
func (f File) Load(s *Settings) error {
	text, err := f.text()
	if err != nil {
		return err
	}
	return core.InFile(string(f), s.Read(text))
}

// Save sets one value in the file as it stands now, so that neither an editor
// nor a second copy of the game loses anything. A file that cannot be read is
// left alone.
func (f File) Save(path string, value any) error {
	name := string(f)
	if err := files.MakeFolderFor(name); err != nil {
		return err
	}
	defer files.Lock(name)()
	text, err := f.text()
	if err != nil {
		return err
	}
	if text, err = Edit(text, path, value); err != nil {
		return core.InFile(name, err)
	}
	if raw, _ := os.ReadFile(name); bytes.Contains(raw, []byte("\r\n")) { // a new file has none
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if len(text) > MaxBytes {
		return core.Errorf("%s: it would grow past the limit of %d KiB", name, MaxBytes>>10)
	}
	return files.Replace(name, []byte(text))
}

func (f File) text() (string, error) {
	text, err := files.ReadText(string(f), MaxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return heading, nil
	}
	// Saving would replace what could not be decoded.
	if i := strings.IndexRune(text, utf8.RuneError); i >= 0 {
		return "", core.Errorf("%s: line %d: not UTF-8 text", f, 1+strings.Count(text[:i], "\n"))
	}
	return text, err
}
