package rules

import "github.com/runecade/runecade/games/core"

// Rates are the figures by which players compare themselves, in hundredths.
type Rates struct {
	PPS int // pieces a second
	KPP int // key presses a piece
	APM int // attack a minute
	APP int // attack a piece
	VS  int // attack and garbage rows cleared, in 100 seconds
}

// Rates returns the rates of a tally that took some ticks.
func (t *Tally) Rates(ticks int) Rates {
	// Under a second the figures would mean nothing, and could overflow.
	ticks, pieces := max(ticks, core.Second), max(t.Pieces, 1)
	return Rates{
		PPS: t.Pace(ticks),
		KPP: hundredths(t.Keys, 1, pieces),
		APM: hundredths(t.Attack, minute, ticks),
		APP: hundredths(t.Attack, 1, pieces),
		VS:  hundredths(t.Attack+t.Dug, 100*core.Second, ticks),
	}
}

// hundredths returns count times scale over whole, to the nearest hundredth.
func hundredths(count, scale, whole int) int {
	return int(min((int64(count)*int64(scale)*100+int64(whole/2))/int64(whole), MaxScore))
}

// Pace returns the pieces placed a second over some ticks, in hundredths.
func (t *Tally) Pace(ticks int) int {
	return int(int64(t.Pieces) * 100 * core.Second / int64(max(ticks, core.Second)))
}

// TimeOf returns the ticks that a seat has played.
func (s *State) TimeOf(seat int) int {
	if p := &s.players[seat]; p.Eliminated {
		return p.OutTime
	}
	return s.Time
}

// Outcome implements [core.State].
func (s *State) Outcome(seat int) core.Outcome {
	p := &s.players[seat]
	outcome := core.Outcome{Score: p.Score, Level: p.Level, Won: s.Winner == 0, Figures: s.figures(seat)}
	if s.Mode.IsMatch() {
		outcome.Place = s.Place(seat)
		outcome.Won = s.Over() && s.Winner == seat
		outcome.Out = p.Eliminated
	}
	if !s.isVersion1 {
		rates := p.Rates(s.TimeOf(seat))
		outcome.Figures = append(outcome.Figures,
			core.Rate("pps", rates.PPS), core.Rate("kpp", rates.KPP), core.Rate("apm", rates.APM),
			core.Rate("app", rates.APP), core.Rate("vs", rates.VS))
	}
	return outcome
}

func (s *State) figures(seat int) []core.Figure {
	p := &s.players[seat]
	figure := func(name string, value int) core.Figure { return core.Figure{Name: name, Value: value} }
	var (
		time   = figure("time", s.TimeOf(seat))
		lines  = figure("lines", p.Lines)
		pace   = figure("pieces_per_100s", p.Pace(time.Value))
		faults = figure("faults", p.Faults)
		pieces = figure("pieces", p.Pieces)
		sent   = figure("sent", p.Sent)
		fours  = figure("fours", p.Fours)
		spins  = figure("t_spins", p.Spins)
		combo  = figure("best_combo", p.BestCombo)
	)
	switch s.Mode {
	case Versus:
		won, lost := figure("rounds_won", p.Wins), figure("rounds_lost", s.players[1-seat].Wins)
		return []core.Figure{won, lost, sent, time, lines, pace, faults, pieces}
	case Battle:
		return []core.Figure{figure("knock_outs", p.KnockOuts), sent, time, lines, faults, pieces}
	case Survival:
		return []core.Figure{time, figure("dug", p.Dug), pieces, lines, faults, combo}
	}
	return []core.Figure{time, lines, pace, faults, pieces, fours, spins, combo}
}
