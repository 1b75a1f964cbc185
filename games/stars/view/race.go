package view

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const (
	// notableGain is the least that shows beside a name: a group of seven.
	notableGain = 245
	// notableLead is the score from which a new leader is news. Before that the lead changes with every pop.
	notableLead = 500

	gainTicks       = 3 * core.Second / 2
	newsTicks       = 3 * core.Second
	raceEndingTicks = 2 * core.Second
	// sweepFrame is the time between frames while a rival's bonus may come in.
	sweepFrame = 6
)

// race is what a view knows of a match beside its own seat's run. It looks at the other seats
// only through their standings, since their boards could be copied.
type race struct {
	match *rules.Match
	seat  int

	// These four are as of the last Update, for telling what is new.
	standings [core.MaxSeats]rules.Standing
	leader    int // -1 while there has been none
	count     int // seconds until the start
	over      bool

	gains [core.MaxSeats]gain
	news  news
}

// gain is a large rise of a score, which is shown for a moment.
type gain struct{ points, until int }

// news is the last thing that a seat did to the race.
type news struct {
	text        cell.Msg
	seat, until int
}

func newRace(match *rules.Match, seat int) *race {
	r := &race{match: match, seat: seat, leader: -1, count: core.SecondsIn(match.Countdown), over: match.Over()}
	for other := range match.Racers {
		r.standings[other] = match.Standing(other)
	}
	if leader, ok := match.Places().Leader(); ok {
		r.leader = leader
	}
	return r
}

func (r *race) seats() int { return len(r.match.Racers) }

// followRace turns what has changed in the standings into news and sounds.
func (v *view) followRace() {
	r := v.race
	if count := core.SecondsIn(r.match.Countdown); count != r.count {
		r.count = count
		if count > 0 {
			v.host.Play(soundSecond)
		}
	}
	changed := false
	for seat := range r.seats() {
		if now := r.match.Standing(seat); now != r.standings[seat] {
			r.note(seat, now, v.now)
			changed = true
		}
	}
	if changed {
		v.followLeader()
	}
	if r.match.Over() && !r.over {
		r.over, v.busyUntil = true, v.now+raceEndingTicks
		if r.match.Places().Leads(r.seat) {
			v.host.Play(soundWin)
			v.launchFireworks(mostFireworks, 0)
		}
	}
}

func (r *race) note(seat int, standing rules.Standing, now int) {
	before := r.standings[seat]
	r.standings[seat] = standing
	if points := standing.Score - before.Score; points >= notableGain {
		r.gains[seat] = gain{points, now + gainTicks}
	}
	switch {
	case standing.Left && !before.Left:
		r.news = news{"{} has left", seat, now + newsTicks}
	case standing.Finished && !before.Finished:
		r.news = news{"{} has finished", seat, now + newsTicks}
	}
}

func (v *view) followLeader() {
	r := v.race
	leader, ok := r.match.Places().Leader()
	if !ok || leader == r.leader {
		return
	}
	lostByMe := r.leader == r.seat
	r.leader = leader
	if r.standings[leader].Score < notableLead || r.match.Over() {
		return
	}
	r.news = news{"{} leads", leader, v.now + newsTicks}
	if leader == r.seat {
		v.host.Play(soundGoal)
	} else if lostByMe {
		v.host.Play(soundOvertaken)
	}
}

// idle returns how many ticks the standings and the clock stay as they are, if nobody acts.
func (r *race) idle(now int) int {
	if r.match.Over() {
		return core.Never
	}
	ticks := (r.match.Countdown+r.match.Clock-1)%core.Second + 1
	expire := func(until int) {
		if until > now {
			ticks = min(ticks, until-now)
		}
	}
	expire(r.news.until)
	for seat := range r.seats() {
		expire(r.gains[seat].until)
		if r.match.Racers[seat].Phase == rules.Sweeping { // which its standing has told already
			ticks = min(ticks, sweepFrame)
		}
	}
	return ticks
}

// drawCount writes the countdown large, where the stars will fall.
func (v *view) drawCount() {
	area := v.screen.frame
	lettering := fx.Figures{Size: min(area.H/10, 4), Color: v.scene.Mix(cell.Accent, cell.Shine, 0.6), Bottom: cell.Accent}
	if lettering.Size < 2 {
		return
	}
	area.Y += area.H/2 - lettering.Rows() - 2
	lettering.Draw(&v.scene, scene.BoxOf(area), 0.5, v.scene.Canvas().Format("{}", v.race.count))
}

func (v *view) drawReady(c cell.Canvas) {
	const rows = 6
	ui.Notice(c.Sub(0, c.H/2-1, c.W, rows), cell.Accent, c.Format("GET READY {}", v.race.count),
		c.Format("The same {} boards for all.", rules.RaceBoards), c.T("The highest score wins."))
}

// raceVerdict returns the headline of a racer whose run is over.
func (v *view) raceVerdict(c cell.Canvas) (string, cell.Color) {
	switch r := v.race; {
	case r.standings[r.seat].Left:
		return c.T("LEFT THE RACE"), cell.Red
	case v.state.Won:
		return c.T("FINISHED"), cell.Green
	case v.state.Clock == 0:
		return c.T("TIME UP"), cell.Accent
	}
	return c.T("RACE OVER"), cell.Accent
}

// raceResult says how the race stands, for a racer whose run is over.
func (v *view) raceResult(c cell.Canvas) string {
	const nameWidth = 16
	switch leader, ok := v.race.match.Places().Leader(); {
	case !v.race.match.Over():
		return c.T("The others are still racing")
	case ok:
		return c.Format("{} wins", c.Truncate(v.host.Name(leader), nameWidth))
	}
	return c.T("It is a draw")
}
