//go:build linux

package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	// Starts are quick and vary much, so each run has several.
	startsPerRun = 11
	settleTime   = 700 * time.Millisecond
	restTime     = 2 * time.Second
	attempts     = 3
)

// errSpoilt marks a run in which the game was not in play throughout.
var errSpoilt = errors.New("the run does not count")

// inTurns measures each subject once a round, so that a change in the machine's
// load falls on all alike.
func (b *bench) inTurns(rounds int, measure func(subject) error) error {
	subjects, err := b.subjects()
	if err != nil {
		return err
	}
	for range rounds {
		for _, sub := range subjects {
			err := measure(sub)
			for try := 1; try < attempts && errors.Is(err, errSpoilt); try++ {
				log.Printf("%s: %v; trying again", sub.name, err)
				err = measure(sub)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", sub.name, err)
			}
		}
	}
	return nil
}

func (b *bench) measureStarts() error {
	if err := b.makeHomes(); err != nil {
		return err
	}
	return b.inTurns(startsPerRun*b.runs, b.startOnce)
}

func (b *bench) startOnce(sub subject) error {
	if sub.slowTitle {
		return nil
	}
	s, err := b.launch(sub)
	if err != nil {
		return err
	}
	defer s.close()
	b.results.add(sub.name, firstFrame, milliseconds(s.firstFrame.Sub(s.started)))
	if sub.resumes {
		s.wait(100 * time.Millisecond) // for the rest of the frame
		s.expect("saved game")
	}
	return s.err
}

func (b *bench) measurePlay() error { return b.inTurns(b.runs, b.playOnce) }

func (b *bench) playOnce(sub subject) error {
	if sub.home != "" {
		return nil
	}
	if sub.ours {
		sub.args = slices.Concat(sub.args, []string{"--record", recordName})
	}
	s, err := b.launch(sub)
	if err != nil {
		return err
	}
	defer s.close()

	var latencies []float64
	due := s.open(sub)
	playing := s.costOf(func() {
		for _, stroke := range sub.keys {
			due = due.Add(stroke.then)
			if latency, answered := s.press(stroke.key, time.Until(due)); answered {
				latencies = append(latencies, milliseconds(latency))
			}
		}
	})
	resting := s.rest(sub)
	memory := peakMemory(s.command.Process.Pid)
	switch {
	case s.err != nil && !sub.ours: // pacman4console does not pause while its hero dies
		return fmt.Errorf("%w: %w", errSpoilt, s.err)
	case s.err != nil:
		return s.err
	case len(latencies) < len(sub.keys)/2:
		return fmt.Errorf("%w: only %d of %d keys were answered", errSpoilt, len(latencies), len(sub.keys))
	case sub.ours:
		if err := s.audit(sub); err != nil {
			return err
		}
	}
	for figure, value := range map[figure]float64{
		keyMedian: percentile(latencies, 50), keyWorst: percentile(latencies, 99),
		playBytes: playing.bytes, playCPU: playing.cpuPercent, playMemory: memory,
		restBytes: resting.bytes, restSwitches: resting.switches,
	} {
		b.results.add(sub.name, figure, value)
	}
	return nil
}

// open gets from the first frame into play, and returns when that was due.
func (s *session) open(sub subject) time.Time {
	const menuPace = 250 * time.Millisecond
	due := s.firstFrame
	if len(sub.opening) > 0 {
		s.wait(menuPace)
		for _, key := range sub.opening {
			s.press(key, menuPace)
		}
		due = time.Now()
	}
	due = due.Add(sub.countdown)
	s.wait(time.Until(due))
	return due
}

// rest returns the cost of a game that nobody is playing.
func (s *session) rest(sub subject) cost {
	if sub.waitsForKeys {
		s.wait(settleTime)
	} else {
		s.press('p', settleTime)
		s.expect(sub.pausedText())
	}
	return s.costOf(func() { s.wait(restTime) })
}

// audit checks that a game of ours was being saved, and was in play.
func (s *session) audit(sub subject) error {
	if _, err := os.Stat(filepath.Join(s.home, storeName)); err != nil {
		return fmt.Errorf("saving was off: %w", err)
	}
	if err := s.quit(); err != nil || sub.audit == nil {
		return err
	}
	return sub.audit(filepath.Join(s.home, recordName))
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
