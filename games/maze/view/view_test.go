package view_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/maze"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/games/maze/rush"
	"github.com/runecade/runecade/games/maze/view"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
)

// start returns a run just after its countdown.
func start(t *testing.T, setup core.Setup) (*gametest.Player, *rules.State) {
	t.Helper()
	p := gametest.Start(t, maze.Game(), setup)
	p.Wait(rules.ReadyTicks)
	return p, p.State.(*rules.State)
}

// playUntil lets the bot play until a condition holds.
func playUntil(t *testing.T, p *gametest.Player, done func() bool) {
	t.Helper()
	for bots := p.Bots(p.Game.Bot(core.Expert), 0); !done(); p.Wait(1) {
		bots.Play()
		if p.Over() || p.Ticks > 5*60*core.Second {
			t.Fatal("it never happened")
		}
	}
}

func shows(t *testing.T, p *gametest.Player, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if text := p.Text(); !strings.Contains(text, want) {
			t.Errorf("%q is missing:\n%s", want, text)
		}
	}
}

// homeMade starts a run in a maze of the player's own.
func homeMade(t *testing.T, rows ...string) (*gametest.Player, *rules.State) {
	t.Helper()
	p := gametest.Start(t, maze.Game(), core.Setup{Map: &core.File{Name: "mine", Text: strings.Join(rows, "\n")}})
	return p, p.State.(*rules.State)
}

// checkEachDotShows takes the dots away one by one, and expects the picture to change.
func checkEachDotShows(t *testing.T, p *gametest.Player, s *rules.State) {
	t.Helper()
	for i, food := range s.Food {
		if food == mazes.Nothing {
			continue
		}
		p.Draw(80, 23)
		before := slices.Clone(p.Grid.Cells())
		s.Food[i] = mazes.Nothing
		p.Draw(80, 23)
		if slices.Equal(before, p.Grid.Cells()) {
			t.Fatalf("%s: the dot at %v is hidden:\n%s", s.Board.Name, s.Board.Point(i), &p.Grid)
		}
	}
}

func TestEachDotShowsAt80x24(t *testing.T) {
	for level := 1; level <= len(mazes.Shipped()); level++ {
		for _, look := range gametest.Looks() {
			p, s := start(t, core.Setup{Level: level})
			p.Look, s.Hero.Pos = look, s.Ghosts[rules.Pink].Pos
			checkEachDotShows(t, p, s)
		}
	}
}

func TestReadyHidesNoDot(t *testing.T) {
	p, s := homeMade(t,
		"###############",
		"#.............#",
		"#.............#",
		"#.............#",
		"#.##########..#",
		"#    P    G   #",
		"###############")
	for _, p.Look = range gametest.Looks() {
		shows(t, p, "READY")
	}
	checkEachDotShows(t, p, s)
}

func TestGhostsThatStartSideBySideAreToldApart(t *testing.T) {
	wall := strings.Repeat("#", 25)
	p, _ := homeMade(t, wall, "#P.........GGG..........#", wall, wall, wall)
	for _, p.Look = range gametest.Looks() {
		want := "E V R"
		if p.Look.Rich {
			want = "▗▖▗▖▗▖" // three heads
		}
		shows(t, p, want)
	}
}

func TestSmallWindowKeepsHeroAndScoreInSight(t *testing.T) {
	p, s := start(t, core.Setup{})
	p.Look.Rich = false
	isHero := func(c cell.Cell) bool { return c.FG == cell.Yellow && c.Attr == cell.Reverse }
	playUntil(t, p, func() bool {
		p.Draw(40, 13)
		score := string(p.Look.AppendFormat(nil, "{} ", s.Score))
		heroShows := s.Phase == rules.Dying || slices.ContainsFunc(p.Grid.Cells()[40:], isHero)
		if !heroShows || !strings.HasPrefix(p.Grid.String(), score) {
			t.Fatalf("tick %d:\n%s", p.Ticks, &p.Grid)
		}
		return s.Hero.Tile().Y < 8
	})
}

func TestACabinetHasNoText(t *testing.T) {
	p := gametest.Start(t, maze.Game(), core.Setup{})
	p.Draw(18, 9)
	if text := p.Grid.String(); strings.ContainsAny(text, "0RE") || !strings.Contains(text, "•") {
		t.Errorf("the cabinet shows:\n%s", text)
	}
}

func TestPlainFramesFollowTheHero(t *testing.T) {
	p, s := start(t, core.Setup{})
	p.Look = cell.Look{Theme: p.Look.Theme}
	clear(s.Food) // a bite would hold the hero up
	heroCell := func() int {
		p.Draw(56, 22) // there is no panel, with its portraits
		return slices.IndexFunc(p.Grid.Cells(), func(c cell.Cell) bool { return c.FG == cell.Yellow && c.Attr == cell.Reverse })
	}
	for range 10 {
		before := heroCell()
		p.Wait(p.View.Idle())
		if heroCell() == before {
			t.Fatalf("woken at tick %d, though the hero had not moved", p.Ticks)
		}
	}
}

func TestFramesDoNotAllocateAtAnyZoom(t *testing.T) {
	for _, size := range [][2]int{{18, 9}, {80, 23}, {120, 39}, {160, 47}, {240, 66}} {
		p, _ := start(t, core.Setup{Mode: rules.ModeStudy})
		p.Draw(size[0], size[1])
		if n := testing.AllocsPerRun(2, func() { p.Draw(size[0], size[1]) }); n > 0 {
			t.Errorf("%v: %v allocations", size, n)
		}
	}
}

func TestKeysSteer(t *testing.T) {
	p, s := start(t, core.Setup{})
	p.Press(games.Control(mazes.Right))
	p.View.Input(games.Input{Kind: games.Repeat, Control: games.Control(mazes.Right)})
	p.View.Input(games.Input{Kind: games.Release, Control: games.Control(mazes.Left)})
	if s.Hero.Dir != mazes.Right || len(p.Steps) != 1 {
		t.Errorf("heading %d after %v", s.Hero.Dir, p.Steps)
	}
}

func TestStudyShowsPlans(t *testing.T) {
	p, _ := start(t, core.Setup{Mode: rules.ModeStudy})
	shows(t, p, "scatter 0:07", "× 25,-4", "×E", "waiting", "↓")
}

// watchRush checks the moments of a whole run of the rush mode, and returns its sounds.
func watchRush(t *testing.T) []games.Sound {
	t.Helper()
	p := gametest.Start(t, maze.Game(), core.Setup{Mode: rush.Mode, Seed: 1})
	s := p.State.(*rush.State)
	shows(t, p, "READY", "5:00", "12,345")
	playUntil(t, p, func() bool { return s.Chain == 1 })
	shows(t, p, "Eaten 1")
	playUntil(t, p, func() bool { return s.Score > 12345 })
	shows(t, p, "NEW BEST")
	playUntil(t, p, func() bool { return s.TimeLeft < 5*core.Second })
	p.Simulate(rush.ReadyTicks + rush.Duration)
	shows(t, p, "TIME IS UP", "0:00")
	return p.Heard
}

func TestMomentsAreShownAndHeard(t *testing.T) {
	p := gametest.Start(t, maze.Game(), core.Setup{Seed: 1})
	s := p.State.(*rules.State)
	shows(t, p, "READY", "12,345")
	playUntil(t, p, func() bool { return s.Phase == rules.Feasting })
	shows(t, p, "+200")
	playUntil(t, p, func() bool { return s.Phase == rules.Cleared })
	shows(t, p, "LEVEL 1 CLEARED")
	playUntil(t, p, func() bool { return s.Score > 12345 })
	shows(t, p, "NEW BEST")
	for !p.Over() {
		p.Wait(1)
	}
	shows(t, p, "GAME OVER")
	p.Wait(p.View.Idle())
	if p.View.Idle() != core.Never {
		t.Error("the view does not come to rest")
	}
	heard := slices.Concat(p.Heard, watchRush(t), watchHunt(t))
	for _, sound := range view.Sounds() {
		if !slices.Contains(heard, sound) {
			t.Errorf("%v was never played", sound)
		}
	}
}
