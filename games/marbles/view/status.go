package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

var shippedTitles = [...]cell.Msg{
	"Arena", "Braid", "Burrow", "Caldera", "Chevron", "Chute", "Cinders", "Clover", "Crater", "Crossing",
	"Delta", "Den", "Eight", "Fissure", "Furnace", "Geode", "Geyser", "Glade", "Grotto",
	"Halo", "Horseshoe", "Knot", "Labyrinth", "Lagoon", "Meander", "Mirror",
	"Pincer", "Pretzel", "Prism", "Rapids", "Roots", "Serpent", "Terrace", "Throne", "Tides",
	"Twins", "Vault", "Warren", "Whirlpool", "Zigzag",
}

// TrackTitles returns the title of the track of each level of a mode.
func TrackTitles(mode string) (titles []cell.Msg) {
	for _, name := range rules.TrackNames(mode) {
		i := slices.IndexFunc(shippedTitles[:], func(title cell.Msg) bool { return strings.EqualFold(string(title), name) })
		titles = append(titles, shippedTitles[i])
	}
	return titles
}

// statusLine writes items along a row, from both ends, for as long as they fit.
type statusLine struct {
	scene            *scene.Scene
	row, left, right int
}

const itemGap = 2

func (l *statusLine) addLeft(text string, style cell.Style) {
	if width := l.scene.Width(text); l.left+width <= l.right {
		l.scene.Text(scene.CellCenter(l.left, l.row), text, style)
		l.left += width + itemGap
	}
}

func (l *statusLine) addRight(text string, style cell.Style) {
	if width := l.scene.Width(text); l.left+width <= l.right {
		l.scene.Text(scene.CellCenter(l.right-width, l.row), text, style)
		l.right -= width + itemGap
	}
}

// addFigure adds a value at the right and, if there is room, its label.
func (l *statusLine) addFigure(label, value string, style cell.Style) {
	l.addRight(value, style)
	l.right += itemGap - 1
	l.addRight(label, ui.Label())
}

// drawStatus fills the bar above the field, with the most needed items first.
func (v *view) drawStatus(bar cell.Rect) {
	s, c := v.state, v.scene.Canvas()
	v.scene.Rect(scene.BoxOf(bar), scene.Flat(cell.Back))
	line := statusLine{&v.scene, bar.H / 2, 1, bar.W - 1}
	v.drawLevel(&line, bar)
	line.addRight(c.Format("{}{}", cell.Glyph("♥x"), s.Lives), ui.Strong(cell.Red))
	v.drawGoal(&line, bar)
	v.drawScore(&line, bar)
	v.drawClock(&line)
	v.drawTarget(&line)

	news := line.left
	if v.now < v.effects.newsEnd {
		line.addLeft(c.T(v.effects.news), ui.Strong(cell.Green))
	}
	v.addEffects(&line)
	v.drawBest(&line)
	if line.left == news {
		line.addLeft(v.title(c.Look), ui.Label())
	}
}

// addEffects names the powers at work, with the seconds that each has left.
func (v *view) addEffects(line *statusLine) {
	for power, left := range v.state.Effects {
		if left > 0 && v.state.Phase == rules.Playing {
			line.addLeft(v.scene.Canvas().Format("{} {}", powers[power].name, core.SecondsIn(left)), ui.Strong(cell.Cyan))
		}
	}
}

func (v *view) drawLevel(line *statusLine, bar cell.Rect) {
	c := v.scene.Canvas()
	label, number := c.T("Level"), c.Format("{}", v.state.Number)
	both := c.Format("Level {}", v.state.Number)
	if v.state.Timed {
		label, number = c.T("Multiplier"), c.Format("{}", v.state.Multiplier)
		both = c.Format("Points x{}", v.state.Multiplier)
	}
	if bar.H < tallStatusRows || !v.scene.Fine() {
		line.addLeft(both, ui.Strong(cell.Accent))
		return
	}
	figures := fx.Figures{Size: 1, Color: cell.Accent, Bottom: cell.Orange}
	line.addLeft(label, ui.Label())
	figures.Draw(&v.scene, scene.Box{X: float64(line.left), W: float64(bar.W)}, 0, number)
	line.left += figures.Width(number) + itemGap
}

func (v *view) passedBest() bool {
	best, ok := v.host.Best()
	return ok && v.state.Score > best && !v.state.Assisted
}

func (v *view) drawScore(line *statusLine, bar cell.Rect) {
	c, color := v.scene.Canvas(), cell.Text
	if v.passedBest() {
		color = cell.Accent
	}
	score := c.Format("{}", v.state.Score)
	figures := fx.Figures{Size: 1, Color: color, Bottom: cell.Accent}
	if bar.H < tallStatusRows || !figures.Fits(&v.scene.Layer, score, bar.W/3) {
		line.addFigure(c.T("Score"), score, ui.Strong(color))
		return
	}
	figures.Draw(&v.scene, scene.Box{W: float64(line.right)}, 1, score)
	line.right -= figures.Width(score) + itemGap
	line.addRight(c.T("Score"), ui.Label())
}

func (v *view) drawBest(line *statusLine) {
	c := v.scene.Canvas()
	switch best, ok := v.host.Best(); {
	case v.state.Assisted:
		line.addRight(c.T("Assisted"), ui.Label())
	case v.passedBest():
		line.addRight(c.T("NEW BEST"), ui.Strong(cell.Accent))
	case ok:
		line.addRight(c.Format("{} {}", cell.Msg("Best"), best), ui.Label())
	}
}

// title names the track. Any title but a shipped one is the player's own text.
func (v *view) title(look *cell.Look) string {
	title := cmp.Or(v.state.Level.Track.Title, v.state.Level.Name)
	if slices.Contains(shippedTitles[:], cell.Msg(title)) {
		return look.T(cell.Msg(title))
	}
	return title
}
