package gametest

import (
	"context"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
)

// Player is a run with a view on it, hosted with no terminal and no clock. It
// is the [games.Host] of view tests.
type Player struct {
	*record.Run
	Game *games.Game
	View games.View
	Look cell.Look
	Grid cell.Grid
	// HasReleases is what the view is told about the terminal.
	HasReleases bool
	// Seat is the seat that the view shows, and that acts.
	Seat int
	// IsWatcher is what the view is told about who looks at it.
	IsWatcher bool
	// Names, if set, has a name for each seat.
	Names []string
	// BestState is the end of the best run, if there is one.
	BestState core.State
	// Heard collects the sounds that the view played.
	Heard []games.Sound
	// Submit answers the view's latest prompt, and Shared is the text that it last shared.
	Submit func(text string) error
	Shared string

	now     int
	thought func(context.Context) func()
}

// Start hosts a new run of a game, completing its set-up.
func Start(tb testing.TB, game *games.Game, requested core.Setup) *Player {
	tb.Helper()
	return host(game, Begin(tb, game, requested))
}

// Begin is like [Start], but returns a run that has no view to update.
func Begin(tb testing.TB, game *games.Game, requested core.Setup) *record.Run {
	tb.Helper()
	setup, err := game.Rules.Latest().Complete(requested)
	if err != nil {
		tb.Fatal(err)
	}
	run, err := record.Start(game.Rules.Latest(), setup)
	if err != nil {
		tb.Fatal(err)
	}
	return run
}

// Host hosts a state that a test has arranged.
func Host(game *games.Game, state core.State) *Player {
	return host(game, &record.Run{Record: record.Record{Rules: game.Rules.Latest()}, State: state})
}

func host(game *games.Game, run *record.Run) *Player {
	p := &Player{Run: run, Game: game, Look: Looks()[0]}
	p.Show(0)
	run.OnChange = p.update
	return p
}

// Show puts a new view, of a seat, on the run as it stands.
func (p *Player) Show(seat int) {
	p.Seat, p.now = seat, 0
	p.View = p.Game.NewView(p.State, seat, p)
}

// Looks returns one look of each kind: first the richest, last monochrome
// ASCII.
func Looks() []cell.Look {
	themes := cell.Themes()
	return []cell.Look{
		{Depth: cell.TrueColor, Charset: cell.Unicode, Theme: themes[0], Rich: true, Mosaic: true},
		{Depth: cell.Colors256, Charset: cell.Unicode, Theme: themes[0], Rich: true},
		{Depth: cell.TrueColor, Charset: cell.Unicode, Theme: themes[0]},
		{Depth: cell.Colors256, Charset: cell.Unicode, Theme: themes[1], Calm: true, Rich: true},
		{Depth: cell.Colors256, Charset: cell.Unicode, Theme: themes[2], WideAmbiguous: true},
		{Depth: cell.Colors16, Charset: cell.Console, Theme: themes[3]},
		{Depth: cell.Mono, Charset: cell.Unicode, Theme: themes[0]},
		{Depth: cell.Mono, Charset: cell.ASCII, Theme: themes[0]},
	}
}

func (p *Player) update() { p.View.Update(p.now) }

// Simulate lets bots play every seat until the run ends or has lasted ticks.
func (p *Player) Simulate(ticks int) { p.Run.Simulate(p.Game.Bot(core.Expert), ticks) }

// Wait lets ticks pass.
func (p *Player) Wait(ticks int) {
	for range ticks {
		p.now++
		if p.Over() {
			p.update()
		} else {
			p.Tick()
		}
	}
}

// Press taps controls, one after another.
func (p *Player) Press(controls ...games.Control) {
	for _, control := range controls {
		p.View.Input(games.Input{Kind: games.Press, Control: control})
		if p.HasReleases {
			p.View.Input(games.Input{Kind: games.Release, Control: control})
		}
	}
}

// Draw draws the view on a canvas, and leaves the picture in Grid. In an 80x24
// window the canvas is 80x23.
func (p *Player) Draw(w, h int) {
	p.View.Draw(p.Grid.Begin(w, h, &p.Look))
	p.Grid.End()
}

// Text returns the characters of the picture in an 80x24 window.
func (p *Player) Text() string {
	p.Draw(80, 23)
	return p.Grid.String()
}

// FinishThinking does the work that the view last passed to Think.
func (p *Player) FinishThinking() {
	if work := p.thought; work != nil {
		p.thought = nil
		work(context.Background())()
	}
}

// Act implements [games.Host].
func (p *Player) Act(action core.Action) {
	action.Seat = uint8(p.Seat)
	p.Apply(action)
}

// Assist implements [games.Host].
func (p *Player) Assist(help func()) { help() }

// Ask implements [games.Host].
func (p *Player) Ask(_, _ cell.Msg, submit func(string) error) { p.Submit = submit }

// AskForMap implements [games.Host]. The player cancels.
func (p *Player) AskForMap() {}

// Share implements [games.Host].
func (p *Player) Share(text string) { p.Shared = text }

// Play implements [games.Host].
func (p *Player) Play(sound games.Sound) { p.Heard = append(p.Heard, sound) }

// Think implements [games.Host]. The work waits for FinishThinking.
func (p *Player) Think(work func(context.Context) func()) { p.thought = work }

// Key implements [games.Host].
func (p *Player) Key(control games.Control) string { return p.Game.Controls[control].Keys[0] }

// Releases implements [games.Host].
func (p *Player) Releases() bool { return p.HasReleases }

// Watching implements [games.Host].
func (p *Player) Watching() bool { return p.IsWatcher }

// Best implements [games.Host].
func (p *Player) Best() (int, bool) { return 12345, true }

// BestRun implements [games.Host].
func (p *Player) BestRun() core.State { return p.BestState }

// Name implements [games.Host].
func (p *Player) Name(seat int) string {
	if p.Names != nil {
		return p.Names[seat]
	}
	return [core.MaxSeats]string{"one", "two", "three", "four", "five", "six", "seven", "eight"}[seat]
}
