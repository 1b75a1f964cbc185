package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
	"github.com/runecade/runecade/games/core"
)

// The targets.
const (
	mostDrift   = 0.01
	mostLatency = 25 * time.Millisecond
	mostMemory  = 1 << 20
)

// shortestRun is long enough for one tick more or less to be well under mostDrift.
const shortestRun = 5 * time.Second

type plan struct {
	binary, detail string
	players, pests int
	time           time.Duration
}

// command adds the level of detail to what a visitor asks for.
func (p plan) command(words string) string {
	if p.detail == "" {
		return words
	}
	return words + " --detail " + p.detail
}

type result struct {
	players, pests       int
	latencies            []time.Duration // sorted
	drifts               []float64       // sorted
	memory, bytes        int             // for each player; bytes in a second
	serverCPU, clientCPU float64         // in cores
}

func measure(ctx context.Context, plan plan) (r result, err error) {
	home, err := os.MkdirTemp("", "runecade-load")
	if err != nil {
		return r, err
	}
	defer os.RemoveAll(home) //nolint:errcheck // it is a temporary folder
	s, err := startServer(plan.binary, home, plan.players+plan.pests)
	if err != nil {
		return r, err
	}
	players, r, err := crowd(ctx, s, plan)
	if err := errors.Join(err, s.stop(), ctx.Err()); err != nil {
		return r, err
	}
	r.drifts, err = drifts(filepath.Join(home, "runecade.db"), players)
	return r, err
}

// crowd connects the players, has them all play for the planned time, and lets them go.
func crowd(ctx context.Context, s *server, plan plan) (players []*player, r result, err error) {
	idle, err := s.peakMemory()
	if err != nil {
		return nil, r, err
	}
	games := all.Games()
	for i := 0; i < plan.players && ctx.Err() == nil; i++ {
		p := &player{script: scriptFor(games[i%len(games)].Name)}
		p.saw = p.notice
		if err := p.connect(s, plan.command(p.script.game), 80, 24); err != nil {
			return nil, r, fmt.Errorf("player %d could not get in: %w", i+1, err)
		}
		players = append(players, p)
	}
	pests := make([]client, plan.pests)
	for i := range pests {
		if err := pests[i].connect(s, plan.command(pestCommands()[i%len(pestCommands())]), 1000, 1000); err != nil {
			return nil, r, err
		}
	}

	ctx, stop := context.WithTimeout(ctx, plan.time)
	defer stop()
	var playing sync.WaitGroup
	began, serverBefore, clientBefore := time.Now(), cpuTime(s.command.Process.Pid), cpuTime(os.Getpid())
	for _, p := range players {
		playing.Go(func() { p.play(ctx) })
	}
	for i := range pests {
		context.AfterFunc(ctx, func() { _ = pests[i].conn.Close() }) // it may be stuck in a write
		playing.Go(func() { pester(ctx, &pests[i], i) })
	}
	<-ctx.Done()
	seconds := time.Since(began).Seconds()
	r.serverCPU = (cpuTime(s.command.Process.Pid) - serverBefore).Seconds() / seconds
	r.clientCPU = (cpuTime(os.Getpid()) - clientBefore).Seconds() / seconds
	for _, p := range players {
		p.mu.Lock()
		r.bytes += int(float64(p.bytes) / seconds)
		p.mu.Unlock()
	}
	playing.Wait()
	peak, err := s.peakMemory()
	r.players, r.pests, r.memory = plan.players, plan.pests, (peak-idle)/plan.players

	time.Sleep(10 * mostLatency) // for the last answers

	defer time.AfterFunc(4*patience, func() { _ = s.command.Process.Kill() }).Stop() // ends the waits below
	for _, p := range players {
		r.latencies = append(r.latencies, p.samples()...)
	}
	slices.Sort(r.latencies)
	for _, p := range players {
		p.send("\x03")
		if failure := p.session.Wait(); failure != nil && err == nil {
			err = fmt.Errorf("a player of %s: %w", p.script.game, failure)
		}
		_ = p.conn.Close() // its session has ended
	}
	r.bytes /= plan.players
	return players, r, err
}

// drifts sets the ticks of each player's last run, as the server saved it, against
// the time between the keys that began it and paused it.
func drifts(path string, players []*player) (found []float64, err error) {
	db := sqlite.New(path)
	defer db.Close() //nolint:errcheck // it was only read
	for _, p := range players {
		last, err := store.New(db).List(context.Background(), runs.Filter{Player: account.ID(p.key)}, 1)
		if err != nil {
			return nil, err
		}
		lasted := p.left.Sub(p.runBegan)
		if len(last) > 0 && last[0].State == runs.Saved && lasted >= shortestRun {
			found = append(found, math.Abs(float64(last[0].Ticks)/core.Second/lasted.Seconds()-1))
		}
	}
	slices.Sort(found)
	return found, nil
}

const tableHead = "Players  Keys timed  p50 ms  p99 ms  max ms  Clocks  Worst drift  KiB each  KB/s each  Server CPU  Generator CPU"

// quantile returns the zero value for an empty list.
func quantile[T any](sorted []T, q float64) (value T) {
	if len(sorted) > 0 {
		value = sorted[int(math.Ceil(q*float64(len(sorted))))-1]
	}
	return value
}

func (r result) misses() (missed []string) {
	if len(r.latencies) == 0 || quantile(r.latencies, 0.99) >= mostLatency {
		missed = append(missed, "key to frame")
	}
	if len(r.drifts) == 0 || quantile(r.drifts, 1) > mostDrift {
		missed = append(missed, "clocks")
	}
	if r.memory >= mostMemory && r.pests == 0 { // theirs cannot be told from the players'
		missed = append(missed, "memory")
	}
	return missed
}

func (r result) String() string {
	ms := func(q float64) float64 { return quantile(r.latencies, q).Seconds() * 1000 }
	row := fmt.Sprintf("%7d  %10d  %6.1f  %6.1f  %6.1f  %6d  %10.2f%%  %8d  %9.1f  %9.0f%%  %12.0f%%",
		r.players, len(r.latencies), ms(0.5), ms(0.99), ms(1), len(r.drifts), 100*quantile(r.drifts, 1),
		r.memory>>10, float64(r.bytes)/1000, 100*r.serverCPU, 100*r.clientCPU)
	if missed := r.misses(); len(missed) > 0 {
		row += "  missed: " + strings.Join(missed, ", ")
	}
	return row
}
