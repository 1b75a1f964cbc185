package tracks

import (
	"encoding/json"
	"errors"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/runecade/runecade/games/core"
)

// node is a value in a valid JSON file. It knows where it stands, so that a
// fault can say.
type node struct {
	text  string // as it is written
	start int    // of text, in the file
	place int    // of its key, or else the same as start
}

const blanks = " \t\r\n"

func readJSON(text string) (node, error) {
	var syntax *json.SyntaxError
	if err := json.Unmarshal([]byte(text), new(json.RawMessage)); errors.As(err, &syntax) {
		return node{}, faultAt(text, max(int(syntax.Offset)-1, 0), "not valid JSON: "+syntax.Error())
	}
	start := len(text) - len(strings.TrimLeft(text, blanks))
	return node{strings.Trim(text, blanks), start, start}, nil
}

func (n node) isList() bool   { return n.text[0] == '[' }
func (n node) isObject() bool { return n.text[0] == '{' }

func (n node) unquoted() (text string, isString bool) {
	if n.text[0] != '"' {
		return "", false
	}
	var decoded string // apart from text, so that only a string costs an allocation
	err := json.Unmarshal([]byte(n.text), &decoded)
	return decoded, err == nil
}

// parts yields the items of a list, or an object's keys and values in turn. It
// slices the text, as a json.Decoder makes half a megabyte of garbage from a
// mode's tracks.
func (n node) parts() iter.Seq[node] {
	return func(yield func(node) bool) {
		depth, quoted, from := 0, false, 1
		for i := 1; i < len(n.text); i++ {
			switch c := n.text[i]; {
			case quoted && c == '\\':
				i++
			case c == '"':
				quoted = !quoted
			case quoted:
			case depth == 0 && (c == ',' || c == ':' || i == len(n.text)-1):
				text := strings.TrimLeft(n.text[from:i], blanks)
				start := n.start + i - len(text)
				if from = i + 1; text != "" && !yield(node{strings.TrimRight(text, blanks), start, start}) {
					return
				}
			case c == '[' || c == '{':
				depth++
			case c == ']' || c == '}':
				depth--
			}
		}
	}
}

// pair returns the items of a list of two.
func (n node) pair() (items [2]node, ok bool) {
	if !n.isList() {
		return items, false
	}
	count := 0
	for item := range n.parts() {
		items[count%2] = item
		count++
	}
	return items, count == 2
}

func faultAt(text string, offset int, cause string) error {
	before := text[:offset]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	return core.Mistake{Line: strings.Count(before, "\n") + 1, Column: column + 1, Cause: errors.New(cause)}
}
