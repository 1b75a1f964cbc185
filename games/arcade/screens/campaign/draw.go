package campaign

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// Draw implements [shell.Screen].
func (s *Screen) Draw(c cell.Canvas) {
	c.Look = s.env.Look(s.game)
	margin, tabRows := 0, 2
	if c.H >= 34 {
		margin = 1
	} else if c.H < 18 {
		tabRows = 1
	}
	const detailRows = 2
	top, bottom := 1+2*margin+tabRows, detailRows+2*margin
	s.drawMap(c.Sub(0, top, c.W, max(c.H-top-bottom, 0)))

	head := c.Sub(1, margin, c.W-2, 1)
	starsAt := head.TextRight(head.W, 0, s.countStars(c, 1, s.lastLevel()), ui.Strong(cell.Yellow))
	head.Text(0, 0, c.Truncate(s.env.Title(s.game, s.request.Setup.Mode), starsAt-1), ui.Strong(cell.Text))
	s.tabs = s.tabs[:0]
	for i, w := range s.worlds {
		left, right := c.W*i/len(s.worlds), c.W*(i+1)/len(s.worlds)
		tab := c.Sub(left, top-tabRows, right-left, tabRows)
		s.tabs = append(s.tabs, tab.Bounds())
		s.drawTab(tab, w)
	}
	if s.isLoaded() {
		s.drawDetail(c.Sub(0, c.H-detailRows-margin, c.W, detailRows))
	}
}

func (s *Screen) countStars(c cell.Canvas, first, last int) string {
	return c.Format("{} {}/{}", star, s.progress.Stars(first, last), core.MaxStars*(last-first+1))
}

func (s *Screen) drawTab(c cell.Canvas, w world) {
	title, note := c.T(w.title), s.countStars(c, w.first, w.last)
	if title == "" {
		title = c.Format("Levels {}-{}", w.first, w.last)
	}
	titleStyle, noteStyle := ui.Strong(w.color), ui.Label()
	if s.isLoaded() && !s.isOpen(w.first) {
		note, titleStyle = c.T("Locked"), ui.Label()
	}
	if w == s.world() {
		titleStyle, noteStyle = c.Solid(w.color), c.Solid(w.color)
		c.Fill(0, 0, c.W, c.H, " ", titleStyle)
	}
	c.TextCenter(0, c.Truncate(title, c.W-1), titleStyle)
	if c.H > 1 {
		c.TextCenter(1, note, noteStyle)
	}
}

// drawDetail describes the level under the cursor.
func (s *Screen) drawDetail(c cell.Canvas) {
	w, best := s.world(), s.progress.Bests[s.level]
	title := c.Format("Level {}", s.level)
	if name := s.game.Modes[s.request.Setup.Mode].LevelTitle(s.level); name != "" {
		title = c.Format("Level {}: {}", s.level, name)
	}
	c.TextCenter(0, title, ui.Strong(cell.Text))
	if w.hasBoss && s.level == w.last {
		c.Text((c.W+c.Width(title))/2+2, 0, c.Format(" {} ", c.T("BOSS")), c.Solid(cell.Red))
	}
	switch {
	case !s.isOpen(s.level):
		c.TextCenter(1, c.Format("Locked: clear level {} to go on", s.progress.Furthest), ui.Label())
	case best.Stars > 0:
		const starsWidth = 2*core.MaxStars + 1
		time := c.Format("Best time {T}", best.Ticks)
		left := (c.W - starsWidth - c.Width(time)) / 2
		for i := range core.MaxStars {
			glyph, style := starAt(i, best.Stars)
			c.Put(left+2*i, 1, glyph, style)
		}
		c.Text(left+starsWidth, 1, time, cell.Style{})
	case s.level < s.progress.Furthest:
		c.TextCenter(1, c.T("Passed, with no stars yet"), ui.Label())
	default:
		c.TextCenter(1, c.T("Not cleared yet"), ui.Label())
	}
}
