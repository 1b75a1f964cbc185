package cli

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/record"
)

// maxRemoteRows bounds the work that a visitor can ask of a server.
const maxRemoteRows = 100

// listing is one table of scores.
type listing struct {
	title   string
	entries []runs.Entry
}

type scoresFlags struct {
	asJSON, unranked bool
	top              int
}

func (in *invocation) scoresCommand() *cobra.Command {
	f := scoresFlags{top: 25}
	c := in.command("scores [GAME]", "Print the score tables", func(ctx context.Context, args []string) error {
		return in.scores(ctx, cmp.Or(args...), f)
	})
	c.ValidArgs = in.gameNames()
	topHelp := in.say("print this `number` of runs from each table: from 1, or 0 for all")
	if in.local == nil {
		topHelp = in.say("print this `number` of runs from each table: from 1 to {}", maxRemoteRows)
	}
	c.Flags().Var(decimal[int]{&f.top}, "top", topHelp)
	c.Flags().BoolVar(&f.asJSON, "json", false, in.say("print one JSON list of results"))
	c.Flags().BoolVar(&f.unranked, "unranked", false, in.say("print your latest runs that do not rank instead"))
	return c
}

func (in *invocation) gameNames() (names []string) {
	for _, game := range in.games {
		names = append(names, game.Name)
	}
	return names
}

func (in *invocation) scores(ctx context.Context, gameName string, f scoresFlags) error {
	list := in.games
	if gameName != "" {
		list = games.List{in.games.Find(gameName)}
	}
	if list[0] == nil {
		return usagef("there is no game %q (there are %s)", gameName, strings.Join(in.gameNames(), ", "))
	}
	if in.local == nil && (f.top == 0 || f.top > maxRemoteRows) {
		return usagef("--top takes a number from 1 to %d", maxRemoteRows)
	}
	read := in.rankedListings
	if f.unranked {
		read = in.unrankedListings
	}
	listings, err := read(ctx, list, cmp.Or(f.top, -1))
	if err != nil {
		return err
	}
	if f.asJSON {
		return in.printJSON(in.results(listings))
	}
	in.printListings(listings)
	return nil
}

func (in *invocation) rankedListings(ctx context.Context, list games.List, limit int) ([]listing, error) {
	library := in.library(ctx)
	tables, err := library.Tables(ctx)
	var listings []listing
	for _, table := range tables {
		if list.Find(table.Game) == nil {
			continue
		}
		entries, err := library.Top(ctx, table, limit)
		if err != nil {
			return nil, err
		}
		listings = append(listings, listing{in.titleOf(table), entries})
	}
	return listings, err
}

func (in *invocation) titleOf(table runs.Table) string {
	title := strings.TrimSpace(table.Game + " " + table.Mode + " " + table.Options)
	game := in.games.Find(table.Game)
	rules := game.Rules
	switch name := game.LevelName(table.ModeIn(rules), table.StartLevel); {
	case name != "":
		title = in.say("{}, {}", title, name)
	case table.StartLevel == 0:
		title = in.say("{}, from an unknown level", title)
	case table.ModeIn(rules).MaxLevel > 1 && table.Daily == "":
		title = in.say("{}, from level {}", title, table.StartLevel)
	}
	if mode, _ := rules.Latest().Mode(table.Mode); mode.Epoch != table.Epoch {
		title = in.say("{}, earlier rules ({})", title, table.Epoch+1)
	}
	if table.Daily != "" {
		title = in.say("{}, daily {}", title, table.Daily)
	}
	return title
}

func (in *invocation) unrankedListings(ctx context.Context, list games.List, limit int) ([]listing, error) {
	library := in.library(ctx)
	var listings []listing
	for _, game := range list {
		for _, mode := range slices.Sorted(maps.Keys(game.Modes)) {
			entries, err := library.List(ctx, runs.Filter{Game: game.Name, Mode: mode, State: runs.Finished, Unranked: true}, limit)
			if err != nil {
				return nil, err
			}
			listings = append(listings, listing{in.say("{} {}, not ranked", game.Name, mode), entries})
		}
	}
	return listings, nil
}

func (in *invocation) results(listings []listing) []record.Result {
	all := []record.Result{}
	for _, l := range listings {
		for i, e := range l.entries {
			result := record.NewResult(e.Game, e.Mode, e.Seed, e.Outcome, e.Ticks, true)
			if in.arcade.Runs.HidesSeedOf(e) {
				result = slices.DeleteFunc(result, func(f record.Field) bool { return f.Name == "seed" })
			}
			add := func(name string, value any) { result = append(result, record.Field{Name: name, Value: value}) }
			add("id", e.ID)
			add("name", e.Name)
			add("date", e.Updated.UTC().Format(time.RFC3339))
			add("options", e.OptionValues())
			add("start_level", e.StartLevel)
			add("standing", e.Standing)
			if e.Standing == runs.Ranked {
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
		in.print("No scores yet.")
	}
	for n, l := range listings {
		if n > 0 {
			fmt.Fprintln(in.stdout)
		}
		in.print("{}", l.title)
		in.printColumns(in.rowsOf(l.entries))
	}
}

func (in *invocation) rowsOf(entries []runs.Entry) [][]string {
	game := in.games.Find(entries[0].Game)
	look, mode := in.lookOf(game), entries[0].ModeIn(game.Rules)
	rows := [][]string{{"", in.say("Name")}}
	for i, e := range entries {
		row := []string{strconv.Itoa(i + 1), e.Name}
		if e.Standing != runs.Ranked {
			row[0] = string(e.Standing)
		}
		figures := game.Describe(mode, e.Outcome)
		for _, f := range figures[:min(len(figures), 3)] {
			row = append(row, string(look.AppendFormat(nil, f.Format, f.Value)))
			if i == 0 {
				rows[0] = append(rows[0], look.T(f.Label))
			}
		}
		rows = append(rows, append(row, e.Updated.Format(time.DateOnly), strconv.FormatInt(e.ID, 10)))
	}
	rows[0] = append(rows[0], in.say("Date"), in.say("Replay"))
	return rows
}
