package record

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"github.com/runecade/runecade/games/core"
)

// clip keeps a name that an error may quote short.
func clip(s string) string { return s[:min(len(s), maxNameBytes)] }

// cutWord splits off the first word, in lower case.
func cutWord(s string) (word, rest string) {
	if i := strings.IndexFunc(s, unicode.IsSpace); i >= 0 {
		return strings.ToLower(s[:i]), strings.TrimSpace(s[i:])
	}
	return strings.ToLower(s), ""
}

func number(what, word string, least, most int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < least || n > most {
		return 0, core.Errorf("%s %.40q is not a number from %d to %d", what, word, least, most)
	}
	return n, nil
}

func quotedFile(s string) (core.File, error) {
	quotedName, _ := strconv.QuotedPrefix(s) // empty on failure, which Unquote refuses
	name, nameErr := strconv.Unquote(quotedName)
	text, textErr := strconv.Unquote(strings.TrimSpace(s[len(quotedName):]))
	if nameErr != nil || textErr != nil {
		return core.File{}, errors.New("expected a quoted name and a quoted text")
	}
	if len(name) > maxNameBytes || len(text) > maxFileBytes {
		return core.File{}, errors.New("an embedded file is past the size limit")
	}
	return core.File{Name: name, Text: text}, nil
}
