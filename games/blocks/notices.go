package blocks

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/ui"
)

// clearNames is by spin, then by lines.
var clearNames = [...][5]cell.Msg{
	rules.NoSpin:   {1: "SINGLE", "DOUBLE", "TRIPLE", "FOUR LINES"},
	rules.MiniSpin: {"MINI T-SPIN", "MINI T-SPIN SINGLE", "MINI T-SPIN DOUBLE"},
	rules.FullSpin: {"T-SPIN", "T-SPIN SINGLE", "T-SPIN DOUBLE", "T-SPIN TRIPLE"},
}

// bannerRows is the most that drawBanners needs.
const bannerRows = 6

// drawBanners announces what a seat has just achieved, a line for each thing.
func (v *view) drawBanners(c cell.Canvas, seat int) {
	e, y := &v.effects[seat], 1
	say := func(text string, color cell.Color) {
		c.TextCenter(y, text, cell.Style{FG: color, BG: cell.Back, Attr: cell.Bold})
		y++
	}
	if lock := e.banner; e.announced.within(v.now, bannerTicks) {
		color := cell.Text
		if lock.Difficult() || lock.Spin != rules.NoSpin {
			color = hues[lock.Piece.Kind]
		}
		say(c.T(clearNames[lock.Spin][lock.Lines]), color)
		if lock.BackToBack {
			say(c.T("BACK-TO-BACK"), cell.Accent)
		}
		if lock.Combo > 0 {
			say(c.Format("COMBO {}", lock.Combo), cell.Orange)
		}
		if lock.Perfect {
			say(c.T("PERFECT CLEAR"), cell.Pink)
		}
	}
	if e.levelled.within(v.now, bannerTicks) {
		say(c.Format("LEVEL {}", v.state.Player(seat).Level), cell.Green)
	}
}

// drawNotice draws what the phase has to say over a seat's well.
func (v *view) drawNotice(w *well, seat int) {
	c, s := w.Canvas, v.state
	switch s.Phase {
	case rules.Countdown:
		w.drawCount((s.Wait + countTicks - 1) / countTicks)
		if s.Mode == rules.Versus {
			c.TextCenter(w.top(17)/2, c.Format("ROUND {}", s.Round), ui.Strong(cell.Text))
		}
	case rules.Playing:
		if v.entered.within(v.now, goTicks) {
			c.TextCenter(w.top(12)/2, c.T("GO!"), ui.Strong(cell.Green))
		}
	case rules.Offer:
		if v.host.Watching() {
			ui.Notice(c, cell.Green, c.T("MARATHON WON"))
		} else {
			ui.Notice(c, cell.Green, c.T("MARATHON WON"), c.T("Go on, faster?"), "",
				c.Format("{} yes   {} no", v.host.Key(goOn), v.host.Key(finish)))
		}
	default:
		if !v.effects[seat].toppedOut.within(v.now, greyTicks) {
			v.drawVerdict(c, seat)
		}
	}
}

func (v *view) drawVerdict(c cell.Canvas, seat int) {
	s := v.state
	if s.Mode == rules.Versus {
		color, verdict := matchVerdict(s, seat)
		ui.Notice(c, color, c.T(verdict), c.Format("{} - {}", s.Player(seat).Wins, s.Player(1-seat).Wins))
		return
	}
	color, headline, result := cell.Green, cell.Msg("FINISHED"), c.Format("{}", s.Player(0).Score)
	switch {
	case s.Player(0).Stage == rules.Out:
		color, headline = cell.Red, "GAME OVER"
	case s.Mode == rules.Ultra:
		headline = "TIME'S UP"
	case v.mode.Ranking == core.ByTime:
		result = c.Format("{T}", s.Time)
	}
	if v.beatBest() {
		ui.Notice(c, color, c.T(headline), result, c.T("NEW BEST"))
	} else {
		ui.Notice(c, color, c.T(headline), result)
	}
}

func matchVerdict(s *rules.State, seat int) (cell.Color, cell.Msg) {
	switch {
	case s.Winner == rules.Nobody:
		return cell.Dim, "DRAW"
	case s.Winner == seat && s.Over():
		return cell.Green, "WINNER"
	case s.Winner == seat:
		return cell.Green, "ROUND WON"
	case s.Resigned:
		return cell.Red, "RESIGNED"
	}
	return cell.Red, "TOPPED OUT"
}

// numerals are the numbers of a countdown, built from the game's own blocks.
var numerals = [...]struct {
	kind rules.Kind
	rows fx.Bitmap
}{
	{rules.S, fx.Bitmap{".XX.", "XXX.", ".XX.", ".XX.", "XXXX"}},
	{rules.O, fx.Bitmap{"XXXX", "...X", "XXXX", "X...", "XXXX"}},
	{rules.Z, fx.Bitmap{"XXXX", "...X", ".XXX", "...X", "XXXX"}},
}

func (w *well) drawCount(n int) {
	numeral := &numerals[min(n, len(numerals))-1]
	t := newTile(w.Look, numeral.kind, upcoming)
	numeral.rows.Each(func(x, y int, _ byte) { w.block(3+x, 15-y, t) })
}
