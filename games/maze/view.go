package maze

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
)

const (
	// The lengths of frames, in ticks: the limits in play, and between times.
	quickFrame, slowFrame, pauseFrame = 2, 5, 3
	// gameOverTicks is how long the last picture stands before the results.
	gameOverTicks = 75
)

type view struct {
	state *rules.State
	host  games.Host

	now    int
	phase  rules.Phase // as of the last Update
	overAt int

	layout layout
	camera mazes.Point // the cell of the picture at the window's top left
	sparks fx.Sparks
	popups fx.Popups
	legs   [forecastTiles]rules.Leg
}

func newView(state *rules.State, host games.Host) *view {
	return &view{state: state, host: host, phase: rules.GameOver}
}

// Input implements [games.View].
func (v *view) Input(in games.Input) {
	// A held key repeats a wish that already stands, which needs no record.
	if d := mazes.Dir(in.Control); in.Kind == games.Press || in.Kind == games.Repeat && d != v.state.Hero.Wish {
		v.host.Act(rules.Steer(d))
	}
}

// Update implements [games.View].
func (v *view) Update(now int) {
	s := v.state
	v.now = now
	if s.Phase != v.phase {
		v.phase = s.Phase
		v.beginPhase()
	}
	for _, event := range s.Events {
		v.react(event)
	}
}

func (v *view) beginPhase() {
	switch v.phase {
	case rules.Ready:
		v.host.Play(readySound)
	case rules.Dying:
		x, y := inTiles(v.state.Hero.Pos)
		v.sparks.Burst(v.now+burstTick-v.state.PhaseTicks, x, y, 4, 20, heroColor)
	case rules.GameOver:
		v.overAt = v.now
	}
}

func (v *view) react(e rules.Event) {
	s := v.state
	x, y := inTiles(e.At)
	prize := func(sound games.Sound, color cell.Color) {
		v.host.Play(sound)
		v.sparks.Burst(v.now, x, y, 3, 12, color)
		v.popups.Add(v.now, x, y-1, "+{}", e.Points, color)
	}
	switch e.Kind {
	case rules.AteDot:
		v.host.Play(biteSounds[s.DotsLeft%2])
	case rules.AteEnergizer:
		prize(energizerSound, cell.Text)
	case rules.AteFruit:
		prize(fruitSound, treats[s.Tuning.Fruit].color)
	case rules.AteGhost:
		prize(ghostSound, cast[s.Meal.Ghost].color)
	case rules.ExtraLife:
		v.host.Play(lifeSound)
		v.popups.Add(v.now, x, y+3, "+{} LIFE", 1, cell.Green)
	case rules.Caught:
		v.host.Play(caughtSound)
	case rules.LevelCleared:
		v.host.Play(clearedSound)
		v.sparks.Burst(v.now, x, y, 6, 24, heroColor)
	}
}

// Draw implements [games.View].
func (v *view) Draw(c cell.Canvas) {
	if now := (circumstances{v.state.Board.Maze, c.W, c.H, c.HalfBlocks()}); now != v.layout.circumstances {
		v.layout = newLayout(now)
	}
	window := v.layout.window
	v.drawBoard(part(c, window))
	if v.layout.panel.W > 0 {
		v.drawPanel(part(c, v.layout.panel))
	} else {
		width := min(max(window.W, leastWidth), c.W)
		v.drawStatus(c.Sub((c.W-width)/2, window.Y-1, width, 1))
	}
}

// Idle implements [games.View]. Frames are timed by the hero: one is drawn just as
// it moves on the screen, so its motion is even, and the ghosts, which are about
// as fast, move in the same frames.
func (v *view) Idle() int {
	s := v.state
	switch {
	case s.Over() && v.now >= v.overAt+gameOverTicks:
		return core.Never
	case s.Over():
		return v.overAt + gameOverTicks - v.now
	case v.layout.maze != s.Board.Maze:
		return quickFrame
	case s.Phase != rules.Playing:
		return pauseFrame
	}
	g := &v.layout.picture
	here, pixels := g.place(s.Hero.Pos), 1
	for pixels < rules.TileSize && g.place(s.Hero.Pos.Plus(s.Hero.Dir.Vector(), pixels)) == here {
		pixels++
	}
	if s.HeroBlocked() {
		pixels = rules.TileSize / g.pitch
	}
	return min(max(s.HeroTicks(pixels), quickFrame), slowFrame)
}

// Needs implements [games.View].
func (v *view) Needs(*cell.Look) (w, h int) { return leastWidth, leastHeight }
