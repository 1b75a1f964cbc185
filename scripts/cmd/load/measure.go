package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
	"github.com/runecade/runecade/games/core"
)

const (
	// shortestRun is long enough for one tick more or less to be well under mostDrift.
	shortestRun = 5 * time.Second
	// settling lets games get past their openings, and the server find its level.
	settling = 5 * time.Second
	// progressEvery is how often the server logs its status.
	progressEvery = time.Minute
)

// measure starts a server, unless the plan names some, and has a crowd play on it.
func measure(ctx context.Context, plan plan) (r result, err error) {
	if len(plan.addresses) > 0 {
		_, r = observe(ctx, plan, nil)
		return r, ctx.Err()
	}
	home, err := os.MkdirTemp("", "runecade-load")
	if err != nil {
		return r, err
	}
	defer os.RemoveAll(home) //nolint:errcheck // it is a temporary folder
	// One who has hung up holds a place for a moment.
	s, err := startServer(plan.binary, home, 2*(plan.players+plan.pests)+100)
	if err != nil {
		return r, err
	}
	plan.addresses = []string{s.address}
	idle := s.memory(resident)
	crowd, r := observe(ctx, plan, s)
	r.server.memory -= idle
	if err := errors.Join(s.stop(), ctx.Err()); err != nil {
		return r, err
	}
	r.server.drifts, err = drifts(filepath.Join(home, "runecade.db"), crowd.last)
	return r, err
}

// observe gathers a crowd, watches it for the planned time, and lets it go. s may be nil.
func observe(ctx context.Context, plan plan, s *server) (*crowd, result) {
	playing, stop := context.WithCancel(ctx)
	defer stop()
	began := time.Now()
	crowd := gather(playing, plan)
	r := result{plan: plan, tally: crowd.tally, gathering: time.Since(began)}
	sleep(ctx, settling)

	generatorCores := meter(os.Getpid())
	crowd.tally.open.Store(true)
	if s == nil {
		sleep(ctx, plan.time)
	} else {
		r.server = s.observe(ctx, plan.time, crowd.tally)
	}
	crowd.tally.open.Store(false)
	r.generatorCores = generatorCores()
	stop()
	crowd.disperse()
	return crowd, r
}

// observe watches the process for a time. Along a long one, it prints what should stay flat.
func (s *server) observe(ctx context.Context, d time.Duration, t *tally) *serverResult {
	cores := meter(s.command.Process.Pid)
	began := time.Now()
	for time.Until(began.Add(d)) > progressEvery && sleep(ctx, progressEvery) {
		status := s.lastStatus()
		fmt.Printf("%8v  %5d MiB resident  %5d MiB heap  %6d goroutines  %7d visits  %s\n", time.Since(began).Round(time.Second),
			s.memory(resident)>>20, status.HeapMiB, status.Goroutines, t.visits.Load(), status.Picture)
	}
	sleep(ctx, time.Until(began.Add(d)))
	return &serverResult{cores: cores(), memory: s.memory(peakResident), picture: s.lastStatus().Picture}
}

// meter returns a function that tells how many cores a process has used since, on average.
func meter(pid int) func() float64 {
	began, before := time.Now(), cpuTime(pid)
	return func() float64 { return float64(cpuTime(pid)-before) / float64(time.Since(began)) }
}

// drifts sets the ticks of each solo player's last run, as the server saved it, against
// the time between the keys that began it and paused it.
func drifts(path string, players []*player) (found []float64, err error) {
	db := sqlite.New(path)
	defer db.Close() //nolint:errcheck // it was only read
	for _, p := range players {
		if p == nil || !p.role.solo || p.runBegan.IsZero() {
			continue
		}
		id := account.ID(ssh.FingerprintSHA256(p.key.PublicKey()))
		last, err := store.New(db).List(context.Background(), runs.Filter{Player: id}, 1)
		if err != nil {
			return nil, err
		}
		lasted := p.paused.Sub(p.runBegan)
		if len(last) > 0 && last[0].State == runs.Saved && lasted >= shortestRun {
			found = append(found, math.Abs(float64(last[0].Ticks)/core.Second/lasted.Seconds()-1))
		}
	}
	return found, nil
}
