//go:build linux

package main

import (
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/search"
	"github.com/runecade/runecade/games/core"
)

// player plays at tables, and times its thought.
type player struct {
	*search.Engine
	thoughts []time.Duration
}

// threadTime leaves out the time that a busy machine gives to others.
func threadTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) // every Linux has this clock
	return time.Duration(now.Nano())
}

// play makes a move that keys can reach, and reports false if the game is lost.
func (p *player) play(t *table) (rules.Clear, bool) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	t.fillQueue()
	began := threadTime()
	p.Set(t.Position)
	p.Think(math.MaxInt32)
	move, ok := p.Move(0)
	p.thoughts = append(p.thoughts, threadTime()-began)
	if !ok {
		return rules.Clear{}, false
	}
	return t.Play(move.Placement), true
}

func (p *player) report() {
	var total time.Duration
	for _, thought := range p.thoughts {
		total += thought
	}
	slices.Sort(p.thoughts)
	count := len(p.thoughts)
	fmt.Printf("width %d: %d nodes a piece; thought: mean %v, 99th percentile %v, longest %v\n", p.Width,
		p.Nodes/int64(count), total/time.Duration(count), p.thoughts[count*99/100], p.thoughts[count-1])
}

func newTable(game int) *table {
	return &table{random: core.NewRand(*seed+uint64(game), measureStream)}
}

func measureAttack(style search.Style) {
	p := player{Engine: search.NewEngine(style, *width)}
	attack, lost, highest := 0, 0, 0
	sources, counts := map[string]int{}, map[string]int{}
	for game := range *games {
		t := newTable(game)
		for range *pieces {
			c, ok := p.play(t)
			if !ok {
				lost++
				break
			}
			highest = max(highest, t.Field.Top)
			if c.Lines > 0 {
				attack += c.Attack()
				for source, rows := range attackSources(c) {
					sources[source] += rows
					counts[source]++
				}
			}
		}
	}
	placed := len(p.thoughts)
	fmt.Printf("%.4f attack a piece in %d pieces; %d games lost; highest stack %d\n", float64(attack)/float64(placed), placed, lost, highest)
	for _, source := range slices.Sorted(maps.Keys(sources)) {
		fmt.Printf("  %-16s %6d times, %4.1f%% of the attack\n", source, counts[source], 100*float64(sources[source])/float64(attack))
	}
	p.report()
}

// attackSources divides a clear's attack among its causes.
func attackSources(c rules.Clear) map[string]int {
	if c.Perfect {
		return map[string]int{"perfect clear": c.Attack()}
	}
	base := rules.Clear{Lines: c.Lines, Spin: c.Spin}.Attack()
	name := [...]string{rules.NoSpin: "plain", rules.MiniSpin: "T-spin mini", rules.FullSpin: "T-spin"}[c.Spin]
	sources := map[string]int{fmt.Sprint(name, " ", c.Lines): base}
	if c.BackToBack {
		sources["back-to-back"] = 1
	}
	if bonus := c.Attack() - base - sources["back-to-back"]; bonus > 0 {
		sources["combo"] = bonus
	}
	return sources
}

func measureDig(style search.Style) {
	p := player{Engine: search.NewEngine(style, *width)}
	var sum, squares, won float64
	for game := range *games {
		if used, ok := p.dig(newTable(game)); ok {
			won++
			sum += float64(used)
			squares += float64(used * used)
		}
	}
	mean := sum / won
	fmt.Printf("%.1f pieces for %d lines, standard deviation %.1f; %d of %d games lost\n",
		mean, cheeseLines, math.Sqrt(squares/won-mean*mean), *games-int(won), *games)
	p.report()
}

// dig returns how many pieces a race takes.
func (p *player) dig(t *table) (used int, won bool) {
	for left := cheeseLines; left+t.Garbage > 0; used++ {
		height := fullCheese
		if t.Combo > 0 {
			height = leastCheese
		}
		left -= t.topUpCheese(height, left)
		if _, ok := p.play(t); !ok {
			return used, false
		}
	}
	return used, true
}
