package cli

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games/arcade"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	replay "github.com/runecade/runecade/games/record"
)

func (in *invocation) replayCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "replay [NUMBER]",
		Short: "Watch a replay, or export it",
		Long: "Watch the replay with a number from \"scores\", or with none your last run.\n" +
			"Without a terminal (no ssh -t) it is printed, as a file that anyone can verify.",
		Args: cobra.MaximumNArgs(1),
	}
	var cast, export string
	if in.local() {
		c.Use, c.Long = "replay [FILE|NUMBER]", "Watch a replay: a file, a number from \"scores\", or with neither your last run."
		c.Flags().StringVar(&cast, "cast", "", "write it to this `file` for asciinema instead (- is standard output)")
		c.Flags().StringVar(&export, "export", "", "write it to this `file` as a replay instead (- is standard output)")
	} else if !in.hasTerminal {
		export = "-"
	}
	c.RunE = func(c *cobra.Command, args []string) error {
		found, err := in.findReplay(args)
		// What is left of a broken run is still its player's to take away.
		if broken, ok := errors.AsType[*store.BrokenError](err); ok && in.local() && export != "" {
			return errors.Join(err, in.write(export, broken.Text))
		}
		if err != nil {
			return err
		}
		if cast == "" && export == "" {
			return in.open(c, arcade.Replay(found.Record, found.seat, found.id))
		}
		if export != "" {
			err = in.write(export, found.text())
		}
		if cast != "" && err == nil {
			err = in.writeCast(cast, args, found.Record, found.seat)
		}
		return err
	}
	return c
}

func (in *invocation) writeCast(path string, args []string, record replay.Record, seat int) error {
	if out, err := os.Stat(path); err == nil && len(args) > 0 {
		if source, err := os.Stat(args[0]); err == nil && os.SameFile(source, out) {
			return usage(fmt.Errorf("--cast would overwrite the replay %s itself", path))
		}
	}
	data, err := arcade.Cast(in.Config, record, seat)
	if err != nil {
		return err
	}
	return in.write(path, data)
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
	replay.Record
	text func() []byte
	seat int
	id   int64
}

func (in *invocation) findReplay(args []string) (found foundReplay, err error) {
	var id int64
	if len(args) == 0 {
		last, err := in.Store.Recent(in.Player, true, 1)
		if err != nil {
			return found, err
		}
		if len(last) == 0 {
			return found, errors.New("you have not finished a run yet")
		}
		id = last[0].ID
	} else if id, err = strconv.ParseInt(args[0], 10, 64); in.local() && (err != nil || exists(args[0])) {
		run, err := in.loadReplay(args[0])
		if err != nil {
			return found, err
		}
		return foundReplay{Record: run.Record, text: run.Text}, nil
	} else if err != nil {
		return found, usage(fmt.Errorf("%q is not the number of a replay", args[0]))
	}
	saved, err := in.Store.Load(in.Player, id, in.Games)
	if err != nil {
		return found, err
	}
	return foundReplay{saved.Claim.Record, saved.Claim.Text, saved.Seat, id}, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// loadReplay reads and verifies a replay file. Its errors name the file.
func (in *invocation) loadReplay(path string) (*replay.Run, error) {
	text, err := files.ReadText(path, replay.MaxBytes)
	if err != nil {
		return nil, err
	}
	claim, err := replay.Parse(text, in.Games.Rulebook())
	if err != nil {
		return nil, core.InFile(path, err)
	}
	began := time.Now()
	run, err := claim.VerifyInTime(func() time.Duration { return time.Since(began) })
	return run, core.InFile(path, err)
}
