package rules

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/mazes"
)

// TestLevelTable compares our table with a published one, in Markdown.
func TestLevelTable(t *testing.T) {
	sheet, err := os.ReadFile("../../../../shared/rules/maze.md")
	if err != nil {
		t.Skip("the reference table is not beside this checkout:", err)
	}
	checked := 0
	for line := range strings.Lines(string(sheet)) {
		cells := strings.Split(strings.ReplaceAll(line, " ", ""), "|")
		if len(cells) != 16 {
			continue
		}
		from, to, _ := strings.Cut(strings.Replace(cells[1], "+", "-30", 1), "-")
		first, _ := strconv.Atoi(from) // 0 for the headings
		last, _ := strconv.Atoi(to)
		for level := first; first > 0 && level <= max(first, last); level++ {
			u := playing(t, plaza, level).Tuning
			for i, got := range []int{
				u.FruitPoints, u.HeroSpeed, u.GhostSpeed, u.TunnelSpeed, u.BoldSpeed, u.ScaredSpeed,
				u.Fright / core.Second, u.Flashes, u.Rage[0].DotsLeft, u.Rage[0].Speed, u.Rage[1].DotsLeft, u.Rage[1].Speed,
			} {
				if want := cells[3+i]; want != "-" {
					equal(t, fmt.Sprintf("level %d, column %d", level, 3+i), strconv.Itoa(got), want)
				}
			}
			checked++
		}
	}
	equal(t, "levels checked", checked, 30)
}

// TestLevelsInPlay measures what the level table does. Levels 8 and 30 have no row of
// their own.
func TestLevelsInPlay(t *testing.T) {
	type measured struct{ hero, ghost, fruit, frightSeconds int }
	for level, want := range map[int]measured{
		1:  {80, 75, 100, 6},
		2:  {90, 85, 300, 5},
		5:  {100, 95, 700, 2},
		8:  {100, 95, 1000, 2},
		13: {100, 95, 5000, 1},
		20: {100, 95, 5000, 0},
		30: {90, 95, 5000, 0},
	} {
		s := playing(t, classic(), level)
		var got measured
		for range pixelCost { // ticks in which a speed of n percent moves n pixels
			got.hero += s.Hero.PixelsDue(s.heroSpeed())
			got.ghost += s.Ghosts[Red].PixelsDue(s.ghostSpeed(Red))
		}
		s.FruitLeft = 1
		s.eat(s.Board.Fruit)
		got.fruit = s.Score
		s.feed(mazes.Energizer, 1)
		got.frightSeconds = s.FrightLeft / core.Second
		equal(t, fmt.Sprint("level ", level), got, want)
	}
}

func TestWaves(t *testing.T) {
	const s = core.Second
	for level, want := range map[int][]int{
		1: {7 * s, 20 * s, 7 * s, 20 * s, 5 * s, 20 * s, 5 * s},
		2: {7 * s, 20 * s, 7 * s, 20 * s, 5 * s, 1033 * s, 1},
		4: {7 * s, 20 * s, 7 * s, 20 * s, 5 * s, 1033 * s, 1},
		5: {5 * s, 20 * s, 5 * s, 20 * s, 5 * s, 1037 * s, 1},
	} {
		state := playing(t, plaza, level)
		var got []int
		for tick, since, scattering := 1, 0, true; tick < 1500*s; tick++ {
			state.tickGhostMode()
			if state.Scattering() != scattering {
				got, since, scattering = append(got, tick-since), tick, !scattering
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("level %d: got %v, want %v", level, got, want)
		}
	}
}

func TestFrightPausesTheWaveAndFlashes(t *testing.T) {
	for level, want := range map[int]struct{ ticks, flashes int }{1: {360, 5}, 5: {120, 5}, 9: {60, 3}, 17: {0, 0}} {
		s := playing(t, plaza, level)
		s.frighten()
		equal(t, "turning back", s.Ghosts[Red].reverse, true)
		ticks, flashes, wasPale := 0, 0, false
		for ; s.Ghosts[Red].Scared; ticks++ {
			_, pale := s.FrightEnding()
			if pale && !wasPale {
				flashes++
			}
			wasPale = pale
			s.tickGhostMode()
		}
		equal(t, fmt.Sprint("level ", level), [...]int{ticks, flashes, s.waveTicks}, [...]int{want.ticks, want.flashes, 0})
	}
}

func TestGhostSpeeds(t *testing.T) {
	s := playing(t, classic(), 1)
	// In 80 ticks a ghost moves as many pixels as its speed has percent.
	pixels := func() (n int) {
		for range 80 {
			n += s.Ghosts[Red].PixelsDue(s.ghostSpeed(Red))
		}
		return n
	}
	equal(t, "normal", pixels(), 75)
	s.feed(mazes.Dot, classicDots-21)
	equal(t, "21 dots left", pixels(), 75)
	s.feed(mazes.Dot, 1)
	equal(t, "20 dots left", pixels(), 80)
	equal(t, "target while scattering", s.Target(Red), s.Hero.Tile())
	s.feed(mazes.Dot, 10)
	equal(t, "10 dots left", pixels(), 85)
	s.frighten()
	equal(t, "scared", pixels(), 50)
	s.Ghosts[Red].Pos = Center(at(1, 13))
	equal(t, "in the tunnel", pixels(), 40)
}

func TestRageWaitsForTheLastGhostAfterADeath(t *testing.T) {
	s := playing(t, classic(), 1)
	s.feed(mazes.Dot, classicDots-10)
	s.loseLife()
	for s.Ghosts[Orange].Phase == Waiting {
		equal(t, "rage", s.Rage(), 0)
		s.tickHouse()
	}
	equal(t, "rage", s.Rage(), 2)
}

func TestStrangersFilesAreRefused(t *testing.T) {
	for name, spoil := range map[string]func(files []core.File) []core.File{
		"no tables":     func(f []core.File) []core.File { return f[2:] },
		"no mazes":      func(f []core.File) []core.File { return f[:2] },
		"many mazes":    func(f []core.File) []core.File { return append(f, slices.Repeat(f[2:], 6)...) },
		"a faulty maze": func(f []core.File) []core.File { f[2].Text = "###"; return f },
		"no rows":       func(f []core.File) []core.File { f[0].Text = ""; return f },
		"a short row":   func(f []core.File) []core.File { f[1].Text += "6 0\n"; return f },
		"a wild speed": func(f []core.File) []core.File {
			f[0].Text = strings.Replace(f[0].Text, " 75 ", " 9999 ", 1)
			return f
		},
	} {
		setup := core.Setup{Mode: ModeArcade, Level: 1}
		Prepare(&setup)
		setup.Files = spoil(setup.Files)
		if _, err := New(setup); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}
