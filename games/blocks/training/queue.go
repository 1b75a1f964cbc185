package training

import (
	"slices"
	"strings"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

const bagSize = 7

// kindOf returns the kind with a letter, or None.
func kindOf(letter byte) rules.Kind {
	return rules.Kind(max(strings.IndexByte(rules.Letters, letter), 0))
}

// ParsePieces reads the letters of pieces, in either case. It passes over spaces and commas.
func ParsePieces(text string) (pieces []rules.Kind, err error) {
	for _, letter := range strings.ToUpper(text) {
		switch i := strings.IndexRune(rules.Letters[:rules.Garbage], letter); {
		case i > 0:
			pieces = append(pieces, rules.Kind(i))
		case letter != ' ' && letter != ',':
			return nil, core.Errorf("%q is not one of the pieces %s", letter, rules.Letters[rules.I:rules.Garbage])
		}
	}
	return pieces, nil
}

// mirrorImages has what each kind looks like in a mirror.
var mirrorImages = [...]rules.Kind{
	rules.I: rules.I, rules.O: rules.O, rules.T: rules.T, rules.Garbage: rules.Garbage,
	rules.S: rules.Z, rules.Z: rules.S, rules.J: rules.L, rules.L: rules.J,
}

// Queue is the piece in play and all that follow it: some that were chosen, and then shuffled
// bags for ever. Copies of it are independent.
type Queue struct {
	chosen   []rules.Kind // never written to
	seed     uint64
	bagged   int        // pieces taken from bags
	first    rules.Kind // if set, it has been swapped for the piece in play
	mirrored bool
}

// At returns a piece, counting from 0 for the one in play.
func (q *Queue) At(i int) rules.Kind {
	var kind rules.Kind
	switch {
	case i == 0 && q.first != rules.None:
		kind = q.first
	case i < len(q.chosen):
		kind = q.chosen[i]
	default:
		n := q.bagged + i - len(q.chosen)
		bag := [bagSize]rules.Kind{rules.I, rules.O, rules.T, rules.S, rules.Z, rules.J, rules.L}
		random := core.NewRand(q.seed, firstBagStream+uint64(n/bagSize))
		core.Shuffle(&random, bag[:])
		kind = bag[n%bagSize]
	}
	return q.reflect(kind)
}

func (q *Queue) reflect(kind rules.Kind) rules.Kind {
	if q.mirrored {
		return mirrorImages[kind]
	}
	return kind
}

// The streams of the seed. No other mode has them, so that practice gives none of its pieces away.
const (
	firstBagStream     = 1 << 40
	firstGarbageStream = 2 << 40
	drillStream        = 3 << 40
)

func (q *Queue) advance() {
	q.first = rules.None
	if len(q.chosen) > 0 {
		q.chosen = q.chosen[1:]
	} else {
		q.bagged++
	}
}

// choose replaces the queue. A whole bag follows the pieces.
func (q *Queue) choose(pieces []rules.Kind) {
	*q = Queue{chosen: pieces, seed: q.seed, bagged: (q.bagged + bagSize - 1) / bagSize * bagSize}
}

// MaxTyped is the most pieces that one action can carry, at three bits each.
const MaxTyped = 21

// QueueAction returns the action that makes up to MaxTyped pieces the queue.
func QueueAction(pieces []rules.Kind) core.Action {
	var packed uint64
	for _, kind := range slices.Backward(pieces) {
		packed = packed<<3 | uint64(kind)
	}
	return core.Action{Verb: SetQueue, A: int32(packed), B: int32(packed >> 32)}
}

func unpackQueue(a core.Action) []rules.Kind {
	pieces := make([]rules.Kind, 0, MaxTyped)
	for packed := uint64(uint32(a.B))<<32 | uint64(uint32(a.A)); packed&7 != 0 && len(pieces) < MaxTyped; packed >>= 3 {
		pieces = append(pieces, rules.Kind(packed&7))
	}
	return pieces
}
