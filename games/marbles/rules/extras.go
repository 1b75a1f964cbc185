package rules

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

// Power is what a marked ball does when it bursts.
type Power uint8

// The powers.
const (
	NoPower Power = iota
	Bomb
	Slow
	Reverse
	Accuracy
	// Multiply raises the multiplier. Only a challenge has it.
	Multiply
	powerCount
)

// BombReach is the radius of a bomb's blast.
const BombReach = 3 * diameter

const (
	powerTicks = 20 * core.Second
	coinTicks  = 10 * core.Second

	maxMultiplier = 9
	multiplyTicks = 14 * core.Second // between two multipliers
)

// Extras says which prizes a level has, so that the first levels can bring them in one
// at a time.
type Extras uint8

// Each has those before it too.
const (
	NoExtras Extras = iota
	Coins
	Powers
)

// Coin is a prize for a shot that gets past the chain.
type Coin struct {
	At tracks.Point
	// Left is the ticks for which it stays; 0 means that there is none.
	Left int

	due int // the Clock at which the next appears
}

// randomDueTime returns a time on the Clock, a random number of seconds from now.
func (s *State) randomDueTime(least, most int) int {
	return s.Clock + least*core.Second + s.luck(otherLuck).Intn((most-least)*core.Second)
}

func (s *State) scheduleExtras() {
	for power := Bomb; power < Multiply; power++ {
		s.powerDue[power] = s.randomDueTime(8, 60)
	}
	s.powerDue[Multiply] = 5 * core.Second
	s.Coin.due = s.randomDueTime(6, 14)
}

// tickPowers counts down the effects and the powers on balls, and gives a ball each
// power that is due.
func (s *State) tickPowers() {
	for i := range s.Chains {
		for j := range s.Chains[i].Balls {
			if b := &s.Chains[i].Balls[j]; b.Power != NoPower {
				b.powerLeft--
				if b.powerLeft <= 0 {
					b.Power = NoPower
				}
			}
		}
	}
	for power := Bomb; power < powerCount; power++ {
		s.Effects[power] = max(s.Effects[power]-1, 0)
		if s.Clock >= s.powerDue[power] && s.offers(power) {
			s.placePower(power)
		}
	}
}

func (s *State) offers(power Power) bool {
	if power == Multiply {
		return s.Timed && s.Multiplier < maxMultiplier
	}
	// A ring has none: with no hole to fear, a player could wait for bombs.
	return s.Level.Extras >= Powers && !s.Ring()
}

// placePower offers a power to one random ball. If that ball is hidden or has a power
// already, the power is still due in the next tick.
func (s *State) placePower(power Power) {
	c := &s.Chains[s.luck(otherLuck).Intn(len(s.Chains))]
	if len(c.Balls) == 0 {
		return
	}
	i := s.luck(otherLuck).Intn(len(c.Balls))
	if c.Exposed(i) && c.Balls[i].Power == NoPower {
		c.Balls[i].Power, c.Balls[i].powerLeft = power, powerTicks
		s.powerDue[power] = s.randomDueTime(30, 80)
		if power == Multiply {
			s.powerDue[power] = s.Clock + multiplyTicks
		}
	}
}

// activatePower sets off a power, and returns how many more balls it bursts.
func (s *State) activatePower(power Power, at tracks.Point) int {
	if power == NoPower {
		return 0
	}
	s.emit(Event{Kind: PowerUsed, At: at, N: int(power)})
	if power == Multiply {
		s.Multiplier = min(s.Multiplier+1, maxMultiplier)
		return 0
	}
	if power != Bomb {
		seconds := [powerCount]int{Slow: 8, Reverse: 3, Accuracy: 20}
		s.extendEffect(power, seconds[power]*core.Second)
		return 0
	}
	count := 0
	for i := range s.Chains {
		c := &s.Chains[i]
		for j := range c.Balls {
			if pos := c.Balls[j].Pos; pos >= 0 && c.Curve.At(pos).Near(at, BombReach) {
				count += s.pop(c, j)
			}
		}
	}
	return count
}

func (s *State) extendEffect(power Power, ticks int) { s.Effects[power] = max(s.Effects[power], ticks) }

func (s *State) tickCoin() {
	spots := s.Level.Track.Coins
	s.Coin.Left = max(s.Coin.Left-1, 0)
	if s.Clock >= s.Coin.due && len(spots) > 0 && !s.Shut && s.Level.Extras >= Coins {
		s.Coin.At = spots[s.luck(otherLuck).Intn(len(spots))]
		s.Coin.Left = coinTicks
		s.Coin.due = coinTicks + s.randomDueTime(8, 20)
		s.emit(Event{Kind: CoinShown, At: s.Coin.At})
	}
}

func (s *State) takeCoin() {
	points := max(s.Level.Goal/600*100, 500)
	if s.Endless || s.edition.tides {
		points = 200
	}
	s.Coin.Left = 0
	s.stats.coins++
	s.earn(Event{Kind: CoinTaken, At: s.Coin.At, Points: points}, 0)
}
