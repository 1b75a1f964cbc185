package solver

import (
	"context"
	"encoding/binary"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/runecade/runecade/games/stars/rules"
)

var trainGames = flag.Int("train", 0, "train the network on this many games, and write network.bin")

const (
	// learningRate falls from this to nearly zero as training goes on.
	learningRate = 0.008
	// practiceWidth is the width of the beam that plays the games.
	practiceWidth = 8
	// gamesPerBatch are played between one copy of the weights and the next.
	gamesPerBatch = 16
	// Before the big pop, only one position in sampleEvery is learned from, since the
	// next is much the same.
	sampleEvery = 4
	// hindsight is how much a star's target owes to what really happened, and not
	// to the network's own opinion a little later: the λ of TD(λ).
	hindsight = 0.5
)

// TestTrain makes network.bin from nothing, by self-play on random boards:
//
//	go test ./games/stars/solver -run 'Train$' -v -train 9000
func TestTrain(t *testing.T) {
	if *trainGames == 0 {
		t.Skip("-train is not set")
	}
	learner := newLearner()
	const reports = 10
	for i := range reports {
		score := learner.practice(*trainGames/reports, learningRate*(1-float32(i)/reports))
		t.Logf("mean score %d", score)
		if err := os.WriteFile("network.bin", learner.file(), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// floatNetwork is a network in floating point, which can take small steps.
type floatNetwork [weightRows][neurons]float32

type learner struct {
	networks [questionCount]floatNetwork
	random   *rand.Rand
	beam     Beam
}

func newLearner() *learner {
	l := &learner{random: rand.New(rand.NewPCG(1, 2))}
	for weight := range l.weights {
		*weight = float32(l.random.NormFloat64()) * 0.03
	}
	return l
}

// weights yields every weight, in the order of the file.
func (l *learner) weights(yield func(*float32) bool) {
	for q := range l.networks {
		for i := range weightRows * neurons {
			if !yield(&l.networks[q][i/neurons][i%neurons]) {
				return
			}
		}
	}
}

func (l *learner) file() []byte {
	var file []byte
	for weight := range l.weights {
		fixed := int16(math.RoundToEven(float64(*weight * weightScale)))
		file = binary.LittleEndian.AppendUint16(file, uint16(fixed))
	}
	return file
}

// practice plays games and learns from each. It returns their mean score.
func (l *learner) practice(games int, rate float32) int {
	var nets *networks
	total := 0
	for i := range games {
		if i%gamesPerBatch == 0 {
			nets = readNetworks(l.file())
		}
		puzzle := standardPuzzle(l.random.Uint64())
		l.beam.start(&puzzle, strategy{Commonest(&puzzle)[0], nets, i%2 == 1}, practiceWidth)
		l.beam.run(context.Background())
		l.learnLine(puzzle.Board, l.beam.best.Moves, rate)
		total += l.beam.best.Score
	}
	return total / games
}

// learnLine plays a line to its end, and learns on the way back. It returns a
// target for each star of the board, column by column: 1 for a sure yes to the
// question that is asked of it.
func (l *learner) learnLine(board rules.Board, moves []rules.Point, rate float32) []float32 {
	if len(moves) == 0 {
		return slices.Repeat([]float32{1}, board.Left())
	}
	main := l.beam.strategy.main
	popped, next := board.Group(moves[0]), board
	next.Remove(&popped, true)
	later := l.learnLine(next, moves[1:], rate)
	phase := l.beam.phaseOf(int(board.Counts()[main]))
	bigPop := phase != l.beam.phaseOf(int(next.Counts()[main]))

	targets := make([]float32, 0, board.Left())
	for x := range board.W {
		for y := range board.Height(x) {
			p := rules.Point{X: x, Y: y}
			var target float32
			if !popped.Has(p) { // a pop keeps the other stars in their order
				target, later = later[0], later[1:]
			}
			// A main star is missed if it goes before the big pop, or outlasts it.
			if phase == saving && board.At(p) == main && popped.Has(p) != bigPop {
				target = 1
			}
			targets = append(targets, target)
		}
	}
	if phase == spent || l.random.IntN(sampleEvery) == 0 {
		l.learnPosition(&board, phase, targets, rate)
	}
	return targets
}

// learnPosition learns each star's target, and then blends the network's opinion
// into it for the positions before this one.
func (l *learner) learnPosition(board *rules.Board, p phase, targets []float32, rate float32) {
	var columns [gridWidth]column
	for x := range board.W {
		columns[x+1] = packColumn(board, x)
	}
	for x := range board.W {
		for q, star := range l.beam.evaluators[p].forecaster.questions(columns[x : x+3]) {
			opinion := l.networks[q].learn(&star, targets[0], rate)
			targets[0] = hindsight*targets[0] + (1-hindsight)*opinion
			targets = targets[1:]
		}
	}
}

// learn takes one step of gradient descent, and returns the chance before it.
func (n *floatNetwork) learn(star *features, target, rate float32) float32 {
	sign := func(neuron int) float32 { return float32(1 - 2*(neuron/(neurons/2))) }
	var sums [neurons]float32
	for _, index := range star {
		for j, weight := range &n[index] {
			sums[j] += weight
		}
	}
	var logOdds float32
	active := make([]int, 0, neurons)
	for j, sum := range &sums {
		if sum > 0 {
			logOdds += sign(j) * sum
			active = append(active, j)
		}
	}
	chance := float32(logistic(float64(logOdds)))
	for _, j := range active {
		step := rate * (target - chance) * sign(j)
		for _, index := range star {
			n[index][j] += step
		}
	}
	return chance
}
