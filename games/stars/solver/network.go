package solver

import (
	_ "embed"
	"encoding/binary"
	"math"
	"sync"
)

const (
	// neurons is the size of the network's one hidden layer.
	neurons = 16
	// lanes is how many 16-bit neurons share a word, and are added in one instruction.
	lanes = 4
	// weightScale is a weight of 1 in fixed point.
	weightScale = 256
	// certain is a chance of 1.
	certain = 1024
	// Log odds are looked up in steps of 1/oddsSteps, from -maxOdds to maxOdds.
	maxOdds, oddsSteps = 8, 32
)

// question is what is asked about a star. Each has its own network.
type question int

const (
	// missed asks if a star of the main colour will be left out of the big pop.
	missed question = iota
	// strandedLater asks if a star of another colour will be left at the end of the game.
	strandedLater
	// strandedNow asks that of any star, once the big pop is over.
	strandedNow

	questionCount
)

// networkFile holds the weights, network by network and row by row, as
// little-endian 16-bit numbers. TestTrain writes it.
//
//go:embed network.bin
var networkFile []byte

var trainedNetworks = sync.OnceValue(func() *networks { return readNetworks(networkFile) })

type networks [questionCount]network

// network is a small neural network that gives the chance that the answer to a
// question is yes.
//
// Each feature of the star adds a row of weights to the neurons, and neurons
// below zero count as zero. The log odds are the first half of the neurons less
// the second half.
type network struct {
	rows    [weightRows][neurons / lanes]uint64
	chances [2*maxOdds*oddsSteps + 1]uint16
}

func readNetworks(file []byte) *networks {
	all := new(networks)
	for q := range all {
		n := &all[q]
		for i := range weightRows * neurons {
			weight := int16(binary.LittleEndian.Uint16(file))
			n.rows[i/neurons][i%neurons/lanes] += uint64(weight) << (i % lanes * 16)
			file = file[2:]
		}
		for i := range n.chances {
			n.chances[i] = uint16(math.Round(certain * logistic(float64(i)/oddsSteps-maxOdds)))
		}
	}
	return all
}

func logistic(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// chance returns the network's answer for a star, out of certain.
func (n *network) chance(star *features) int {
	var a, b, c, d uint64 // named one by one, so that they stay in registers
	for _, index := range star {
		row := &n.rows[index]
		a, b, c, d = a+row[0], b+row[1], c+row[2], d+row[3]
	}
	raising := sumLanes(positive(a) + positive(b))
	lowering := sumLanes(positive(c) + positive(d))
	step := (raising - lowering + maxOdds*weightScale) / (weightScale / oddsSteps)
	return int(n.chances[min(max(step, 0), len(n.chances)-1)])
}

// everyLane has a 1 in each lane.
const everyLane = 0x0001_0001_0001_0001

// positive clears the lanes that are below zero.
func positive(word uint64) uint64 {
	word += everyLane << 15 // now a lane's top bit is set unless it was negative
	return word & ((word >> 15 & everyLane) * 0x7fff)
}

func sumLanes(word uint64) int { return int(word * everyLane >> 48) }
