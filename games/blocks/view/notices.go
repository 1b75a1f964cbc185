package view

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

// clearNames is by spin, then by lines.
var clearNames = [...][5]cell.Msg{
	rules.NoSpin:   {1: "SINGLE", "DOUBLE", "TRIPLE", "FOUR LINES"},
	rules.MiniSpin: {"MINI T-SPIN", "MINI T-SPIN SINGLE", "MINI T-SPIN DOUBLE"},
	rules.FullSpin: {"T-SPIN", "T-SPIN SINGLE", "T-SPIN DOUBLE", "T-SPIN TRIPLE"},
}

// bannerWidth is the room that the longest of those names needs.
const bannerWidth = 20

// drawBanner announces what a player has just achieved, a line for each thing.
func (v *view) drawBanner(w *well) {
	c, e := w.Canvas(), w.effects
	var p placard
	if lock := &e.clear; e.cleared.within(v.now, bannerTicks) {
		color := cell.Text
		if isFeat(lock) {
			color = hues[lock.Piece.Kind]
		}
		p.add(c.T(clearNames[lock.Spin][lock.Lines]), color)
		if lock.BackToBack {
			p.add(c.T("BACK-TO-BACK"), cell.Accent)
		}
		if lock.Combo > 0 {
			p.add(c.Format("COMBO {}", lock.Combo), cell.Orange)
		}
		if lock.Perfect {
			p.add(c.T("PERFECT CLEAR"), cell.Pink)
		}
		switch {
		case lock.Sent > 0:
			p.add(c.Format("{} sent", lock.Sent), cell.Red)
		case v.mode.Ranking == core.ByScore:
			p.add(c.Format("+{}", lock.Gain), cell.Accent)
		}
	}
	if e.knockedOut.within(v.now, bannerTicks) {
		p = placard{}
		p.add(c.T("KNOCK-OUT"), cell.Green)
		p.add(c.Format("Attack +{}%", w.player.KnockOuts*rules.BonusPercent), cell.Yellow)
	}
	if v.suddenDeathIsNew() && w.inPlay {
		p = placard{}
		p.add(c.T("SUDDEN DEATH"), cell.Red)
	}
	if e.levelled.within(v.now, bannerTicks) {
		p.add(c.Format("LEVEL {}", w.player.Level), cell.Green)
	}
	area := w.board.banner
	if area.Empty() {
		area, p.behind = w.upperField(), true
	}
	p.count = min(p.count, area.H)
	w.drawPlacard(&p, area)
}

// drawLongName writes a name that its panel has had to cut, in the sky over the well.
func (v *view) drawLongName(w *well, seat int) {
	if w.board.seat.Empty() || w.layout.sky < 2 {
		return
	}
	sky, name := w.board.well, v.host.Name(seat)
	if w.Width(name) <= w.board.seat.W {
		return
	}
	name = w.Truncate(name, sky.W)
	w.write(sky.X+(sky.W-w.Width(name))/2, sky.Y, line{name, cell.Text}, true)
}

// upperField returns the part of the field that is least often filled.
func (w *well) upperField() cell.Rect {
	area := w.layout.field(w.board.well)
	area.H /= 2
	return area
}

// drawNotice draws what the phase has to say over a seat's well.
func (v *view) drawNotice(w *well, seat int) {
	c, s := w.Canvas(), v.state
	var p placard
	area := w.board.well
	phase := s.Phase
	if w.player.Eliminated {
		phase = rules.Ended
	}
	switch phase {
	case rules.Countdown:
		w.drawCount((s.Wait + v.countTicks() - 1) / v.countTicks())
		if s.Mode == rules.Versus {
			p.add(c.Format("ROUND {}", s.Round), cell.Text)
			area, p.behind = w.upperField(), true
		}
	case rules.Playing:
		if v.entered.within(v.now, goTicks) && !w.effects.cleared.within(v.now, bannerTicks) {
			p.add(c.T("GO!"), cell.Green)
			area, p.behind = w.upperField(), true
		}
	case rules.Offer:
		p.add(c.T("MARATHON WON"), cell.Green)
		if !v.host.Watching() {
			p.add(c.T("Go on, faster?"), cell.Text)
			p.add(c.Format("{} yes   {} no", v.host.Key(goOn), v.host.Key(finish)), cell.Text)
		}
	default:
		if !w.effects.toppedOut.within(v.now, greyTicks) {
			p = v.verdict(c, seat, area.W)
		}
	}
	w.drawPlacard(&p, area)
}

// verdict says how a run or a round ended for a seat.
func (v *view) verdict(c cell.Canvas, seat, width int) (p placard) {
	s := v.state
	if s.Mode == rules.Battle {
		return v.battleVerdict(c, width)
	}
	if s.Mode == rules.Versus {
		color, headline := matchVerdict(s, seat)
		p.add(c.T(headline), color)
		p.add(c.Format("{} - {}", s.Player(seat).Wins, s.Player(1-seat).Wins), cell.Text)
		return p
	}

	color, headline, result := cell.Green, cell.Msg("FINISHED"), c.Format("{}", s.Player(0).Score)
	switch {
	case s.Mode == rules.Survival:
		color, headline, result = cell.Red, "GAME OVER", c.Format("{T}", s.Time)
	case s.Player(0).Stage == rules.Out:
		color, headline = cell.Red, "GAME OVER"
	case s.Mode == rules.Ultra, s.Mode == rules.Rally:
		headline = "TIME'S UP"
	case v.mode.Ranking == core.ByTime:
		result = c.Format("{T}", s.Time)
	}
	p.add(c.T(headline), color)
	p.add(result, cell.Text)
	if v.beatBest() {
		p.add(c.T("NEW BEST"), cell.Accent)
	}
	return p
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
	rows [5]string
}{
	{rules.S, [5]string{".XX.", "XXX.", ".XX.", ".XX.", "XXXX"}},
	{rules.O, [5]string{"XXXX", "...X", "XXXX", "X...", "XXXX"}},
	{rules.Z, [5]string{"XXXX", "...X", ".XXX", "...X", "XXXX"}},
}

func (w *well) drawCount(n int) {
	const left = 3
	numeral := &numerals[min(n, len(numerals))-1]
	top := min(max(w.player.Stack.Top+len(numeral.rows), rules.Visible/2), rules.Visible-1)
	for y, row := range numeral.rows {
		for x, mark := range row {
			if mark == 'X' {
				w.drawBlock(left+x, top-y, 0, numeral.kind, settled)
			}
		}
	}
}
