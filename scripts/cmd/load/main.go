// Command load measures the SSH arcade with many players at once. It starts a
// server of its own on loopback, and can be pointed at no other. It reads /proc,
// so it runs on Linux only.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const (
	maxPlayers = 3000
	maxTime    = 5 * time.Minute
	findStep   = 150
)

func main() {
	binary := flag.String("binary", "", "the runecade `program` to serve with")
	players := flag.String("players", "30,300", "the `numbers` of players, each measured on a fresh server")
	find := flag.Bool("find", false, fmt.Sprintf("go on in steps of %d players until a target is missed", findStep))
	var plan plan
	flag.DurationVar(&plan.time, "time", time.Minute, "how long each measurement lasts")
	flag.IntVar(&plan.pests, "pests", 0, "the `number` of further visitors who make all the work that they can")
	flag.StringVar(&plan.detail, "detail", "", "the players' `level` of detail, plain or rich, in place of the default")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	plan.binary = *binary
	err := run(ctx, plan, *players, *find)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, plan plan, players string, find bool) error {
	if plan.binary == "" || plan.time < 2*shortestRun || plan.time > maxTime || plan.pests < 0 || plan.pests > 32 {
		return fmt.Errorf("it needs -binary, a -time from %v to %v, and at most 32 -pests", 2*shortestRun, maxTime)
	}
	if !slices.Contains([]string{"", "plain", "rich"}, plan.detail) {
		return fmt.Errorf("-detail takes plain or rich, not %q", plan.detail)
	}
	var counts []int
	for field := range strings.SplitSeq(players, ",") {
		n, err := strconv.Atoi(field)
		if err != nil || n < 1 || n > maxPlayers {
			return fmt.Errorf("-players takes numbers from 1 to %d, not %q", maxPlayers, field)
		}
		counts = append(counts, n)
	}
	for n := counts[len(counts)-1] + findStep; find && n <= maxPlayers; n += findStep {
		counts = append(counts, n)
	}

	average, _ := os.ReadFile("/proc/loadavg")
	minute, _, _ := strings.Cut(string(average), " ")
	fmt.Printf("Load average before: %s\n\n%s\n", minute, tableHead)
	missed := false
	for _, plan.players = range counts {
		r, err := measure(ctx, plan)
		if err != nil {
			return err
		}
		fmt.Println(r)
		missed = missed || len(r.misses()) > 0
		if missed && find {
			fmt.Printf("\nIt breaks at %d players.\n", plan.players)
			return nil
		}
	}
	if missed {
		return errors.New("a target was missed")
	}
	return nil
}
