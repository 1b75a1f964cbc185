package training

import (
	"math/bits"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

// Position is a field and its pieces, before the one in play has been moved or held.
type Position struct {
	rules.Arrangement
	Queue Queue
}

// Swapped returns the piece that the hold would bring.
func (p *Position) Swapped() rules.Kind {
	if p.Held == rules.None {
		return p.Queue.At(1)
	}
	return p.Held
}

// hold swaps the piece in play with the held one or, if there is none, for the next.
func (p *Position) hold() {
	held := p.Held
	p.Held = p.Queue.At(0)
	if held == rules.None {
		p.Queue.advance()
	} else {
		p.Queue.first = p.Queue.reflect(held)
	}
}

// play locks a piece, and returns the lines that it clears.
func (p *Position) play(piece rules.Piece) (lines int) {
	p.Queue.advance()
	lines = p.Stack.Place(piece)
	p.Stack.Collapse()
	return lines
}

func (p *Position) paint(x, y int, kind rules.Kind) {
	s := &p.Stack
	s.Kinds[y][x] = kind
	s.Rows[y] &^= 1 << x
	if kind != rules.None {
		s.Rows[y] |= 1 << x
	}
	s.Top = max(s.Top, y+1)
	for s.Top > 0 && s.Rows[s.Top-1] == 0 {
		s.Top--
	}
}

// mirror turns the field over, and swaps each piece for its mirror image.
func (p *Position) mirror() {
	for y := range p.Stack.Top {
		p.Stack.Rows[y] = rules.Row(bits.Reverse16(uint16(p.Stack.Rows[y])) >> (16 - rules.Width))
		mirrorRow(&p.Stack.Kinds[y])
	}
	p.Held = mirrorImages[p.Held]
	p.Queue.mirrored = !p.Queue.mirrored
}

func mirrorRow(row *[rules.Width]rules.Kind) {
	for left := range rules.Width / 2 {
		right := rules.Width - 1 - left
		row[left], row[right] = mirrorImages[row[right]], mirrorImages[row[left]]
	}
}

// hand lends a position to a player for one piece.
type hand struct {
	rules.Solo
	// rest is the queue from the piece in play on, and usedHold says whether that was swapped in.
	rest     Queue
	usedHold bool
}

func (h *hand) deal(p *Position) {
	h.rest, h.usedHold = p.Queue, false
	h.Arrange(&p.Arrangement, h.rest.At(0))
	h.showPreviews()
}

func (h *hand) showPreviews() {
	for i := range h.Player().Next {
		h.Player().Next[i] = h.Upcoming(i)
	}
}

// Upcoming returns a piece that follows the one in play, counting from 0, however far off it is.
func (h *hand) Upcoming(i int) rules.Kind { return h.rest.At(i + 1) }

// steer passes an action to the player.
func (h *hand) steer(a core.Action) {
	wasEmpty := h.Player().Held == rules.None
	h.Apply(a)
	if h.Player().Events&rules.Swapped == 0 {
		return
	}
	h.usedHold = true
	if wasEmpty {
		h.rest.advance()
	}
	h.showPreviews()
}

func (h *hand) hasLocked() bool { return h.Player().Events&rules.Locked != 0 }
