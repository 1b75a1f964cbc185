//go:build linux

// Command tune fits and measures the weights of the blocks bot. Run it at the top of the repository:
//
//	go run ./scripts/cmd/tune fit attack      # or dig, or steady; goes on from the weights that it has
//	go run ./scripts/cmd/tune measure attack  # attack a piece, alone
//	go run ./scripts/cmd/tune measure dig     # pieces for 100 lines of cheese
//
// Fitting and measuring draw from different streams of random numbers, whatever their seeds.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/runecade/runecade/games/blocks/search"
)

var (
	folder   = flag.String("weights", "games/blocks/search/weights", "the folder of the weights")
	seed     = flag.Uint64("seed", 1, "the first seed")
	width    = flag.Int("width", 16, "the width of the beam")
	rounds   = flag.Int("rounds", 10, "fit: how often the weights are fitted anew")
	samples  = flag.Int("samples", 20_000, "fit: the positions searched in each round")
	memory   = flag.Float64("memory", 0.8, "fit: how much a round's samples still count in the next")
	patience = flag.Float64("patience", 1, "fit: how much of what comes after a search counts, beside what it earns")
	games    = flag.Int("games", 1, "measure: how many games to play")
	pieces   = flag.Int("pieces", 10_000, "measure: the length of a game that is not a dig")
)

func main() {
	flag.Parse()
	if err := run(flag.Arg(0), flag.Arg(1)); err != nil {
		fmt.Fprintln(os.Stderr, "tune:", err)
		os.Exit(1)
	}
}

func run(command, name string) error {
	styles := []search.Style{search.Attack(), search.Dig(), search.Steady()}
	found := slices.IndexFunc(styles, func(s search.Style) bool { return s.Name == name })
	if found < 0 || command != "fit" && command != "measure" {
		return errors.New("usage: tune [flags] fit|measure attack|dig|steady")
	}
	style, path := styles[found], filepath.Join(*folder, name+".json")
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	style.Weights = new(search.Weights)
	if err := json.Unmarshal(text, style.Weights); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	switch {
	case command == "fit":
		fit(style)
		text, _ = json.Marshal(style.Weights[:search.FeatureCount]) // numbers cannot fail
		return os.WriteFile(path, append(text, '\n'), 0o644)
	case style.PerDug > 0:
		measureDig(style)
	default:
		measureAttack(style)
	}
	return nil
}
