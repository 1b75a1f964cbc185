package view

import (
	"slices"

	"github.com/runecade/runecade/games/maze/rush"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// New walls roll out from the middle in strips. Each strip is a sprite of its own, so no
// frame has more than a few columns of wall to paint.
const (
	strips        = 6
	ticksPerStrip = 2
	// glintStrips is how many strips behind the newest are still lit.
	glintStrips = 1
)

// coursePalettes has two of the palettes for each course. Its layouts take them by turns.
// None is purple or green, in which the train would be lost.
var coursePalettes = [...][2]int{{0, 4}, {1, 0}, {4, 5}, {1, 5}, {4, 1}}

// rushWalls draws the walls of a course, and their changes.
type rushWalls struct {
	state  *rush.State
	first  *mazes.Maze // any maze of the course has the same size, so this one decides the zoom
	course int
	plans  []plan // by layout, with that layout on both sides; made when first needed
	sides  [mazes.Sides]sideWalls
}

type sideWalls struct {
	layout, before int
	changedAt      int
}

func newRushWalls(s *rush.State) rushWalls {
	w := rushWalls{state: s, first: s.Maze, plans: make([]plan, len(s.Course))}
	w.course = max(slices.Index(rush.Courses(), s.CourseName), 0)
	for side, half := range s.Halves {
		w.sides[side] = sideWalls{half.Layout, half.Layout, -(strips + glintStrips) * ticksPerStrip}
	}
	return w
}

func (w *rushWalls) forgetPlans() { clear(w.plans) }

func (w *rushWalls) paletteOf(layout int) palette {
	return palettes[coursePalettes[w.course%len(coursePalettes)][layout%2]]
}

func (w *rushWalls) update(now int) {
	for side, half := range w.state.Halves {
		if shown := w.sides[side].layout; half.Layout != shown {
			w.sides[side] = sideWalls{half.Layout, shown, now}
		}
	}
}

func (w *rushWalls) planOf(layout int, g geometry) plan {
	if w.plans[layout].w == 0 {
		w.plans[layout] = newPlanOf(w.state.Course.Maze(layout, layout), g)
	}
	return w.plans[layout]
}

// newPlanOf is apart from planOf so that the geometry goes to the heap only for a new plan.
func newPlanOf(m *mazes.Maze, g geometry) plan {
	g.maze = m
	return newPlan(&g)
}

func (w *rushWalls) draw(v *arena) {
	g, l := &v.layout.picture, &v.scene.Layer
	for side, shown := range w.sides {
		newest := (v.now - shown.changedAt) / ticksPerStrip
		for i := range strips {
			layout := shown.layout
			if i > newest {
				layout = shown.before
			}
			key := wallStrip{columns: stripOf(g.w, mazes.Side(side), i)}
			key.walls = walls{plan: w.planOf(layout, *g), palette: w.paletteOf(layout), shaped: g.shaped()}
			key.lit = !l.Calm && i <= newest && newest <= i+glintStrips
			stripSprite.Draw(l, v.onScreen(scene.Point{}), key)
		}
	}
}

// stripOf returns the first column of a side's strip, counted from the middle, and the one
// after its last.
func stripOf(width int, side mazes.Side, strip int) [2]int {
	middle := width / 2
	if side == mazes.LeftSide {
		return [2]int{middle - middle*(strip+1)/strips, middle - middle*strip/strips}
	}
	return [2]int{middle + (width-middle)*strip/strips, middle + (width-middle)*(strip+1)/strips}
}

type wallStrip struct {
	walls
	columns [2]int
}

var stripSprite = scene.Sprite[wallStrip]{Paint: func(l *scene.Layer, s wallStrip) {
	l.Clip(scene.BoxOf(cell.Rect{X: s.columns[0], W: s.columns[1] - s.columns[0], H: (s.h + 1) / 2}))
	wallSprite.Paint(l, s.walls)
}}
