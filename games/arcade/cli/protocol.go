package cli

import (
	"context"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/child"
	"github.com/runecade/runecade/games/arcade/runs"
)

const rivalCommandFlag = "rival-command"

// botCommands returns the bot command, if any game has a protocol for it.
func (in *invocation) botCommands() []*cobra.Command {
	group := in.group("bot", "Be a bot for another program, on standard input and output")
	for _, game := range in.games {
		if game.BotProtocol != nil {
			group.AddCommand(in.botCommand(game))
		}
	}
	if !group.HasSubCommands() {
		return nil
	}
	return []*cobra.Command{group}
}

func (in *invocation) botCommand(game *games.Game) *cobra.Command {
	const shortest, longest = time.Millisecond, time.Minute
	think := 50 * time.Millisecond
	c := in.command(game.Name, "", func(context.Context, []string) error {
		if think < shortest || think > longest {
			return usagef("--think must be from 1ms to 1m, not %v", think)
		}
		return game.BotProtocol.Serve(os.Stdin, in.stdout, version(), think)
	})
	c.Short, c.ValidArgsFunction = in.say("Speak the {}", game.BotProtocol.Name), cobra.NoFileCompletions
	if game.Alias != "" {
		c.Aliases = []string{game.Alias}
	}
	c.Flags().DurationVar(&think, "think", think, in.say("the most time for a move, as a `duration` such as 8ms or 1s"))
	return c
}

// addRivalCommandFlag adds nothing for a visitor, who must never run a command on the server.
func (f *runFlags) addRivalCommandFlag() {
	if protocol := f.game.BotProtocol; protocol != nil && f.in.local != nil {
		help := f.in.say("play against this `command`, which speaks the {}", protocol.Name)
		f.command.Flags().StringVar(&f.rivalCommand, rivalCommandFlag, "", help)
	}
}

// addRivalCommand has another program play in a request's match.
func (f *runFlags) addRivalCommand(request *runs.Request) error {
	if !f.command.Flags().Changed(rivalCommandFlag) {
		return nil
	}
	if request.Setup.Mode == "" {
		request.Setup.Mode = f.game.BotProtocol.Mode
	}
	command := f.rivalCommand
	switch mode := request.Mode(); {
	case strings.TrimSpace(command) == "":
		return usagef("--rival-command needs a command")
	case f.daily:
		return usagef("give either --daily or --rival-command")
	case mode.Name != "" && !mode.IsMatch():
		return usagef("%s %s is for one player, so it takes no --rival-command", f.game.Name, mode.Name)
	}
	request.StartRival = func() runs.Program { return child.Start(command) }
	return nil
}
