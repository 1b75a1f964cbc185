package stage

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// Controller passes a player's keys and pointer to the view on a stage.
type Controller struct {
	*Stage
	held []heldKey

	// The hint line is kept between frames, which must not allocate.
	hints    []ui.Hint
	hintsFor *cell.Look
}

type heldKey struct {
	key     string
	control games.Control
}

// Steer reports whether an event was one for the game.
func (c *Controller) Steer(e input.Event) bool {
	skipper, skips := c.View.(games.Skipper)
	if skips && (e.Kind == input.Press || e.Kind == input.Click) && !c.Over() && skipper.Skip() {
		return true
	}
	in := games.Input{X: e.X, Y: e.Y, Dragging: e.Held != input.NoButton}
	switch e.Kind {
	case input.Point:
		in.Kind = games.Point
	case input.Click:
		in.Kind = games.Click
	case input.RightClick:
		in.Kind = games.RightClick
	case input.Release:
		return c.release(func(h heldKey) bool { return h.key == e.Key })
	case input.Press, input.Repeat:
		control, bound := c.sh.Keys(c.game).Control(e.Key)
		if !bound || !c.game.Controls[control].IsIn(c.Run.Setup.Mode) {
			return false
		}
		in.Control = control
		held := heldKey{e.Key, control}
		if e.Kind == input.Repeat {
			in.Kind = games.Repeat
		}
		if c.Releases() && !slices.Contains(c.held, held) {
			c.held = append(c.held, held)
		}
	default:
		return false
	}
	c.send(in)
	return true
}

func (c *Controller) send(in games.Input) {
	if !c.Over() && c.shown == c.Seat {
		c.View.Input(in)
	}
}

// release lets go of the held keys that match, and reports whether any did. A control stays
// down while another of its keys is.
func (c *Controller) release(matches func(heldKey) bool) (released bool) {
	for i := slices.IndexFunc(c.held, matches); i >= 0; i = slices.IndexFunc(c.held, matches) {
		control := c.held[i].control
		c.held, released = slices.Delete(c.held, i, i+1), true
		if !slices.ContainsFunc(c.held, func(h heldKey) bool { return h.control == control }) {
			c.send(games.Input{Kind: games.Release, Control: control})
		}
	}
	return released
}

// HeldKeys returns the keys that are down, each as it would repeat.
func (c *Controller) HeldKeys() (repeats []input.Event) {
	for _, h := range c.held {
		repeats = append(repeats, input.Event{Kind: input.Repeat, Key: h.key})
	}
	return repeats
}

// ReleaseHeld lets go of every key that is down.
func (c *Controller) ReleaseHeld() { c.release(func(heldKey) bool { return true }) }

// ReleaseAll is for a run that was cut off, with who knows which keys down.
func (c *Controller) ReleaseAll() {
	for control := range c.game.Controls {
		c.send(games.Input{Kind: games.Release, Control: games.Control(control)})
	}
}

// SendHandling tells the rules the player's settings, where they differ from the last that the
// record holds.
func (c *Controller) SendHandling() {
	for _, h := range c.game.Handling {
		wanted, known := settings.HandlingKey(c.game, h).In(c.sh.Settings), false
		for _, step := range slices.Backward(c.Run.Steps) {
			if step.Verb == h.Verb && int(step.Seat) == c.Seat {
				known = int(step.A) == wanted
				break
			}
		}
		if !known {
			c.Act(core.Action{Verb: h.Verb, A: int32(wanted)})
		}
	}
}

// GameHints returns the game's hints, and then one for an action of the arcade's and for help.
func (c *Controller) GameHints(action settings.Action, label cell.Msg) []ui.Hint {
	look := c.sh.Look(c.game)
	if look == c.hintsFor {
		return c.hints
	}
	c.hints, c.hintsFor = nil, look
	for _, h := range c.game.Hints {
		if h.Modes == nil || slices.Contains(h.Modes, c.Run.Setup.Mode) {
			c.hints = append(c.hints, c.ControlHint(h.Label, h.Controls...))
		}
	}
	c.hints = append(c.hints, c.sh.HintFor(c.game, action, label), c.sh.HintFor(c.game, settings.HelpKey, "help"))
	if action != settings.MenuKey { // the first to go, since pause and help both name it
		c.hints = append(c.hints, c.sh.Hint("menu", c.sh.Keys(c.game).FirstKey(settings.MenuKey)))
	}
	return c.hints
}

// ControlHint returns a hint with the first key of each of some controls.
func (c *Controller) ControlHint(label cell.Msg, controls ...games.Control) ui.Hint {
	var keys []string
	for _, control := range controls {
		if key := c.sh.Keys(c.game).FirstKey(settings.ControlKey(c.game, control)); key != "" {
			keys = append(keys, key)
		}
	}
	hint := c.sh.Hint("", keys...)
	hint.Label = c.sh.SayOf(c.game, label)
	return hint
}
