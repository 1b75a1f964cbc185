package tracks

import (
	"encoding/json"
	"slices"
	"testing"
)

// FuzzParts holds the slicing of a list to what the library makes of it.
func FuzzParts(f *testing.F) {
	for _, seed := range []string{"[]", " [ ] ", `[1,[2, 3] ,{"a]": [4]}, "\",:\\" , null]`, "\n[\r\n\t-1e5\n]\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var want []json.RawMessage
		list, err := readJSON(text)
		if err != nil || !list.isList() || json.Unmarshal([]byte(text), &want) != nil {
			return
		}
		got := slices.Collect(list.parts())
		if !slices.EqualFunc(got, want, func(n node, raw json.RawMessage) bool {
			return n.text == string(raw) && text[n.start:][:len(raw)] == n.text
		}) {
			t.Errorf("got %v, want %s", got, want)
		}
	})
}
