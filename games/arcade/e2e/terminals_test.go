//go:build unix

package e2e

import (
	"regexp"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/term/termtest"
)

// What may be sent to a terminal, as patterns that build on one another.
const (
	plainSequences = `\x1b\[[0-9;]*[ABCDHJ]|\x1bM|\x1b\[6n|\x1b\[\?7[hl]|\x1b\[([0147];?)*m`
	colorSequences = plainSequences + `|\x1b\[\?25[hl]|\x1b\[(([0147]|[349][0-79]|10[0-7]);?)*m`
	mouseSequences = colorSequences + `|\x1b\[\?(100[02346]|1049|2004)[hl]`
	indexedColors  = `|\x1b\[(([0147]|[34]8;5;[0-9]+);?)*m`
	directColors   = `|\x1b\[(([0147]|[34]8;2(;[0-9]+){3});?)*m`
	extensions     = `|\x1b\[\?(2026|9001)[hl]|\x1b\[(>[0-9]+|\?|<)u|\x1b\[>(0q|c)|\x1b\[>4;0m|\x1b\[2[23];2t`

	asciiText   = `[ -~\r\n\x08]`
	consoleText = `[ -~\r\n\x08─│┌┐└┘├┤┬┴┼═║╔╗╚╝▀▄█▌▐░▒▓■·•°♥♦♣♠▲▼►◄←↑→↓«»]`
	unicodeText = `[^\x00-\x07\x09\x0b\x0c\x0e-\x1f\x7f-\x9f\x{fffd}]`
)

// tour plays a little of every game, goes from it to the menu, and returns all
// that was sent to the terminal.
func tour(t *testing.T, options termtest.Options) (output string) {
	t.Helper()
	for _, game := range all.Games() {
		p := options.Start(t, game.Name)
		p.WaitFor("p pause")
		sent := len(p.Output())
		p.Press("left", "up", "tab", "space", "right")
		p.WaitUntil("the game to move", func(string) bool { return len(p.Output()) > sent })
		p.Press("q")
		p.WaitFor(inMenu)
		p.Quit()
		output += p.Output()
	}
	return output
}

func TestEachTerminalGetsOnlyWhatItCanShow(t *testing.T) {
	t.Parallel()
	for env, c := range map[string]struct{ sequences, text, needs string }{
		"TERM=vt100":                 {plainSequences, asciiText, "\x1b[1m"},
		"TERM=linux":                 {colorSequences, consoleText, "┌"},
		"TERM=putty":                 {mouseSequences, unicodeText, "╭"},
		"TERM=screen":                {mouseSequences, unicodeText, "╭"},
		"TERM=never-heard-of-it":     {mouseSequences, unicodeText, "╭"},
		"TERM=":                      {mouseSequences, unicodeText, "╭"},
		"TERM=xterm":                 {mouseSequences + extensions, unicodeText, "╭"},
		"TERM=rxvt-unicode-256color": {mouseSequences + indexedColors, unicodeText, "48;5;"},
		"TERM=tmux-256color":         {mouseSequences + indexedColors, unicodeText, "48;5;"},
		"TERM=foot":                  {mouseSequences + directColors + extensions, unicodeText, "48;2;"},
		"TERM=alacritty":             {mouseSequences + directColors + extensions, unicodeText, "48;2;"},
		"TERM=wezterm":               {mouseSequences + directColors + extensions, unicodeText, "48;2;"},
		"TERM=xterm-ghostty":         {mouseSequences + directColors + extensions, unicodeText, "48;2;"},
		"LANG=":                      {mouseSequences + indexedColors + extensions, asciiText, "+--"},
		"LANG=C":                     {mouseSequences + indexedColors + extensions, asciiText, "+--"},
		"LANG=de_DE.ISO-8859-1":      {mouseSequences + indexedColors + extensions, asciiText, "+--"},
		"LANG=zh_CN.GBK":             {mouseSequences + indexedColors + extensions, asciiText, "+--"},
		"NO_COLOR=1":                 {plainSequences + `|\x1b\[\?(25|100[02346]|1049|2004)[hl]` + extensions, unicodeText, "╭"},
	} {
		t.Run(env, func(t *testing.T) {
			t.Parallel()
			output := tour(t, termtest.Options{Env: []string{env}})
			if stray := regexp.MustCompile(c.sequences+"|"+c.text+"+").ReplaceAllString(output, ""); stray != "" {
				at := strings.Index(output, stray[:1])
				t.Errorf("sent %.40q, which it cannot show (perhaps near %.40q)", stray, output[at:])
			}
			if !strings.Contains(output, c.needs) {
				t.Errorf("never sent %q, which it can show", c.needs)
			}
		})
	}
}

func TestOnlyADumbTerminalIsRefused(t *testing.T) {
	t.Parallel()
	p := termtest.Options{Env: []string{"TERM=dumb"}}.Start(t, "blocks")
	p.WaitFor("cannot move the cursor")
	if status := p.Wait(); status != 1 || strings.Contains(p.Output(), "\x1b") {
		t.Errorf("status %d, output %q", status, p.Output())
	}
}

func TestATerminalThatAnswersNothingPlays(t *testing.T) {
	t.Parallel()
	tour(t, termtest.Options{Mute: true})
}

func TestWideAmbiguousGlyphsAreFoundByAsking(t *testing.T) {
	t.Parallel()
	p := termtest.Options{Answers: map[string]string{"\x1b[6n": "\x1b[1;7R"}}.Start(t, "blocks")
	p.WaitFor("pau") // the emulator is not as wide as it says, so the rest may be overwritten
	p.Press("p")
	p.WaitFor("- PAUSED -")
	p.Quit()

	p = termtest.Options{Env: []string{"LANG=ja_JP.UTF-8", "RUNEWIDTH_EASTASIAN=1"}}.Start(t, "blocks")
	p.WaitFor(inGame)
	p.Press("p")
	p.WaitUntil("a frame of glyphs whose width is ambiguous", regexp.MustCompile(`(─{20}|▄{20})(?s:.*)q menu`).MatchString)
	p.Quit()
}

func TestChineseComesFromTheLocaleOrTheFlag(t *testing.T) {
	t.Parallel()
	for want, p := range map[string]*termtest.Terminal{
		"每日挑战":         termtest.Options{Env: []string{"LANG=zh_CN.UTF-8"}}.Start(t),
		"设置":           termtest.Start(t, "--lang", "zh"),
		"Daily boards": termtest.Options{Env: []string{"LANG=zh_CN.UTF-8"}}.Start(t, "--lang", "en"),
	} {
		p.WaitFor(want)
		p.Quit()
	}
}

func TestSmallWindowsPlay(t *testing.T) {
	t.Parallel()
	for game, height := range map[string]int{"blocks": 22, "stars": 14, "maze": 14} {
		p := termtest.Options{Width: 40, Height: height}.Start(t, game)
		p.WaitFor("p pause")
		p.Press("p")
		p.WaitFor("PAUSED")
		p.Press("p")
		p.WaitFor("p pause")
		p.Quit()
	}
}
