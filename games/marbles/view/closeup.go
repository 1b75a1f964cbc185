package view

import (
	"math"

	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// closeUp is a camera on part of the field, which always holds the shooter. It stands
// still until the chain leaves its frame, since every move redraws the whole picture.
type closeUp struct {
	// It looks at center and is on its way to goal, in balls.
	center, goal scene.Point
	// reach is how far it saw from its centre in the last frame.
	reach scene.Point
}

func newCloseUp(s *rules.State) closeUp {
	shooter := inBalls(s.Shooter())
	return closeUp{center: shooter, goal: shooter}
}

// pan moves the camera by one tick.
func (c *closeUp) pan(s *rules.State) {
	const margin, ease = 0.6, 0.15
	c.center = between(c.center, c.goal, ease)
	chain := &s.Chains[0]
	if len(chain.Balls) == 0 {
		return
	}
	subject := inBalls(chain.Curve.At(chain.Balls[len(chain.Balls)*2/3].Pos))
	shooter := inBalls(s.Shooter())
	reframe := func(goal, subject, shooter, reach float64) float64 {
		if math.Abs(goal-subject) <= reach-margin {
			return goal
		}
		leash := max(reach-shooterRoom, 0)
		return min(max(subject, shooter-leash), shooter+leash)
	}
	c.goal.X = reframe(c.goal.X, subject.X, shooter.X, c.reach.X)
	c.goal.Y = reframe(c.goal.Y, subject.Y, shooter.Y, c.reach.Y)
}

// wantsCloseUp reports whether a canvas is too narrow for round balls. Part of the
// field serves someone who only watches better than the whole of it in specks.
func (v *view) wantsCloseUp(c cell.Canvas) bool {
	return v.host.Watching() && scaleFor(c) == minScale
}

// drawCloseUp fills a canvas with the busy part of the field.
func (v *view) drawCloseUp(c cell.Canvas) {
	if c.H <= portraitRows {
		v.drawPortrait(c)
		return
	}
	scale := min(max((2*c.H+fieldH-1)/fieldH, (c.W+fieldW-1)/fieldW, usualScale), maxScale)
	w, h := fieldSize(scale)
	camera := scene.Camera{Scale: float64(scale)}
	v.closeUp.reach = scene.Pt(float64(c.W)/2/camera.Scale, float64(c.H)/camera.Scale)
	col, row := camera.Point(v.closeUp.center.X, v.closeUp.center.Y).Cell()
	left := max(min(col-c.W/2, w-c.W), 0)
	top := max(min(row-c.H/2, h-c.H), 0)

	v.scene.Begin(c.Sub(-left, -top, w, h))
	v.drawField(camera)
	v.scene.Resolve()
	if leastW, _ := v.Needs(c.Look); c.W >= leastW && !v.state.Duelling {
		c.TextRight(c.W, 0, c.Format(" {} ", v.state.Score), cell.Style{FG: cell.Accent, BG: cell.Back, Attr: cell.Bold})
	}
}

// portraitRows is the most rows at which a close-up could not hold both the shooter and
// the chain.
const portraitRows = 11

// drawPortrait shows the shooter under a straight lane, in which part of the chain rolls by.
func (v *view) drawPortrait(c cell.Canvas) {
	const section = 12 * tracks.Ball // the lane moves along the track in steps this long
	w, h := fieldSize(usualScale)
	camera := scene.Camera{Scale: usualScale}
	col, row := project(camera, v.state.Shooter()).Cell()
	left, top := max(min(col-c.W/2, w-c.W), 0), max(min(row+3, h)-c.H, 0)
	v.scene.Begin(c.Sub(-left, -top, w, h))
	v.drawField(camera)

	site, l := v.site(), &v.scene.Layer
	lane := scene.BoxOf(cell.Rect{X: left, Y: top, W: c.W, H: 3})
	l.Rect(lane.Inset(-0.75), site.flat(l, site.stone))
	l.Rect(lane, site.flat(l, site.floor))
	if chain := &v.state.Chains[0]; len(chain.Balls) > 0 {
		middle := chain.Balls[len(chain.Balls)/2].Pos/section*section + section/2
		middle = min(max(middle, chain.Balls[0].Pos), chain.Front())
		for _, b := range chain.Balls {
			at := lane.Center().Add(float64(b.Pos-middle)/tracks.Ball*usualScale, 0)
			v.drawBall(at, ball{color: b.Color, size: usualScale})
		}
	}
	v.scene.Resolve()
}
