package arcade

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/hall"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/blocks"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles"
	"github.com/runecade/runecade/games/maze"
	"github.com/runecade/runecade/games/stars"
	"github.com/runecade/runecade/term"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

// bench is a session with no terminal and no clock.
type bench struct {
	*Session
	t    *testing.T
	grid cell.Grid
}

func newBench(t *testing.T, change func(*Config)) *bench {
	t.Helper()
	home := t.TempDir()
	c := Config{
		Games: games.List{blocks.Game(), stars.Game(), maze.Game(), marbles.Game()},
		Store: store.New(filepath.Join(home, "db")), Name: "WWWWWWWWWWWWWWWW",
		Preferences: config.File(filepath.Join(home, "settings")), Paths: &files.Paths{},
	}
	change(&c)
	b := &bench{Session: New(c), t: t}
	b.terminal = &term.Terminal{Caps: term.Caps{Depth: cell.Colors256, Charset: cell.Unicode}}
	b.caps, b.w, b.h = b.terminal.Caps, 80, 24
	if err := b.open(nil); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		b.popTo(0)
		b.finishWork()
		_ = c.Store.Close()
	})
	return b
}

func (b *bench) press(keys ...string) {
	for _, key := range keys {
		b.Handle(input.Event{Kind: input.Press, Key: key})
		b.worker.wait()
		b.Advance(0)
	}
}

func (b *bench) screen() string {
	b.worker.wait()
	b.Advance(0)
	b.Draw(&b.grid, b.w, b.h)
	return b.grid.String()
}

// check fails if text overflows at 80x24, or if any window size panics.
func (b *bench) check(what string) {
	b.t.Helper()
	if screen := b.screen(); b.grid.Clipped > 0 {
		b.t.Errorf("%s: text runs out of its place:\n%s", what, screen)
	}
	for _, size := range [][2]int{{0, 0}, {1, 1}, {3, 40}, {40, 2}, {40, 14}, {79, 23}, {130, 30}} {
		b.Draw(&b.grid, size[0], size[1])
	}
}

// finish has the bot play a little, and then lets the run end by itself.
func (b *bench) finish() bool {
	p := b.top().(*play)
	p.run.OnChange = nil
	p.run.Simulate(p.game().NewBot, 20*core.Second)
	if p.run.Mode().Ranking == core.ByTime || p.game().Solve != nil {
		p.run.Simulate(p.game().NewBot, 5*60*core.Second)
	}
	for end := p.run.Ticks + 20*60*core.Second; !p.over() && p.run.Ticks < end; {
		p.run.Tick()
	}
	p.stage = b.newStage(p.run, 0, p.run.Apply)
	b.Advance(longestEnding)
	return p.over()
}

func (b *bench) checkMode(game *games.Game, mode core.Mode) {
	name := game.Name + " " + mode.Name
	if err := b.start(Launch{Game: game, Wishes: core.Setup{Mode: mode.Name, Seed: 1}, ChosenSeed: mode.Name != game.Rules.Latest().Modes[0].Name}); err != nil {
		b.t.Fatal(err)
	}
	b.check(name)
	b.press("?")
	if b.check(name + " help"); b.top().(*help).more {
		b.t.Errorf("%s: help needs scrolling at 80x24:\n%s", name, b.screen())
	}
	b.press("esc")
	b.check(name + " pause")
	b.press("p")
	if game.Solve != nil && mode.Name != game.Rules.Latest().Modes[0].Name || !b.finish() { // a solver's longer games are slow
		return
	}
	b.check(name + " results")
	ended := b.top().(*results)
	b.push(newScores(b.Session, ended.play.table(), ended.placing.ID))
	b.check(name + " scores")
	b.watchReplay(ended.play.run.Record, 0, 0)
	b.check(name + " replay")
}

func TestEveryScreenFitsInEveryLanguage(t *testing.T) {
	for _, language := range []string{"en", "zh"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			b := newBench(t, func(c *Config) { c.Overrides = map[string]any{config.Language: language} })
			for _, game := range b.Games {
				for _, mode := range game.Rules.Latest().Modes {
					b.checkMode(game, mode)
				}
			}
			b.toMenu()
			b.screen()
			m := b.top().(*menu)
			for i, c := range m.choices {
				m.list.at, m.chosen, m.preview = firstGameRow+i, i, nil // a preview may scroll
				for c.mode = range c.game.Rules.Latest().Modes {
					b.check("menu")
				}
			}
			for section := range 2 + len(b.Games) {
				b.push(&settings{s: b.Session, section: section})
				b.check("settings")
			}
			for _, other := range []screen{&daily{s: b.Session}, &recent{s: b.Session}, &recent{s: b.Session, finished: true}} {
				b.push(other)
				b.check("a list")
			}
			b.askName(func() {})
			b.check("name")
			_ = Doctor(b.Session)
			b.check("doctor")

			visitor := newBench(t, func(c *Config) {
				c.Overrides, c.Paths, c.Hall, c.Player = b.Overrides, nil, hall.New(time.Now), "key"
			})
			visitor.top().(*menu).preview = nil
			visitor.check("a server's menu")
			visitor.push(&lobby{s: visitor.Session})
			visitor.check("hall")
		})
	}
}

func TestThePreviewStopsAfterAMinuteWithoutInput(t *testing.T) {
	b := newBench(t, func(*Config) {})
	b.Advance(59 * core.Second)
	if b.Idle() == core.Never {
		t.Error("it stopped early")
	}
	if b.Advance(core.Second); b.Idle() != core.Never {
		t.Error("it goes on")
	}
	if b.press("right"); b.Idle() == core.Never {
		t.Error("a key does not start it again")
	}
}

func TestPausingLetsGoOfHeldKeys(t *testing.T) {
	b := newBench(t, func(*Config) {})
	b.terminal.Caps.Releases = true
	b.press("enter", "down")
	run := b.top().(*play).run
	b.Advance(6)
	held := run.State.Outcome(0).Score
	b.Handle(input.Event{Kind: input.Blur})
	if !strings.Contains(b.screen(), "PAUSED") {
		t.Fatal("losing focus did not pause")
	}
	b.press("p")
	b.Advance(30)
	if after := run.State.Outcome(0).Score; held == 0 || after != held {
		t.Errorf("a soft drop scored %d while held, and %d by half a second after the pause", held, after)
	}
}

func TestAFrameOfPlayAllocatesNothing(t *testing.T) {
	b := newBench(t, func(*Config) {})
	for _, game := range b.Games {
		if err := b.start(Launch{Game: game}); err != nil {
			t.Fatal(err)
		}
		b.Advance(2*core.Second + 10)
		b.screen()
		b.worker.wait()
		if n := testing.AllocsPerRun(20, func() { b.Advance(1); b.Draw(&b.grid, 80, 24); b.Idle() }); n > 0 {
			t.Errorf("%s: %v allocations", game.Name, n)
		}
	}
}

func TestNeitherAHeldKeyNorAClickForFocusUpsetsAPause(t *testing.T) {
	b := newBench(t, func(*Config) {})
	b.press("enter", "p", "p") // a held key's first repeat looks like a press
	for range 20 {
		b.Handle(input.Event{Kind: input.Repeat, Key: "p"})
	}
	paused, ok := b.top().(*pause)
	if !ok {
		t.Fatal("holding the key should end in a pause")
	}
	b.screen()
	b.Handle(input.Event{Kind: input.Focus})
	if b.Handle(input.Event{Kind: input.Click, X: 40, Y: 11}); b.top() != paused {
		t.Error("the click that brought the window back chose something")
	}
}
