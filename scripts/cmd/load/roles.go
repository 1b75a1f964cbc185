package main

import (
	"math/rand/v2"
	"time"

	"github.com/runecade/runecade/games/all"
)

const up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"

// role is what a visitor has come for.
type role struct {
	command string
	// moves are what they type, each a few keys, and keyEvery is the mean time between keys.
	moves    [][]string
	keyEvery time.Duration
	// again begins another game when the screen shows overText. They press nothing more, as at
	// first, until it shows one of beginTexts.
	overText, again string
	beginTexts      []string
	// solo says that they play alone, so that their saved run shows the game's clock.
	solo bool
	// moving names their game if its picture moves whatever they do.
	moving string
}

// roleOf deals the roles: of ten visitors, seven play alone, two play matches and one watches.
func roleOf(visitor int, soloOnly bool) role {
	games := all.Games()
	ten, place := visitor/10, visitor%10
	switch {
	case soloOnly:
		return soloRole(games[visitor%len(games)].Name)
	case place < 7:
		return soloRole(games[(7*ten+place)%len(games)].Name)
	case place < 9: // two in a row, so that they meet
		return matchRole(games[ten/2%len(games)].Name)
	}
	return role{command: "watch", moves: [][]string{{""}}, keyEvery: 5 * time.Second}
}

func soloRole(game string) role {
	r := playerRole(game)
	r.command, r.solo = game, true
	r.overText, r.again = "again", "ry" // yes, if it asks about leaving a saved game
	r.beginTexts = []string{"pause", "continue"}
	if leastFrames[game] > 0 {
		r.moving = game
	}
	return r
}

func matchRole(game string) role {
	r := playerRole(game)
	r.command = "match " + game
	r.overText, r.again = "Another", "\r"
	r.beginTexts = []string{"give"} // up
	return r
}

// playerRole has the keys of a game. One that has none of its own gets the arrows and Space.
func playerRole(game string) role {
	moves, ok := map[string][][]string{
		"blocks": {
			{up, ",", right, left, " "}, {up, ".", left, right, " "}, {up, up, left, left, " "},
			{"z", right, right, down, " "}, {"c", up, left, down, " "},
		},
		"stars":   {{"n", "n", "n", " "}, {left, down, "n", " "}, {right, up, "v", "n", " "}},
		"maze":    {{left, up}, {right, down}, {left, down}, {right, up}},
		"marbles": {{down, down, " "}, {up, "c", down, " "}, {left, right, up, " "}},
	}[game]
	if !ok {
		moves = [][]string{{left, up, " "}, {right, down, " "}, {left, down, " "}, {right, up, " "}}
	}
	return role{moves: moves, keyEvery: 250 * time.Millisecond}
}

func (r role) anyMove() []string { return r.moves[rand.IntN(len(r.moves))] }

// pause returns a time between two keys.
func (r role) pause() time.Duration { return r.keyEvery/2 + rand.N(r.keyEvery) }
