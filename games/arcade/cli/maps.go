package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

func (in *invocation) mapCommand() *cobra.Command {
	c := in.group("map", "Check, list and show map files")
	gameName := c.PersistentFlags().String("game", "", in.say("take the maps to be this `game`'s"))
	add := func(use string, short cell.Msg, run func(games.List, []string) error) *cobra.Command {
		sub := in.command(use, short, func(_ context.Context, args []string) error {
			if *gameName == "" {
				return run(in.games, args)
			}
			if game := in.games.Find(*gameName); game != nil && game.Maps != nil {
				return run(games.List{game}, args)
			}
			return usagef("no game called %q takes maps", *gameName)
		})
		c.AddCommand(sub)
		return sub
	}
	add("check FILE...", "Name each mistake in map files", in.checkMaps)
	add("list", "List the shipped maps and your own", in.listMaps)
	add("show FILE|NAME", "Print a map as it is understood", in.showMap).ValidArgsFunction = in.completeMaps(in.games)
	return c
}

func (in *invocation) checkMaps(list games.List, paths []string) error {
	var errs []error
	for _, path := range paths {
		file, err := shelf.ReadMap(files.ExpandHome(path))
		if err != nil {
			errs = append(errs, err)
			continue
		}
		game, err := gameOfFile(list, file)
		if err == nil {
			err = game.Maps.Check(file.Text)
		}
		if err == nil {
			in.print("{}: ok, a {} for {}", path, game.Maps.Noun, game.Name)
		}
		errs = append(errs, core.InFile(path, err))
	}
	return errors.Join(errs...)
}

// gameOfFile returns the one of some games that a map file is for.
func gameOfFile(list games.List, file core.File) (*games.Game, error) {
	game := list[0]
	if len(list) > 1 {
		game = list.GameOfMap(file.Text)
	}
	switch {
	case strings.TrimSpace(file.Text) == "":
		return nil, errors.New("the file is empty")
	case game == nil:
		return nil, errors.New("this looks like no game's map; name the game with --game to see its mistakes")
	}
	return game, nil
}

func (in *invocation) knownMaps(list games.List) []shelf.Map {
	all := shelf.Maps(in.games, in.local.Paths.Maps)
	return slices.DeleteFunc(all, func(m shelf.Map) bool { return !slices.Contains(list, m.Game) })
}

// findMap reads a file or, if there is none, a map from the list, where the player's own win. The
// game of a file is left nil.
func (in *invocation) findMap(list games.List, name string) (shelf.Map, error) {
	file, err := shelf.ReadMap(name)
	if info, statErr := os.Stat(name); statErr == nil && !info.IsDir() {
		return shelf.Map{File: file}, err
	}
	for _, known := range slices.Backward(in.knownMaps(list)) {
		if strings.EqualFold(known.Name, name) {
			return known, nil
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = core.Errorf("%s: no such file, nor a map in \"runecade map list\"", name)
	}
	return shelf.Map{}, err
}

func (in *invocation) completeMaps(list games.List) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
		for _, m := range in.knownMaps(list) {
			names = append(names, cell.Printable(m.Name))
		}
		return names, cobra.ShellCompDirectiveDefault
	}
}

func (in *invocation) listMaps(list games.List, _ []string) error {
	var rows [][]string
	for _, m := range in.knownMaps(list) {
		rows = append(rows, []string{m.Name, m.Game.Name, cmp.Or(m.Path, in.say("shipped"))})
	}
	in.printColumns(rows)
	return nil
}

func (in *invocation) showMap(list games.List, args []string) error {
	found, err := in.findMap(list, files.ExpandHome(args[0]))
	if err != nil {
		return err
	}
	if found.Game == nil {
		found.Game, err = gameOfFile(list, found.File)
	}
	if err == nil {
		found.Text, err = found.Game.Maps.Canonical(found.Text)
	}
	if err != nil {
		return core.InFile(args[0], err)
	}
	for line := range strings.Lines(found.Text) {
		fmt.Fprintln(in.stdout, cell.Printable(strings.TrimSuffix(line, "\n")))
	}
	return nil
}
