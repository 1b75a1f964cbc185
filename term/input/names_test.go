package input

import (
	"strings"
	"testing"
)

func TestKeyName(t *testing.T) {
	for text, want := range map[string]string{
		"a": "a", "A": "a", "Ф": "ф", "，": ",", "+": "+", "-": "-", " ": "space", " q ": "q", "F3": "f3",
		"Escape": "esc", "RETURN": "enter", "PageUp": "pgup", "Page Down": "pgdn", "page_up": "pgup",
		"ArrowLeft": "left", "Del": "delete", "Spacebar": "space", "comma": ",",
		"←": "left", "shift+←": "shift+left", "Shift + Tab": "shift+tab", "Shift-Up": "shift+up",
		"Shift": "shift", "ShiftLeft": "shift", "left shift": "shift", "Control": "ctrl",

		"": "", "lefty": "", "\x1b": "", "\xff": "", "f13": "", "--": "",
		"ctrl+c": "", "control+left": "", "alt+x": "", "shift+a": "", "shift+": "", "shift+shift": "",
	} {
		if name, ok := KeyName(text); name != want || ok != (want != "") {
			t.Errorf("KeyName(%q) is %q, %v; want %q", text, name, ok, want)
		}
	}
}

func TestEveryNameHasOneMeaning(t *testing.T) {
	for name, others := range otherNames {
		for word := range strings.FieldsSeq(name + " " + others) {
			if got, _ := KeyName(word); got != name {
				t.Errorf("%q is %q, want %q", word, got, name)
			}
		}
	}
}
