package boards

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/runecade/runecade/games/core"
)

func TestEncodeReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(1, MaxSize).Draw(t, "width")
		row := rapid.SliceOfN(rapid.Uint8Range(0, MaxColors), width, width)
		want := Board(rapid.SliceOfN(row, 1, MaxSize).Draw(t, "rows"))
		for name, read := range map[string]func(string) (Board, error){"Decode": Decode, "Parse": Parse} {
			got, err := read(want.Encode())
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Fatalf("%s: %v\n%s", name, err, diff)
			}
		}
	})
}

func TestParseReadsOnlyCanonicalText(t *testing.T) {
	for _, text := range []string{"", "RR\n", "10\n", "1 1\n", "11\n\n11\n", "11\n1\n", "# a\n11\n", strings.Repeat("1", 31), strings.Repeat("1\n", 31)} {
		if board, err := Parse(text); err == nil {
			t.Errorf("%q was read as %v", text, board)
		}
	}
}

func TestLintLetsStarsFall(t *testing.T) {
	for text, playable := range map[string]bool{"1.\n.1": true, "1\n.\n1": true, "1.1": false, "11\n2.": false, "..": false} {
		if err := Check(text); (err == nil) != playable {
			t.Errorf("%q: %v", text, err)
		}
	}
}

// checkAnyText holds Decode to its promises: a mistake that is safe to print, or a
// board that the rules can read.
func checkAnyText(t rapid.TB, text string) {
	Resembles(text)
	board, err := Decode(text)
	if err != nil {
		if !errors.As(err, new(core.Mistake)) || strings.ContainsRune(err.Error(), '\x1b') {
			t.Fatalf("a poor error: %q", err)
		}
		return
	}
	again, err := Parse(board.Encode())
	if diff := cmp.Diff(board, again); err != nil || diff != "" {
		t.Fatalf("%v\n%s", err, diff)
	}
}

func TestAnyText(t *testing.T) {
	piece := rapid.SampledFrom(strings.Split("1|2|0|R|g|.|-|-1|#|,|;|\t| |\"|\n|\n|\r|\x1b|\xff|２|\u200b|x|Title|2x2c3s2:|1,2|11\n", "|"))
	rapid.Check(t, func(t *rapid.T) {
		checkAnyText(t, strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), ""))
	})
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{Shipped()[0].Text, "2 3\n\"1\",,2\n1;2;2\n", "2x1c3s2:1,1", "a\n1\t\t2\n1 -1 2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) { checkAnyText(t, text) })
}
