package arcade

import (
	"context"
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/core"
	replay "github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// longestEnding is how long a view may go on after its run is over.
const longestEnding = 4 * core.Second

// stage is a run with a view on it, and the [games.Host] of that view. Playing,
// previews, replays and watching all use it.
type stage struct {
	s    *Session
	run  *replay.Run
	view games.View
	seat int
	// act is nil when the run is only watched.
	act   func(core.Action)
	muted bool

	best    int
	hasBest bool

	firstTick, afterEnd int
	stopThinking        func()
}

func (s *Session) newStage(run *replay.Run, seat int, act func(core.Action)) *stage {
	st := &stage{s: s, run: run, seat: seat, act: act, firstTick: run.Ticks, stopThinking: func() {}}
	st.view = s.Games.Find(run.Rules.Game).NewView(run.State, seat, st)
	run.OnChange = st.update
	return st
}

func (st *stage) game() *games.Game { return st.s.Games.Find(st.run.Rules.Game) }
func (st *stage) over() bool        { return st.run.Over() }

func (st *stage) update() { st.view.Update(st.run.Ticks - st.firstTick + st.afterEnd) }

// play lets ticks pass, with any bots taking their turns.
func (st *stage) play(ticks int, bots replay.Bots) {
	for ; ticks > 0 && !st.over(); ticks-- {
		bots.Play()
		st.run.Tick()
	}
	st.playEnding(ticks)
}

// follow plays along a record that is made elsewhere.
func (st *stage) follow(record replay.Record, ticks int) {
	if st.over() {
		st.playEnding(ticks)
	}
	st.run.Follow(record.Steps, record.Ticks)
}

func (st *stage) playEnding(ticks int) {
	for range min(ticks, longestEnding-st.afterEnd) {
		st.afterEnd++
		st.update()
	}
}

// ended reports whether the run is over and its last animation has been shown.
func (st *stage) ended() bool {
	return st.over() && (st.afterEnd >= longestEnding || st.view.Idle() == core.Never)
}

func (st *stage) idle() int {
	if st.ended() {
		return core.Never
	}
	if st.over() {
		return min(st.view.Idle(), longestEnding-st.afterEnd)
	}
	return st.view.Idle()
}

// cramped reports whether a canvas is too small for the game.
func (st *stage) cramped(w, h int) bool {
	needW, needH := st.view.Needs(st.s.look(st.game()))
	return w < needW || h < needH
}

func (st *stage) draw(c cell.Canvas) {
	if st.cramped(c.W, c.H) {
		st.drawTooSmall(c)
		return
	}
	c.Look = st.s.look(st.game())
	st.view.Draw(c)
}

func (st *stage) drawTooSmall(c cell.Canvas) {
	w, h := st.view.Needs(st.s.look(st.game()))
	text := c.Format("Window too small: this game needs {}x{}.", w, h+1)
	width := min(c.Width(text), c.W)
	ui.Paragraph(c.Sub((c.W-width)/2, max(c.H/2-1, 0), width, c.H), 0, text, ui.Strong(cell.Accent))
}

// Act implements [games.Host].
func (st *stage) Act(action core.Action) {
	if action.Seat = uint8(st.seat); st.act != nil {
		st.act(action)
	}
}

// Assist implements [games.Host].
func (st *stage) Assist(help func()) { help() }

// Play implements [games.Host].
func (st *stage) Play(effect games.Sound) {
	if !st.muted {
		st.s.playSound(effect)
	}
}

// Think implements [games.Host].
func (st *stage) Think(work func(context.Context) func()) {
	if st.stopThinking(); !st.Watching() {
		st.stopThinking = st.s.think(work)
	}
}

// Key implements [games.Host].
func (st *stage) Key(control games.Control) string { return st.s.keys(st.game()).prompts[control] }

// Releases implements [games.Host].
func (st *stage) Releases() bool { return st.s.caps.Releases }

// Watching implements [games.Host].
func (st *stage) Watching() bool { return st.act == nil }

// Best implements [games.Host].
func (st *stage) Best() (int, bool) { return st.best, st.hasBest }

// Name implements [games.Host].
func (st *stage) Name(seat int) string {
	if seat < len(st.run.Players) {
		return st.run.Players[seat]
	}
	return st.s.look(nil).T("Bot")
}

// title names the game and mode.
func (st *stage) title() string {
	if len(st.game().Modes) == 1 {
		return st.s.sayOf(st.game(), st.game().Title)
	}
	return st.s.sayOf(st.game(), "{} {}", st.game().Title, st.game().Modes[st.run.Setup.Mode].Title)
}

// sendHandling tells the rules the player's settings, where they differ from the
// last that the record holds.
func (st *stage) sendHandling() {
	for _, h := range st.game().Handling {
		wanted, known := st.s.settings.Number(config.HandlingPath(st.game(), h)), false
		for _, step := range slices.Backward(st.run.Steps) {
			if step.Verb == h.Verb && int(step.Seat) == st.seat {
				known = int(step.A) == wanted
				break
			}
		}
		if !known {
			st.Act(core.Action{Verb: h.Verb, A: int32(wanted)})
		}
	}
}
