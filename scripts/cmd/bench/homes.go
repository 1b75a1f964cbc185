//go:build linux

package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

const (
	storeName  = "runecade.db"
	storedRuns = 10_000
	// savedTicks is how far each saved game has been played. Resuming replays all of it.
	savedTicks = 30 * core.Second
)

// homeOf returns the folder that a variant's homes are copies of.
func (b *bench) homeOf(v variant) string { return filepath.Join(b.folder, string(v)) }

// makeHomes makes the homes of a player who has finished many runs: one with no saved game, and
// one with a saved run of each game.
func (b *bench) makeHomes() error {
	list := all.Games()
	lost, err := play(list[0], nil, 3600*core.Second)
	if err != nil {
		return err
	}
	finished := make([]runs.Checkpoint, storedRuns)
	for i := range finished {
		finished[i] = checkpoint(lost, runs.Finished, i)
	}
	if err := addRuns(b.homeOf(returning), finished); err != nil {
		return err
	}

	if err := b.visit(b.homeOf(returning)); err != nil {
		return err
	}

	var saved []runs.Checkpoint
	for i, game := range list {
		run, err := play(game, game.Bot(core.Average), savedTicks)
		if err != nil {
			return err
		}
		saved = append(saved, checkpoint(run, runs.Saved, storedRuns+i))
	}
	if err := os.CopyFS(b.homeOf(resuming), os.DirFS(b.homeOf(returning))); err != nil {
		return err
	}
	return addRuns(b.homeOf(resuming), saved)
}

// visit runs the program once in a home, which leaves there what it keeps beside the store.
func (b *bench) visit(home string) error {
	command := exec.Command(b.program, "scores")
	command.Env = environment(home)
	_, err := output(command)
	return err
}

// play returns a run of a game's first mode after some ticks, or at its end. With no bot, nobody plays.
func play(game *games.Game, bot core.NewBot, ticks int) (*record.Run, error) {
	run, err := runs.Request{Rules: game.Rules.Latest(), Setup: core.Setup{Seed: seed}, ChosenSeed: true}.Start(runs.Seeds{})
	if err != nil {
		return nil, err
	}
	if bot == nil {
		run.Follow(nil, ticks)
	} else {
		run.Simulate(bot, ticks)
	}
	return run, nil
}

// checkpoint returns a player's nth run. They have played one each minute.
func checkpoint(run *record.Run, state runs.State, n int) runs.Checkpoint {
	return runs.Checkpoint{
		Lease:  runs.Lease{Run: int64(n + 1), Token: 1},
		Player: account.Local, Standing: runs.Ranked, State: state,
		At:     time.Now().Add(time.Duration(n-2*storedRuns) * time.Minute),
		Record: run.Record, Tail: run.AppendTail(nil), Outcome: run.Outcome(0),
	}
}

func addRuns(home string, checkpoints []runs.Checkpoint) error {
	db := sqlite.New(filepath.Join(home, storeName))
	_, err := store.New(db).Save(context.Background(), checkpoints, runs.Quota{}.Judge)
	return errors.Join(err, db.Close())
}
