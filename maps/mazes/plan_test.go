package mazes

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/runecade/runecade/games/core"
)

func checkReadsBack(t rapid.TB, want *Plan) {
	text := want.Encode()
	for name, read := range map[string]func(string) (*Plan, error){"Decode": Decode, "readCanonical": readCanonical} {
		got, err := read(text)
		if err != nil || got.W != want.W || got.H != want.H || !slices.Equal(got.Marks, want.Marks) {
			t.Fatalf("%s reads %q as %+v: %v", name, text, got, err)
		}
	}
}

func TestEncodeReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(MinSide, 9)
		plan := &Plan{W: side.Draw(t, "width"), H: side.Draw(t, "height")}
		palette := rapid.SliceOfN(rapid.SampledFrom([]Mark(allMarks)), 1, 12).Draw(t, "palette")
		plan.Marks = rapid.SliceOfN(rapid.SampledFrom(palette), plan.W*plan.H, plan.W*plan.H).Draw(t, "marks")
		checkReadsBack(t, plan)
	})
}

func TestBlankEdgesSurviveAnEditor(t *testing.T) {
	plan := &Plan{W: 5, H: 3, Marks: []Mark("      P.G      ")}
	const want = "size 5x3\n     \n P.G \n     \n"
	got, err := Canonical("size 5x3\n\n P.G\n\n\n")
	if plan.Encode() != want || got != want {
		t.Errorf("encoded %q, and read %q, %v", plan.Encode(), got, err)
	}
}

// Runs parse a shipped maze only when its level starts, and count on it to be sound.
func TestShippedMazesAreCanonicalInEveryVersion(t *testing.T) {
	for _, file := range Shipped() {
		if text, err := Canonical(file.Text); text != file.Text {
			t.Errorf("%s is not canonical: %v", file.Name, err)
		}
		first, err := ParseVersion1(file.Text)
		if diff := cmp.Diff(mustParse(t, file.Text), first); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", file.Name, err, diff)
		}
	}
}

func TestParseReadsOnlyCanonicalText(t *testing.T) {
	for _, text := range []string{
		"", "Mine\n" + sample, sample + "\n", strings.ToLower(sample), "size 9x11\n" + sample,
		strings.ReplaceAll(sample, "#", "%"), strings.ReplaceAll(sample, " \n", "\n"), strings.Repeat(sample, 30),
	} {
		if _, err := Parse(text); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}

func TestLintFollowsAnEdit(t *testing.T) {
	plan, err := Decode("Mine\n  % % % % %\n  % P . G %\n  % % % % %\n")
	if err != nil || plan.Lint() != nil {
		t.Fatal(err, plan)
	}
	plan.Marks[plan.W+3] = HeroMark
	if err := plan.Lint(); err == nil || !strings.Contains(err.Error(), "line 3, column 9: one P too many") {
		t.Error(err)
	}
}

// checkAnyText holds Decode and Build to their promises: a mistake that is safe to
// print, or a maze that the rules can play.
func checkAnyText(t rapid.TB, text string) {
	Resembles(text)
	var maze *Maze
	plan, err := Decode(text)
	if err == nil {
		checkReadsBack(t, plan)
		maze, err = plan.Build()
	}
	if err == nil {
		checkPlayable(t, maze)
	} else if !errors.As(err, new(core.Mistake)) || strings.ContainsRune(err.Error(), '\x1b') {
		t.Fatalf("a poor error: %q", err)
	}
}

func TestAnyText(t *testing.T) {
	piece := rapid.SampledFrom(strings.Split("#/%/./P/G/1/-/+/|/X/█/,/\t/ /\"/\n/\r/\x1b/\xff/＃/Title/size 3x3\n/#####\n/#P.G#\n/# # #\n/,,\n", "/"))
	rapid.Check(t, func(t *rapid.T) {
		checkAnyText(t, strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), ""))
	})
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{sample, separate(sample, " "), separate(sample, ","), "+---+\n|P.G|\n+---+", "size 3x3\n...\nP.G\n\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) { checkAnyText(t, text) })
}
