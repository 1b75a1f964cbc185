package rules

// MaxScore is where the score stops, so that it fits 32 bits.
const MaxScore = 2_000_000_000

// Clear is what one locked piece achieved.
type Clear struct {
	Lines int
	Spin  Spin
	// BackToBack says that this clear and the one before were both difficult.
	BackToBack bool
	// Combo counts the clearing pieces that came straight before this one.
	Combo int
	// Perfect says that the field was left empty.
	Perfect bool
}

// By spin, then by lines cleared.
var (
	clearPoints = [...][5]int{
		NoSpin:   {0, 100, 300, 500, 800},
		MiniSpin: {100, 200, 400},
		FullSpin: {400, 800, 1200, 1600},
	}
	clearAttack = [...][5]int{
		NoSpin:   {0, 0, 1, 2, 4},
		MiniSpin: {0, 0, 1},
		FullSpin: {0, 2, 4, 6},
	}
	perfectPoints = [...]int{0, 800, 1200, 1800, 2000}
	comboAttack   = [...]int{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5}
)

const (
	comboPoints             = 50
	perfectBackToBackPoints = 3200
	perfectAttack           = 10
	softDropPoints          = 1 // a row
	hardDropPoints          = 2
)

// Difficult reports whether the clear keeps a back-to-back chain going.
func (c Clear) Difficult() bool { return c.Lines == 4 || c.Lines > 0 && c.Spin != NoSpin }

// Points returns what the clear scores at level 1.
func (c Clear) Points() int {
	points := clearPoints[c.Spin][c.Lines]
	if c.BackToBack {
		points += points / 2
	}
	switch {
	case c.Perfect && c.BackToBack && c.Lines == 4:
		points += perfectBackToBackPoints
	case c.Perfect:
		points += perfectPoints[c.Lines]
	}
	return points + comboPoints*c.Combo
}

// Attack returns the rows of garbage that the clear is worth.
func (c Clear) Attack() int {
	if c.Perfect {
		return perfectAttack
	}
	rows := clearAttack[c.Spin][c.Lines] + comboAttack[min(c.Combo, len(comboAttack)-1)]
	if c.BackToBack {
		rows++
	}
	return rows
}

// Tally is a player's totals. In a match it runs on from round to round.
type Tally struct {
	Score, Lines, Pieces int
	Faults               int // pieces placed with more presses than needed
	Fours, Spins         int
	BestCombo            int
	Keys                 int // presses of every kind, without their repeats
	Attack               int // rows that the clears were worth, before cancelling and bonuses
	Dug                  int // rows of garbage cleared
	Sent                 int // rows of garbage, after cancelling
	Wins                 int // rounds
}

// addScore adds points times a multiplier to the score, and returns the gain.
func (t *Tally) addScore(points, times int) int {
	gain := int(min(int64(points)*int64(times), int64(MaxScore-t.Score)))
	t.Score += gain
	return gain
}

func (t *Tally) count(c Clear) {
	t.Pieces++
	t.Attack += c.Attack()
	t.Lines += c.Lines
	t.BestCombo = max(t.BestCombo, c.Combo)
	if c.Lines == 4 {
		t.Fours++
	}
	if c.Spin != NoSpin {
		t.Spins++
	}
}
