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
	v.drawFood(s.Food)
	ghostsShown := v.ghostsShown()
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
	v.drawHero(v.hero, s.Board.Maze)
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
	s := v.state
	for i := range slices.Backward(s.Ghosts) {
		if s.Phase == rules.Feasting && i == s.Meal.Ghost {
			continue
		}
		v.drawGhost(s.Ghosts[i].Pos, v.poseOf(i), s.Ghosts[i].Phase == rules.Roaming)
	}
}

func (v *view) poseOf(ghost int) ghostPose {
	s, g := v.state, &v.state.Ghosts[ghost]
	p := v.walkingPose(ghost, &g.Actor)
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
