package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"
)

// onlineCommands are those that only a visitor to a server has.
func (in *invocation) onlineCommands() []*cobra.Command {
	quick := in.group("match", "Find an opponent for a quick match")
	for _, game := range in.games {
		c := in.command(game.Name, game.Blurb, func(context.Context, []string) (err error) {
			in.opening, err = in.visit.QuickMatch(game)
			return err
		})
		if game.Alias != "" {
			c.Aliases = []string{game.Alias}
		}
		quick.AddCommand(c)
	}
	return []*cobra.Command{
		quick,
		in.keysCommand(),
		in.command("hall", "See who is playing, and meet them", func(context.Context, []string) error {
			in.opening = in.visit.Hall()
			return nil
		}),
		in.command("room", "Open a room for your friends", func(context.Context, []string) error {
			in.opening = in.visit.NewRoom()
			return nil
		}),
		in.command("join CODE", "Go into the room that has a code", func(_ context.Context, args []string) (err error) {
			in.opening, err = in.visit.JoinRoom(args[0])
			return err
		}),
		in.command("watch [NAME...]", "Watch a player, or anyone who is playing", func(_ context.Context, args []string) error {
			in.opening = in.visit.Watch(strings.Join(args, " "))
			return nil
		}),
	}
}
