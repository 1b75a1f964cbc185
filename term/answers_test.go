package term

import (
	"strings"
	"testing"
	"testing/synctest"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/tick"
)

// capsAfter returns what is made of a terminal that answers its first output so.
func capsAfter(t *testing.T, env string, answer func(output string) string) (caps Caps) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := startSession(t, env, tick.Never)
		s.send(answer(s.take()) + "q")
		<-s.ended
		caps = s.terminal.Caps
	})
	return caps
}

func TestMosaicNeedsTheTerminalsOwnWord(t *testing.T) {
	named := func(name string) string { return "\x1bP>|" + name + "\x1b\\" }
	for answer, want := range map[string]bool{
		named("kitty(0.26.5)") + "\x1b[>1;4000;26c": true,
		named("ghostty 1.2.0"):                      true,
		named("foot(1.13.1)"):                       true,
		named("WezTerm 20240203-110809-5046fc22"):   true,
		named("VTE(7800)"):                          true,
		named("Konsole 22.12.3"):                    true,
		named("iTerm2 3.6.10"):                      true,
		"\x1b[>65;7006;1c":                          true, // VTE 0.70

		named("foot(1.8.2)"):                    false,
		named("iTerm2 3.6.6"):                   false,
		named("XTerm(379)") + "\x1b[>65;379;0c": false,
		named("tmux 3.3a") + "\x1b[>84;0;0c":    false,
		named("kitty"):                          false,
		"\x1b[>1;10;0c":                         false, // mosh
		"\x1b[>83;40900;0c":                     false, // screen
		"\x1b[>65;5402;1c":                      false, // VTE 0.54
		"":                                      false,
	} {
		caps := capsAfter(t, "TERM=xterm-kitty LANG=C.UTF-8", func(string) string { return answer })
		if caps.Mosaic != want {
			t.Errorf("%q: Mosaic is %v", answer, caps.Mosaic)
		}
	}
}

func TestTheProbeTellsUTF8FromOtherEncodings(t *testing.T) {
	latin1 := func(text string) (cells int) {
		for _, b := range []byte(text) {
			if b >= 0xa0 { // those below are controls
				cells++
			}
		}
		return cells
	}
	wide := func(text string) int {
		return utf8.RuneCountInString(text) + strings.Count(text, widthProbe)*probeCells
	}
	for name, c := range map[string]struct {
		cells   func(string) int
		charset cell.Charset
		wide    bool
	}{
		"UTF-8":            {utf8.RuneCountInString, cell.Unicode, false},
		"wide UTF-8":       {wide, cell.Unicode, true},
		"Latin-1":          {latin1, cell.ASCII, false},
		"a cell each byte": {func(text string) int { return len(text) }, cell.ASCII, false},
		"seven bits":       {func(string) int { return 0 }, cell.ASCII, false},
	} {
		caps := capsAfter(t, "TERM=xterm", func(output string) string {
			output, _, _ = strings.Cut(output, cursorQuery)
			before, after, _ := strings.Cut(output, ansi.CursorBackward(7))
			column := max(c.cells(ansi.Strip(before))-7, 0) + c.cells(ansi.Strip(after))
			return ansi.CursorPositionReport(1, column+1)
		})
		if caps.Charset != c.charset || caps.WideAmbiguous != c.wide {
			t.Errorf("%s: got %+v", name, caps)
		}
	}
}
