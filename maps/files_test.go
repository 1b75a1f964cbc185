package maps_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles"
	"github.com/runecade/runecade/games/maze"
	"github.com/runecade/runecade/games/stars"
)

// gameOf returns the game whose maps a text most resembles.
func gameOf(text string) *games.Game {
	likeliest := stars.Game()
	for _, game := range []*games.Game{maze.Game(), marbles.Game()} {
		if game.Maps.Resembles(text) > likeliest.Maps.Resembles(text) {
			likeliest = game
		}
	}
	return likeliest
}

// start begins a run on a map in the way that a host does.
func start(t *testing.T, game *games.Game, canonical string) core.Setup {
	t.Helper()
	rules := game.Rules.Latest()
	setup, err := rules.Complete(core.Setup{Map: &core.File{Text: canonical}})
	if err == nil {
		_, err = rules.New(setup)
	}
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func TestFilesAsPeopleHaveThem(t *testing.T) {
	for name, want := range map[string]struct {
		game, canonical, mistake string
		score                    int
	}{
		"top-row-dropped.txt": {game: "stars", mistake: "line 1: a row of 2, but line 4 has 4"},
		"zero-empty.txt":      {game: "stars", mistake: "line 1, column 1: '0' could be a colour or an empty place"},
		"size-header.txt":     {game: "stars", canonical: "11233\n21223\n23311\n11322\n", score: 82},
		"csv-blank.csv":       {game: "stars", canonical: "..33\n22..\n", score: 8},
		"csv-quoted.csv":      {game: "stars", canonical: "112\n322\n311\n", score: 29},
		"maze-as-board.txt":   {game: "maze", mistake: "line 1: this looks like a maze drawn in numbers"},
		"spaced-maze.txt":     {game: "maze", canonical: "#######\n#P...o#\n#.###.#\n#..G..#\n#######\n"},
		"percent-maze.lay": {game: "maze",
			canonical: "#############\n#o....#....G#\n#.###...###.#\n#.....P....o#\n#############\n"},
		"edge-row-dropped.txt": {game: "maze",
			canonical: "###########\n#P...o...G#\n#.###.###.#\n#.........#\n#.#.###.#.#\n#o........#\n###########\n"},
	} {
		t.Run(name, func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join("testdata", name))
			if err != nil {
				t.Fatal(err)
			}
			game := gameOf(string(data))
			canonical, err := game.Maps.Canonical(string(data))
			if game.Name != want.game || canonical != want.canonical {
				t.Fatalf("%s reads %q, %v", game.Name, canonical, err)
			}
			if want.mistake != "" {
				if err == nil || !strings.HasPrefix(err.Error(), want.mistake) {
					t.Errorf("got %v, want %q", err, want.mistake)
				}
				return
			}
			setup := start(t, game, canonical)
			if game.Solve == nil {
				return
			}
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			if solution, err := game.Solve(ctx, setup); err != nil || solution.Score != want.score {
				t.Errorf("solved for %d, %v; want %d", solution.Score, err, want.score)
			}
		})
	}
}

func TestShippedMapsPlayInCanonicalForm(t *testing.T) {
	for _, game := range []*games.Game{stars.Game(), maze.Game(), marbles.Game()} {
		for _, file := range game.Maps.Shipped() {
			canonical, err := game.Maps.Canonical(file.Text)
			again, _ := game.Maps.Canonical(canonical)
			if err != nil || again != canonical || gameOf(file.Text).Name != game.Name || gameOf(canonical).Name != game.Name {
				t.Errorf("%s: %v\n%s", file.Name, err, canonical)
			}
			start(t, game, canonical)
		}
	}
}

func TestOnlyVersion1ReadsThePlayersOwnText(t *testing.T) {
	for game, text := range map[*games.Game]string{
		stars.Game(): "  YY\nRRGG\nBBRG\nBRRG\n",
		maze.Game():  "Mine\n#####\n#p..#\n#.#.#\n#..g#\n#####\n",
	} {
		for _, rules := range game.Rules {
			setup, _ := rules.Complete(core.Setup{Map: &core.File{Text: text}})
			if _, err := rules.New(setup); (err == nil) != (rules.Version == 1) {
				t.Errorf("%s, version %d: %v", game.Name, rules.Version, err)
			}
		}
	}
}
