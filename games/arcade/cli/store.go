package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

// storeCommands look after the store's file. Players and hosts both have them, under a command.
func (in *invocation) storeCommands(under string) []*cobra.Command {
	var salvageTo string
	check := in.command("check", "Look for damage in the store, and offer to salvage it", func(context.Context, []string) error {
		return in.checkStore(under, salvageTo)
	})
	check.Flags().Var(fileName{&salvageTo}, "salvage", in.say("write every readable row to this new `file`, and leave the store untouched"))
	backup := in.command("backup FILE", "Write a verified copy of the store to a new file", func(ctx context.Context, args []string) error {
		if args[0] == "-" {
			return usagef("backup writes a file, and cannot use standard output")
		}
		return in.whileCopying(ctx, func(ctx context.Context) error {
			return sqlite.Backup(ctx, in.local.Paths.Store, files.ExpandHome(args[0]))
		})
	})
	restore := in.command("restore FILE", "Check a backup and make it the store, keeping the one that it replaces", in.restore)
	return []*cobra.Command{check, backup, restore}
}

func (in *invocation) checkStore(under, salvageTo string) error {
	store := in.local.Paths.Store
	var findings []string
	var err error
	in.whileWaiting("Checking the store...", func() { findings, err = sqlite.Check(store) })
	damaged := errors.Is(err, sqlite.ErrDamaged) || errors.Is(err, sqlite.ErrForeign)
	switch {
	case damaged:
		in.print("{} is damaged.", store)
		if failure, _ := errors.AsType[*sqlite.Error](err); len(findings) == 0 {
			findings = []string{locale.Explain(in.look().Messages, cmp.Or(failure.Detail, failure.Cause))}
		}
	case err != nil:
		return err
	default:
		in.print("{} is sound.", store)
	}
	for _, finding := range findings {
		in.print("  {}", finding)
	}
	suggested := store + ".salvaged-" + time.Now().Format("20060102-150405")
	if damaged && salvageTo == "" && in.agrees("Salvage every readable row into {}? The store stays untouched. [y/N]", suggested) {
		salvageTo = suggested
	}
	switch {
	case salvageTo != "":
		return in.salvage(under, salvageTo)
	case damaged:
		return core.Errorf("to salvage every readable row into a new file, run: %s check --salvage FILE", under)
	}
	return nil
}

// agrees asks a question, if there is a terminal to ask it on.
func (in *invocation) agrees(question cell.Msg, args ...any) bool {
	if !in.hasTerminal {
		return false
	}
	fmt.Fprint(in.stdout, cell.Printable(in.say(question, args...)), " ")
	answer, _ := bufio.NewReader(os.Stdin).ReadString('\n')
	return slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(answer)))
}

func (in *invocation) salvage(under, to string) error {
	found, err := sqlite.Salvage(in.local.Paths.Store, to)
	if err != nil {
		return err
	}
	if found.Runs == 0 && found.Accounts == 0 { // "restore" would refuse it
		return errors.Join(os.Remove(to), core.Errorf(
			"no run or account could be read; restore a backup or, to start afresh, move these files away: %s*", in.local.Paths.Store))
	}
	in.print("Salvaged into {}: runs {}, accounts {}.", to, found.Runs, found.Accounts)
	if found.NoReplay > 0 {
		in.print("Runs that keep their result, but have lost their replay: {}.", found.NoReplay)
	}
	if found.LostAccounts > 0 {
		in.print("Accounts that could not be read: {}. They keep their names and runs, but have lost their settings and any ban.", found.LostAccounts)
	}
	in.print("To use it, stop the server and every game, and run: {} restore {}", under, to)
	return nil
}

func (in *invocation) restore(_ context.Context, args []string) error {
	store := in.local.Paths.Store
	var kept string
	var err error
	in.whileWaiting("Copying the store, and checking the copy...", func() { kept, err = sqlite.Restore(store, files.ExpandHome(args[0])) })
	if kept != "" {
		in.print("The store that was there is kept as {}.", kept)
	}
	if err == nil {
		in.print("{} is restored from {}.", store, args[0])
	}
	return err
}
