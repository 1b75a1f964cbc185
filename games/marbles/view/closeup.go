package view

import (
	"math"

	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// closeUp is a camera on part of the field. It stands still until the
// chain leaves its frame, since every move redraws the whole picture.
type closeUp struct {
	// It looks at center and is on its way to goal, in balls.
	center, goal scene.Point
	// reach is how far it saw from its centre in the last frame.
	reach scene.Point
}

func newCloseUp(s *rules.State) closeUp {
	shooter := inBalls(s.Level.Track.Shooter)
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
	shooter := inBalls(s.Level.Track.Shooter)
	reframe := func(goal, subject, shooter, reach float64) float64 {
		slack := max(reach-margin, 0)
		if math.Abs(goal-subject) <= slack {
			return goal
		}
		return min(max(shooter, subject-0.7*slack), subject+0.7*slack)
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
	if leastW, leastH := v.Needs(c.Look); c.W >= leastW && c.H >= leastH {
		c.TextRight(c.W, 0, c.Format(" {} ", v.state.Score), cell.Style{FG: cell.Accent, BG: cell.Back, Attr: cell.Bold})
	}
}
