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
	"github.com/runecade/runecade/games/arcade/session"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

func (in *invocation) mapCommand() *cobra.Command {
	c := in.group("map", "Edit, list and show maps")
	gameName := c.PersistentFlags().String("game", "", in.say("take the maps to be this `game`'s"))
	add := func(use string, short cell.Msg, run mapRunner) *cobra.Command {
		sub := in.command(use, short, func(ctx context.Context, args []string) error {
			if *gameName == "" {
				return run(ctx, in.games, args)
			}
			if game := in.games.Find(*gameName); game != nil && game.Maps != nil {
				return run(ctx, games.List{game}, args)
			}
			return usagef("no game called %q takes maps", *gameName)
		})
		c.AddCommand(sub)
		return sub
	}
	operand := "NAME"
	if in.local != nil {
		operand = "FILE|NAME"
		add("check FILE...", "Name each mistake in map files", in.checkMaps)
	}
	add("list", "List the shipped maps and your own", in.listMaps)
	var showEither mapRunner
	show := add("show ["+operand+"]", "Print a map as it is understood, or the board that a run is dealt",
		func(ctx context.Context, list games.List, args []string) error { return showEither(ctx, list, args) })
	showEither, show.ValidArgsFunction = in.addDealFlags(show), in.completeMaps(in.games)
	add("edit "+operand, "Change a map, or make a new one", in.editMap).ValidArgsFunction = in.completeMaps(in.games)
	return c
}

func (in *invocation) checkMaps(_ context.Context, list games.List, paths []string) error {
	var errs []error
	for _, path := range paths {
		found, err := shelf.ReadFile(list, files.ExpandHome(path))
		if code, isCode := mapInName(list, path); isCode && err != nil {
			found, err = code, nil
		}
		if err != nil {
			errs = append(errs, err)
			continue
		}
		game, err := gameOf(list, found)
		if err == nil {
			err = game.Maps.Check(found.Text)
		}
		if err == nil {
			in.print("{}: ok, a {} for {}", path, game.Maps.Noun, game.Name)
		}
		errs = append(errs, core.InFile(path, err))
	}
	return errors.Join(errs...)
}

// gameOf returns the one of some games that a map is for.
func gameOf(list games.List, m shelf.Map) (*games.Game, error) {
	switch {
	case strings.TrimSpace(m.Text) == "":
		return nil, errors.New("the file is empty")
	case len(list) == 1:
		return list[0], nil
	case m.Game == nil:
		return nil, errors.New("this looks like no game's map; name the game with --game to see its mistakes")
	}
	return m.Game, nil
}

func (in *invocation) knownMaps(ctx context.Context, list games.List) ([]shelf.Map, error) {
	all, err := shelf.All(ctx, in.games, in.arcade.Shelf)
	return slices.DeleteFunc(all, func(m shelf.Map) bool { return !slices.Contains(list, m.Game) }), err
}

// noSuchMap is the error of findMap for a name that nothing has.
type noSuchMap struct{ error }

func (e noSuchMap) Unwrap() error { return e.error }

// mapInName returns the map that was typed in place of a name, such as a link that holds one.
func mapInName(list games.List, name string) (m shelf.Map, ok bool) {
	for _, game := range list {
		if kind := game.Maps; kind != nil && kind.IsCode != nil && kind.IsCode(name) {
			return shelf.Map{Game: game, File: core.File{Name: string(kind.Noun), Text: name}}, true
		}
	}
	return shelf.Map{}, false
}

// findMap reads a file or, if there is none, a map from the list, where the player's own win. What a
// visitor types is never taken for a file.
func (in *invocation) findMap(ctx context.Context, list games.List, name string) (shelf.Map, error) {
	missing := error(noSuchMap{core.Errorf("%s: no such map in \"map list\"", name)})
	if in.local != nil {
		path := files.ExpandHome(name)
		found, err := shelf.ReadFile(list, path)
		if info, statErr := os.Stat(path); statErr == nil && !info.IsDir() {
			return found, err
		}
		missing = err
		if errors.Is(err, fs.ErrNotExist) {
			missing = noSuchMap{core.Errorf("%s: no such file, nor a map in \"runecade map list\"", path)}
		}
	}
	if code, isCode := mapInName(list, name); isCode {
		return code, nil
	}
	known, err := in.knownMaps(ctx, list)
	if found, ok := shelf.Named(known, name); ok {
		return found, err
	}
	return shelf.Map{}, cmp.Or(err, missing)
}

func (in *invocation) completeMaps(list games.List) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
		known, _ := in.knownMaps(context.Background(), list) // a completion has no place for an error
		for _, m := range known {
			names = append(names, cell.Printable(m.Name))
		}
		return names, cobra.ShellCompDirectiveDefault
	}
}

func (in *invocation) listMaps(ctx context.Context, list games.List, _ []string) error {
	known, err := in.knownMaps(ctx, list)
	var rows [][]string
	for _, m := range known {
		place := in.say("shipped")
		if m.Own {
			place = cmp.Or(m.Path, in.say("yours"))
		}
		rows = append(rows, []string{m.Name, m.Game.Name, place})
	}
	in.printColumns(rows)
	return err
}

func (in *invocation) showMap(ctx context.Context, list games.List, args []string) error {
	found, err := in.findMap(ctx, list, args[0])
	if err != nil {
		return err
	}
	game, err := gameOf(list, found)
	if err != nil {
		return core.InFile(args[0], err)
	}
	text, err := game.Maps.Canonical(found.Text)
	switch {
	case err == nil && game.Maps.Show != nil:
		text = game.Maps.Show(text)
	case err != nil && game.Maps.Edit == nil:
		return core.InFile(args[0], err)
	case err != nil: // it may still be one that the editor has saved, which its owner must be able to fetch
		editor, editErr := game.Maps.Edit(found.Text)
		if editErr != nil || found.Path != "" {
			return core.InFile(args[0], err)
		}
		text = editor.Draft().Text()
	}
	for line := range strings.Lines(text) {
		fmt.Fprintln(in.stdout, cell.Printable(strings.TrimSuffix(line, "\n")))
	}
	return nil
}

func (in *invocation) editMap(ctx context.Context, list games.List, args []string) error {
	found, err := in.findMap(ctx, list, args[0])
	if _, isNew := errors.AsType[noSuchMap](err); isNew {
		found, err = in.newMap(ctx, list, args[0])
	} else if err == nil && strings.TrimSpace(found.Text) != "" {
		found.Game, err = gameOf(list, found)
		if err == nil && found.Game.Maps.Edit != nil {
			_, err = found.Game.Maps.Edit(found.Text)
		}
		err = core.InFile(args[0], err)
	}
	if err != nil {
		return err
	}
	if len(list) == 1 {
		found.Game = list[0]
	}
	if found.Game != nil && found.Game.Maps.Edit == nil {
		return found.Game.Maps.CheckEditable()
	}
	in.opening = session.Edit(found)
	return nil
}

// newMap returns a map that has never been saved, which has a game if its name or a draft says which.
// At this computer, a name that is unfit for the shelf is that of a file.
func (in *invocation) newMap(ctx context.Context, list games.List, typed string) (shelf.Map, error) {
	drafts, err := in.arcade.Shelf.Drafts(ctx)
	if err != nil {
		return shelf.Map{}, err
	}
	name, err := shelf.CleanName(typed)
	if err != nil && (in.local == nil || strings.TrimSpace(typed) == "") {
		return shelf.Map{}, err
	}
	if err != nil {
		path := files.ExpandHome(typed)
		m := shelf.At(list, path)
		if i := slices.IndexFunc(drafts, m.Is); i >= 0 {
			m = drafts[i]
		}
		return m, files.CheckWritable(path)
	}
	known, err := in.knownMaps(ctx, in.games)
	if other, found := shelf.Named(known, name); found {
		return other, core.Errorf("there is already a map called %s", other.Name)
	}
	if draft, found := shelf.Named(drafts, name); found {
		return draft, err
	}
	return shelf.Map{File: core.File{Name: name}, Own: true}, err
}
