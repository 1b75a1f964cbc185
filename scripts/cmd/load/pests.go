package main

import (
	"context"
	"time"
)

// pest is a visitor who makes all the work that they can, in the largest window.
type pest struct {
	command string
	// act is called a hundred times a second, which the limits on input allow.
	act func(c *client, n int)
	// stalls says that they stop reading and answering.
	stalls bool
}

var pests = []pest{
	{command: "marbles", act: func(c *client, _ int) { c.send("r") }},
	{command: "demo marbles", act: func(c *client, n int) { _ = c.session.WindowChange(1000, 319+n/4%2) }},
	// This keeps the menu's bots playing.
	{command: "", act: func(c *client, n int) { c.send([]string{left, right}[n%2]) }},
	// With a chosen seed the run is unranked, so no question comes before a hint.
	{command: "stars --mode samegame --seed 1", act: func(c *client, n int) { c.send([]string{"r", "h"}[min(n%5, 1)]) }},
	{command: "demo marbles", act: func(c *client, _ int) { c.send(left) }, stalls: true},
}

// pester comes back every minute, and whenever it is thrown out, until ctx ends.
func (p pest) pester(ctx context.Context, plan plan, address string) {
	for sleep(ctx, time.Second) {
		visit, leave := context.WithTimeout(ctx, time.Minute)
		c, err := connect(visit, address, newKey(), plan.command(p.command), 1000, 1000, func(output) {
			if p.stalls {
				<-visit.Done()
			}
		})
		if err == nil {
			context.AfterFunc(visit, c.hangUp) // it may be stuck in a write
			for n := 0; c.sleep(visit, 10*time.Millisecond); n++ {
				p.act(c, n)
			}
		}
		leave()
	}
}
