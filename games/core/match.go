package core

import "iter"

// Places has the place of each seat of a match, from 1. Equal places are a tie, and after two
// firsts comes a third.
type Places [MaxSeats]int

// PlacesBy works out the places from a comparison of two seats.
func PlacesBy(seats int, isAhead func(a, b int) bool) (places Places) {
	for seat := range seats {
		places[seat] = 1
		for other := range seats {
			if isAhead(other, seat) {
				places[seat]++
			}
		}
	}
	return places
}

// Order yields the seats from first to last, each with its row in a list of them, from 0.
func (p Places) Order() iter.Seq2[int, int] {
	return func(yield func(row, seat int) bool) {
		row := 0
		for place := 1; place <= MaxSeats; place++ {
			for seat := range p {
				if p[seat] != place {
					continue
				}
				if !yield(row, seat) {
					return
				}
				row++
			}
		}
	}
}

// Leader returns the seat that is alone in first place, if there is one.
func (p Places) Leader() (seat int, ok bool) {
	firsts := 0
	for i, place := range p {
		if place == 1 {
			seat = i
			firsts++
		}
	}
	return seat, firsts == 1
}

// Leads reports whether a seat is alone in first place.
func (p Places) Leads(seat int) bool {
	leader, ok := p.Leader()
	return ok && leader == seat
}

// Roster knows which seats have left a match, and in what order. It is a plain value.
type Roster struct {
	seats, staying int
	// leftAs is the place that a seat took by leaving, or 0.
	leftAs Places
}

// NewRoster returns the roster of a match that nobody has left.
func NewRoster(seats int) Roster { return Roster{seats: seats, staying: seats} }

// Leave puts a seat behind all who stay. Leaving again changes nothing.
func (r *Roster) Leave(seat int) {
	if !r.HasLeft(seat) {
		r.leftAs[seat] = r.staying
		r.staying--
	}
}

// HasLeft reports whether a seat has left.
func (r *Roster) HasLeft(seat int) bool { return r.leftAs[seat] > 0 }

// Staying returns how many seats have not left.
func (r *Roster) Staying() int { return r.staying }

// PlacesByScore puts the highest score first. Those who left come last, and the first to leave is lowest.
func (r *Roster) PlacesByScore(score func(seat int) int) Places {
	return PlacesBy(r.seats, func(a, b int) bool {
		if r.HasLeft(a) || r.HasLeft(b) {
			return r.leftAs[a] < r.leftAs[b]
		}
		return score(a) > score(b)
	})
}
