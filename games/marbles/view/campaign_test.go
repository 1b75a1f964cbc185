package view

import (
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/sound"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/marbles/bot"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/term/cell"
)

// playUntil lets the expert play for as long as a condition does not hold.
func playUntil(t *testing.T, p *gametest.Player, what string, holds func() bool) {
	t.Helper()
	for player := bot.New(p.State.(*rules.State), core.Expert); !holds(); p.Wait(1) {
		if p.Over() {
			t.Fatalf("the run ended before %s", what)
		}
		player.Play(p.Act)
	}
}

func wantText(t *testing.T, p *gametest.Player, parts ...string) {
	t.Helper()
	text := p.Text()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func TestALevelSaysWhatEarnsItsStars(t *testing.T) {
	p := gametest.Start(t, game(), core.Setup{})
	p.Look.Rich = false
	s := p.State.(*rules.State)
	s.Level.Par, s.Level.Target = 200, 90_000
	p.Wait(core.Second)
	wantText(t, p, "THE JUNGLE", "★ clear  ★ in 3:20  ★ 90,000 points", "0:01/3:20", "☆0%")
	playUntil(t, p, "a clear", func() bool { return s.Phase == rules.Cleared })
	p.Wait(4 * starTicks)
	wantText(t, p, "★ Time", "points of 90,000")
	if stars := len(slices.DeleteFunc(p.Heard, func(s games.Sound) bool { return s != starSound })); stars != 2 {
		t.Errorf("%d stars rang out, want 2", stars)
	}
}

func TestTheShareOfTheTargetIsNotNegativeInASCII(t *testing.T) {
	p := gametest.Start(t, game(), core.Setup{})
	p.Look.Charset = cell.ASCII
	wantText(t, p, " *0%")
}

func TestALessonStaysUntilItIsTried(t *testing.T) {
	p, _, _ := rolledIn(t, core.Setup{Level: 2})
	p.Press(swap)
	p.Wait(readTicks)
	wantText(t, p, "tab or a right click swaps")
	p.Press(swap)
	wantText(t, p, "That's it!")
	p.Wait(praiseTicks)
	if text := p.Text(); strings.Contains(text, "That's it!") || strings.Contains(text, "swaps") {
		t.Errorf("the lesson is still there:\n%s", text)
	}
}

func TestEachWorldTheBossesAndTheEndingHaveTheirOwnTune(t *testing.T) {
	heard := map[string]bool{}
	for _, level := range []int{1, 11, 21, 31, 40} {
		p, _, v := rolledIn(t, core.Setup{Level: level})
		heard[v.Tune()[0].Notes] = true
		if level == 40 {
			playUntil(t, p, "the ending", v.inEnding)
			heard[v.Tune()[0].Notes] = true
		}
	}
	if len(heard) != len(tunes) {
		t.Errorf("heard %d of %d tunes", len(heard), len(tunes))
	}
	for i, tune := range tunes {
		melody, _ := sound.Check(tune[0])
		for _, voice := range tune {
			if ms, err := sound.Check(voice); err != nil || ms != melody {
				t.Errorf("tune %d has voices of %d and %d ms: %v", i, melody, ms, err)
			}
		}
	}
}

func TestBossFightsAndTheEndingShowInEveryLookWithoutAllocating(t *testing.T) {
	for level := 10; level <= 40; level += 10 {
		p, s, _ := rolledIn(t, core.Setup{Level: level})
		looks := gametest.Looks()
		playUntil(t, p, "the boss fell", func() bool {
			if p.Ticks%50 == 0 {
				p.Look = looks[p.Ticks/50%len(looks)]
				checkFrame(t, p)
			}
			return s.Number > level || s.Phase == rules.Won
		})
	}
}

func checkFrame(t *testing.T, p *gametest.Player) {
	t.Helper()
	if n := testing.AllocsPerRun(3, func() { p.Draw(80, 23) }); n > 0 {
		t.Fatalf("a frame makes %v allocations:\n%s", n, &p.Grid)
	}
	for _, c := range p.Grid.Cells() {
		if !p.Look.Shows(c.Rune) {
			t.Fatalf("drew %q on a terminal that cannot show it", c.Rune)
		}
	}
}

func TestTheEndingTellsItsStory(t *testing.T) {
	p, _, v := rolledIn(t, core.Setup{Level: 40})
	p.Look.Rich = false
	playUntil(t, p, "the ending", v.inEnding)
	for _, verse := range story {
		wantText(t, p, string(verse))
		p.Wait(verseTicks)
	}
	p.Wait(rules.EndingTicks)
	wantText(t, p, "THE END")
}
