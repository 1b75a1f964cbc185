package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// Controls lists the keys. They are numbered as directions and verbs are.
func Controls() []games.Binding {
	return []games.Binding{
		mazes.Up:    {Name: "up", Label: "Go up", Keys: []string{"up", "w", "k"}},
		mazes.Left:  {Name: "left", Label: "Go left", Keys: []string{"left", "a", "h"}},
		mazes.Down:  {Name: "down", Label: "Go down", Keys: []string{"down", "s", "j"}},
		mazes.Right: {Name: "right", Label: "Go right", Keys: []string{"right", "d", "l"}},
	}
}

// Hints lists the entries of the key-hint line.
func Hints() []games.Hint {
	return []games.Hint{{Label: "steer", Controls: []games.Control{
		games.Control(mazes.Left), games.Control(mazes.Up), games.Control(mazes.Down), games.Control(mazes.Right),
	}}}
}

// Input implements [games.View].
func (v *view) Input(in games.Input) {
	d := mazes.Dir(in.Control)
	// A held key repeats a wish that already stands, which needs no record.
	if in.Kind == games.Press || in.Kind == games.Repeat && d != v.state.Hero.Wish {
		v.host.Act(rules.Steer(d))
	}
}
