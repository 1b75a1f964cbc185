package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade"
	"github.com/runecade/runecade/games/arcade/store"
	replay "github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
)

// maxRemoteRows bounds the work that a visitor can ask of a server.
const maxRemoteRows = 100

// listing is one table of scores.
type listing struct {
	title   string
	entries []store.Entry
}

func (in *invocation) scoresCommand() *cobra.Command {
	c := &cobra.Command{Use: "scores [GAME]", Short: "Print the score tables", Args: cobra.MaximumNArgs(1)}
	for _, game := range in.Games {
		c.ValidArgs = append(c.ValidArgs, game.Name)
	}
	asJSON := c.Flags().Bool("json", false, "print one JSON list of results")
	allowed := "from 1, or 0 for all"
	if !in.local() {
		allowed = fmt.Sprint("from 1 to ", maxRemoteRows)
	}
	top := c.Flags().Int("top", 25, "print this `number` of runs from each table: "+allowed)
	unranked := c.Flags().Bool("unranked", false, "print your latest runs that do not rank instead")
	c.RunE = func(_ *cobra.Command, args []string) error {
		list, limit := in.Games, cmp.Or(*top, -1)
		if len(args) > 0 {
			if list = (games.List{in.Games.Find(args[0])}); list[0] == nil {
				return usage(fmt.Errorf("there is no game %q (there are %s)", args[0], strings.Join(c.ValidArgs, ", ")))
			}
		}
		if *top < 0 || !in.local() && (limit < 0 || limit > maxRemoteRows) {
			return usage(fmt.Errorf("--top takes a number %s", allowed))
		}
		read := in.rankedListings
		if *unranked {
			read = in.unrankedListings
		}
		listings, err := read(list, limit)
		if err != nil {
			return err
		}
		if *asJSON {
			return in.printJSON(results(listings))
		}
		in.printListings(listings)
		return nil
	}
	return c
}

func (in *invocation) rankedListings(list games.List, limit int) ([]listing, error) {
	tables, err := in.Store.Tables(arcade.Today())
	var listings []listing
	for _, t := range tables {
		if list.Find(t.Game) == nil {
			continue
		}
		entries, err := in.Store.Top(in.Player, t, limit)
		if err != nil {
			return nil, err
		}
		title := strings.TrimSpace(t.Game + " " + t.Mode + " " + t.Options)
		if t.Daily != "" {
			title += ", daily " + t.Daily
		}
		listings = append(listings, listing{title, entries})
	}
	return listings, err
}

func (in *invocation) unrankedListings(list games.List, limit int) ([]listing, error) {
	var listings []listing
	for _, game := range list {
		for _, mode := range game.Rules.Latest().Modes {
			entries, err := in.Store.Unranked(in.Player, game.Name, mode.Name, limit)
			if err != nil {
				return nil, err
			}
			listings = append(listings, listing{game.Name + " " + mode.Name + ", not ranked", entries})
		}
	}
	return listings, nil
}

func results(listings []listing) []replay.Result {
	all := []replay.Result{}
	for _, l := range listings {
		for i, e := range l.entries {
			result := replay.NewResult(e.Game, e.Mode, e.Seed, e.Outcome, e.Ticks, true)
			add := func(name string, value any) { result = append(result, replay.Field{Name: name, Value: value}) }
			add("id", e.ID)
			add("name", e.Name)
			add("date", e.Updated.UTC().Format(time.RFC3339))
			add("options", e.OptionValues())
			add("standing", e.Standing)
			if e.Standing == store.Ranked {
				add("rank", i+1)
			}
			if e.Daily != "" {
				add("daily", e.Daily)
			}
			all = append(all, result)
		}
	}
	return all
}

func (in *invocation) printListings(listings []listing) {
	listings = slices.DeleteFunc(listings, func(l listing) bool { return len(l.entries) == 0 })
	if len(listings) == 0 {
		fmt.Fprintln(in.stdout, "No scores yet.")
	}
	var english cell.Look
	for n, l := range listings {
		if n > 0 {
			fmt.Fprintln(in.stdout)
		}
		fmt.Fprintln(in.stdout, cell.Printable(l.title))
		game := in.Games.Find(l.entries[0].Game)
		mode, _ := game.Rules.Latest().Mode(l.entries[0].Mode)
		rows := [][]string{{"", "Name"}}
		for i, e := range l.entries {
			row := []string{strconv.Itoa(i + 1), e.Name}
			if e.Standing != store.Ranked {
				row[0] = string(e.Standing)
			}
			figures := game.Describe(mode, e.Outcome)
			for _, f := range figures[:min(len(figures), 3)] {
				if row = append(row, string(english.AppendFormat(nil, f.Format, f.Value))); i == 0 {
					rows[0] = append(rows[0], string(f.Label))
				}
			}
			rows = append(rows, append(row, e.Updated.Format(time.DateOnly), strconv.FormatInt(e.ID, 10)))
		}
		rows[0] = append(rows[0], "Date", "Replay")
		in.printColumns(rows)
	}
}
