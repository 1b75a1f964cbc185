package solver

import (
	"math"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
)

// standardPuzzle returns a random board under the rules of the SameGame benchmark.
func standardPuzzle(seed uint64) rules.Puzzle {
	random := core.NewRand(seed, 0)
	return rules.Puzzle{Board: rules.Size{W: 15, H: 15}.Random(&random, 5), Scoring: rules.Penalty, Closing: true}
}

func TestPackedNetworksAgreeWithFloatingPoint(t *testing.T) {
	l := newLearner()
	for weight := range l.weights {
		*weight = float32(l.random.IntN(129)-64) / weightScale
	}
	file := l.file()
	if len(file) != len(networkFile) {
		t.Fatalf("network.bin has %d bytes, want %d: train it again", len(networkFile), len(file))
	}
	packed := readNetworks(file)
	for i := range 300 {
		var star features
		for j := range star {
			star[j] = uint16(l.random.IntN(weightRows))
		}
		q := question(i) % questionCount
		got, want := float64(packed[q].chance(&star))/certain, float64(l.networks[q].learn(&star, 0, 0))
		if math.Abs(got-want) > 0.01 {
			t.Fatalf("star %v has a chance of %.3f, want %.3f", star, got, want)
		}
	}
}

func TestNetworksTellALoneStarFromAPair(t *testing.T) {
	var f forecaster
	f.reset(trainedNetworks(), 1, spent, 1)
	stranded := func(colors ...rules.Color) uint16 {
		var c column
		for y, color := range colors {
			star, row := solid(color), inBoth(1<<y)
			c = column{c.low | star.low&row, c.high | star.high&row}
		}
		return f.forecast([]column{{}, c, {}}).stranded
	}
	if pairs, lone := stranded(2, 2, 3, 3), stranded(2, 3, 4, 5); pairs > certain || lone < 2*certain {
		t.Errorf("of four stars, %d in two pairs and %d of four colours are stranded, in units of %d", pairs, lone, certain)
	}
}

func TestSweepsAreLegalFromBothSides(t *testing.T) {
	var beam Beam
	for seed := range uint64(58) {
		puzzle := randomPuzzle(seed, 2+int(seed)/2, 2+int(seed)%8)
		beam.start(&puzzle, strategy{Commonest(&puzzle)[0], trainedNetworks(), seed%4 < 2}, 2)
		beam.run(t.Context())
		checkLine(t, puzzle, beam.Best())
	}
}

func TestNetworksBeatAPlainBeamOfTheSameWidth(t *testing.T) {
	var beam Beam
	total := func(nets *networks) int {
		sum := 0
		for seed := range uint64(20) {
			puzzle := standardPuzzle(seed)
			beam.start(&puzzle, strategy{Commonest(&puzzle)[0], nets, seed%2 == 0}, 30)
			beam.run(t.Context())
			sum += beam.Best().Score
		}
		return sum
	}
	if with, without := total(trainedNetworks()), total(nil); with <= without {
		t.Errorf("%d with the networks, %d without", with, without)
	}
}
