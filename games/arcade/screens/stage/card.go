package stage

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// Card is the dialog that sums up a finished run or match, over its last picture.
type Card struct {
	Outcome core.Outcome

	stage     *Stage
	standings []standing // nil unless the run is a match
	list      ui.List
	age       int        // ticks on screen
	fireworks *fireworks // nil if there is nothing to celebrate
	headline  scene.Scene
}

// Summary is what a card says beside the run's own figures.
type Summary struct {
	Title cell.Msg
	Color cell.Color
	Note  string
	Extra []games.Figure
	Items []ui.Item
	Chart *Chart // may be nil
	// Medals, and a line to share, come last.
	Medals []Badge
	Share  string
}

// NewCard returns the card of a stage whose run is over.
func NewCard(st *Stage) *Card {
	return &Card{stage: st, Outcome: st.Run.Outcome(st.Seat), standings: standingsOf(st)}
}

// Celebrate sets off fireworks.
func (d *Card) Celebrate() {
	if d.fireworks == nil {
		d.fireworks = newFireworks()
	}
}

func (d *Card) isCelebrating() bool {
	return d.fireworks != nil && d.fireworks.active() && !d.stage.sh.Look(nil).Calm
}

func (d *Card) isTriumph() bool { return d.fireworks != nil || d.Outcome.Won }

// Advance lets ticks pass.
func (d *Card) Advance(ticks int) {
	d.age += ticks
	if d.isCelebrating() {
		d.fireworks.age += ticks
	}
}

// Idle returns how many ticks may pass before the card is next worth drawing.
func (d *Card) Idle() int {
	if d.isCelebrating() {
		return BotFrame
	}
	return core.Never
}

// Choose works the card's list. Keys meant for the game may still be coming, so Space, and at
// first Enter and the mouse, choose nothing.
func (d *Card) Choose(e input.Event, items []ui.Item) bool {
	const settling = core.Second / 3
	return e.Key != "space" && d.age >= settling && d.list.Handle(e, items)
}

const cardWidth, narrowCardWidth, figuresWidth = 64, 40, 34

// Draw draws the card.
func (d *Card) Draw(c cell.Canvas, summary Summary) {
	st := d.stage
	if !st.needsMoreThan(c.W, c.H) && c.Shaded() {
		st.Draw(c)
		c.Fade(60)
	}
	if d.isCelebrating() {
		d.fireworks.draw(c)
	}
	c.Look = st.sh.Look(st.game)
	d.drawBox(c, summary)
}

// figures returns the one for the headline, and those that are listed.
func (d *Card) figures(extra []games.Figure) (headline games.Figure, listed []games.Figure) {
	game, mode := d.stage.game, d.stage.Run.Mode()
	listed = slices.Insert(game.Describe(mode, d.Outcome), 1, extra...)
	if d.standings == nil {
		return listed[0], listed
	}
	inStandings := game.Standing(mode, d.Outcome)
	listed = slices.DeleteFunc(listed, func(f games.Figure) bool { return f == inStandings })
	return games.Figure{Format: "{}", Value: d.Outcome.Place}, listed
}

func (d *Card) drawBox(c cell.Canvas, summary Summary) {
	headline, figures := d.figures(summary.Extra)
	tableRows := d.standingsRows() + len(figures)
	rates := d.stage.game.Rates(d.Outcome)
	ratesHeight := rateRows(rates, cardWidth-2)
	textRows := max(tableRows, len(summary.Items)) + 4 + ratesHeight
	news := newsRows(c, cardWidth-4, summary)
	spareRows := c.H - textRows - news - 3
	if summary.Chart != nil {
		spareRows -= usualChartRows
	}
	width, size := cardWidth, headlineSize(c, spareRows)
	if c.W < cardWidth {
		news = newsRows(c, min(c.W, narrowCardWidth)-4, summary)
		width, size, textRows = narrowCardWidth, 0, tableRows+len(summary.Items)+2
		ratesHeight = rateRows(rates, min(c.W, narrowCardWidth)-2)
		if textRows+ratesHeight+news+2 > c.H { // the choices matter more
			ratesHeight = 0
		}
		textRows += ratesHeight
	}
	top := 1
	if size > 0 {
		top += fx.Figures{Size: size}.Rows() + 1
	} else if textRows+news+3 > c.H {
		top = 0
	}
	chartRows := min(c.H-top-textRows-news-2, mostChartRows)
	if summary.Chart == nil || chartRows < leastChartRows {
		chartRows = 0
	}
	frame := cell.Line
	if d.isTriumph() {
		frame = summary.Color
	}
	inside := ui.Box(c, width, top+textRows+chartRows+news+2, c.T(summary.Title), summary.Color, frame)
	if size > 0 {
		d.drawHeadline(inside.Sub(0, 1, inside.W, top-1), size, headline, summary.Color)
	}
	ratesTop := inside.H - chartRows - news - ratesHeight
	d.drawText(inside.Sub(0, top, inside.W, ratesTop-top), figures, summary)
	if ratesHeight > 0 {
		drawRates(inside.Sub(0, ratesTop, inside.W, ratesHeight), rates)
	}
	if chartRows > 0 {
		summary.Chart.draw(inside.Sub(2, inside.H-chartRows-news, inside.W-4, chartRows))
	}
	drawNews(inside.Sub(1, inside.H-news, inside.W-2, news), summary)
}

// headlineSize returns the size of the largest figures that some spare rows hold, or 0.
func headlineSize(c cell.Canvas, spareRows int) int {
	switch {
	case spareRows >= 10:
		return 2
	case spareRows >= 4 && c.Shows('▄'):
		return 1
	}
	return 0
}

var trophy = []string{
	"..##########..",
	"###+########.#",
	"#.#+########.#",
	".##+#########.",
	"...########...",
	".....####.....",
	"......##......",
	"......##......",
	"....######....",
	"...########...",
}

var smallTrophy = []string{
	"############",
	"#.########.#",
	"..########..",
	".....##.....",
	"...######...",
}

// drawHeadline shows the figure that ranks the run. A triumph has it in colour, between trophies.
func (d *Card) drawHeadline(c cell.Canvas, size int, figure games.Figure, color cell.Color) {
	s := &d.headline
	s.Begin(c)
	style := fx.Figures{Size: size, Color: cell.Text, Bottom: cell.Dim}
	if d.isTriumph() {
		style.Color, style.Bottom = s.Lighten(color, 0.5), color
	}
	text := c.Format(figure.Format, figure.Value)
	if !style.Fits(&s.Layer, text, c.W) {
		style.Size = 1
	}
	style.Draw(s, s.Box(), 0.5, text)

	art, w, h := smallTrophy, 6.0, 5.0
	if size > 1 {
		art, w, h = trophy, 7, 10
	}
	if margin := float64((c.W-style.Width(text))/2) - w - 3; d.isTriumph() && margin >= 1 && s.Fine() {
		gold := map[byte]cell.Color{'#': cell.Yellow, '+': cell.Shine}
		s.Pixels(scene.Box{X: margin, W: w, H: h}, art, gold)
		s.Pixels(scene.Box{X: float64(c.W) - margin - w, W: w, H: h}, art, gold)
	}
	s.Resolve()
}

// drawText puts the figures beside the choices or, on a narrow card, as many as fit above them.
func (d *Card) drawText(c cell.Canvas, figures []games.Figure, summary Summary) {
	c.TextCenter(0, d.stage.Title(), ui.Strong(cell.Text))
	c.TextCenter(1, summary.Note, ui.Label())
	table := c.Sub(2, 3, figuresWidth, c.H-3)
	choices := c.Sub(figuresWidth+4, 3, c.W-figuresWidth-5, table.H)
	if c.W < narrowCardWidth {
		table = c.Sub(2, 2, c.W-4, min(d.standingsRows()+len(figures), c.H-2-min(len(summary.Items), 3)))
		choices = c.Sub(0, 2+table.H, c.W, c.H-2-table.H)
	}
	if d.standings != nil {
		d.drawStandings(table)
	}
	for i, f := range figures {
		y, style := d.standingsRows()+i, cell.Style{}
		if y >= table.H {
			break
		}
		if y == 0 {
			style = ui.Strong(cell.Accent)
		}
		start := table.TextRight(table.W, y, c.Format(f.Format, f.Value), style)
		table.Sub(0, y, start-1, 1).Text(0, 0, c.T(f.Label), ui.Label())
	}
	d.list.Draw(choices, summary.Items, true)
}
