//go:build linux

package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/runecade/runecade/scripts/internal/usage"
)

// bench is one sitting: what it measures, and what it has found.
type bench struct {
	program  string
	baseline string // empty for none
	games    []string
	only     []string // empty for all
	quick    bool     // leaves out the large window
	runs     int
	folder   string // for homes and replays
	results  results
}

type part struct {
	name, about string
	run         func(*bench) error
}

var parts = []part{
	{"start", "time to the first frame, for a new player and one with 10,000 stored runs (30 s)", (*bench).measureStarts},
	{"play", "latency, bytes, CPU and memory in play, and cost at rest (3 min a run)", (*bench).measurePlay},
	{"verify", "how fast the bots' replays are verified (5 s)", (*bench).measureVerify},
	{"frame", "the time and rate of frames, by go test -bench (30 s)", (*bench).measureFrames},
	{"memory", "memory over an hour of replays shown at 16x (4 min, whatever -runs says)", (*bench).measureHour},
}

func main() {
	log.SetFlags(0)
	b := &bench{results: results{}}
	flag.StringVar(&b.program, "program", "", "the runecade to measure")
	flag.StringVar(&b.baseline, "baseline", "", "another runecade, such as the last release, to measure beside it")
	flag.IntVar(&b.runs, "runs", 3, "runs to take medians over")
	only := flag.String("only", "", "measure only these games and peers, as in blocks,vitetris")
	flag.BoolVar(&b.quick, "quick", false, "measure only the start and play of blocks and vitetris, at 80x24 (2 min)")
	flag.StringVar(&b.folder, "keep", "", "work in this new `folder`, and leave the stored runs and replays in it")
	flag.Usage = printUsage
	flag.Parse()
	names := flag.Args()
	if b.quick {
		*only = cmp.Or(*only, "blocks,vitetris")
		if len(names) == 0 {
			names = []string{"start", "play"}
		}
	}
	b.only = strings.Fields(strings.ReplaceAll(*only, ",", " "))
	chosen := slices.DeleteFunc(slices.Clone(parts), func(p part) bool {
		return len(names) > 0 && !slices.Contains(names, p.name)
	})
	if b.program == "" || b.runs < 1 || len(chosen) < len(names) {
		printUsage()
		os.Exit(2)
	}
	if err := b.run(chosen); err != nil {
		log.Fatal("bench: ", err)
	}
}

func printUsage() {
	log.Print("usage: scripts/bench [FLAG...] [PART...]\n\nParts (default all):")
	for _, p := range parts {
		log.Printf("  %-7s %s", p.name, p.about)
	}
	log.Print("\nFlags:")
	flag.PrintDefaults()
	log.Print("\nA missed target is reported; only a failure to measure makes it exit 1.")
}

func (b *bench) run(chosen []part) (err error) {
	if b.games, err = usage.Games(b.program); err != nil {
		return err
	}
	for _, name := range b.only {
		if !slices.Contains(b.games, name) && !slices.Contains(peers, name) {
			return fmt.Errorf("-only: %s is neither a game nor a peer", name)
		}
	}
	b.games = slices.DeleteFunc(b.games, func(game string) bool { return !b.wants(game) })
	if b.folder == "" {
		b.folder, err = os.MkdirTemp("", "runecade-bench")
		defer os.RemoveAll(b.folder) //nolint:errcheck // only a temporary folder
	} else {
		b.folder, _ = filepath.Abs(b.folder) // if that fails, so does making it
		err = os.Mkdir(b.folder, 0o700)
	}
	if err != nil {
		return err
	}

	loadBefore := loadAverage()
	for _, p := range chosen {
		log.Printf("measuring %s", p.about)
		err = errors.Join(err, p.run(b))
	}
	fmt.Printf("%s, %d cores; load %s before and %s after; medians of %d runs\n",
		procValue("/proc/cpuinfo", "model name"), runtime.NumCPU(), loadBefore, loadAverage(), b.runs)
	return errors.Join(err, b.report(os.Stdout))
}

func (b *bench) wants(name string) bool { return len(b.only) == 0 || slices.Contains(b.only, name) }
