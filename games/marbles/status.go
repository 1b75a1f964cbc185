package marbles

import (
	"cmp"
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

const titleTicks = core.Second * 5 / 4

var shippedTitles = [...]cell.Msg{
	"Burrow", "Clover", "Crossing", "Delta", "Eight", "Halo", "Horseshoe",
	"Knot", "Meander", "Pretzel", "Rapids", "Serpent", "Twins", "Whirlpool",
}

// drawStatus fills the line above the field from the right, so that in a small
// window it is the track's title that gives way.
func (v *view) drawStatus(c cell.Canvas) {
	s := v.state
	c = ui.Inset(c, 1)
	x := c.TextRight(c.W, 0, c.Format("{}{}", cell.Glyph("♥x"), s.Lives), ui.Strong(cell.Red)) - 2
	x = v.drawGoal(c, x) - 2

	scoreColor := cell.Text
	if best, ok := v.host.Best(); ok {
		text, style := c.Format("BEST {}", best), ui.Label()
		if s.Score > best {
			text, style, scoreColor = c.T("NEW BEST"), ui.Strong(cell.Accent), cell.Accent
		}
		if c.W >= 56 {
			x = c.TextRight(x, 0, text, style) - 2
		}
	}
	x = c.TextRight(x, 0, c.Format("{}", s.Score), ui.Strong(scoreColor)) - 2
	v.drawHeadline(c.Sub(0, 0, x, 1))
}

// drawGoal draws the bar, or a ring's shots, up to a column, and returns where
// it starts.
func (v *view) drawGoal(c cell.Canvas, end int) int {
	s := v.state
	if s.Ring() {
		color := cell.Accent
		if s.ShotsLeft <= 5 {
			color = cell.Red
		}
		return c.TextRight(end, 0, c.Format("SHOTS {}", s.ShotsLeft), ui.Strong(color))
	}
	width, color := c.W/5, cell.Accent
	if s.Shut {
		color = cell.Green
	}
	ui.Meter(c.Sub(end-width, 0, width, 1), 0, s.Earned, s.Level.Goal, color)
	return end - width
}

// drawHeadline gives the level, and then news, the powers at work or the
// track's title, whichever is most pressing.
func (v *view) drawHeadline(c cell.Canvas) {
	s := v.state
	start := c.Text(0, 0, c.Format("LEVEL {}", s.Number), ui.Strong(cell.Accent)) + 2
	x := start
	add := func(text string, style cell.Style) {
		if x+c.Width(text) <= c.W {
			x = c.Text(x, 0, text, style) + 2
		}
	}
	if v.now < v.effects.newsEnd {
		add(c.T(v.effects.news), ui.Strong(cell.Green))
	}
	for power, left := range s.Effects {
		if left > 0 && s.Phase == rules.Playing {
			add(c.Format("{} {}", powers[power].name, (left+core.Second-1)/core.Second), ui.Strong(cell.Cyan))
		}
	}
	if x == start {
		add(v.title(c.Look), ui.Label())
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

// drawNotice announces the start and the end of an attempt.
func (v *view) drawNotice(c cell.Canvas) {
	s := v.state
	switch s.Phase {
	case rules.Playing:
		if s.Clock < titleTicks && !v.effects.shot {
			// It sits in the upper half, to leave the shooter in sight.
			ui.Notice(c.Sub(0, 0, c.W, max(c.H*2/5+1, 4)), cell.Accent, c.Format("LEVEL {}", s.Number),
				c.Format("{}: match {}", v.title(c.Look), s.Level.Match))
		}
	case rules.Cleared, rules.Won:
		v.drawBonus(c)
	case rules.Draining:
		if s.Lives > 0 {
			ui.Notice(c, cell.Red, c.T(v.loss()), c.Format("Lives left: {}", s.Lives))
		}
	case rules.Lost:
		ui.Notice(c, cell.Red, c.T("GAME OVER"))
	}
}

func (v *view) loss() cell.Msg {
	switch s := v.state; {
	case !s.Ring():
		return "DOWN THE HOLE"
	case s.ShotsLeft > 0:
		return "THE RING IS FULL"
	}
	return "OUT OF SHOTS"
}

func (v *view) drawBonus(c cell.Canvas) {
	s := v.state
	headline, spare := cell.Msg("LEVEL CLEAR"), cell.Msg("Spare track +{}")
	if s.Phase == rules.Won {
		headline = "ALL CLEAR"
	}
	if s.Ring() {
		spare = "Spare shots +{}"
	}
	lines := append(make([]string, 0, 3), c.Format(spare, s.Bonus.Spare))
	if s.Bonus.Time > 0 {
		lines = append(lines, c.Format("Time {t} +{}", s.Clock, s.Bonus.Time))
	}
	if s.Bonus.Lives > 0 {
		lines = append(lines, c.Format("Lives +{}", s.Bonus.Lives))
	}
	ui.Notice(c, cell.Green, c.T(headline), lines...)
}
