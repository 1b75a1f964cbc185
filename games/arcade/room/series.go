package room

import (
	"math/rand/v2"
	"slices"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/match"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

func (r *Room) rules() *core.Ruleset { return r.config.Games.Find(r.Plan.Game).Rules.Latest() }

func (r *Room) mode() core.Mode {
	mode, _ := r.rules().Mode(r.Plan.Mode) // the plan has been checked
	return mode
}

// keepTime does what the clock has made due.
func (r *Room) keepTime() {
	if r.Phase == Playing {
		r.match.Advance(r.now)
		if r.Result.Rated && r.isServerToBlame() {
			r.match.Fault()
		}
	}
	for m := r.longestAway(); m != nil && r.now.Sub(m.AwaySince) >= ReturnTime; m = r.longestAway() {
		r.dismiss(*m, Missed)
	}
	due := !r.now.Before(r.Deadline)
	switch {
	case due && r.Phase == Starting && r.canStart():
		r.start()
	case due && r.awaitsAcceptance():
		r.endLinks(NotAccepted, func(l *link) bool { return !l.Spectator && !r.Person(l.ID).Ready })
		r.close(NoOpponent)
	}
}

// longestAway puts those who have dropped out in order, so that the first to go loses first.
func (r *Room) longestAway() (longest *Member) {
	for i, m := range r.Members {
		if !m.AwaySince.IsZero() && (longest == nil || m.AwaySince.Before(longest.AwaySince)) {
			longest = &r.Members[i]
		}
	}
	return longest
}

// isServerToBlame reports whether a player of a quick match is away through no fault of their own:
// the server would not let them back in, or has lost all the players at once.
func (r *Room) isServerToBlame() bool {
	first := r.longestAway()
	if first == nil {
		return false
	}
	if r.config.IsShut != nil && r.config.IsShut() {
		return true
	}
	stayedLonger := func(m Member) bool { return m.AwaySince.IsZero() || m.AwaySince.Sub(first.AwaySince) > togetherTime }
	return len(r.Members) > 1 && !slices.ContainsFunc(r.Members, stayedLonger)
}

func (r *Room) awaitsAcceptance() bool { return r.Kind == Quick && r.round == 0 && !r.closed }

// settle moves the room to the phase that its members and its match call for.
func (r *Room) settle() {
	if r.Phase == Playing && r.match.Over() {
		r.finish()
	}
	switch {
	case r.closed, !r.dirty:
	case len(r.people) == 0 && r.Phase != Playing: // bots play on, or the places would be made up
		r.close(Closed)
	case r.awaitsAcceptance() && (len(r.people) == 1 || r.Closing):
		r.close(NoOpponent)
	case r.Phase == Gathering && r.canStart():
		r.Phase, r.Deadline = Starting, r.now.Add(Countdown)
	case r.Phase == Starting && !r.canStart():
		r.Phase = Gathering
	}
}

func (r *Room) canStart() bool {
	mode := r.mode()
	players := r.LineUp(mode)
	waits := func(m Member) bool { return !m.IsBot() && (!m.Ready || !m.AwaySince.IsZero()) }
	return len(players) >= mode.MinSeats && !players[0].IsBot() && !slices.ContainsFunc(players, waits) && !r.Closing
}

func (r *Room) start() {
	if r.Result.Champion != 0 {
		for i := range r.Members {
			r.Members[i].Wins = 0
		}
	}
	result := Result{Rated: r.awaitsAcceptance()}
	var names []string
	for _, m := range r.LineUp(r.mode()) {
		result.Seats = append(result.Seats, Seat{Member: m.Number, ID: m.ID, Wins: m.Wins})
		result.Rated = result.Rated && !m.ID.IsGuest()
		if !m.IsBot() {
			names = append(names, m.Name)
		}
	}
	run, err := r.newRun(len(result.Seats), names)
	if err != nil {
		r.fail(err)
		return
	}
	for i := range r.Members {
		r.Members[i].Ready = false
	}
	r.match = match.New(run, len(names), r.config.Games.Find(r.Plan.Game).Bot(r.Plan.Skill), r.now)
	r.round++
	r.Phase, r.Result, r.hiddenByLeaver, r.dirty = Playing, result, false, true
}

func (r *Room) newRun(seats int, names []string) (*record.Run, error) {
	setup, err := r.rules().Complete(core.Setup{Mode: r.Plan.Mode, Seats: seats, Options: r.Plan.Options, Seed: rand.Uint64N(core.SeedRange)})
	if err != nil {
		return nil, err
	}
	run, err := record.Start(r.rules(), setup, names...)
	if err == nil {
		run.Skill = r.Plan.Skill
	}
	return run, err
}

// finish scores the match that has just ended, and has it stored.
func (r *Room) finish() {
	result, run := &r.Result, r.match.Run
	result.Stopped = !run.Over()
	result.Rated = result.Rated && r.match.IsFair()
	var players []account.ID
	for i := range result.Seats {
		players = append(players, result.Seats[i].ID)
		if run.Outcome(i).Won {
			r.scoreWin(&result.Seats[i])
		}
	}
	if result.Champion != 0 || r.Plan.FirstTo == 0 {
		r.sendLosersBack()
	}
	r.Phase, r.dirty = Gathering, true
	stored, rated, saved := run.Clone(), result.Rated, r.noteSaved(r.round)
	r.pending = append(r.pending, func() { r.config.SaveMatch(stored, players, rated, saved) })
}

func (r *Room) scoreWin(seat *Seat) {
	seat.Wins++
	if m := r.Member(seat.Member); m != nil {
		m.Wins = seat.Wins
	}
	if seat.Wins == r.Plan.FirstTo {
		r.Result.Champion = seat.Member
	}
}

// sendLosersBack gives those who wait their turn: the winner stays on.
func (r *Room) sendLosersBack() {
	if len(r.people) <= r.mode().MaxSeats {
		return
	}
	lineOf := func(m Member) int {
		if seat := r.SeatOf(m.ID); seat >= 0 && !r.match.Run.Outcome(seat).Won {
			return 1
		}
		return 0
	}
	r.Members = slices.SortedStableFunc(slices.Values(r.Members), func(a, b Member) int { return lineOf(a) - lineOf(b) })
}

func (r *Room) noteSaved(round int) func(seat int, id int64, change *ladder.Change) {
	return func(seat int, id int64, change *ladder.Change) {
		r.change(func() {
			if r.round == round {
				r.Result.Seats[seat].RunID, r.Result.Seats[seat].Change, r.dirty = id, change, true
			}
		})
	}
}
