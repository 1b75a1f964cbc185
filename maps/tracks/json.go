package tracks

import (
	"encoding/json"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/runecade/runecade/maps"
)

// node is a JSON value that knows where it stands, so that a fault can say.
type node struct {
	key    string     // in its object
	offset int        // of its key, or else of the value
	token  json.Token // a scalar, or the opening bracket
	items  []node     // of an array or object
}

func readJSON(text string) (node, error) {
	var syntax *json.SyntaxError
	if err := json.Unmarshal([]byte(text), new(json.RawMessage)); errors.As(err, &syntax) {
		return node{}, faultAt(text, max(int(syntax.Offset)-1, 0), "not valid JSON: "+syntax.Error())
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	return readNode(decoder, false), nil
}

// readNode reads one value of a text that is known to be valid.
func readNode(d *json.Decoder, keyed bool) node {
	n := node{offset: int(d.InputOffset())}
	if keyed {
		key, _ := d.Token()
		n.key, _ = key.(string)
	}
	n.token, _ = d.Token()
	if bracket, ok := n.token.(json.Delim); ok {
		for d.More() {
			n.items = append(n.items, readNode(d, bracket == '{'))
		}
		_, _ = d.Token()
	}
	return n
}

func faultAt(text string, offset int, cause string) error {
	before := text[:offset]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	return maps.Fault{Line: strings.Count(before, "\n") + 1, Column: column + 1, Cause: cause}
}
