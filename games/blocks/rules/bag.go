package rules

import "github.com/runecade/runecade/games/core"

// Previews is how many coming pieces a player sees.
const Previews = 5

// queue deals pieces from shuffled bags of all seven.
type queue struct {
	Next [Previews]Kind

	bag    [7]Kind
	left   int
	random core.Rand
}

func newQueue(random core.Rand) queue {
	q := queue{random: random}
	for range Previews {
		q.deal()
	}
	return q
}

func (q *queue) deal() Kind {
	if q.left == 0 {
		q.bag = [...]Kind{I, O, T, S, Z, J, L}
		q.left = len(q.bag)
		core.Shuffle(&q.random, q.bag[:])
	}
	q.left--
	first := q.Next[0]
	copy(q.Next[:], q.Next[1:])
	q.Next[Previews-1] = q.bag[q.left]
	return first
}
