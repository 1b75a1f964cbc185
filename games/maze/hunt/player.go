package hunt

import (
	"cmp"
	"slices"

	"github.com/runecade/runecade/games/core"
)

// Player is what a seat keeps from run to run.
type Player struct {
	Score int
	// FlareLeft is the ticks for which fruit still widens its light.
	FlareLeft int

	catches, runs, dots, ghosts int
}

// HasLeft reports whether a seat has given up.
func (s *State) HasLeft(seat int) bool { return s.roster.HasLeft(seat) }

// Places returns how the seats stand.
func (s *State) Places() core.Places {
	return s.roster.PlacesByScore(func(seat int) int { return s.Players[seat].Score })
}

// Outcome implements [core.State].
func (s *State) Outcome(seat int) core.Outcome {
	p, places := &s.Players[seat], s.Places()
	return core.Outcome{
		Score: p.Score, Level: 1, Place: places[seat], Out: s.HasLeft(seat),
		Won: s.Over() && places.Leads(seat),
		Figures: []core.Figure{
			{Name: "catches", Value: p.catches},
			{Name: "runs", Value: p.runs},
			{Name: "dots", Value: p.dots},
			{Name: "ghosts", Value: p.ghosts},
		},
	}
}

// seatsIn returns the seats that have not left.
func (s *State) seatsIn() (seats []int) {
	for seat := range s.Players {
		if !s.HasLeft(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// furthestBehind returns the seat with the lowest score, and draws lots among equals. It
// settles every tie, so that the order of seats never does.
func (s *State) furthestBehind(seats []int) int {
	core.Shuffle(&s.random, seats)
	return slices.MinFunc(seats, func(a, b int) int { return cmp.Compare(s.Players[a].Score, s.Players[b].Score) })
}
