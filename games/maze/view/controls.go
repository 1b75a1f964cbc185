package view

import (
	"math"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/scene"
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
func (v *arena) Input(in games.Input) {
	d := mazes.Dir(in.Control)
	switch {
	case in.Kind == games.Click:
		v.steerTowards(v.scene.Pointer(in.X, in.Y))
	// A held key repeats a wish that already stands, which needs no record.
	case in.Kind == games.Press, in.Kind == games.Repeat && d != v.hero.Wish:
		v.host.Act(rules.Steer(d))
	}
}

// steerTowards asks for the direction in which a point of the scene mostly lies. If the hero
// is going that way already, it asks for the turn that leads there.
func (v *arena) steerTowards(p scene.Point) {
	if v.layout.picture.maze == nil {
		return
	}
	hero := v.place(v.hero.Pos)
	across, down := p.X-hero.X, p.Y-hero.Y
	main, other := mazes.Right, mazes.Down
	if across < 0 {
		main = mazes.Left
	}
	if down < 0 {
		other = mazes.Up
	}
	if math.Abs(down) > math.Abs(across) {
		main, other = other, main
	}
	offCourse := min(math.Abs(across), math.Abs(down)) > float64(v.layout.picture.pitch.Y)
	if main == v.hero.Dir && offCourse {
		main = other
	}
	v.host.Act(rules.Steer(main))
}

// Skip implements [games.Skipper].
func (v *arena) Skip() bool {
	skips := *v.phase == rules.Intermission
	if skips {
		v.host.Act(rules.Steer(mazes.Left)) // as every life starts
	}
	return skips
}
