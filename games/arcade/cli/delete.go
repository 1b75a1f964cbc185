package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"
)

func (in *invocation) deleteCommand() *cobra.Command {
	var everything bool
	c := in.command("delete [NUMBER...]", "Delete your own runs, with their scores, for good", func(ctx context.Context, args []string) error {
		library := in.library(ctx)
		switch {
		case everything == (len(args) > 0):
			return usagef("delete takes either numbers from \"scores\", or --everything")
		case everything:
			return in.deleteEverything(ctx)
		}
		return in.deleteRuns(ctx, args, library.Delete)
	})
	c.Flags().BoolVar(&everything, "everything", false, in.say("delete all your scores, replays and saved games, and on a server your account"))
	return c
}

func (in *invocation) deleteEverything(ctx context.Context) error {
	if err := in.host.DeleteAccount(ctx); err != nil {
		return err
	}
	in.print("Everything of yours is deleted.")
	return nil
}

// deleteRuns deletes all the runs or, after a mistake in any number, none.
func (in *invocation) deleteRuns(ctx context.Context, numbers []string, remove func(context.Context, ...int64) error) error {
	var ids []int64
	for _, number := range numbers {
		id, err := runNumber(number)
		if err != nil {
			return err
		}
		ids = append(ids, id)
	}
	if err := remove(ctx, ids...); err != nil {
		return err
	}
	for _, id := range ids {
		in.print("Run {} is deleted.", strconv.FormatInt(id, 10))
	}
	return nil
}
