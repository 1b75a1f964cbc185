package core

import "testing"

func TestAnExpertHasNoLimits(t *testing.T) {
	h := NewHuman(Expert, 1, 0)
	for range 1000 {
		if h.Reaction() != 0 || h.KeyGap() != 0 || h.Pace(30) != 30 || h.Slips() || h.Pick(9) != 0 {
			t.Fatal("it was slow or wrong")
		}
	}
}

func TestLimitsEaseWithSkill(t *testing.T) {
	var weaker [3]int
	for _, skill := range Skills() {
		h := NewHuman(skill, 1, 0)
		var sums [3]int
		for range 1000 {
			rank := h.Pick(2)
			if rank > 1 {
				t.Fatalf("%s picked number %d of 2", skill, rank)
			}
			sums = [3]int{sums[0] + h.Reaction(), sums[1] + h.Pace(30), sums[2] + rank}
		}
		for i := range sums {
			if skill != Novice && sums[i] >= weaker[i] {
				t.Errorf("%s has %v, and the skill below it %v", skill, sums, weaker)
			}
		}
		weaker = sums
	}
}
