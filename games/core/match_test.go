package core

import (
	"slices"
	"testing"
)

func TestPlacesFollowScoresUntilSeatsLeave(t *testing.T) {
	const nobody = -1
	roster, scores := NewRoster(4), []int{70, 90, 90, 10}
	want := func(places Places, leader, staying int) {
		t.Helper()
		got := roster.PlacesByScore(func(seat int) int { return scores[seat] })
		if got != places || roster.Staying() != staying {
			t.Errorf("the places are %v with %d staying, want %v with %d", got, roster.Staying(), places, staying)
		}
		var order []int
		for row, seat := range got.Order() {
			if row != len(order) || row > 0 && got[order[row-1]] > got[seat] || slices.Contains(order, seat) {
				t.Errorf("with the places %v, seat %d comes in row %d, after %v", got, seat, row, order)
			}
			order = append(order, seat)
		}
		if len(order) != len(scores) {
			t.Errorf("the order is %v", order)
		}
		for seat := range scores {
			if got.Leads(seat) != (seat == leader) {
				t.Errorf("with the places %v, Leads is %v for seat %d", got, got.Leads(seat), seat)
			}
		}
	}
	want(Places{3, 1, 1, 4}, nobody, 4)
	roster.Leave(1)
	want(Places{2, 4, 1, 3}, 2, 3)
	roster.Leave(3)
	roster.Leave(1)
	want(Places{2, 4, 1, 3}, 2, 2)
	roster.Leave(2)
	want(Places{1, 4, 2, 3}, 0, 1)
}
