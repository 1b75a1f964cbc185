package cli

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/term/cell"
)

const fingerprintForm = `^SHA256:[A-Za-z0-9+/]{43}$`

// adminCommands are for whoever runs a server. They work while it is running.
func (in *invocation) adminCommands() []*cobra.Command {
	onAccount := func(name, short string, change func(store.Account) (string, error)) *cobra.Command {
		return &cobra.Command{
			Use: name + " NAME|KEY", Short: short, Args: cobra.ExactArgs(1),
			RunE: func(_ *cobra.Command, args []string) error {
				account, err := in.Store.FindAccount(args[0])
				if errors.Is(err, store.ErrNoAccount) && name == "ban" && regexp.MustCompile(fingerprintForm).MatchString(args[0]) {
					account, err = in.Store.Enrol(store.Player(args[0]), "") // a key that has only run commands, or never come
				}
				if err != nil {
					return err
				}
				outcome, err := change(account)
				if err == nil {
					fmt.Fprintf(in.stdout, "%s (%s) %s\n", cell.Printable(account.Name), account.Player, outcome)
				}
				return err
			},
		}
	}
	return []*cobra.Command{
		{
			Use: "players", Short: "List the players who have keys", Args: cobra.NoArgs,
			RunE: func(*cobra.Command, []string) error { return in.listPlayers() },
		},
		onAccount("remove-name", "Replace a player's name with a neutral one, on every score", func(a store.Account) (string, error) {
			name, err := in.Store.RemoveName(a)
			return "is now " + name, err
		}),
		onAccount("remove-runs", "Delete a player's scores, replays and saved games for good", func(a store.Account) (string, error) {
			return "has no runs now", in.Store.RemoveRuns(a.Player)
		}),
		onAccount("ban", "Shut a player's key out", func(a store.Account) (string, error) {
			return "is banned", in.Store.Ban(a.Player, true)
		}),
		onAccount("unban", "Let a banned key in again", func(a store.Account) (string, error) {
			return "may play again", in.Store.Ban(a.Player, false)
		}),
		{
			Use: "backup FILE", Short: "Write a consistent copy of the store to a new file", Args: cobra.ExactArgs(1),
			RunE: func(_ *cobra.Command, args []string) error { return in.Store.Backup(args[0]) },
		},
	}
}

func (in *invocation) listPlayers() error {
	accounts, err := in.Store.Accounts()
	if err == nil && len(accounts) == 0 {
		in.warn("there are no players in " + in.Paths.Store)
	}
	var rows [][]string
	for _, a := range accounts {
		row := []string{a.Name, string(a.Player), fmt.Sprintf("%d KiB", a.Bytes>>10)}
		if a.Banned {
			row = append(row, "banned")
		}
		rows = append(rows, row)
	}
	in.printColumns(rows)
	return err
}
