package maze

import (
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/ui"
)

// The beats of the animations, in ticks.
const (
	pulseTicks = 20 // each size of an energizer
	shockTicks = 30 // everyone freezes when the hero is caught,
	spinTicks  = 7  // then it spins, a quarter turn at a time,
	burstTick  = 90 // and bursts
	sweepTicks = 60 // light crosses a cleared maze
)

// drawBoard draws the maze and everything in it on the window.
func (v *view) drawBoard(window cell.Canvas) {
	s, g := v.state, &v.layout.picture
	hero := g.place(s.Hero.Pos)
	v.camera = v.layout.follow(v.camera, hero)
	c := window.Sub(-v.camera.X, -v.camera.Y, g.w, g.h)
	seen := cell.Rect{X: v.camera.X, Y: v.camera.Y, W: window.W, H: window.H}

	v.drawWalls(c, seen)
	v.drawTiles(c, seen)
	if s.Mode == rules.ModeStudy && v.ghostsShown() {
		v.drawPlans(c, seen)
	}
	if s.FruitLeft > 0 {
		treats[s.Tuning.Fruit].draw(c, g.zoom, g.place(s.Board.Spot(s.Board.Fruit)))
	}
	if v.ghostsShown() {
		v.drawGhosts(c, seen)
	}
	v.drawHero(c, hero)

	plane := v.layout.plane(v.camera)
	v.sparks.Draw(window, plane, v.now)
	v.popups.Draw(window, plane, v.now)
	v.drawBanner(window, hero)
}

func (v *view) drawWalls(c cell.Canvas, seen cell.Rect) {
	s, g := v.state, &v.layout.picture
	tints := [...]cell.Color{cell.Blue, cell.Purple, cell.Cyan, cell.Green, cell.Pink, cell.Grey}
	wall := c.Mix(c.Mix(cell.Wall, tints[(s.Level-1)%len(tints)], 25), cell.Back, 15)
	plain := palette{wallCore: c.Mix(wall, cell.Back, 55), rim: wall, air: cell.Back}
	lit := palette{wallCore: wall, rim: c.Mix(wall, cell.Shine, 70), air: cell.Back}
	litUpTo := 0
	if s.Phase == rules.Cleared && !c.Calm {
		litUpTo = (g.w + 2*g.h) * s.PhaseTicks / sweepTicks
	}
	v.layout.walls.draw(c, seen, plain, lit, litUpTo)
}

// drawTiles draws the dots, energizers and doors.
func (v *view) drawTiles(c cell.Canvas, seen cell.Rect) {
	s, g := v.state, &v.layout.picture
	color := c.Mix(cell.Text, cell.Orange, 40)
	first, last := max(seen.X/g.pitch-1, 0), min((seen.X+seen.W)/g.pitch+1, s.Board.W-1)
	for y, row := range g.rows {
		if row.y/2 < seen.Y-1 || row.y/2 > seen.Y+seen.H {
			continue
		}
		for x := first; x <= last; x++ {
			tile := mazes.Point{X: x, Y: y}
			switch i := s.Board.Index(tile); {
			case s.Food[i] == mazes.Dot:
				v.drawDot(c, tile, color)
			case s.Food[i] == mazes.Energizer:
				v.drawEnergizer(c, tile, color)
			case s.Board.Tiles[i].Ground == mazes.Door:
				v.drawDoor(c, tile)
			}
		}
	}
}

func (v *view) drawDoor(c cell.Canvas, tile mazes.Point) {
	g, style := &v.layout.picture, cell.Style{FG: cell.Pink}
	col, row := g.cell(tile)
	if g.maze.At(g.maze.Next(tile, mazes.Up)).Ground == mazes.Wall {
		c.Put(col, row, "│|", style)
		return
	}
	if g.large() {
		row = (g.rows[tile.Y].y + 1) / 2
	}
	width := v.layout.walls.corridor.X
	c.Fill(g.column(tile.X)-width/2, row, width, 1, "─-", style)
}

func (v *view) drawDot(c cell.Canvas, tile mazes.Point, color cell.Color) {
	s, g := v.state, &v.layout.picture
	col, row := g.cell(tile)
	if g.large() {
		fx.Pixel(c, col, g.rows[tile.Y].y, c.Mix(color, cell.Back, 20))
		return
	}
	glyph := cell.Glyph("·.")
	switch partner := g.rows[tile.Y].partner; {
	case partner != 0 && s.Food[s.Board.Index(tile)+partner*s.Board.W] == mazes.Dot:
		glyph = ":"
	case partner > 0:
		glyph = "·'"
	case partner < 0:
		glyph = "."
	}
	c.Put(col, row, glyph, cell.Style{FG: color})
}

func (v *view) drawEnergizer(c cell.Canvas, tile mazes.Point, color cell.Color) {
	s, g := v.state, &v.layout.picture
	pulse := 0
	if s.Phase == rules.Playing && !c.Calm {
		pulse = s.PhaseTicks / pulseTicks % 2
	}
	if col, row := g.cell(tile); g.large() {
		largeEnergizer[pulse].draw(c, col-1, g.rows[tile.Y].y-1, color)
	} else {
		c.Put(col, row, energizerGlyph[pulse], cell.Style{FG: color})
	}
}

func (v *view) ghostsShown() bool {
	s := v.state
	return s.Phase < rules.Dying || s.Phase == rules.Dying && s.PhaseTicks < shockTicks
}

func (v *view) drawGhosts(c cell.Canvas, seen cell.Rect) {
	s, g := v.state, &v.layout.picture
	for i := len(s.Ghosts) - 1; i >= 0; i-- {
		ghost, pose := &s.Ghosts[i], poseOf(s, i, c.Calm)
		if s.Phase == rules.Feasting && i == s.Meal.Ghost {
			continue
		}
		p := g.place(ghost.Pos)
		pose.draw(c, g.zoom, p)

		// A ghost that has scrolled out of sight leaves its initial on the edge.
		col, row := p.x+g.sprite.X/2, (p.y+g.sprite.Y/2)>>1
		if ghost.Phase == rules.Roaming && (g.w > seen.W || g.h > seen.H) && !seen.Contains(col, row) {
			col, row = clampTo(seen, col, row)
			c.Put(col, row, pose.initial, cutOut(pose.body))
		}
	}
}

func clampTo(r cell.Rect, x, y int) (int, int) {
	return max(min(x, r.X+r.W-1), r.X), max(min(y, r.Y+r.H-1), r.Y)
}

func (v *view) drawHero(c cell.Canvas, p place) {
	s, g := v.state, &v.layout.picture
	facing, gape := s.Hero.Dir, [...]int{2, 1, 0, 0, 1, 2}[s.Hero.Walked/3%6]
	row := (p.y + g.sprite.Y/2) >> 1
	switch {
	case s.Phase == rules.GameOver:
		return
	case s.Phase == rules.Dying && s.PhaseTicks >= burstTick:
		c.Text(p.x+g.sprite.X/2-1, row, "><", ui.Strong(heroColor))
		return
	case s.Phase == rules.Dying:
		gape = 2
		for range max(s.PhaseTicks-shockTicks, 0) / spinTicks {
			facing = facing.Clockwise()
		}
	case s.Phase == rules.Ready && !c.Calm:
		// Chevrons close in, to show where the hero is.
		gap := 1 + 2*((rules.ReadyTicks-1-s.PhaseTicks)/10%4)
		c.Put(p.x-1-gap, row, "»>", ui.Strong(cell.Accent))
		c.Put(p.x+g.sprite.X+gap, row, "«<", ui.Strong(cell.Accent))
	case s.HeroBlocked():
		gape = 1
	}
	drawHero(c, g.zoom, p, facing, gape)
}

func (v *view) drawBanner(window cell.Canvas, hero place) {
	s, g := v.state, &v.layout.picture
	switch s.Phase {
	case rules.Ready:
		// It goes six tiles above the hero, which in our mazes is under the house.
		const lift = 6
		tile := s.Hero.Tile()
		if tile.Y -= lift; tile.Y < 0 {
			tile.Y = min(tile.Y+2*lift, len(g.rows)-1)
		}
		_, row := g.cell(tile)
		text := window.Format("  {}  ", cell.Msg("READY"))
		width := window.Width(text)
		x, y := clampTo(cell.Rect{W: window.W - width + 1, H: window.H}, hero.x+(g.sprite.X-width)/2-v.camera.X, row-v.camera.Y)
		window.Text(x, y, text, cell.Style{FG: cell.Accent, BG: cell.Back, Attr: cell.Bold})
	case rules.Cleared:
		ui.Notice(window, cell.Accent, window.Format("LEVEL {} CLEARED", s.Level))
	case rules.GameOver:
		window.Fade(45)
		ui.Notice(window, cell.Red, window.T("GAME OVER"))
	}
}
