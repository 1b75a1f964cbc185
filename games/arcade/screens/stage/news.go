package stage

import (
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// Badge is a medal, as a card announces it.
type Badge struct {
	Title cell.Msg
	Color cell.Color
}

// newsRows returns how many rows a summary's medals and line to share take, in a width.
func newsRows(c cell.Canvas, width int, summary Summary) int {
	return min(len(summary.Medals), 1) + ui.ParagraphHeight(c, width, summary.Share)
}

func drawNews(c cell.Canvas, summary Summary) {
	if len(summary.Medals) > 0 {
		drawBadges(c.Sub(0, 0, c.W, 1), summary.Medals)
	}
	ui.Paragraph(c, min(len(summary.Medals), 1), summary.Share, cell.Style{FG: cell.Cyan})
}

// drawBadges names as many medals as fit in a row, and counts the rest.
func drawBadges(c cell.Canvas, medals []Badge) {
	const countWidth = len(" +99")
	label := cell.Msg("New medal")
	if len(medals) > 1 {
		label = "New medals"
	}
	text := c.Format(" {} ", label)
	c.Text(0, 0, text, c.Solid(cell.Yellow))
	x := c.Width(text)
	for i, badge := range medals {
		text = c.Format(" {} {}", cell.Glyph("★♦*"), badge.Title)
		if x+c.Width(text)+countWidth > c.W {
			c.Text(x, 0, c.Format(" +{}", len(medals)-i), ui.Label())
			return
		}
		c.Text(x, 0, text, ui.Strong(badge.Color))
		x += c.Width(text)
	}
}
