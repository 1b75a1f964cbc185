package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

const fingerprintForm = `^SHA256:[A-Za-z0-9+/]{43}$`

// adminCommands are for whoever runs a server. They work while it is running.
func (in *invocation) adminCommands() []*cobra.Command {
	// onPlayer returns a command that changes one player, and says what is now true of them.
	onPlayer := func(name string, short cell.Msg, change func(context.Context, hostedStore, account.Account) (string, error)) *cobra.Command {
		return in.command(name+" NAME|KEY", short, in.withHostedStore(func(ctx context.Context, st hostedStore, args []string) error {
			player, err := account.Find(ctx, st, args[0])
			if errors.Is(err, account.ErrUnknown) && name == "ban" && regexp.MustCompile(fingerprintForm).MatchString(args[0]) {
				player, err = enrolKey(ctx, st, args[0])
			}
			if err != nil {
				return err
			}
			ring, err := st.Keyring(ctx, player.ID)
			if err != nil {
				return err
			}
			outcome, err := change(ctx, st, player)
			if err == nil {
				in.print("{} ({}) {}", player.Name, strings.Join(fingerprintsOf(ring.Keys), ", "), outcome)
			}
			return err
		}))
	}
	return []*cobra.Command{
		in.command("players", "List the players who have keys", in.withHostedStore(in.listPlayers)),
		onPlayer("remove-name", "Replace a player's name with a neutral one, on every score", func(ctx context.Context, st hostedStore, a account.Account) (string, error) {
			name, err := account.RemoveName(ctx, st, a.ID)
			return in.say("is now {}", name), err
		}),
		onPlayer("remove-runs", "Delete a player's scores, replays, saved games and maps for good", func(ctx context.Context, st hostedStore, a account.Account) (string, error) {
			return in.say("has no runs now"), st.keeper.Library(a.ID).DeleteAll(ctx, false)
		}),
		onPlayer("ban", "Shut a player's key out, or end a guest's visit", func(ctx context.Context, st hostedStore, a account.Account) (string, error) {
			return in.say("is banned"), st.SetBanned(ctx, a.ID, true)
		}),
		onPlayer("unban", "Let a banned key in again", func(ctx context.Context, st hostedStore, a account.Account) (string, error) {
			return in.say("may play again"), st.SetBanned(ctx, a.ID, false)
		}),
		in.command("remove-run ID...", "Delete anyone's run, by its number in \"scores\", for good", in.withHostedStore(in.removeRuns)),
	}
}

// enrolKey stores the account of a key that has only run commands, or has never come.
func enrolKey(ctx context.Context, st hostedStore, fingerprint string) (account.Account, error) {
	id, err := st.Owner(ctx, fingerprint)
	if err != nil {
		return account.Account{}, err
	}
	player := account.Account{ID: id, Name: account.GenerateName()}
	return player, account.Enrol(ctx, st, player)
}

func (in *invocation) removeRuns(ctx context.Context, st hostedStore, numbers []string) error {
	return in.deleteRuns(ctx, numbers, st.keeper.Remove)
}

func (in *invocation) listPlayers(ctx context.Context, st hostedStore, _ []string) error {
	all, err := st.Accounts(ctx, time.UnixMilli(0))
	if err != nil {
		return err
	}
	all = slices.DeleteFunc(all, func(a account.Account) bool { return a.ID.IsGuest() })
	if len(all) == 0 {
		in.printError(core.Errorf("there are no players in %s", st.name))
	}
	slices.SortFunc(all, func(a, b account.Account) int { return cmp.Compare(account.NameKey(a.Name), account.NameKey(b.Name)) })
	moved, err := st.MovedKeys(ctx, time.UnixMilli(0))
	if err != nil {
		return err
	}
	var rows [][]string
	for _, a := range all {
		for _, key := range account.KeysOf(a.ID, moved) {
			row := []string{a.Name, key.Fingerprint, fmt.Sprintf("%d KiB", a.Bytes>>10)}
			if a.Banned {
				row = append(row, in.say("banned"))
			}
			rows = append(rows, row)
		}
	}
	in.printColumns(rows)
	return nil
}
