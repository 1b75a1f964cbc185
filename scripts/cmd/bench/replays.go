//go:build linux

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"time"

	"github.com/runecade/runecade/games/core"
)

// longModes holds the mode in which a bot lasts longest, if that is not the first.
var longModes = map[string]string{"blocks": "relaxed", "stars": "levels"}

// recording is the bot's replay of a game, an hour long or until it lost.
type recording struct {
	game, path string
	length     time.Duration
}

func (b *bench) record() ([]recording, error) {
	var recordings []recording
	for _, game := range b.games {
		path := filepath.Join(b.folder, game+".replay")
		out, err := b.headless("sim", game, "--mode", longModes[game], "--seed", strconv.Itoa(seed),
			"--ticks", strconv.Itoa(3600*core.Second), "--record", path)
		if err != nil {
			return nil, err
		}
		var result struct{ Ticks int }
		if err := json.Unmarshal(out, &result); err != nil {
			return nil, err
		}
		recordings = append(recordings, recording{game, path, duration(result.Ticks)})
		b.results.add(rich.of(game), replayLength, duration(result.Ticks).Minutes())
	}
	return recordings, nil
}

func (b *bench) headless(args ...string) ([]byte, error) {
	command := exec.Command(b.program, args...)
	command.Env = environment(b.folder) // sim and verify keep nothing there
	return output(command)
}

func output(command *exec.Cmd) ([]byte, error) {
	out, err := command.CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", command, err, out)
	}
	return out, nil
}

// measureVerify times the whole command, its start and its parsing included.
func (b *bench) measureVerify() error {
	recordings, err := b.record()
	for range b.runs {
		for _, r := range recordings {
			began := time.Now()
			if _, err := b.headless("verify", r.path); err != nil {
				return err
			}
			b.results.add(rich.of(r.game), verifySpeed, r.length.Seconds()/time.Since(began).Seconds())
		}
	}
	return err
}

// measureHour runs all games at once: load does not change what they keep.
func (b *bench) measureHour() error {
	recordings, err := b.record()
	var all sync.WaitGroup
	var mu sync.Mutex
	for _, r := range recordings {
		all.Go(func() {
			early, late, failure := b.watchForAnHour(r)
			mu.Lock()
			defer mu.Unlock()
			if failure != nil {
				err = errors.Join(err, fmt.Errorf("%s: %w", r.game, failure))
				return
			}
			b.results.add(rich.of(r.game), hourMemory, late)
			b.results.add(rich.of(r.game), hourGrowth, late-early)
		})
	}
	all.Wait()
	return err
}

// watchForAnHour shows an hour of play at 16x, starting the replay again whenever
// it ends. It returns the peak memory after 20 minutes of it, when the collector
// has found its pace, and at the end.
func (b *bench) watchForAnHour(r recording) (early, late float64, err error) {
	const speed, step = 16, 10 * time.Second
	s, err := b.launch(subject{window: usualWindow, program: b.program, args: []string{"replay", r.path}})
	if err != nil {
		return 0, 0, err
	}
	defer s.close()
	for range 4 {
		s.press('+', 100*time.Millisecond)
	}
	s.expect("16x")
	for shown, position := step, step; shown <= time.Hour; shown, position = shown+step, position+step {
		if position > r.length {
			s.press('r', 0)
			position = step
		}
		s.wait(step / speed)
		late = peakMemory(s.command.Process.Pid)
		if shown <= 20*time.Minute {
			early = late
		}
	}
	s.expect("16x")
	return early, late, s.err
}
