package input

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

// typist feeds a decoder in its own time.
type typist struct {
	Decoder
	elapsed time.Duration
}

// after lets some milliseconds pass, sends data, and describes the events.
func (t *typist) after(ms int, data string) string {
	t.elapsed += time.Duration(ms) * time.Millisecond
	words := describe(t.Expire(start.Add(t.elapsed)))
	words = append(words, describe(t.Feed([]byte(data), start.Add(t.elapsed)))...)
	return strings.Join(words, "|")
}

func TestAHeldKeyIsOnePressHoweverItIsSent(t *testing.T) {
	const windowsDown, windowsUp = "\x1b[32;57;32;1;0;1_", "\x1b[32;57;32;0;0;1_"
	for name, c := range map[string]struct {
		setUp, press, repeat string
		releases             bool
	}{
		"plain":                   {"", " ", " ", false},
		"kitty":                   {kittyOn, "\x1b[32;;32u", "\x1b[32;1:2;32u", true},
		"kitty, as presses":       {kittyOn, "\x1b[32;;32u", "\x1b[32;;32u", true},
		"kitty, as text":          {kittyPlain, " ", " ", true},
		"kitty, with no release":  {kittyPlain, "\r", "\r", true},
		"windows":                 {"", windowsDown, windowsDown, true},
		"windows, in pairs":       {"", windowsDown + windowsUp, windowsDown + windowsUp, false},
		"windows, a capital":      {"", shiftedPair, shiftedPair, false},
		"windows, as a character": {"", "\x1b[0;0;32;1;0;1_", "\x1b[0;0;32;1;0;1_", false},
	} {
		var keys typist
		if first := keys.after(0, c.setUp+c.press); first == "" || strings.HasPrefix(first, "repeat") {
			t.Errorf("%s: the press gave %q", name, first)
		}
		for range 100 {
			if got := keys.after(33, c.repeat); !strings.HasPrefix(got, "repeat") {
				t.Fatalf("%s: a repeat gave %q", name, got)
			}
		}
		if keys.Releases != c.releases {
			t.Errorf("%s: Releases is %v", name, keys.Releases)
		}
	}
}

const shiftedPair = "\x1b[16;42;0;1;16;1_\x1b[65;30;65;1;16;1_\x1b[65;30;65;0;16;1_\x1b[16;42;0;0;0;1_"

func TestQuickTapsOnWindowsAreAllPresses(t *testing.T) {
	var keys typist
	for range 5 {
		got := keys.after(30, "\x1b[37;75;0;1;0;1_") + "|" + keys.after(30, "\x1b[37;75;0;0;0;1_")
		if got != "left|release left" || !keys.Releases {
			t.Errorf("got %q, and Releases is %v", got, keys.Releases)
		}
	}
}

func TestShiftAndCtrlAreKeysOnlyWhenWanted(t *testing.T) {
	for name, data := range map[string]string{
		"kitty": kittyOn + "\x1b[57441;2u\x1b[57441;1:3u\x1b[57448;5u\x1b[1;5D\x1b[99;5u",
		"windows": "\x1b[16;42;0;1;16;1_\x1b[16;42;0;0;0;1_\x1b[17;29;0;1;8;1_" +
			"\x1b[37;75;0;1;8;1_\x1b[67;46;3;1;8;1_",
	} {
		for wanted, want := range map[bool]string{false: "ctrl+left|ctrl+c", true: "shift|release shift|ctrl|left|ctrl+c"} {
			keys := typist{Decoder: Decoder{ModifierKeys: wanted}}
			if got := keys.after(0, data); got != want {
				t.Errorf("%s: got %q, want %q", name, got, want)
			}
		}
	}
}

func TestEscapeAndThenAKeyIsNotAlt(t *testing.T) {
	var keys typist
	keys.after(0, "\x1b")
	if got := keys.after(10, "q"); got != "esc|q" {
		t.Error(got)
	}
}

func TestACursorReportInTheFirstRowMustHaveBeenAskedFor(t *testing.T) {
	var keys typist
	keys.ExpectCursorReport()
	if got := keys.after(0, "\x1b[R\x1b[1;2R\x1b[1;2R"); got != "f3|cursor 1,0|shift+f3" {
		t.Error(got)
	}
}

func TestTheLanguageIsAFirstGuessAtTheLayout(t *testing.T) {
	for language, want := range map[string]string{"el": ";@q|'", "he": ";@`|'@w", "en": ";|'"} {
		var keys typist
		keys.ExpectLanguage(language)
		if got := keys.after(0, ";'"); got != want {
			t.Errorf("%s: got %q, want %q", language, got, want)
		}
	}
}

func TestTheArabicKeyOfTwoLettersIsOneKey(t *testing.T) {
	if got := new(typist).after(0, lamAlef); got != lamAlef+"@b" {
		t.Error(got)
	}
}

func TestEveryLayoutReachesEveryLetter(t *testing.T) {
	for _, l := range layouts {
		if utf8.RuneCountInString(l.plain) > len(us.plain) || utf8.RuneCountInString(l.shifted) > len(us.shifted) {
			t.Fatalf("%s has too many keys", l.language)
		}
		if l.language == "zh" {
			continue
		}
		reached := map[string]bool{}
		for _, r := range l.plain {
			k := keyboard{layout: l}
			reached[k.position(r)] = true
		}
		for _, letter := range "abcdefghijklmnopqrstuvwxy" { // the Serbian Z repeats another key
			if !reached[string(letter)] {
				t.Errorf("%s has no key at %c", l.language, letter)
			}
		}
	}
}

// However the examples follow each other, a release belongs to a key that is down.
func TestReleasesMatchTheirPresses(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var d Decoder
		down := map[[2]string]int{}
		now := start
		for range 30 {
			now = now.Add(time.Duration(random.IntN(200)) * time.Millisecond)
			for _, e := range d.Feed([]byte(examples[random.IntN(len(examples))].data), now) {
				key := [2]string{e.Key, e.Position}
				switch {
				case e.IsKeyDown():
					down[key]++
				case e.Kind == Release && down[key] == 0:
					t.Fatalf("%q was released, but is not down", key)
				case e.Kind == Release:
					down[key]--
				}
			}
		}
	}
}
