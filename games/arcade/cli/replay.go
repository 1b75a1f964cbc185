package cli

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/session"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// replayFlags say what to do with a replay.
type replayFlags struct {
	cast, export string
	seat         int // from 1; 0 is the player's own
}

func (f replayFlags) watching() bool { return f.cast == "" && f.export == "" }

func (in *invocation) replayCommand() *cobra.Command {
	var f replayFlags
	c := in.command("replay [NUMBER]", "Watch a replay, or export it", func(ctx context.Context, args []string) error {
		return in.replay(ctx, files.ExpandHome(cmp.Or(args...)), f)
	})
	c.Flags().Var(decimal[int]{&f.seat}, "seat", in.say("follow the seat of a match with this `number`, from 1"))
	in.complete(c, "seat")
	if in.local != nil {
		c.Use = "replay [FILE|NUMBER]"
		c.Long = in.say("Watch a replay: a file, a number from \"scores\", or with neither your last run.")
		c.Flags().Var(fileName{&f.cast}, "cast", in.say("write it to this `file` for asciinema instead (- is standard output)"))
		c.Flags().Var(fileName{&f.export}, "export", in.say("write it to this `file` as a replay instead (- is standard output)"))
		return c
	}
	c.Long = in.say("Watch the replay with a number from \"scores\", or with none your last run.") + "\n" +
		in.say("Without a terminal (no ssh -t) it is printed, as a file that anyone can verify.")
	if !in.hasTerminal {
		f.export = "-"
	}
	return c
}

func (in *invocation) replay(ctx context.Context, name string, f replayFlags) error {
	watching := f.watching()
	if err := in.checkOutputs(name, f); err != nil { // before opening a run can cost it its rank
		return err
	}
	found, err := in.findReplay(ctx, name, watching)
	// What is left of a broken run is still its player's to take away.
	if broken, ok := errors.AsType[*runs.BrokenError](err); ok && in.local != nil && f.export != "" {
		return errors.Join(err, in.write(f.export, broken.Text))
	}
	if err != nil {
		return err
	}
	if seats := found.Record.Setup.Seats; f.seat > seats {
		return usagef("this replay has no seat %d (its last is %d)", f.seat, seats)
	}
	if f.seat > 0 {
		found.Seat = f.seat - 1
	}
	if watching {
		in.opening = session.Replay(found.Recording, found.unranked)
		return nil
	}
	if found.unranked {
		in.printError(runs.UnrankedNotice(found.ID))
	}
	if f.export != "" {
		err = in.write(f.export, found.text())
	}
	if f.cast == "" || err != nil {
		return err
	}
	cast, err := in.arcade.Cast(found.Recording)
	if err != nil {
		return err
	}
	return in.write(f.cast, cast)
}

func (in *invocation) checkOutputs(source string, f replayFlags) error {
	if f.watching() && !in.hasTerminal {
		return errors.New("watching needs a terminal; --export writes the replay instead")
	}
	if files.Same(f.cast, source) {
		return usagef("--cast would overwrite the replay %s itself", f.cast)
	}
	for _, path := range []string{f.cast, f.export} {
		if path != "" && path != "-" {
			if err := in.checkOutput(path); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkOutput reports whether a file can be written, and keeps a slip from replacing one of the
// arcade's own.
func (in *invocation) checkOutput(path string) error {
	own := in.local.Paths
	for _, kept := range []string{own.Store, own.Store + "-wal", own.Store + "-shm", own.Settings, own.HostKey} {
		if files.Same(path, kept) {
			return usagef("%s is one of the arcade's own files; choose another name", path)
		}
	}
	return files.CheckWritable(path)
}

func (in *invocation) write(path string, data []byte) error {
	if path == "-" {
		_, err := in.stdout.Write(data)
		return err
	}
	return files.Replace(path, data)
}

// foundReplay is a replay from a file, or from the store.
type foundReplay struct {
	screens.Recording
	text     func() []byte
	unranked bool
}

func (in *invocation) findReplay(ctx context.Context, name string, watching bool) (foundReplay, error) {
	id, err := runNumber(name)
	if name != "" && in.local != nil && (err != nil || files.Exists(name)) {
		run, err := in.loadReplay(name)
		if err != nil {
			return foundReplay{}, err
		}
		return foundReplay{Recording: screens.Recording{Record: run.Record}, text: run.Text}, nil
	}
	library := in.library(ctx)
	if name == "" {
		id, err = lastFinished(ctx, library)
	}
	if err != nil {
		return foundReplay{}, err
	}
	open := library.Export
	if watching {
		open = library.Replay
	}
	replay, err := open(ctx, id)
	if err != nil {
		return foundReplay{}, err
	}
	return foundReplay{screens.Recording{Record: replay.Claim.Record, Seat: replay.Seat, ID: id}, replay.Claim.Text, replay.Unranked}, nil
}

func lastFinished(ctx context.Context, library *runs.Library) (int64, error) {
	last, err := library.Latest(ctx, runs.Filter{State: runs.Finished})
	if last == nil {
		return 0, cmp.Or(err, errors.New("you have not finished a run yet"))
	}
	return last.ID, nil
}

// loadReplay reads and verifies a replay file. Its errors name the file.
func (in *invocation) loadReplay(path string) (*record.Run, error) {
	text, err := files.ReadText(path, record.MaxBytes)
	if err != nil {
		return nil, err
	}
	claim, err := record.Parse(text, in.games.Rulebook())
	if err != nil {
		return nil, core.InFile(path, err)
	}
	began := time.Now()
	var run *record.Run
	in.whileWaiting("Playing the game through...", func() {
		run, err = claim.VerifyInTime(func() time.Duration { return time.Since(began) })
	})
	return run, core.InFile(path, err)
}
