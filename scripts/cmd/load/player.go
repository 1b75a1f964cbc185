package main

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"
)

const (
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	// statistics shows or hides a line of figures. Sent along with a key, it marks the
	// very frame that answers that key, among the frames that come anyway.
	statistics, statisticsText = "\x1bOR", "frames/s"
	resultsText                = "again"

	keyEvery   = 250 * time.Millisecond // on average
	probeEvery = 4                      // keys
	// spread keeps everyone from starting, and stopping, in the same instant.
	spread = 3 * time.Second
)

// script is how a game is played: move after move, each a few keys.
type script struct {
	game  string
	moves [][]string
}

// scriptFor returns the script of a game. One that has none of its own gets the arrows and Space.
func scriptFor(game string) script {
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
	return script{game, moves}
}

// player plays one game over and over, at a person's pace.
type player struct {
	client
	script script

	mu        sync.Mutex
	bytes     int
	over      bool
	probeSent time.Time // zero unless a marked frame is due
	latencies []time.Duration

	// runBegan is when the last run was asked for, and left when it was left.
	runBegan, left time.Time
}

func (p *player) notice(output []byte, fresh int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.bytes += fresh
	p.over = p.over || count(output, fresh, resultsText) > 0
	if !p.probeSent.IsZero() && count(output, fresh, statisticsText) > 0 {
		p.latencies, p.probeSent = append(p.latencies, time.Since(p.probeSent)), time.Time{}
	}
}

// play begins a new run, plays until ctx ends, and pauses.
func (p *player) play(ctx context.Context) {
	var move []string
	marked := false
	p.mu.Lock()
	p.over, p.bytes = true, 0
	p.mu.Unlock()
	sleep(ctx, rand.N(spread))
	for n := rand.IntN(probeEvery); sleep(ctx, keyEvery/2+rand.N(keyEvery)); n++ {
		if len(move) == 0 {
			move = p.script.moves[rand.IntN(len(p.script.moves))]
		}
		keys := move[0]
		move = move[1:]
		p.mu.Lock()
		if p.over {
			keys, p.over, p.runBegan = "r", false, time.Now()
		}
		if p.probeSent.IsZero() && (marked || n%probeEvery == 0) {
			keys, marked = keys+statistics, !marked
			if marked {
				p.probeSent = time.Now()
			}
		}
		p.mu.Unlock()
		p.send(keys)
	}
	time.Sleep(rand.N(spread / 2))
	p.left = time.Now()
	p.send("p")
}

// samples returns the times from key to frame. One still unanswered counts as it stands.
func (p *player) samples() []time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.probeSent.IsZero() {
		return append(p.latencies, time.Since(p.probeSent))
	}
	return p.latencies
}

// pester makes work in the largest window, as fast as the input limits allow.
func pester(ctx context.Context, c *client, kind int) {
	for n := 0; sleep(ctx, 10*time.Millisecond); n++ {
		switch kind % len(pestCommands()) {
		case 0:
			c.send("r")
		case 1:
			_ = c.session.WindowChange(1000, 319+n/4%2) // as with send
		case 2:
			c.send([]string{left, right}[n%2]) // keeps the menu's bots playing
		case 3:
			c.send([]string{"r", "h"}[min(n%5, 1)])
		}
	}
}

// With a chosen seed the run is unranked, so no question comes before a hint.
func pestCommands() []string {
	return []string{"marbles", "demo marbles", "", "stars --mode samegame --seed 1"}
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
