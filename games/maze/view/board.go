package view

import (
	"math"
	"slices"

	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

// The beats of the animations, in ticks.
const (
	shockTicks  = 30 // everyone freezes when the hero is caught,
	spinTicks   = 7  // then it spins, a quarter turn at a time,
	burstTick   = 84 // and bursts
	sweepTicks  = 60 // light crosses a cleared maze
	glanceTicks = 40 // a waiting ghost looks one way
)

// drawBoard draws the maze and everything in it.
func (v *view) drawBoard() {
	s, l := v.state, &v.scene.Layer
	v.drawWalls()
	v.drawFood()
	ghostsShown := s.Phase < rules.Dying || s.Phase == rules.Dying && s.PhaseTicks < shockTicks
	if ghostsShown && s.Mode == rules.ModeStudy {
		v.drawPlans()
	}
	if s.FruitLeft > 0 {
		fruitSprite.Draw(l, v.place(s.Board.Spot(s.Board.Fruit)), fruitPose{s.Tuning.Fruit, v.layout.picture.sprite})
	}
	v.particles.Draw(l, v.camera(), v.now) // behind the characters, which must stay in sight
	if ghostsShown {
		v.drawGhosts()
	}
	v.drawHero()
}

func (v *view) drawWalls() {
	s, l := v.state, &v.scene.Layer
	corner, window := v.onScreen(scene.Point{}), scene.BoxOf(v.layout.window)
	key := walls{plan: v.layout.plan, palette: paletteOf(s.Level), shaped: v.layout.picture.shaped()}
	wallSprite.Draw(l, corner, key)
	if s.Phase == rules.Cleared && !l.Calm {
		swept := window
		swept.H *= fx.Progress(s.PhaseTicks, 0, sweepTicks)
		key.lit = true
		l.Clip(swept)
		wallSprite.Draw(l, corner, key)
		l.Clip(window)
	}
}

func (v *view) drawGhosts() {
	s, g, l := v.state, &v.layout.picture, &v.scene.Layer
	window := v.layout.window
	scrolls := g.w > window.W || g.h > window.H
	for i := range slices.Backward(s.Ghosts) {
		if s.Phase == rules.Feasting && i == s.Meal.Ghost {
			continue
		}
		at, pose := v.place(s.Ghosts[i].Pos), v.poseOf(i)
		ghostSprite.Draw(l, at, pose)

		// A ghost that has scrolled out of sight leaves its initial on the edge.
		if scrolls && !v.layout.cabinet && s.Ghosts[i].Phase == rules.Roaming && !window.Contains(at.Cell()) {
			l.Glyph(nearestIn(window, at), cast[i].initial, cutOut(pose.color()))
		}
	}
}

func (v *view) poseOf(ghost int) ghostPose {
	s, g := v.state, &v.state.Ghosts[ghost]
	p := ghostPose{who: ghost, size: v.layout.picture.sprite, facing: g.Dir}
	p.step = (g.Pos.X + g.Pos.Y) / rules.TileSize % 2
	if g.Phase == rules.Waiting { // it fidgets, and glances from side to side
		p.step = (s.PhaseTicks/glanceTicks + ghost) % 2
		p.facing = [...]mazes.Dir{mazes.Left, mazes.Right}[p.step]
	}
	if g.Phase == rules.Waiting || s.Phase == rules.Ready {
		room := v.elbowRoom(ghost)
		for p.size > smallSize && p.size >= room {
			p.size -= 2
		}
		if p.size == smallSize {
			p.size = v.layout.medium.lineSprite
		}
		p.squeezed = room < smallSize
	}
	warning, pale := s.FrightEnding()
	switch {
	case g.Bodiless():
		p.form = eyesOnly
	case g.Scared && (pale || warning && v.scene.Calm):
		p.form = recovering
	case g.Scared:
		p.form = scared
	}
	return p
}

// elbowRoom returns the columns from a ghost's start to the nearest other in its row.
func (v *view) elbowRoom(ghost int) int {
	board, g := v.state.Board, &v.layout.picture
	here, room := g.place(board.Spot(board.Ghosts[ghost])), math.MaxInt
	for i, start := range board.Ghosts {
		other := g.place(board.Spot(start))
		if i != ghost && other.Y == here.Y {
			room = min(room, int(math.Abs(other.X-here.X)))
		}
	}
	return room
}

func (v *view) drawHero() {
	s, l := v.state, &v.scene.Layer
	at := v.place(s.Hero.Pos)
	pose := heroPose{size: v.layout.picture.sprite, facing: s.Hero.Dir}
	pose.gape = [...]int{wide, wide, ajar, shut, shut, ajar}[s.Hero.Walked/3%6]
	switch {
	case s.Phase == rules.GameOver, s.Phase == rules.Dying && s.PhaseTicks >= burstTick:
		return
	case s.Phase == rules.Dying:
		pose.gape, pose.caught = wide, true
		pose.spins = max(s.PhaseTicks-shockTicks, 0) / spinTicks
		for range pose.spins {
			pose.facing = pose.facing.Clockwise()
		}
	case s.HeroBlocked():
		pose.gape = ajar
	}
	if glows(l) && v.layout.picture.shaped() {
		l.Glow(at, 1.4*float64(pose.size), heroColor, 0.3)
	}
	heroSprite.Draw(l, at, pose)
}
