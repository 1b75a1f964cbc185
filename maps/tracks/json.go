package tracks

import (
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/runecade/runecade/games/core"
)

// node is a JSON value that knows where it stands in its file, so that a mistake can say.
type node struct {
	token  json.Token // the value, or the bracket that opens it
	items  []node     // of a list or an object
	key    string     // in an object
	offset int        // of its key, or else of itself
}

func (n node) isList() bool   { return n.token == json.Delim('[') }
func (n node) isObject() bool { return n.token == json.Delim('{') }
func (n node) isPair() bool   { return n.isList() && len(n.items) == 2 }

func readJSON(text string) (node, error) {
	// A decoder alone would not mind text after the value, nor any depth of brackets.
	var syntax *json.SyntaxError
	if err := json.Unmarshal([]byte(text+"\n"), new(json.RawMessage)); errors.As(err, &syntax) {
		return node{}, syntaxMistake(text, int(syntax.Offset)-1)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	return readNode(decoder, text, false), nil
}

// readNode reads the next value of a text that is known to be valid.
func readNode(decoder *json.Decoder, text string, hasKey bool) node {
	rest := strings.TrimLeft(text[decoder.InputOffset():], ", \t\r\n")
	n := node{offset: len(text) - len(rest)}
	if hasKey {
		key, _ := decoder.Token()
		n.key, _ = key.(string)
	}
	n.token, _ = decoder.Token()
	if n.isList() || n.isObject() {
		for decoder.More() {
			n.items = append(n.items, readNode(decoder, text, n.isObject()))
		}
		_, _ = decoder.Token() // the closing bracket
	}
	return n
}

func syntaxMistake(text string, offset int) error {
	if offset >= len(text) {
		line, column := position(text, len(strings.TrimRight(text, " \t\r\n")))
		return core.ErrorAt(line, column, "not valid JSON: the text ends before the track does")
	}
	line, column := position(text, offset)
	typed, _ := utf8.DecodeRuneInString(text[offset:])
	return core.ErrorAt(line, column, "not valid JSON: %q cannot stand here", typed)
}

// position returns the line and column of a byte.
func position(text string, offset int) (line, column int) {
	before := text[:offset]
	lineStart := strings.LastIndexByte(before, '\n') + 1
	return strings.Count(before, "\n") + 1, utf8.RuneCountInString(before[lineStart:]) + 1
}
