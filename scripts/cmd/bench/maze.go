//go:build linux

package main

import (
	"fmt"
	"os"
	"time"

	uv "github.com/charmbracelet/ultraviolet"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/games/record"
)

// mazeSubject presses the bot's keys at the bot's times. Keys at random would
// leave the hero against a wall, or dead, and a still maze costs little.
func mazeSubject() (subject, error) {
	const length = rules.ReadyTicks + 9*core.Second
	game := maze.Game()
	run, err := play(game, game.Bot(core.Expert), length)
	if err != nil {
		return subject{}, err
	}
	arrows := map[string]rune{"up": uv.KeyUp, "left": uv.KeyLeft, "down": uv.KeyDown, "right": uv.KeyRight}
	s := subject{name: game.Name, countdown: duration(run.Steps[0].Tick), audit: auditMaze}
	for i, step := range run.Steps {
		next := length
		if i+1 < len(run.Steps) {
			next = run.Steps[i+1].Tick
		}
		s.keys = append(s.keys, stroke{arrows[run.Rules.Verbs[step.Verb]], duration(next - step.Tick)})
	}
	return s, nil
}

func duration(ticks int) time.Duration { return time.Duration(ticks) * time.Second / core.Second }

// auditMaze replays what was really played, and wants a live hero on the move.
func auditMaze(path string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	whole, err := record.Parse(string(text), rules.Versions())
	if err != nil {
		return err
	}
	run, err := whole.Rewind()
	if err != nil {
		return err
	}
	state, moved := run.State.(*rules.State), 0
	for run.Follow(whole.Steps, rules.ReadyTicks); run.Ticks < whole.Ticks; {
		before := state.Hero.Pos
		run.Follow(whole.Steps, run.Ticks+1)
		if state.Phase == rules.Dying {
			return fmt.Errorf("%w: the hero was caught", errSpoilt)
		}
		if state.Hero.Pos != before {
			moved++
		}
	}
	// The hero stops for a tick at each dot, so even the bot moves on only 9 in 10.
	if share := 100 * moved / max(whole.Ticks-rules.ReadyTicks, 1); share < 75 {
		return fmt.Errorf("%w: the hero moved on only %d%% of ticks", errSpoilt, share)
	}
	return nil
}
