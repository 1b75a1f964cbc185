package search

import (
	"embed"
	"encoding/json"
	"math/bits"
	"sync"

	"github.com/runecade/runecade/games/blocks/rules"
)

// Unit is the value of one row of attack, or of one piece saved in a dig.
const Unit = 256

// Weights has a value for each feature of a stack. Its length is a power of two, which spares a
// check of each index.
type Weights [2048]int16

// Style is what a search plays for.
type Style struct {
	// Name is that of the file of its weights.
	Name    string
	Weights *Weights
	// The rewards for a row of attack, and for a row of garbage dug out.
	PerAttack, PerDug int
	// Each move costs Caution times the square of the rows by which the stack, with the garbage
	// that is coming, is higher than SafeTop.
	SafeTop, Caution int
	// DropsOnly leaves out tucks and spins, where the stack is low and gravity is not instant.
	DropsOnly bool
}

// Attack plays for garbage sent: T-spins and fours, back to back.
func Attack() Style {
	return Style{Name: "attack", Weights: attackWeights(), PerAttack: Unit, SafeTop: 10, Caution: 4}
}

// Dig clears garbage with the fewest pieces.
func Dig() Style {
	return Style{Name: "dig", Weights: digWeights(), PerDug: 2 * Unit, SafeTop: 15, Caution: 16}
}

// Steady keeps a low, plain stack and clears fours. It needs little foresight, and bears instant gravity.
func Steady() Style {
	return Style{Name: "steady", Weights: steadyWeights(), PerAttack: Unit, SafeTop: 6, Caution: 4, DropsOnly: true}
}

//go:embed weights
var weightFiles embed.FS

var attackWeights, digWeights, steadyWeights = loadWeights("attack"), loadWeights("dig"), loadWeights("steady")

func loadWeights(name string) func() *Weights {
	return sync.OnceValue(func() *Weights {
		w := new(Weights)
		text, err := weightFiles.ReadFile("weights/" + name + ".json")
		if err == nil {
			err = json.Unmarshal(text, w)
		}
		if err != nil {
			panic(err) // the files are part of the program
		}
		return w
	})
}

// state is what a line of play has led to.
type state struct {
	board    board
	spare    rules.Kind // can be played in place of the next piece; None without a hold
	chained  bool
	combo    uint8
	incoming uint8
	garbage  uint8
}

// place locks a piece.
func (s *state) place(at spot) rules.Clear {
	full := s.board.fill(at)
	if full == 0 {
		s.combo = 0
		return rules.Clear{Spin: at.spin()}
	}
	s.board.remove(full)
	lines := min(bits.OnesCount32(full), 4) // a field that someone has drawn may have had full rows
	c := rules.Clear{Lines: lines, Spin: at.spin(), Combo: int(s.combo), Perfect: s.board.top() == 0}
	c.BackToBack = s.chained && c.Difficult()
	s.chained = c.Difficult()
	s.combo++
	s.garbage -= uint8(bits.OnesCount32(full & rowsBelow(int(s.garbage))))
	return c
}

// play locks a piece, and returns what that earns. Where incoming garbage will have its holes is
// not known, so it counts only as height, until an attack cancels it.
func (style *Style) play(s *state, at spot) (reward int) {
	garbage := s.garbage
	if c := s.place(at); c.Lines > 0 {
		attack := c.Attack()
		s.incoming -= min(s.incoming, uint8(attack))
		reward = attack*style.PerAttack + int(garbage-s.garbage)*style.PerDug
	}
	if garbage == 0 {
		reward += 4 * style.PerDug // for each piece by which a dig ends sooner
	}
	over := max(s.board.top()+int(s.incoming)-style.SafeTop, 0)
	return reward - over*over*style.Caution
}
