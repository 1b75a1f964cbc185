// Package stage puts a game's view on a run. Playing, matches, previews, replays and
// watching all use it.
package stage

import (
	"context"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

const (
	// LongestEnding is how long a view may go on after its run is over.
	LongestEnding = 4 * core.Second
	// BotFrame is the frame interval while a bot or a record, which give no warning, play.
	BotFrame = 2
)

// Stage is a run with a view on it, and the [games.Host] of that view.
type Stage struct {
	Run  *record.Run
	View games.View
	// Seat is the player's own, which the view's actions and the card are for.
	Seat int
	// OnAct does the view's actions. It is nil when the run is only watched.
	OnAct func(core.Action)
	// OnAssist, if set, decides whether and when the view may give help.
	OnAssist func(help func())
	// Typist is nil where the game cannot wait for the player to type.
	Typist Typist
	Muted  bool
	// BestValue is what [games.Host.Best] gives, once it is known.
	BestValue *int
	// BestState is what [games.Host.BestRun] gives.
	BestState core.State

	shown, viewBegan    int
	sh                  *shell.Shell
	game                *games.Game
	firstTick, afterEnd int
	stopThinking        func()
	names               [core.MaxSeats]string // see SetName
}

// New returns a stage for one seat of a run.
func New(sh *shell.Shell, run *record.Run, seat int, onAct func(core.Action)) *Stage {
	st := &Stage{
		Run: run, Seat: seat, OnAct: onAct,
		sh: sh, game: sh.Games.Find(run.Rules.Game), firstTick: run.Ticks, stopThinking: func() {},
	}
	st.Show(seat)
	run.OnChange = st.update
	return st
}

// Game returns the game that is played.
func (st *Stage) Game() *games.Game { return st.game }

// Tune returns the music for this point of the run.
func (st *Stage) Tune() []games.Sound {
	if musician, ok := st.View.(games.Musician); ok {
		return musician.Tune()
	}
	return st.game.Tune
}

// Over reports whether the run has ended.
func (st *Stage) Over() bool { return st.Run.Over() }

// Title names the game and mode, and the level if that goes by name.
func (st *Stage) Title() string {
	title := st.sh.Title(st.game, st.Run.Setup.Mode)
	if name := st.LevelName(); name != "" {
		return st.sh.SayOf(st.game, "{}, {}", title, name)
	}
	return title
}

// LevelName returns the title that stands instead of the number of the run's level, or "".
func (st *Stage) LevelName() cell.Msg {
	if st.Run.Setup.Map != nil {
		return ""
	}
	return st.game.LevelName(st.Run.Mode(), st.Run.Setup.Level)
}

// Age returns how many ticks the run has been played on this stage.
func (st *Stage) Age() int { return st.Run.Ticks - st.firstTick }

func (st *Stage) now() int { return st.Age() + st.afterEnd }

func (st *Stage) update() { st.View.Update(st.now() - st.viewBegan) }

// Pass lets ticks pass, with any bots taking their turns.
func (st *Stage) Pass(ticks int, bots record.Bots) {
	for ; ticks > 0 && !st.Over(); ticks-- {
		bots.Play()
		st.Run.Tick()
	}
	st.PlayEnding(ticks)
}

// Follow plays along a record that is made elsewhere.
func (st *Stage) Follow(r record.Record, ticks int) {
	if st.Over() {
		st.PlayEnding(ticks)
	}
	st.Run.Follow(r.Steps, r.Ticks)
}

// PlayEnding lets the last animations of a finished run go on.
func (st *Stage) PlayEnding(ticks int) {
	for range min(ticks, LongestEnding-st.afterEnd) {
		st.afterEnd++
		st.update()
	}
}

// Ended reports whether the run is over and its last animation has been shown.
func (st *Stage) Ended() bool {
	return st.Over() && (st.afterEnd >= LongestEnding || st.View.Idle() == core.Never)
}

// Idle returns how many ticks may pass before the picture is next worth drawing.
func (st *Stage) Idle() int {
	switch {
	case st.Ended():
		return core.Never
	case st.Over():
		return min(st.View.Idle(), LongestEnding-st.afterEnd)
	}
	return st.View.Idle()
}

// Cramped reports whether the window is too small for the game.
func (st *Stage) Cramped() bool { return st.needsMoreThan(st.sh.W, st.sh.H-1) }

func (st *Stage) needsMoreThan(w, h int) bool {
	needW, needH := st.View.Needs(st.sh.Look(st.game))
	return w < needW || h < needH
}

// Draw draws the game, or says what it needs.
func (st *Stage) Draw(c cell.Canvas) {
	if !st.needsMoreThan(c.W, c.H) {
		st.DrawAnySize(c)
		return
	}
	w, h := st.View.Needs(st.sh.Look(st.game))
	text := c.Format("Window too small: this game needs {}x{}.", w, h+1)
	width := min(c.Width(text), c.W)
	ui.Paragraph(c.Sub((c.W-width)/2, max(c.H/2-1, 0), width, c.H), 0, text, ui.Strong(cell.Accent))
}

// DrawAnySize draws the game as well as it can be drawn on a canvas.
func (st *Stage) DrawAnySize(c cell.Canvas) {
	c.Look = st.sh.Look(st.game)
	st.View.Draw(c)
}

// Close stops any work that the view has asked for.
func (st *Stage) Close() { st.stopThinking() }

// Act implements [games.Host].
func (st *Stage) Act(action core.Action) {
	action.Seat = uint8(st.Seat)
	if !st.Watching() {
		st.OnAct(action)
	}
}

// Assist implements [games.Host].
func (st *Stage) Assist(help func()) {
	if st.OnAssist != nil {
		st.OnAssist(help)
	} else {
		help()
	}
}

// Play implements [games.Host].
func (st *Stage) Play(effect games.Sound) {
	if !st.Muted {
		st.sh.Speaker.Play(effect)
	}
}

// Think implements [games.Host].
func (st *Stage) Think(work func(context.Context) func()) {
	st.stopThinking()
	if !st.Watching() {
		st.stopThinking = st.sh.Think(work)
	}
}

// Key implements [games.Host].
func (st *Stage) Key(control games.Control) string { return st.sh.Keys(st.game).Prompt(control) }

// Releases implements [games.Host].
func (st *Stage) Releases() bool { return st.sh.Caps.Releases }

// Watching implements [games.Host].
func (st *Stage) Watching() bool { return st.OnAct == nil || st.shown != st.Seat }

// Best implements [games.Host].
func (st *Stage) Best() (int, bool) {
	if st.BestValue == nil {
		return 0, false
	}
	return *st.BestValue, true
}

// BestRun implements [games.Host].
func (st *Stage) BestRun() core.State { return st.BestState }
