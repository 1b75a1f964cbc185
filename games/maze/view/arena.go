package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/games/maze/rush"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// arena is what the views of all modes share: a maze on the screen, and the hero in it.
type arena struct {
	host games.Host
	hero *rules.Hero

	// phase and phaseTicks are the state's own.
	phase      *rules.Phase
	phaseTicks *int

	now       int
	lastPhase rules.Phase // as of the last Update
	overAt    int
	// ended says that an Update has seen the run over. The state's events are stale after that.
	ended bool

	scene     scene.Scene
	layout    layout
	scroll    mazes.Point // the cell of the picture at the window's top left
	particles fx.Particles
	popups    fx.Popups
}

func newArena(host games.Host, hero *rules.Hero, phase *rules.Phase, phaseTicks *int) arena {
	return arena{host: host, hero: hero, phase: phase, phaseTicks: phaseTicks, lastPhase: rules.GameOver}
}

// advance notes the time, and reports whether the state's events are new.
func (v *arena) advance(now int) (fresh bool) {
	v.now = now
	if *v.phase != v.lastPhase {
		v.beginPhase(now)
	}
	fresh, v.ended = !v.ended, *v.phase == rules.GameOver
	return fresh
}

func (v *arena) beginPhase(now int) {
	v.lastPhase = *v.phase
	switch v.lastPhase {
	case rules.Ready:
		v.host.Play(readySound)
	case rules.Intermission:
		v.host.Play(intermissionSound)
	case rules.Dying:
		x, y := v.effectPoint(v.hero.Pos)
		burst := now + burstTick - *v.phaseTicks
		v.particles.Flash(burst, x, y, 5, heroColor)
		v.particles.Shatter(burst, x, y, 4, 20, heroColor)
	case rules.GameOver:
		v.overAt = now
	}
}

// celebrate shows the points that were won at a position.
func (v *arena) celebrate(at mazes.Point, points int, sound games.Sound, color cell.Color) {
	x, y := v.effectPoint(at)
	v.host.Play(sound)
	v.particles.Flash(v.now, x, y, 4, color)
	v.particles.Burst(v.now, x, y, 3, 12, color)
	v.popUp(at, -1, "+{}", points, color)
}

// popUp floats a text from some tiles below a position. It keeps within the maze, clear of
// the figures above and below.
func (v *arena) popUp(at mazes.Point, below float64, text cell.Msg, value int, color cell.Color) {
	const rise = 2.5
	x, y := v.effectPoint(at)
	y += below
	if g := &v.layout.picture; g.maze != nil {
		y = min(y, float64(g.bottom-1)/float64(g.pitch.Y))
	}
	v.popups.Add(v.now, x, max(y, rise), text, value, color)
}

// untilResults is the Idle of a run that is over.
func (v *arena) untilResults() int {
	if v.now >= v.overAt+gameOverTicks {
		return core.Never
	}
	return v.overAt + gameOverTicks - v.now
}

func playFrame(ticks int) int { return min(max(ticks, quickFrame), slowFrame) }

// pixelsUntilHeroMoves times frames where steps are coarse. A frame is drawn just as
// the hero moves on the screen, so its motion is even, and the ghosts, which are about
// as fast, move in the same frames.
func (v *arena) pixelsUntilHeroMoves(m *mazes.Maze) int {
	g := &v.layout.picture
	if v.hero.Blocked(m) {
		return rules.TileSize / g.pitch.X
	}
	here, steps := g.place(v.hero.Pos), 1
	for steps < rules.TileSize && g.place(v.hero.Pos.Plus(v.hero.Dir.Vector(), steps)) == here {
		steps++
	}
	return steps
}

// Needs implements [games.View].
func (v *arena) Needs(*cell.Look) (w, h int) { return leastWidth, leastHeight }

func (v *arena) ghostsShown() bool {
	return *v.phase < rules.Dying || *v.phase == rules.Dying && *v.phaseTicks < shockTicks
}

func (v *arena) walkingPose(who int, a *rules.Actor) ghostPose {
	return ghostPose{who: who, size: v.layout.picture.sprite, facing: a.Dir, step: (a.Pos.X + a.Pos.Y) / rules.TileSize % 2}
}

// drawGhost draws a ghost. One that roams out of sight leaves its initial on the edge.
func (v *arena) drawGhost(pos mazes.Point, pose ghostPose, roams bool) {
	at := v.place(pos)
	ghostSprite.Draw(&v.scene.Layer, at, pose)
	if roams {
		v.markIfHidden(at, cast[pose.who].initial, pose.color())
	}
}

// markIfHidden puts a mark on the edge of the window for a point that has scrolled out of it.
func (v *arena) markIfHidden(at scene.Point, mark cell.Glyph, color cell.Color) {
	g, window := &v.layout.picture, v.layout.window
	scrolls := g.w > window.W+1 || g.h > window.H
	if scrolls && !v.layout.cabinet && !window.Contains(at.Cell()) {
		v.scene.Glyph(nearestIn(window, at), mark, cutOut(color))
	}
}

// frightForm returns how a scared ghost looks when so many ticks of its fright are left.
func (v *arena) frightForm(left int) ghostForm {
	const flashTicks = 20
	if left <= rush.WarningTicks && (v.scene.Calm || left/flashTicks%2 == 1) {
		return recovering
	}
	return scared
}

func (v *arena) drawHero(hero *rules.Hero, m *mazes.Maze) {
	l := &v.scene.Layer
	at := v.place(hero.Pos)
	pose := heroPose{size: v.layout.picture.sprite, facing: hero.Dir, gape: chomp(hero.Walked)}
	switch {
	case *v.phase == rules.GameOver, *v.phase == rules.Dying && *v.phaseTicks >= burstTick:
		return
	case *v.phase == rules.Dying:
		pose.gape, pose.caught = wide, true
		pose.spins = max(*v.phaseTicks-shockTicks, 0) / spinTicks
		for range pose.spins {
			pose.facing = pose.facing.Clockwise()
		}
	case hero.Blocked(m):
		pose.gape = ajar
	}
	if glows(l) && v.layout.picture.shaped() {
		l.Glow(at, 1.4*float64(pose.size), heroColor, 0.3)
	}
	heroSprite.Draw(l, at, pose)
}

// standing sets a score beside the player's best. Only a ranked mode cheers.
func (v *arena) standing(c cell.Canvas, score int, ranked bool) ui.Standing {
	s := ui.Standing{Now: ui.Figure{Label: "Score", Value: c.Format("{}", score)}, Best: ui.Figure{Label: "Best"}}
	if best, known := v.host.Best(); known {
		s.Best.Value = c.Format("{}", best)
		if score > best && ranked {
			s.Cheer = "NEW BEST"
		}
	}
	return s
}
