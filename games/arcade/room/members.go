package room

import (
	"slices"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/core"
)

// reactEvery keeps one member from making a room's screens flicker.
const reactEvery = time.Second

// admit makes an entrant a member, or says why not.
func (r *Room) admit(entrant Entrant) End {
	known := r.Person(entrant.ID) != nil
	switch {
	case r.closed:
		return Closed
	case entrant.Spectator:
		return 0
	case known:
		r.endLinkOf(entrant.ID, Replaced)
	case r.Kind == Quick, len(r.people) == 0:
		return Closed
	case r.isBarred(entrant):
		return Removed
	case len(r.Members) == MaxMembers:
		return Full
	default:
		r.add(Member{ID: entrant.ID, Name: entrant.Name})
	}
	r.people[entrant.ID].Entrant = entrant
	r.setAway(r.Person(entrant.ID), false)
	return 0
}

func (r *Room) isBarred(entrant Entrant) bool {
	return slices.ContainsFunc(r.barred, func(barred Entrant) bool {
		return barred.ID == entrant.ID || entrant.ID.IsGuest() && barred.Address == entrant.Address
	})
}

func (r *Room) add(m Member) {
	r.arrivals++
	m.Number = r.arrivals
	r.Members, r.dirty = append(r.Members, m), true
	if !m.IsBot() {
		r.people[m.ID] = &person{}
	}
}

// do carries out a member's command.
func (r *Room) do(m *Member, command Command) {
	switch command.Kind {
	case Act:
		if seat := r.SeatOf(m.ID); seat >= 0 && command.Number == r.round {
			r.match.Apply(seat, command.Action)
		}
		return
	case SetReady:
		m.Ready = command.On && r.Phase != Playing
	case SitOut:
		m.SitsOut = command.On && r.Kind != Quick
	case SetAway:
		r.setAway(m, command.On)
	case SetWatchable:
		r.people[m.ID].Watchable = command.On
	case React:
		if command.Number < 1 || command.Number > Reactions || r.now.Sub(m.ReactedAt) < reactEvery {
			return
		}
		m.Reaction, m.ReactedAt = command.Number, r.now
	case GiveUp:
		r.giveUpSeat(m.ID, Left)
	case Hurry:
		if r.Phase == Playing && r.SeatOf(m.ID) >= 0 {
			r.match.Hurry()
		}
	case Leave:
		r.dismiss(*m, Left)
	case Fault:
		r.fault(m)
	default:
		if m == r.Owner() && r.Phase != Playing {
			r.doForOwner(command)
		}
	}
	r.dirty = true
}

func (r *Room) doForOwner(command Command) {
	switch command.Kind {
	case SetPlan:
		r.setPlan(command.Plan)
	case SetOpen:
		r.Kind = Private
		if command.On {
			r.Kind = Open
		}
	case AddBot:
		r.addBot()
	case Remove:
		if m := r.Member(command.Number); m != nil && m != r.Owner() {
			r.bar(m.ID)
			r.dismiss(*m, Removed)
		}
	}
}

// setPlan has everyone say again that they are ready, and begins a new series.
func (r *Room) setPlan(plan Plan) {
	game := r.config.Games.Find(plan.Game)
	if game == nil || plan.Skill > core.Expert {
		return
	}
	rules := game.Rules.Latest()
	setup := rules.WithDefaults(core.Setup{Mode: plan.Mode, Options: plan.Options})
	if rules.Check(setup) != nil || setup.Seats < 2 {
		return
	}
	r.Plan = plan
	for i := range r.Members {
		r.Members[i].Ready, r.Members[i].Wins = false, 0
	}
}

func (r *Room) addBot() {
	if mode := r.mode(); len(r.Members) == MaxMembers || len(r.LineUp(mode)) == mode.MaxSeats {
		return
	}
	select {
	case r.config.BotSlots <- struct{}{}:
		r.add(Member{ID: account.Bot})
		r.NoBots = false
	default:
		r.NoBots = true
	}
}

// bar remembers only the latest who were removed, so that its list cannot grow for ever.
func (r *Room) bar(id account.ID) {
	const remembered = 64
	if p := r.people[id]; p != nil {
		r.barred = append(r.barred[max(len(r.barred)-remembered, 0):], p.Entrant)
	}
}

func (r *Room) setAway(m *Member, away bool) {
	r.dirty = true
	if !away {
		m.AwaySince, r.people[m.ID].faulted = time.Time{}, false
	} else if m.AwaySince.IsZero() {
		m.AwaySince, m.Ready = r.now, false
	}
}

func (r *Room) fault(m *Member) {
	r.setAway(m, true)
	r.people[m.ID].faulted = true
	if r.isPlaying(m.ID) {
		r.match.Fault()
	}
}

// isPlaying reports whether a person has a seat that is still in a match.
func (r *Room) isPlaying(id account.ID) bool {
	seat := r.SeatOf(id)
	return r.Phase == Playing && seat >= 0 && !r.match.Over() && !r.match.Run.Outcome(seat).Out
}

// dismiss takes a member out of the room, and out of any match.
func (r *Room) dismiss(m Member, end End) {
	if m.IsBot() {
		<-r.config.BotSlots
	} else {
		r.hiddenByLeaver = r.isHidden()
		r.giveUpSeat(m.ID, end)
		r.endLinkOf(m.ID, end)
		delete(r.people, m.ID)
	}
	r.Members = slices.DeleteFunc(r.Members, func(other Member) bool { return other.Number == m.Number })
	r.dirty = true
}

func (r *Room) giveUpSeat(id account.ID, end End) {
	seat := r.SeatOf(id)
	switch {
	case seat < 0 || r.Phase != Playing:
		return
	case !r.isPlaying(id): // their place is settled
	case r.people[id].faulted:
		r.match.Stop()
	case end == Missed:
		r.Result.Seats[seat].Forfeit = TimedOut
		r.pending = append(r.pending, func() { r.config.Missed(id) })
	default:
		r.Result.Seats[seat].Forfeit = GaveUp
	}
	r.match.Leave(seat)
}

// isHidden reports whether any player of the latest match has said no to spectators.
func (r *Room) isHidden() bool { return r.hiddenByLeaver || r.anyPlayerHides() }

func (r *Room) anyPlayerHides() bool {
	return slices.ContainsFunc(r.Result.Seats, func(seat Seat) bool {
		p := r.people[seat.ID]
		return p != nil && !p.Watchable
	})
}
