// Package search chooses moves in the falling-block game.
//
// An [Engine] runs a beam search with one layer for each known piece. After a move it keeps the
// lines that began with that move, so a new piece costs only one more layer. A line is worth what
// its moves earn, plus an estimate of what its last stack will earn: a sum of integer weights,
// which scripts/cmd/tune fits. Effort is counted in nodes, so results are the same on any machine.
package search

import (
	"context"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

// Position is what a player sees.
type Position struct {
	Field rules.Field
	// Piece is the piece in play, where it is now.
	Piece rules.Piece
	Held  rules.Kind
	// HoldUsed forbids the hold for this piece, and NoHold for all.
	HoldUsed, NoHold bool
	Next             []rules.Kind
	// Chained says that the next difficult clear will be back-to-back.
	Chained bool
	// Combo counts the pieces in a row that have just cleared lines.
	Combo int
	// Incoming is the rows of garbage that wait to rise.
	Incoming int
	// Garbage is the rows at the bottom that are to be dug out. Only a style that digs reads it.
	Garbage int
	// Instant says that pieces fall at once.
	Instant bool
}

// Placement is where a piece locks, and with what spin.
type Placement struct {
	Piece rules.Piece
	Spin  rules.Spin
}

// Move is a placement, and the way to it.
type Move struct {
	Placement
	// Hold says that the piece placed is the one that the hold brings.
	Hold bool
	// Keys is all the keys, from the hold to the hard drop.
	Keys []core.Verb
	// Arrival is Piece in the facing in which the keys leave it.
	Arrival rules.Piece
}

// Best returns the best move that a beam of some width finds. If ctx ends first, that is the best
// so far. It reports false if every move loses at once.
func Best(ctx context.Context, p Position, style Style, width int) (Move, bool) {
	const slice = 10_000
	e := NewEngine(style, width)
	e.Set(p)
	for e.Think(slice) && ctx.Err() == nil {
		continue
	}
	return e.Move(0)
}

// Allows reports whether a piece is one of those that can be played, and rests on something, at a
// height that a piece can get to. That does not say that there is a way there.
func (p *Position) Allows(piece rules.Piece) bool {
	low, _ := piece.Bounds()
	atHand := piece.Kind == p.Piece.Kind || p.Piece.Kind != rules.None && !p.HoldUsed && !p.NoHold && piece.Kind == p.swapKind()
	return atHand && low.Y < boardRows-4 && p.Field.Fits(piece) && p.Field.Land(piece) == piece
}

// MoveTo returns the move that makes a placement, if the keys can reach it.
func (p *Position) MoveTo(to Placement) (Move, bool) {
	if !p.Allows(to.Piece) {
		return Move{}, false
	}
	m := Move{Placement: to}
	from := p.Piece
	if to.Piece.Kind != from.Kind {
		m.Hold, m.Keys = true, []core.Verb{rules.Hold}
		from = Entered(&p.Field, to.Piece.Kind)
	}
	if !p.Field.Fits(from) {
		return Move{}, false
	}
	keys, ok := Route(&p.Field, from, to, p.Instant)
	if !ok {
		return Move{}, false
	}
	m.Arrival = Follow(&p.Field, from, keys, p.Instant).Piece
	m.Keys = append(append(m.Keys, keys...), rules.Drop)
	return m, true
}

// swapKind returns the piece that the hold would bring, or None if that is not known.
func (p *Position) swapKind() rules.Kind {
	if p.Held == rules.None && len(p.Next) > 0 {
		return p.Next[0]
	}
	return p.Held
}

// Play makes a placement of the piece in play, or else of the one that the hold brings, and
// returns what it achieved. If no next piece is known, Piece is left with no kind.
func (p *Position) Play(at Placement) rules.Clear {
	if at.Piece.Kind != p.Piece.Kind {
		if p.Held == rules.None {
			p.Next = p.Next[1:]
		}
		p.Held = p.Piece.Kind
	}
	s := state{board: boardOf(&p.Field), chained: p.Chained, combo: toByte(p.Combo), garbage: toByte(p.Garbage)}
	c := s.place(spotOf(at))
	p.Field.Place(at.Piece)
	p.Field.Collapse()
	p.Chained, p.Combo, p.Garbage = s.chained, int(s.combo), int(s.garbage)
	p.HoldUsed = false
	p.Piece = rules.Piece{}
	if len(p.Next) > 0 {
		p.Piece, p.Next = Entered(&p.Field, p.Next[0]), p.Next[1:]
	}
	return c
}

// start returns the state from which a search begins, and adds the pieces that it will be dealt to
// queue. An empty hold is treated as if it had the piece in play, since the choice is the same:
// this piece or the next. So all the lines of a layer have been dealt the same pieces.
func (p *Position) start(queue []rules.Kind) (state, []rules.Kind) {
	s := state{
		board: boardOf(&p.Field), chained: p.Chained,
		combo: toByte(p.Combo), incoming: toByte(p.Incoming), garbage: toByte(min(p.Garbage, rules.Visible)),
	}
	switch {
	case p.NoHold || p.swapKind() == rules.None:
		queue = append(queue, p.Piece.Kind)
	case p.Held == rules.None:
		s.spare = p.Piece.Kind
	default:
		s.spare = p.Held
		queue = append(queue, p.Piece.Kind)
	}
	return s, append(queue, p.Next...)
}

// firstSpots returns the placements of a kind as the first move, when it is one of the two choices.
func (p *Position) firstSpots(g *generator, b *board, kind rules.Kind) []spot {
	switch {
	case kind == p.Piece.Kind:
		return g.generate(b, p.Piece)
	case p.HoldUsed:
		return nil
	}
	return g.generateNew(b, kind)
}

func toByte(n int) uint8 { return uint8(min(max(n, 0), 100)) }
