package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"
)

const (
	// arrivalsAtOnce is how many players are logging in at any moment while the crowd gathers.
	arrivalsAtOnce   = 8
	longestGathering = time.Minute
	// meanStay is how long a visit lasts when players come and go.
	meanStay = time.Minute
)

// crowd is the visitors of one measurement.
type crowd struct {
	plan  plan
	tally *tally
	// last has the last visit in each place, or nil if that one failed.
	last    []*player
	playing sync.WaitGroup
}

// gather returns when everyone has been let in or refused, or that has taken too long. They play
// from then until ctx ends.
func gather(ctx context.Context, plan plan) *crowd {
	c := &crowd{plan: plan, tally: &tally{seconds: map[string][]int{}}, last: make([]*player, plan.players)}
	door := make(chan struct{}, arrivalsAtOnce)
	began := time.Now()
	for place := range plan.players {
		door <- struct{}{}
		if time.Since(began) > longestGathering {
			c.tally.addFault("gathering", fmt.Sprintf("only %d players had come after %v", place, longestGathering))
			<-door
			break
		}
		c.playing.Go(func() { c.occupy(ctx, place, sync.OnceFunc(func() { <-door })) })
	}
	for range arrivalsAtOnce {
		door <- struct{}{}
	}
	for i := range plan.pests {
		c.playing.Go(func() { pests[i%len(pests)].pester(ctx, plan, plan.addressOf(i)) })
	}
	return c
}

// occupy keeps a place filled, by one visit or by one after another.
func (c *crowd) occupy(ctx context.Context, place int, entered func()) {
	defer entered()
	key := newKey()
	for ctx.Err() == nil {
		p := newPlayer(roleOf(place, c.plan.solo), key, c.tally)
		err := c.visit(ctx, p, place, entered)
		switch {
		case err != nil:
			c.tally.addFault(p.role.command, err)
			entered()
			sleep(ctx, time.Second)
		case ctx.Err() != nil:
			p.finish()
			c.last[place] = p
		case rand.IntN(2) == 0: // they will be back for their game
			p.hangUp()
		default:
			c.leave(p)
			key = newKey()
		}
	}
}

// visit leaves the player connected, unless it fails.
func (c *crowd) visit(ctx context.Context, p *player, place int, entered func()) (err error) {
	// Successive places go to different nodes, so that matches cross them.
	p.client, err = connect(context.WithoutCancel(ctx), c.plan.addressOf(place), p.key, c.plan.command(p.role.command), 80, 24, p.notice)
	if err != nil {
		return err
	}
	entered()
	c.tally.visits.Add(1)
	if c.plan.churn {
		var leave context.CancelFunc
		ctx, leave = context.WithTimeout(ctx, time.Duration(rand.ExpFloat64()*float64(meanStay)))
		defer leave()
	}
	if err := p.play(ctx); err != nil {
		p.hangUp()
		return err
	}
	return nil
}

func (c *crowd) leave(p *player) {
	if err := p.quit(); err != nil {
		c.tally.addFault(p.role.command, err)
	}
}

// disperse waits until play has ended, and has everyone quit.
func (c *crowd) disperse() {
	c.playing.Wait()
	var leaving sync.WaitGroup
	for _, p := range c.last {
		if p != nil {
			leaving.Go(func() { c.leave(p) })
		}
	}
	leaving.Wait()
}
