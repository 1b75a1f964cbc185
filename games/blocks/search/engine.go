package search

import (
	"slices"

	"github.com/runecade/runecade/games/blocks/rules"
)

// Engine is a search that can be run in slices, and goes on from one move to the next.
type Engine struct {
	// Width is how many lines a layer keeps. It may be changed between moves.
	Width int
	// Foresight is how many pieces it looks ahead at most.
	Foresight int
	// Nodes counts the placements that it has evaluated.
	Nodes int64

	style    Style
	position Position
	root     state
	queue    []rules.Kind

	lines    []line // the deepest layer that is complete, best first
	depth    int    // of that layer
	expanded int    // how many of its lines have been extended into next
	next     beam

	generator generator
	features  features
}

// NewEngine returns an engine, which must be given a position.
func NewEngine(style Style, width int) *Engine {
	return &Engine{Width: width, Foresight: maxDepth, style: style}
}

// SetStyle changes what the engine plays for, from the next call of Set.
func (e *Engine) SetStyle(style Style) {
	if style != e.style {
		e.style = style
		e.Forget()
	}
}

// Forget drops what has been searched, so that the next call of Set starts again.
func (e *Engine) Forget() { e.lines = e.lines[:0] }

// Set gives the engine a position. If that is the last one, or follows from it by one move, what
// has been searched is kept.
func (e *Engine) Set(p Position) {
	var buffer [2 * maxDepth]rules.Kind
	p.Next = p.Next[:min(len(p.Next), maxDepth)]
	if e.style.PerDug == 0 {
		p.Garbage = 0
	}
	root, queue := p.start(buffer[:0])
	switch {
	case p.Instant != e.position.Instant || p.HoldUsed:
		e.Forget()
	case root != e.root || !hasPrefix(queue, e.queue):
		e.advance(&root, queue)
	}
	p.Next = append(e.position.Next[:0], p.Next...)
	e.position, e.root = p, root
	e.queue = append(e.queue[:0], queue...)
	e.generator.movement = movement{instant: p.Instant, dropsOnly: e.style.DropsOnly}
	if len(e.lines) == 0 || e.depth == 0 {
		e.restart()
	}
}

func hasPrefix(all, prefix []rules.Kind) bool {
	return len(all) >= len(prefix) && slices.Equal(all[:len(prefix)], prefix)
}

func (e *Engine) restart() {
	e.lines = append(e.lines[:0], line{state: e.root})
	e.depth, e.expanded = 0, 0
}

// advance keeps the lines whose first move led to a new root, without that move.
func (e *Engine) advance(root *state, queue []rules.Kind) {
	if e.depth == 0 || !hasPrefix(queue, e.queue[1:]) {
		e.Forget()
		return
	}
	kept := e.lines[:0]
	var tried spot
	var matches bool
	var reward int32
	for _, l := range e.lines {
		if l.moves[0] != tried {
			tried = l.moves[0]
			after := e.root
			after.swapFor(tried.kind(), e.queue[0])
			reward = int32(e.style.play(&after, tried))
			matches = after == *root
		}
		if matches {
			copy(l.moves[:], l.moves[1:])
			l.earned -= reward
			l.value -= reward
			kept = append(kept, l)
		}
	}
	e.lines = kept
	e.depth--
	e.expanded = 0
}

// swapFor leaves as the spare whichever of it and the piece dealt is not played.
func (s *state) swapFor(played, dealt rules.Kind) {
	if played != dealt {
		s.spare = dealt
	}
}

// Think searches for about a number of nodes, and reports whether there is more to do.
func (e *Engine) Think(nodes int) (more bool) {
	goal := min(len(e.queue), e.Foresight, maxDepth)
	for stop := e.Nodes + int64(nodes); e.depth < goal; {
		if e.Nodes >= stop {
			return true
		}
		if e.expanded == 0 {
			e.next.reset(e.layerWidth(goal))
		}
		if e.expanded < len(e.lines) {
			e.extend(&e.lines[e.expanded])
			e.expanded++
			continue
		}
		if len(e.next.lines) == 0 {
			return false // every line ends here
		}
		e.finishLayer()
	}
	return false
}

func (e *Engine) finishLayer() {
	e.lines = e.next.appendSorted(e.lines[:0])
	e.depth++
	e.expanded = 0
}

// Settle makes use of a layer for which time has run out, if enough of it is done. The best lines
// are extended first, so the rest would have added little.
func (e *Engine) Settle() {
	if e.expanded > len(e.lines)/4 && len(e.next.lines) > 0 {
		e.finishLayer()
	}
}

// layerWidth narrows the layers that are only searched after a fresh start, so that this takes
// little longer than a move that was foreseen.
func (e *Engine) layerWidth(goal int) int {
	const narrowest = 16
	if e.depth+1 < goal {
		return max(e.Width/4, min(e.Width, narrowest))
	}
	return e.Width
}

// extend offers the next layer every move that can follow a line.
func (e *Engine) extend(parent *line) {
	dealt := e.queue[e.depth]
	e.extendWith(parent, dealt)
	if parent.spare != rules.None && parent.spare != dealt {
		e.extendWith(parent, parent.spare)
	}
}

func (e *Engine) extendWith(parent *line, kind rules.Kind) {
	var spots []spot
	if e.depth == 0 {
		spots = e.position.firstSpots(&e.generator, &parent.board, kind)
	} else {
		spots = e.generator.generateNew(&parent.board, kind)
	}
	e.Nodes += int64(len(spots))
	from := parent.state
	from.swapFor(kind, e.queue[e.depth])
	child := line{moves: parent.moves}
	for _, at := range spots {
		child.state = from
		child.earned = parent.earned + int32(e.style.play(&child.state, at))
		e.features.measure(&child.state)
		child.value = child.earned + e.features.value(e.style.Weights)
		if child.value > e.next.cutoff() {
			child.moves[e.depth] = at
			e.next.add(&child)
		}
	}
}

// Choices returns up to n first moves of the lines so far, best first.
func (e *Engine) Choices(n int) []Placement {
	for e.depth == 0 && e.Think(1) {
		continue
	}
	var choices []Placement
	for i := 0; e.depth > 0 && i < len(e.lines) && len(choices) < n; i++ {
		if p := e.lines[i].moves[0].placement(); !slices.Contains(choices, p) {
			choices = append(choices, p)
		}
	}
	return choices
}

// Move returns the choice of some rank, from 0 for the best, or the worst if there are fewer.
// It reports false if there is none, or if the piece can no longer get there.
func (e *Engine) Move(rank int) (Move, bool) {
	choices := e.Choices(rank + 1)
	if len(choices) == 0 {
		return Move{}, false
	}
	return e.position.MoveTo(choices[len(choices)-1])
}

// Lines returns how many lines the search has come to.
func (e *Engine) Lines() int { return len(e.lines) }

// Line returns how many moves a line has, its value, and the position after it, with no piece in
// play. Rank 0 is the best.
func (e *Engine) Line(rank int) (moves, value int, end Position) {
	l := &e.lines[rank]
	return e.depth, int(l.value), Position{
		Field: l.board.field(), Held: l.spare, Chained: l.chained, Combo: int(l.combo), Garbage: int(l.garbage),
	}
}
