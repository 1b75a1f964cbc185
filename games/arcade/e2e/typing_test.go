//go:build unix

package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/all"
)

// kitty answers as a terminal that has the kitty keyboard protocol.
var kitty = map[string]string{"\x1b[?u": "\x1b[?31u"}

// startInKitty starts the program, and waits until it has turned the protocol on.
func (h playerHome) startInKitty(args ...string) sitting {
	h.t.Helper()
	h.terminal.Answers = kitty
	s := h.start(args...)
	s.waitOutput("\x1b[?u")
	return s
}

// kittyTap is a key going down and up. place is the letter that a US keyboard has there.
func kittyTap(key, place rune) string {
	return fmt.Sprintf("\x1b[%d::%d;;%[1]du\x1b[%[1]d::%[2]d;1:3u", key, place)
}

// verbsOf returns the actions in the one saved game, of those that a pattern names.
func (h playerHome) verbsOf(pattern string) string {
	h.t.Helper()
	saved := h.unfinished()
	if len(saved) != 1 {
		h.t.Fatalf("saved: %+v", saved)
	}
	return strings.Join(regexp.MustCompile(`\b(`+pattern+`)\b`).FindAllString(string(saved[0].Run.Text()), -1), " ")
}

func TestKeysWorkOnOtherLayouts(t *testing.T) {
	t.Parallel()
	const latin = "cpq" // hold, pause and menu
	for layout, letters := range map[string]string{"Russian": "сзй", "Russian with Caps Lock": "СЗЙ", "Greek": "ψπ", "Hebrew": "בפ", "Arabic": "ؤحض"} {
		for _, inKitty := range []bool{false, true} {
			t.Run(fmt.Sprint(layout, ", kitty ", inKitty), func(t *testing.T) {
				t.Parallel()
				h := newPlayerHome(t)
				start := h.start
				if inKitty {
					start = h.startInKitty
				}
				s := start("blocks")
				s.WaitFor(inGame)
				for i, letter := range []rune(letters) {
					if inKitty {
						s.Send(kittyTap(letter, rune(latin[i])))
					} else {
						s.Send(string(letter))
					}
					s.WaitFor([]string{inGame, inPause, inMenu}[i])
				}
				s.Quit()
				if verbs := h.verbsOf("hold"); verbs != "hold" {
					t.Errorf("the game got %q", verbs)
				}
			})
		}
	}
}

func TestCharacterThatIsBoundWinsOverItsPlace(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.write("settings.toml", "[blocks.keys]\ndrop = ['З']\n") // on the key that pauses
	s := h.play("blocks")
	if score := s.pauseAfter("з"); score == 0 {
		t.Error("no piece was dropped")
	}
}

func TestShiftCanBeBoundAndIsAskedForOnlyThen(t *testing.T) {
	t.Parallel()
	const shiftTap, allKeys = "\x1b[57441;2u\x1b[57441;1:3u", "\x1b[>31u"
	h := newPlayerHome(t)
	s := h.startInKitty("blocks")
	s.WaitFor(inGame)
	s.Send(kittyTap('p', 'p'))
	s.WaitFor(inPause)
	if strings.Contains(s.Output(), allKeys) {
		t.Error("it asks for Shift, which is not bound")
	}
	s.choose("Settings")
	s.WaitFor("Reduced motion")
	s.Press("tab", "tab")
	s.choose("Hold")
	s.waitOutput(allKeys)
	s.Send(shiftTap)
	s.waitMatch(`Hold +shift`)
	s.Quit()

	s = h.startInKitty("blocks")
	s.waitOutput(allKeys)
	s.WaitFor(inGame)
	s.Send(shiftTap)
	s.Quit()
	if verbs := h.verbsOf("hold"); verbs != "hold" {
		t.Errorf("the game got %q", verbs)
	}
}

func TestNumbersAreDecimalAndNamesIgnoreCase(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	for typed, plain := range map[string]string{
		"sim blocks --seed 010 --level 08 --ticks 0100":  "sim blocks --seed 10 --level 8 --ticks 100",
		"SIM Tetris --mode SPRINT --seed 1 --ticks 200":  "sim blocks --mode sprint --seed 1 --ticks 200",
		"sim stars --set Colors=04 --seed 1 --ticks 200": "sim stars --set colors=4 --seed 1 --ticks 200",
		"sim maze --map Arbor --seed 1 --ticks 300":      "sim maze --map arbor --seed 1 --ticks 300",
		"map list --game MAZE":                           "map list --game maze",
		"scores Blocks --top 09":                         "scores blocks --top 9",
	} {
		got, _ := h.run(0, strings.Fields(typed)...)
		if want, _ := h.run(0, strings.Fields(plain)...); got != want || want == "" {
			t.Errorf("%q gives %s, not %s", typed, got, want)
		}
	}
	for _, number := range []string{"0x10", "1e3", "1_000", "-1", "1.5"} {
		h.mustSay(2, "whole number", "sim", "blocks", "--seed", number)
	}
}

func TestTildeIsTheHomeFolder(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.write("board.txt", smallBoard)
	for _, command := range []string{
		"sim stars --map=~/board.txt --record=~/run", "verify ~/run", "replay ~/run --export=~/again --cast=~/cast",
		"map check ~/board.txt", "map show ~/board.txt", "solve ~/board.txt",
	} {
		h.run(0, strings.Fields(command)...)
	}
	if h.read("again") != h.read("run") || h.read("cast") == "" {
		t.Errorf("the export is:\n%s", h.read("again"))
	}
}

func TestMapShowPrintsWhatReadsBackTheSame(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	for _, game := range all.Games() {
		if game.Maps == nil || len(game.Maps.Shipped()) == 0 {
			continue
		}
		listed, _ := h.run(0, "map", "list", "--game", game.Name)
		shown, _ := h.run(0, "map", "show", strings.Fields(listed)[0])
		saved := "\ufeff" + strings.ReplaceAll(shown, "\n", "\r\n") + "\r\n"
		if again, _ := h.run(0, "map", "show", h.write("map.txt", saved)); again != shown || shown == "" {
			t.Errorf("a map for %s is shown as\n%s\nand then as\n%s", game.Name, shown, again)
		}
	}
	plain, _ := h.run(0, "map", "show", h.write("plain.txt", "1122\n1133\n"))
	if sheet, _ := h.run(0, "map", "show", h.write("sheet.csv", "\"1\",1,2,2\r\n1,1,3,3\r\n")); sheet != plain {
		t.Errorf("a sheet is shown as\n%s\nnot as\n%s", sheet, plain)
	}
	h.mustSay(1, "faulty.txt: line 2", "map", "show", "--game", "stars", h.write("faulty.txt", "1122\n11?2\n1122\n"))
}
