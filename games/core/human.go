package core

// Human gives a bot the limits of a person of some skill. What it answers depends only on a
// run's seed and on the questions before. An expert has no limits.
type Human struct {
	limits
	random Rand
}

type limits struct {
	reaction int // ticks from seeing to doing, on average
	keyGap   int // the fewest ticks between two keys
	slowness int // the percentage by which it takes longer than an expert
	slips    int // in a thousand inputs
	mistakes int // in a thousand decisions
}

var limitsOf = [...]limits{
	Novice:  {reaction: 25, keyGap: 10, slowness: 200, slips: 40, mistakes: 160},
	Average: {reaction: 16, keyGap: 7, slowness: 70, slips: 20, mistakes: 80},
	Expert:  {},
}

// NewHuman returns the limits of the player in one seat of a run.
func NewHuman(skill Skill, seed uint64, seat int) Human {
	const firstStream = 1 << 32 // rules number theirs from 0
	return Human{limitsOf[skill], NewRand(seed, firstStream+uint64(seat))}
}

// Reaction returns how many ticks it takes, this time, to answer something new.
func (h *Human) Reaction() int { return h.vary(h.reaction) }

// KeyGap returns the fewest ticks between two keys, however great the hurry.
func (h *Human) KeyGap() int { return h.keyGap }

// Pace returns how long it takes, this time, over what takes an expert some ticks.
func (h *Human) Pace(ticks int) int { return ticks + h.vary(ticks*h.slowness/100) }

// Slips reports whether the hand fails this time, with a key too many, too late or off target.
func (h *Human) Slips() bool { return h.random.Intn(1000) < h.slips }

// Errs reports whether the judgement fails this time.
func (h *Human) Errs() bool { return h.random.Intn(1000) < h.mistakes }

// Pick chooses among n choices that are ranked from best to worst. A mistake is nearly always
// a near miss, since people seldom choose the absurd.
func (h *Human) Pick(n int) int {
	rank := 0
	for rank < n-1 && h.Errs() {
		rank++
	}
	return rank
}

// Either returns one of two things, by chance.
func Either[T any](h *Human, a, b T) T {
	if h.random.Intn(2) == 0 {
		return a
	}
	return b
}

// vary returns from a half to one and a half times n, and most often about n.
func (h *Human) vary(n int) int {
	return n/2 + (h.random.Intn(n+1)+h.random.Intn(n+1)+1)/2
}
