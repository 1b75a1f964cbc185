package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
)

const (
	// statistics shows or hides a line of figures. Sent along with a key, it marks the
	// very frame that answers that key, among the frames that come anyway.
	statistics, statisticsText = "\x1bOR", "frames/s"
	probeEvery                 = 4 // keys
	// lostAfter is when a timed key counts as never answered.
	lostAfter = 5 * time.Second
	// glance is how long results are looked at.
	glance = time.Second / 2
	// spread keeps everyone from stopping in the same instant.
	spread = 1500 * time.Millisecond
)

// player is one visit, at a person's pace.
type player struct {
	*client
	role  role
	key   ssh.Signer
	tally *tally

	mu        sync.Mutex
	overAt    time.Time // when the results were shown, or zero if they are not
	waiting   bool      // for a game to begin
	probeSent time.Time // zero unless a marked frame is due
	second    time.Time // when the count of frames began
	frames    int

	move []string // the keys that are left of it
	// runBegan is when the last run was asked for, and paused when it was left.
	runBegan, paused time.Time
}

func newPlayer(r role, key ssh.Signer, t *tally) *player {
	return &player{role: r, key: key, tally: t, waiting: r.beginTexts != nil}
}

// notice takes in output. Frames that are read together count as one.
func (p *player) notice(out output) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	p.tally.addFrame(out.fresh)
	p.countFrame(now)
	if p.role.overText != "" && !p.waiting && p.overAt.IsZero() && out.has(p.role.overText) {
		p.overAt = now
	}
	if p.waiting && slices.ContainsFunc(p.role.beginTexts, out.has) {
		p.waiting = false
	}
	if !p.probeSent.IsZero() && out.has(statisticsText) {
		p.tally.addLatency(now.Sub(p.probeSent))
		p.probeSent = time.Time{}
	}
}

// countFrame tallies the frames of each second of a moving game.
func (p *player) countFrame(now time.Time) {
	if p.role.moving == "" {
		return
	}
	if p.second.IsZero() {
		p.second = now
	}
	for ; now.Sub(p.second) >= time.Second; p.second = p.second.Add(time.Second) {
		p.tally.addSecond(p.role.moving, p.frames)
		p.frames = 0
	}
	p.frames++
}

// play goes on until ctx ends, and fails if the server ends the session first.
func (p *player) play(ctx context.Context) error {
	marked := false // the statistics are on the screen
	hiddenAt := -rand.IntN(probeEvery)
	for n := 0; p.sleep(ctx, p.role.pause()); n++ {
		p.mu.Lock()
		keys := p.nextKeys()
		p.giveUpProbe()
		switch {
		case marked && p.probeSent.IsZero():
			keys += statistics
			marked, hiddenAt = false, n
		case !marked && n-hiddenAt >= probeEvery-1:
			keys += statistics
			marked, p.probeSent = true, time.Now()
		}
		p.mu.Unlock()
		p.send(keys)
	}
	if ctx.Err() == nil {
		return errors.Join(errors.New("the server ended the session"), p.session.Wait())
	}
	return nil
}

func (p *player) nextKeys() string {
	over := !p.overAt.IsZero()
	switch {
	case p.waiting:
		return ""
	case over && time.Since(p.overAt) >= glance, p.role.solo && p.runBegan.IsZero():
		p.overAt, p.runBegan = time.Time{}, time.Now()
		p.waiting = true
		return p.role.again
	case over:
		return ""
	case len(p.move) == 0:
		p.move = p.role.anyMove()
	}
	keys := p.move[0]
	p.move = p.move[1:]
	return keys
}

// giveUpProbe tallies a timed key that has waited too long.
func (p *player) giveUpProbe() {
	if !p.probeSent.IsZero() && time.Since(p.probeSent) >= lostAfter {
		p.tally.addLost(p.role.command)
		p.probeSent = time.Time{}
	}
}

// finish pauses the game, and waits for the answer to the last timed key.
func (p *player) finish() {
	time.Sleep(rand.N(spread))
	if p.role.solo {
		p.paused = time.Now()
		p.send("p")
	}
	for waiting := true; waiting; time.Sleep(mostLatency) {
		p.mu.Lock()
		p.giveUpProbe()
		waiting = !p.probeSent.IsZero()
		p.mu.Unlock()
	}
}
