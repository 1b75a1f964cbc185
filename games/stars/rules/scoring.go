package rules

// Scoring is a way to count points.
type Scoring uint8

// The ways to count points.
const (
	// Squares pays n² for n stars, and nothing at the end.
	Squares Scoring = iota
	// Bonus pays 5n², and 2000 - 20r² if fewer than ten stars remain.
	Bonus
	// Penalty pays (n-2)² and 1000 for an empty board. Each colour that remains
	// costs what it would have paid as one group.
	Penalty
)

// Pop returns what a group of n stars is worth.
func (s Scoring) Pop(n int) int {
	switch s {
	case Bonus:
		return 5 * n * n
	case Penalty:
		n = max(n-2, 0)
	}
	return n * n
}

// End returns what is added to the score when a board ends with stars left.
func (s Scoring) End(left *Counts) int {
	switch r := left.Total(); {
	case s == Squares:
		return 0
	case s == Bonus:
		return max(2000-20*r*r, 0)
	case r == 0:
		return 1000
	}
	penalty := 0
	for _, n := range left {
		penalty += s.Pop(int(n))
	}
	return -penalty
}

// Puzzle is a board with the rules that decide the worth of a line of pops.
type Puzzle struct {
	Board   Board
	Scoring Scoring
	// Closing says that empty columns close to the left.
	Closing bool
}

// Pop removes the group at p, and returns its worth. It reports false, and does
// nothing, if there is no group of two or more.
func (z *Puzzle) Pop(p Point) (points int, ok bool) {
	group := z.Board.Group(p)
	if group.Len() < 2 {
		return 0, false
	}
	z.Board.Remove(&group, z.Closing)
	return z.Scoring.Pop(group.Len()), true
}

// End returns the bonus or penalty for ending the board as it stands.
func (z *Puzzle) End() int {
	left := z.Board.Counts()
	return z.Scoring.End(&left)
}
