package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/width"
)

// keyNames has "" for the keys that have no name here.
var keyNames = [...]string{
	tcell.KeyLeft: "left", tcell.KeyRight: "right", tcell.KeyUp: "up", tcell.KeyDown: "down",
	tcell.KeyEnter: "enter", tcell.KeyCtrlJ: "enter", tcell.KeyEsc: "esc", tcell.KeyTab: "tab",
	tcell.KeyBacktab: "shift+tab", tcell.KeyBackspace: "backspace", tcell.KeyDelete: "delete",
	tcell.KeyInsert: "insert", tcell.KeyHome: "home", tcell.KeyEnd: "end",
	tcell.KeyPgUp: "pgup", tcell.KeyPgDn: "pgdn",
	tcell.KeyF1: "f1", tcell.KeyF2: "f2", tcell.KeyF3: "f3", tcell.KeyF4: "f4",
	tcell.KeyF5: "f5", tcell.KeyF6: "f6", tcell.KeyF7: "f7", tcell.KeyF8: "f8",
	tcell.KeyF9: "f9", tcell.KeyF10: "f10", tcell.KeyF11: "f11", tcell.KeyF12: "f12",
}

// otherNames lists what else people call a key, in lower case and without separators.
var otherNames = map[string]string{
	"left":      "← arrowleft leftarrow",
	"right":     "→ arrowright rightarrow",
	"up":        "↑ arrowup uparrow",
	"down":      "↓ arrowdown downarrow",
	"enter":     "↵ ⏎ return ret",
	"esc":       "escape",
	"space":     "␣ spacebar spc",
	"backspace": "⌫ bksp bs",
	"delete":    "del",
	"insert":    "ins",
	"pgup":      "pageup prior",
	"pgdn":      "pagedown pgdown pagedn next",
	"shift+tab": "backtab",
	"shift":     "⇧ lshift rshift leftshift rightshift shiftleft shiftright",
	"ctrl":      "control ctl strg lctrl rctrl leftctrl rightctrl controlleft controlright",
	",":         "comma",
	".":         "period dot fullstop",
	"/":         "slash",
	"\\":        "backslash",
	";":         "semicolon",
	"'":         "apostrophe quote",
	"`":         "backquote backtick grave",
	"-":         "minus hyphen dash",
	"+":         "plus",
	"=":         "equal equals",
	"[":         "bracketleft leftbracket",
	"]":         "bracketright rightbracket",
	"?":         "question questionmark",
}

// KeyName turns the name of a key, as a person might write it, into the Key of
// its events. It takes only what can be bound: one key, or Shift and a key that
// types no character.
func KeyName(text string) (name string, ok bool) {
	if trimmed := strings.TrimSpace(text); trimmed != "" {
		text = trimmed
	}
	if r, size := utf8.DecodeRuneInString(text); size == len(text) && r != utf8.RuneError {
		name = characterName(r)
		if named := findName(name); named != "" {
			name = named
		}
		return name, name != ""
	}

	words := strings.FieldsFunc(strings.ToLower(width.Fold.String(text)), func(r rune) bool {
		return strings.ContainsRune(" +-_", r)
	})
	if len(words) > 1 && words[0] == "shift" {
		if key := findName(strings.Join(words[1:], "")); isFunctionKey(key) {
			return "shift+" + strings.TrimPrefix(key, "shift+"), true
		}
	}
	if strings.Contains(text, "+") { // "control+left" is not the left Control key
		return "", false
	}
	name = findName(strings.Join(words, ""))
	return name, name != ""
}

// findName returns the key that a word stands for, or "".
func findName(word string) string {
	if _, ours := otherNames[word]; ours || isFunctionKey(word) {
		return word
	}
	for name, others := range otherNames {
		for other := range strings.FieldsSeq(others) {
			if other == word {
				return name
			}
		}
	}
	return ""
}

func keyName(key tcell.Key) string {
	if int(key) >= len(keyNames) {
		return ""
	}
	return keyNames[key]
}

// isFunctionKey reports whether a name is that of a key which types no character.
func isFunctionKey(name string) bool {
	return name != "" && slices.Contains(keyNames[:], name)
}

// characterName names the key that types r, whatever Caps Lock or an input
// method's full-width forms made of it. It returns "" if no key does.
func characterName(r rune) string {
	const joiner = '\u200d' // part of many emoji
	if !unicode.IsGraphic(r) && r != joiner {
		return ""
	}
	if r >= utf8.RuneSelf {
		r, _ = utf8.DecodeRuneInString(width.Fold.String(string(r)))
	}
	name := string(unicode.ToLower(r))
	if name == " " {
		return "space"
	}
	return name
}
