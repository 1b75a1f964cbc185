// Package analysis works out what each move of a finished board cost, by asking a solver what
// the position before it and the position after it were worth.
package analysis

import (
	"iter"

	"github.com/runecade/runecade/games/stars/rules"
)

// mostBoards bounds the memory of a long run's analysis. The latest boards are kept.
const mostBoards = 60

// Move is a position, and what was done in it.
type Move struct {
	Puzzle rules.Puzzle
	Points int // made on this board before the move
	// Kind and Stars are the move. The last position of a line has none.
	Kind  rules.EventKind
	Stars rules.Set
}

// IsEnd reports whether this is the last position of a line.
func (m *Move) IsEnd() bool { return m.Kind == rules.Dealt }

// Board is the line that a player took on one board, without the moves that they undid.
type Board struct {
	Level int
	Par   int // 0 unless it is a puzzle
	Moves []Move

	best     []line // from each position
	searched int    // positions, from the first
}

// Collect returns the boards on which a move was made, given a run's state after every change.
func Collect(states iter.Seq[*rules.State]) []*Board {
	var boards []*Board
	var board *Board
	var moves []Move // with those that can be redone
	serial, startScore := 0, 0
	for s := range states {
		if s.Event.Serial == serial {
			continue
		}
		serial = s.Event.Serial
		switch played := s.Played(); s.Event.Kind {
		case rules.Dealt:
			board, moves, startScore = newBoard(s), []Move{{Puzzle: s.Puzzle}}, s.Score
			continue
		case rules.Popped, rules.Bombed, rules.Shuffled:
			moves[played-1].Kind, moves[played-1].Stars = s.Event.Kind, s.Event.Gone
			moves = append(moves[:played], Move{Puzzle: s.Puzzle, Points: s.Score - startScore})
		case rules.Rewound, rules.Aimed:
		}
		if board.Moves == nil && len(moves) > 1 {
			boards = append(boards[max(len(boards)+1-mostBoards, 0):], board)
		}
		if s.Played() > 0 { // a board that was retried and then left keeps its last line
			board.Moves = moves[:s.Played()+1]
		}
	}
	for _, b := range boards {
		last := &b.Moves[len(b.Moves)-1]
		last.Kind, last.Stars = rules.Dealt, rules.Set{}
		b.best = make([]line, len(b.Moves))
	}
	return boards
}

func newBoard(s *rules.State) *Board {
	if s.IsPuzzle() {
		return &Board{Level: s.Level, Par: s.Par()}
	}
	return &Board{Level: s.Level}
}
