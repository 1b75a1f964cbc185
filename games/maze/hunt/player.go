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

	leftAs                      int // 1 for the first to leave, and 0 while it plays
	catches, runs, dots, ghosts int
}

// HasLeft reports whether the player has given up.
func (p *Player) HasLeft() bool { return p.leftAs > 0 }

// beats puts those who stay above those who left, and a later leaver above an earlier.
func (p *Player) beats(other *Player) bool {
	if p.HasLeft() {
		return other.HasLeft() && p.leftAs > other.leftAs
	}
	return other.HasLeft() || p.Score > other.Score
}

// Place returns a seat's place, from 1.
func (s *State) Place(seat int) int {
	place := 1
	for i := range s.Players {
		if s.Players[i].beats(&s.Players[seat]) {
			place++
		}
	}
	return place
}

// Leader returns the seat that is first alone, if there is one.
func (s *State) Leader() (leader int, sole bool) {
	firsts := 0
	for seat := range s.Players {
		if s.Place(seat) == 1 {
			leader = seat
			firsts++
		}
	}
	return leader, firsts == 1
}

// Outcome implements [core.State].
func (s *State) Outcome(seat int) core.Outcome {
	p := &s.Players[seat]
	leader, sole := s.Leader()
	return core.Outcome{
		Score: p.Score, Level: 1, Place: s.Place(seat), Out: p.HasLeft(),
		Won: s.Over() && sole && leader == seat,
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
		if !s.Players[seat].HasLeft() {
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
