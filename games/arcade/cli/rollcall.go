package cli

import (
	"context"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/server"
	"github.com/runecade/runecade/games/core"
)

// maxAnnouncement is the number of characters that fit under a picture of 80 columns, even in Chinese.
const maxAnnouncement = 100

// callRoll returns the answers of the servers that run on a store, of which there must be one.
func (in *invocation) callRoll(ctx context.Context, st hostedStore, announcement string) (nodes []server.NodeReport, err error) {
	if in.databaseURL() != "" || files.Exists(st.name) { // asking must not make a store
		nodes, err = server.CallRoll(ctx, st.Store, announcement)
	}
	if err == nil && len(nodes) == 0 {
		err = core.Errorf("no server answers on %s", st.name)
	}
	return nodes, err
}

func (in *invocation) onlineCommand() *cobra.Command {
	var asJSON bool
	c := in.command("online", "List who is playing what, on every node", in.withHostedStore(func(ctx context.Context, st hostedStore, _ []string) error {
		nodes, err := in.callRoll(ctx, st, "")
		if err != nil {
			return err
		}
		if asJSON {
			return in.printJSON(nodes)
		}
		for _, node := range nodes {
			in.printNode(node)
		}
		return nil
	}))
	c.Flags().BoolVar(&asJSON, "json", false, in.say("print JSON"))
	return c
}

func (in *invocation) printNode(node server.NodeReport) {
	if node.Draining {
		in.print("Node {} on {}, draining: {} online", node.Node, node.Host, len(node.Players))
	} else {
		in.print("Node {} on {}: {} online", node.Node, node.Host, len(node.Players))
	}
	var rows [][]string
	for _, p := range node.Players {
		activity := strings.TrimSpace(p.Game + " " + p.Mode)
		switch {
		case p.Searching:
			activity = in.say("waiting for an opponent")
		case activity == "" && p.InRoom:
			activity = in.say("in a room")
		case activity == "":
			activity = "-"
		}
		rows = append(rows, []string{"", p.Name, activity, time.Since(p.Since).Round(time.Second).String(), p.Key})
	}
	in.printColumns(rows)
}

func (in *invocation) sayCommand() *cobra.Command {
	return in.command("say TEXT...", "Show a message to everyone who is online", in.withHostedStore(func(ctx context.Context, st hostedStore, words []string) error {
		text := strings.Join(strings.Fields(strings.Join(words, " ")), " ")
		if length := utf8.RuneCountInString(text); length == 0 || length > maxAnnouncement {
			return usagef("a message has 1 to %d characters, not %d", maxAnnouncement, length)
		}
		nodes, err := in.callRoll(ctx, st, text)
		if err != nil {
			return err
		}
		players := 0
		for _, node := range nodes {
			players += len(node.Players)
		}
		in.print("Players told: {}. Nodes: {}.", players, len(nodes))
		return nil
	}))
}
