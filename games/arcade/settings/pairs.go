package settings

// Pair is one value in a TOML text.
type Pair struct {
	// Path is the key after those of its tables, with dots between them and in lower case.
	Path  string
	Value any
	Line  int
}

// Pairs returns the values of any TOML text, in its order.
func Pairs(text string) ([]Pair, error) {
	doc, err := parse(text)
	if err != nil {
		return nil, err
	}
	var pairs []Pair
	for _, e := range doc.entries {
		pairs = append(pairs, Pair{e.path, e.value, e.line})
	}
	return pairs, nil
}
