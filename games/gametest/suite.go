// Package gametest is the conformance suite that every game passes, and a host
// with no terminal for the games' own view tests.
package gametest

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
)

// Lookalikes are states, by name, that the rules tell apart by one small thing:
// the colour of a piece, the mood of a ghost.
type Lookalikes map[string]core.State

// playTicks is how long a test plays: enough for things to happen in any game.
const playTicks = 20 * core.Second

// Run checks a game, in each of its modes, against the contract. Within each set
// of lookalikes, all pictures must differ in monochrome ASCII.
func Run(t *testing.T, game *games.Game, lookalikes ...Lookalikes) {
	t.Run("description", func(t *testing.T) { checkDescription(t, game) })
	t.Run("monochrome", func(t *testing.T) { checkMonochrome(t, game, lookalikes) })
	t.Run("sounds", func(t *testing.T) { checkSounds(t, game) })
	t.Run("flashes", func(t *testing.T) { CheckFlashes(t, game, core.Setup{Seed: 7}, 1) })
	t.Run("translation", func(t *testing.T) { CheckCatalogs(t, game.Translations, "./...") })
	checks := checkList{
		"any frame rate and window": checkViewChangesNothing,
		"resume at any tick":        checkResume,
		"random actions":            checkRandomActions,
		"random input":              checkRandomInput,
		"any window":                checkWindows,
		"text fits":                 checkTextFits,
		"idle":                      checkIdle,
		"no allocation":             checkAllocation,
	}
	for _, mode := range game.Rules.Latest().Modes {
		for seats := max(mode.MinSeats, 1); seats <= max(mode.MaxSeats, 1); seats++ {
			setup := core.Setup{Mode: mode.Name, Seats: seats, Seed: 7}
			runChecks(t, game, setup, checks)
			if mode.IsMatch() {
				runChecks(t, game, setup, matchChecks)
			}
		}
	}
}

// checkList has checks of one set-up, by name.
type checkList map[string]func(*testing.T, *games.Game, core.Setup)

func runChecks(t *testing.T, game *games.Game, setup core.Setup, checks checkList) {
	for name, check := range checks {
		t.Run(fmt.Sprintf("%s/%d seats/%s", setup.Mode, setup.Seats, name), func(t *testing.T) { check(t, game, setup) })
	}
}

// watchBots lets bots play, and calls each after every tick.
func (p *Player) watchBots(ticks int, each func()) {
	bots := p.Bots(p.Game.Bot(core.Expert), 0)
	for range ticks {
		bots.Play()
		p.Wait(1)
		each()
	}
}

func simulate(t *testing.T, game *games.Game, setup core.Setup) *record.Run {
	t.Helper()
	run := Begin(t, game, setup)
	run.Simulate(game.Bot(core.Expert), playTicks)
	if len(run.Steps) == 0 {
		t.Fatal("the bot did nothing")
	}
	return run
}

func sameRun(t *testing.T, game *games.Game, want, got *record.Run) {
	t.Helper()
	if !bytes.Equal(want.Text(), got.Text()) {
		t.Fatalf("the runs differ:\n%s", cmp.Diff(string(want.Text()), string(got.Text())))
	}
	if a, b := Host(game, want.State).Text(), Host(game, got.State).Text(); a != b {
		t.Fatalf("the runs end with different pictures:\n%s\n%s", a, b)
	}
}

func checkViewChangesNothing(t *testing.T, game *games.Game, setup core.Setup) {
	unseen := simulate(t, game, setup)
	random, looks := core.NewRand(1, 0), Looks()
	for _, ticksPerFrame := range []int{3, 45} {
		p := Start(t, game, setup)
		p.watchBots(playTicks, func() {
			if random.Intn(ticksPerFrame) == 0 {
				p.Look = looks[random.Intn(len(looks))]
				p.Draw(random.Intn(130), random.Intn(50))
			}
		})
		sameRun(t, game, unseen, p.Run)
		for _, sound := range p.Heard {
			if !slices.Contains(game.Sounds, sound) {
				t.Fatalf("the view played %v, which is not among the game's Sounds", sound)
			}
		}
	}
}

func checkResume(t *testing.T, game *games.Game, setup core.Setup) {
	whole, random := simulate(t, game, setup), core.NewRand(2, 0)
	for range 6 {
		stopped := Start(t, game, setup).Run
		stopped.Follow(whole.Steps, random.Intn(whole.Ticks))
		resumed := reread(t, stopped)
		clone := resumed.Clone()
		for _, run := range []*record.Run{resumed, clone} {
			run.Follow(whole.Steps, whole.Ticks)
			sameRun(t, game, whole, run)
		}
	}
}

// reread takes a run through its text form.
func reread(t *testing.T, run *record.Run) *record.Run {
	t.Helper()
	claim, err := record.Parse(string(run.Text()), core.Rulebook{run.Rules})
	if err != nil {
		t.Fatal(err)
	}
	again, err := claim.Verify()
	if err != nil {
		t.Fatal(err)
	}
	return again
}

func checkRandomActions(t *testing.T, game *games.Game, setup core.Setup) {
	wild := []int32{-1, 100, 4096, 65536, math.MaxInt32, math.MinInt32}
	for setup.Seed = range 6 {
		p, random := Start(t, game, setup), core.NewRand(setup.Seed, 3)
		operand := func() int32 {
			if random.Intn(8) == 0 {
				return wild[random.Intn(len(wild))]
			}
			return int32(random.Intn(12))
		}
		for i := range 1500 {
			verb := core.Verb(random.Intn(len(p.Rules.Verbs)))
			p.Apply(core.Action{Verb: verb, Seat: uint8(random.Intn(p.Setup.Seats)), A: operand(), B: operand()})
			p.Wait(random.Intn(4))
			if i%50 == 0 {
				p.Draw(80, 23)
			}
		}
		sameRun(t, game, p.Run, reread(t, p.Run))
	}
}

func checkRandomInput(t *testing.T, game *games.Game, setup core.Setup) {
	for setup.Seed = range 4 {
		p, random := Start(t, game, setup), core.NewRand(setup.Seed, 4)
		p.HasReleases = setup.Seed%2 == 0
		for i := range 800 {
			p.View.Input(games.Input{
				Kind:    games.InputKind(random.Intn(int(games.RightClick) + 1)),
				Control: games.Control(random.Intn(len(game.Controls))),
				X:       random.Intn(100), Y: random.Intn(30),
			})
			p.Wait(random.Intn(5))
			if i%20 == 10 {
				p.Draw(random.Intn(100), random.Intn(30))
			}
			if i%400 == 399 {
				p.FinishThinking()
			}
		}
		if len(p.Steps) == 0 {
			t.Fatal("no input became an action")
		}
		sameRun(t, game, p.Run, reread(t, p.Run))
	}
}

func checkWindows(t *testing.T, game *games.Game, setup core.Setup) {
	p, random := Start(t, game, setup), core.NewRand(5, 0)
	sizes := [][2]int{{0, 0}, {1, 1}, {0, 200}, {500, 0}, {500, 1}, {1, 200}, {40, 13}, {79, 22}, {80, 23}}
	if setup.Seats == max(p.Mode().MaxSeats, 1) { // large windows are slow to draw
		sizes = append(sizes, [2]int{500, 200})
		for range 10 {
			sizes = append(sizes, [2]int{random.Intn(501), random.Intn(201)})
		}
	} else {
		sizes = append(sizes, [2]int{80 + random.Intn(120), 23 + random.Intn(40)})
	}
	for _, p.Look = range Looks() {
		p.watchBots(100, func() {})
		w, h := p.View.Needs(&p.Look)
		if w > 80 || h > 23 {
			t.Errorf("needs %dx%d, more than an 80x24 window leaves", w, h)
		}
		for _, size := range append(sizes, [2]int{w, h}) {
			p.Draw(size[0], size[1])
			for _, c := range p.Grid.Cells() {
				if c.Rune < ' ' || !p.Look.Shows(c.Rune) {
					t.Fatalf("at %v, drew %q on a terminal that cannot show it", size, c.Rune)
				}
			}
		}
	}
}

func checkTextFits(t *testing.T, game *games.Game, setup core.Setup) {
	chinese := locale.Catalog(locale.Chinese, game)
	p := Start(t, game, setup)
	p.watchBots(playTicks, func() {
		if p.Ticks%20 != 1 {
			return
		}
		for _, p.Look.Messages = range []cell.Catalog{nil, chinese} {
			if text := p.Text(); p.Grid.Clipped > 0 {
				t.Fatalf("text runs out of its place at 80x24:\n%s", text)
			}
		}
	})
}

// checkIdle holds a view to its word, since the host sleeps on it. A short Idle
// may stand for a lower frame rate; a long one must mean that nothing happens.
func checkIdle(t *testing.T, game *games.Game, setup core.Setup) {
	checkIdleOf(t, Start(t, game, setup))
	still := Start(t, game, setup)
	still.Look.Calm, still.Look.Rich = true, false
	checkIdleOf(t, still)
}

func checkIdleOf(t *testing.T, p *Player) {
	const longestFrame = 6
	for range 12 {
		p.watchBots(47, func() {})
		for range 5 {
			p.Draw(80, 23)
			before, over, idle := slices.Clone(p.Grid.Cells()), p.Over(), p.View.Idle()
			if idle < 1 {
				t.Fatalf("Idle is %d", idle)
			}
			p.Wait(min(idle, 5*core.Second) - 1)
			p.Draw(80, 23)
			if idle > longestFrame && (over != p.Over() || !slices.Equal(before, p.Grid.Cells())) {
				t.Fatalf("by tick %d the picture had changed within an Idle of %d:\n%s", p.Ticks, idle, &p.Grid)
			}
			p.Wait(1)
		}
	}
}

func checkAllocation(t *testing.T, game *games.Game, setup core.Setup) {
	p := Start(t, game, setup)
	for range 4 {
		p.watchBots(2*core.Second, func() {})
		if n := testing.AllocsPerRun(3, func() { p.Draw(80, 23) }); n > 0 {
			t.Fatalf("at tick %d, a frame makes %v allocations", p.Ticks, n)
		}
	}
}

func checkMonochrome(t *testing.T, game *games.Game, sets []Lookalikes) {
	if len(sets) == 0 {
		t.Fatal("the game's test names no lookalikes")
	}
	for _, set := range sets {
		seen := map[string]string{}
		for name, state := range set {
			p := Host(game, state)
			p.Look = cell.Look{Theme: p.Look.Theme}
			text := p.Text()
			picture := []byte(text)
			for _, c := range p.Grid.Cells() {
				picture = fmt.Append(picture, c.Attr)
			}
			if twin, ok := seen[string(picture)]; ok {
				t.Errorf("%q and %q look the same:\n%s", name, twin, text)
			}
			seen[string(picture)] = name
		}
	}
}
