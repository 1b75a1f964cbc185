package settings

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/runecade/runecade/games/core"
)

// The limits of a settings file. One that sets everything takes 3 KB.
const (
	MaxBytes    = 64 << 10
	maxBrackets = 1000 // bounds nesting
)

// document is a TOML text, and where each value stands in it.
type document struct {
	entries []entry
	tables  []table
}

type entry struct {
	path       string // dotted, in lower case
	value      any
	line       int
	start, end int // of the value's text
}

// table is a place where a key can be added.
type table struct {
	prefix string // its path and a dot; empty at the top of the file
	end    int    // after its last key, or its header or brace
	inline bool
	filled bool
}

func parse(text string) (*document, error) {
	if strings.Count(text, "[")+strings.Count(text, "{") > maxBrackets {
		return nil, core.Errorf("past the limit of %d brackets", maxBrackets)
	}
	var values map[string]any
	if err := toml.Unmarshal([]byte(text), &values); err != nil {
		return nil, syntaxMistake(text, err)
	}
	doc := &document{tables: []table{{}}}
	var parser unstable.Parser
	parser.Reset([]byte(text))
	var section []string
	for current := 0; parser.NextExpression(); {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			doc.addPair(text, values, section, node)
			doc.tables[current].end = lineEnd(text, end(node))
			continue
		}
		var keyEnd int
		section, keyEnd = keyOf(node)
		current = len(doc.tables)
		doc.tables = append(doc.tables, table{prefix: dotted(section) + ".", end: lineEnd(text, keyEnd)})
	}
	return doc, parser.Error()
}

// syntaxMistake quotes the character at which a text stops being TOML. The library's own
// message names only that character's first byte.
func syntaxMistake(text string, err error) error {
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	decodeErr, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return core.Errorf("this is not valid TOML: %s", cause)
	}
	line, byteColumn := decodeErr.Position()
	row := strings.Split(text, "\n")[line-1]
	at := min(byteColumn-1, len(row))
	for at > 0 && at < len(row) && !utf8.RuneStart(row[at]) {
		at--
	}
	column := utf8.RuneCountInString(row[:at]) + 1
	switch typed, _ := utf8.DecodeRuneInString(row[at:]); {
	case unicode.Is(unicode.Quotation_Mark, typed) && typed > unicode.MaxASCII:
		return core.ErrorAt(line, column, "%q is not a straight quote: type \" instead", typed)
	case at < len(row) && typed > unicode.MaxASCII:
		return core.ErrorAt(line, column, "%q cannot stand here, outside quotes", typed)
	}
	return core.ErrorAt(line, column, "this is not valid TOML: %s", cause)
}

func (d *document) addPair(text string, values map[string]any, section []string, pair *unstable.Node) {
	key, keyEnd := keyOf(pair)
	path := slices.Concat(section, key)
	start := len(text) - len(strings.TrimLeft(text[keyEnd:], " \t="))
	if pair.Value().Kind == unstable.InlineTable {
		inner := table{prefix: dotted(path) + ".", end: start + 1, inline: true}
		for children := pair.Value().Children(); children.Next(); inner.filled = true {
			d.addPair(text, values, path, children.Node())
		}
		d.tables = append(d.tables, inner)
		return
	}
	var value any = values
	for _, name := range path {
		parent, _ := value.(map[string]any) // under [[name]] there is none, and so no value
		value = parent[name]
	}
	d.entries = append(d.entries, entry{dotted(path), value, 1 + strings.Count(text[:start], "\n"), start, end(pair)})
}

func keyOf(node *unstable.Node) (key []string, keyEnd int) {
	for parts := node.Key(); parts.Next(); {
		key, keyEnd = append(key, string(parts.Node().Data)), end(parts.Node())
	}
	return key, keyEnd
}

func end(node *unstable.Node) int { return int(node.Raw.Offset + node.Raw.Length) }

func dotted(path []string) string { return strings.ToLower(strings.Join(path, ".")) }

func lineEnd(text string, from int) int { return from + strings.IndexByte(text[from:]+"\n", '\n') }

// Edit returns the text of a settings file with one value set. Comments, order
// and everything else stay as they are. A text that does not parse is refused.
func Edit(text, path string, value any) (string, error) {
	doc, err := parse(text)
	if err != nil {
		return "", err
	}
	encoded, err := toml.Marshal(map[string]any{"v": value})
	if err != nil {
		return "", err
	}
	literal := strings.TrimSpace(strings.TrimPrefix(string(encoded), "v = "))
	// TOML has three ways to write a table, and will not mix them. Take the
	// tidiest place from which the value reads back.
	for _, edited := range doc.placesFor(text, path, literal) {
		if after, err := parse(edited); err == nil {
			if e := after.find(path); e != nil && e.value != nil {
				return edited, nil
			}
		}
	}
	return "", core.Errorf("there is no place for %s among what the file already holds", path)
}

func (d *document) find(path string) *entry {
	if i := slices.IndexFunc(d.entries, func(e entry) bool { return e.path == path }); i >= 0 {
		return &d.entries[i]
	}
	return nil
}

// placesFor returns the text with a value set in each place that might do.
func (d *document) placesFor(text, path, literal string) []string {
	if e := d.find(path); e != nil {
		return []string{text[:e.start] + literal + text[e.end:]}
	}
	dot := strings.LastIndex(path, ".")
	var own, outer []string
	for _, t := range d.tables {
		key, within := strings.CutPrefix(path, t.prefix)
		if !within {
			continue
		}
		pair := key + " = " + literal
		switch {
		case t.inline && t.filled:
			pair = " " + pair + ","
		case t.inline:
		case t.end == 0: // no key stands at the top yet: keep opening comments first
			t.end, pair = openingComments(text), pair+"\n"
		default:
			pair = "\n" + pair
		}
		if edited := text[:t.end] + pair + text[t.end:]; len(t.prefix) == dot+1 {
			own = append(own, edited)
		} else {
			outer = append(outer, edited)
		}
	}
	if dot > 0 {
		if text != "" && !strings.HasSuffix(text, "\n\n") {
			text = strings.TrimSuffix(text, "\n") + "\n\n"
		}
		own = append(own, fmt.Sprintf("%s[%s]\n%s = %s\n", text, path[:dot], path[dot+1:], literal))
	}
	return append(own, outer...)
}

func openingComments(text string) (length int) {
	for line := range strings.Lines(text) {
		if !strings.HasPrefix(line, "#") || !strings.HasSuffix(line, "\n") {
			break
		}
		length += len(line)
	}
	return length
}
