package arcade

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

// player is a screen on which the keys play a game.
type player interface {
	game() *games.Game
	over() bool
	steer(input.Event) bool
}

// controller passes a player's keys and pointer to the view on a stage.
type controller struct {
	*stage
	held []heldKey

	// The hint line is kept between frames, which must not allocate.
	line    []hint
	lineFor *cell.Look
}

type heldKey struct {
	key     string
	control games.Control
}

// steer reports whether an event was one for the game.
func (c *controller) steer(e input.Event) bool {
	in := games.Input{X: e.X, Y: e.Y}
	switch e.Kind {
	case input.Point:
		in.Kind = games.Point
	case input.Click:
		in.Kind = games.Click
	case input.RightClick:
		in.Kind = games.RightClick
	case input.Release:
		c.release(func(h heldKey) bool { return h.key == e.Key })
		return true
	case input.Press, input.Repeat:
		keys := c.s.keys(c.game())
		control, bound := keys.controls[keys.path(e.Key)]
		if !bound {
			return false
		}
		if in.Control = control; e.Kind == input.Repeat {
			in.Kind = games.Repeat
		} else if held := (heldKey{e.Key, control}); c.Releases() && !slices.Contains(c.held, held) {
			c.held = append(c.held, held)
		}
	default:
		return false
	}
	if !c.over() {
		c.view.Input(in)
	}
	return true
}

// release lets go of the held keys that match. A control stays down while another
// of its keys is.
func (c *controller) release(matches func(heldKey) bool) {
	for {
		i := slices.IndexFunc(c.held, matches)
		if i < 0 {
			return
		}
		control := c.held[i].control
		c.held = slices.Delete(c.held, i, i+1)
		if !slices.ContainsFunc(c.held, func(h heldKey) bool { return h.control == control }) && !c.over() {
			c.view.Input(games.Input{Kind: games.Release, Control: control})
		}
	}
}

func (c *controller) releaseHeld() { c.release(func(heldKey) bool { return true }) }

// releaseAll is for a run that was cut off, with who knows which keys down.
func (c *controller) releaseAll() {
	for control := range c.game().Controls {
		if !c.over() {
			c.view.Input(games.Input{Kind: games.Release, Control: games.Control(control)})
		}
	}
}

// hintLine returns the game's hints, and then one for an arcade key and for help.
func (c *controller) hintLine(path string, label cell.Msg) []hint {
	game := c.game()
	if look := c.s.look(game); look != c.lineFor { // any change of settings makes a new look
		c.line, c.lineFor = nil, look
		for _, h := range game.Hints {
			if h.Modes != nil && !slices.Contains(h.Modes, c.run.Setup.Mode) {
				continue
			}
			var keys []string
			for _, control := range h.Controls {
				if key := c.s.keys(game).labels[config.ControlPath(game, control)]; key != "" {
					keys = append(keys, key)
				}
			}
			entry := hint{keys: keyLabels(look, keys...), label: look.T(h.Label)}
			if len(h.Controls) == 1 && len(keys) == 1 {
				entry.click = keys[0]
			}
			c.line = append(c.line, entry)
		}
		c.line = append(c.line, c.s.hintFor(game, path, label), c.s.hintFor(game, config.KeyHelp, "help"))
		if path != config.KeyMenu { // the first to go, since pause and help both name it
			c.line = append(c.line, c.s.hint("menu", c.s.keys(game).labels[config.KeyMenu]))
		}
	}
	return c.line
}
