package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

func (in *invocation) mapCommand() *cobra.Command {
	c := group("map", "Check, list and show map files")
	gameName := c.PersistentFlags().String("game", "", "take the maps to be this `game`'s")
	// candidates returns the games whose maps are meant.
	candidates := func() (games.List, error) {
		if *gameName == "" {
			return in.Games, nil
		}
		if game := in.Games.Find(*gameName); game != nil && game.Maps != nil {
			return games.List{game}, nil
		}
		return nil, usage(fmt.Errorf("no game called %q takes maps", *gameName))
	}
	add := func(use, short string, args cobra.PositionalArgs, run func(games.List, []string) error) *cobra.Command {
		sub := &cobra.Command{Use: use, Short: short, Args: args, RunE: func(_ *cobra.Command, args []string) error {
			list, err := candidates()
			if err != nil {
				return err
			}
			return run(list, args)
		}}
		c.AddCommand(sub)
		return sub
	}
	add("check FILE...", "Name each fault in map files", cobra.MinimumNArgs(1), in.checkMaps)
	add("list", "List the shipped maps and your own", cobra.NoArgs, in.listMaps)
	add("show FILE|NAME", "Print a map as it is understood", cobra.ExactArgs(1), in.showMap).
		ValidArgsFunction = in.completeMaps(in.Games, cobra.ShellCompDirectiveDefault)
	return c
}

func (in *invocation) checkMaps(list games.List, paths []string) error {
	var faults []error
	for _, path := range paths {
		file, err := files.ReadMap(path)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		game, err := gameOfFile(list, file)
		if err == nil {
			err = game.Maps.Check(file.Text)
		}
		if faults = append(faults, core.InFile(path, err)); err == nil {
			fmt.Fprintf(in.stdout, "%s: ok, a %s for %s\n", cell.Printable(path), game.Maps.Noun, game.Name)
		}
	}
	return errors.Join(faults...)
}

// gameOfFile returns the one of some games that a map file is for.
func gameOfFile(list games.List, file core.File) (*games.Game, error) {
	game := list[0]
	if len(list) > 1 {
		game = arcade.GameOfMap(list, file.Text)
	}
	switch {
	case strings.TrimSpace(file.Text) == "":
		return nil, errors.New("the file is empty")
	case game == nil:
		return nil, errors.New("this looks like no game's map; name the game with --game to see its faults")
	}
	return game, nil
}

func (in *invocation) knownMaps(list games.List) []arcade.Map {
	return slices.DeleteFunc(arcade.Maps(in.Games, in.Paths.Maps), func(m arcade.Map) bool { return !slices.Contains(list, m.Game) })
}

// namedMap finds a map from the list. The player's own, which come last, win.
func (in *invocation) namedMap(list games.List, name string) (core.File, bool) {
	for _, m := range slices.Backward(in.knownMaps(list)) {
		if strings.EqualFold(m.Name, name) {
			return m.File, true
		}
	}
	return core.File{}, false
}

// findMap reads a file or, if there is none, a map from the list.
func (in *invocation) findMap(game *games.Game, name string) (core.File, error) {
	file, err := files.ReadMap(name)
	if err == nil {
		return file, nil
	}
	if listed, ok := in.namedMap(games.List{game}, name); ok {
		if info, err := os.Stat(name); err != nil || info.IsDir() {
			return listed, nil
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s: no such file, nor a %s in \"runecade map list\"", name, game.Maps.Noun)
	}
	return file, err
}

func (in *invocation) completeMaps(list games.List, directive cobra.ShellCompDirective) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
		for _, m := range in.knownMaps(list) {
			names = append(names, cell.Printable(m.Name))
		}
		return names, directive
	}
}

func (in *invocation) listMaps(list games.List, _ []string) error {
	var rows [][]string
	for _, m := range in.knownMaps(list) {
		rows = append(rows, []string{m.Name, m.Game.Name, cmp.Or(m.Path, "shipped")})
	}
	in.printColumns(rows)
	return nil
}

func (in *invocation) showMap(list games.List, args []string) error {
	file, err := files.ReadMap(args[0])
	if err != nil {
		listed, ok := in.namedMap(list, args[0])
		switch {
		case ok:
			file = listed
		case errors.Is(err, fs.ErrNotExist):
			return fmt.Errorf("no map is called %q; \"runecade map list\" names them", args[0])
		default:
			return err
		}
	}
	game, err := gameOfFile(list, file)
	if err == nil {
		file.Text, err = game.Maps.Canonical(file.Text)
	}
	if err != nil {
		return core.InFile(args[0], err)
	}
	for line := range strings.Lines(file.Text) {
		fmt.Fprintln(in.stdout, cell.Printable(strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", " ")))
	}
	return nil
}

// printColumns lines up rows of anyone's text by display width.
func (in *invocation) printColumns(rows [][]string) {
	look, widths := cell.Look{Charset: cell.Unicode}, map[int]int{}
	for _, row := range rows {
		for i, text := range row {
			widths[i] = max(widths[i], look.Width(text))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, text := range row {
			line.WriteString(cell.Printable(text) + strings.Repeat(" ", widths[i]-look.Width(text)+2))
		}
		fmt.Fprintln(in.stdout, strings.TrimRight(line.String(), " "))
	}
}
