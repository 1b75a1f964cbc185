//go:build linux

package main

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/search"
	"github.com/runecade/runecade/games/core"
)

// The streams of random numbers.
const (
	fitStream = iota
	measureStream
)

// Cheese is topped up to its full height after a piece that clears nothing, and to its least
// after any other, as in the library of the bot blockfish.
const (
	cheeseLines = 100
	fullCheese  = 9
	leastCheese = 4
)

// table is a game with no clock.
type table struct {
	search.Position
	random core.Rand
	bag    []rules.Kind
	hole   int // of the last row of garbage
}

func (t *table) deal() rules.Kind {
	if len(t.bag) == 0 {
		t.bag = []rules.Kind{rules.I, rules.O, rules.T, rules.S, rules.Z, rules.J, rules.L}
		core.Shuffle(&t.random, t.bag)
	}
	kind := t.bag[0]
	t.bag = t.bag[1:]
	return kind
}

// fillQueue deals whatever is missing of the piece in play and the previews.
func (t *table) fillQueue() {
	if t.Piece.Kind == rules.None {
		t.Piece.Kind = t.deal()
	}
	t.Piece = search.Entered(&t.Field, t.Piece.Kind)
	for len(t.Next) < rules.Previews {
		t.Next = append(t.Next, t.deal())
	}
}

// raise adds rows of garbage that share a hole, in another column than the last.
func (t *table) raise(rows int) {
	t.hole = (t.hole + 1 + t.random.Intn(rules.Width-1)) % rules.Width
	stack := rules.Stack{Field: t.Field}
	for range rows {
		stack.Raise(t.hole)
	}
	t.Field = stack.Field
}

// topUpCheese adds at most some rows to reach a height, and returns how many.
func (t *table) topUpCheese(height, most int) int {
	rows := min(max(height-t.Garbage, 0), most)
	for range rows {
		t.raise(1)
	}
	t.Garbage += rows
	return rows
}
