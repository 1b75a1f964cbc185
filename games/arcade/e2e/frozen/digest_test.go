package frozen

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/runecade/runecade/games/all"
	blocksrules "github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/training"
	"github.com/runecade/runecade/games/core"
	marblesrules "github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/games/maze/hunt"
	mazerules "github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/games/maze/rush"
	starsrules "github.com/runecade/runecade/games/stars/rules"
)

var releasedGames = all.Games()

// digester reads a game's state by its meaning, so that the hashes outlive any change
// of names or layout. When the rules are refactored, edit it to add the same numbers
// in the same order.
type digester struct {
	state func(*digest)
	// queries digest the map, and what the rules work out for views and bots. Each
	// has its own hash, so one can be deleted along with the method that it calls.
	queries map[string]func(*digest)
}

func digesterOf(state core.State) digester {
	switch s := state.(type) {
	case *blocksrules.State:
		return blocksDigester(s)
	case *training.Practice:
		return practiceDigester(s)
	case *training.Drill:
		return drillDigester(s)
	case *starsrules.State:
		return starsDigester(s)
	case *starsrules.Match:
		return raceDigester(s)
	case *mazerules.State:
		return mazeDigester(s)
	case *rush.State:
		return rushDigester(s)
	case *hunt.State:
		return huntDigester(s)
	case *marblesrules.State:
		return marblesDigester(s)
	case *marblesrules.Duel:
		return duelDigester(s)
	}
	return digester{}
}

// digest is a running hash of numbers, which is the same on every processor.
type digest uint64

func (d *digest) add(numbers ...int) {
	const oddMultiplier = 0x9e3779b97f4a7c15
	for _, n := range numbers {
		*d = digest(bits.RotateLeft64((uint64(*d)+uint64(n)+1)*oddMultiplier, 29))
	}
}

func (d *digest) addFlags(flags ...bool) {
	for _, set := range flags {
		if set {
			d.add(1)
		} else {
			d.add(0)
		}
	}
}

func (d *digest) addText(text string) {
	for _, symbol := range text {
		d.add(int(symbol))
	}
}

func (d digest) String() string { return fmt.Sprintf("%06x", uint64(d)&0xffffff) }

// oneOf numbers a value by its place among constants, so that their own numbers are
// free to change.
func oneOf[T comparable](value T, constants ...T) int { return slices.Index(constants, value) }
