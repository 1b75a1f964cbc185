package play

import (
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// sidelines is where a player waits who is out of a match that the bots play on. Until then the
// other seats are not shown, since they may hide something.
type sidelines struct {
	out      bool
	since    int  // the tick at which that was noticed
	skipping bool // the rest is being played unseen
	nextLook int  // the tick at which to ask the rules again
}

// noticeOut does not look in every frame, since an outcome is built anew for each call.
func (p *Screen) noticeOut() {
	s := &p.sidelines
	if s.out || len(p.bots) == 0 || p.Over() || p.Run.Ticks < s.nextLook {
		return
	}
	s.nextLook = p.Run.Ticks + lookEvery
	if p.Run.Outcome(0).Out {
		p.ReleaseHeld()
		s.out, s.since = true, p.Run.Ticks
	}
}

// handleOut takes keys from a player who is out. Enter may still be meant for the game at first.
func (p *Screen) handleOut(e input.Event) bool {
	s := &p.sidelines
	if shell.IsPress(e, "enter") && p.Run.Ticks >= s.since+core.Second/2 {
		s.skipping = true
		return true
	}
	return p.SwitchSeat(e)
}

// skip plays some more of the match, and leaves its ending out.
func (p *Screen) skip() {
	p.Hurry(p.bots)
	if p.Over() {
		p.sidelines.skipping = false
		p.PlayEnding(stage.LongestEnding)
	}
}

func (p *Screen) sidelineHints() []ui.Hint {
	env, game := p.env, p.Game()
	return []ui.Hint{
		p.SeatHint(), env.Hint("skip to the result", "enter"),
		env.HintFor(game, settings.RestartKey, "new game"), env.HintFor(game, settings.MenuKey, "menu"),
	}
}
