// Command load measures the SSH arcade with many players at once. It starts a server of
// its own, or is given some that run on loopback. It reads /proc, so it runs on Linux only.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net/netip"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const (
	maxPlayers = 5000
	maxPests   = 32
	findStep   = 200
)

// plan is what to measure.
type plan struct {
	binary, detail string
	addresses      []string
	players, pests int
	churn, solo    bool
	time           time.Duration
}

// command adds the level of detail to what a visitor asks for.
func (p plan) command(words string) string {
	if p.detail == "" {
		return words
	}
	return words + " --detail " + p.detail
}

func (p plan) addressOf(visitor int) string { return p.addresses[visitor%len(p.addresses)] }

func (p *plan) setAddresses(list string) error {
	for address := range strings.SplitSeq(list, ",") {
		if parsed, err := netip.ParseAddrPort(address); err != nil || !parsed.Addr().IsLoopback() {
			return fmt.Errorf("%q is not a port on loopback, such as 127.0.0.1:2222", address)
		}
		p.addresses = append(p.addresses, address)
	}
	return nil
}

func main() {
	var plan plan
	players := flag.String("players", "30,300", "the `numbers` of players, each measured on a fresh server")
	find := flag.Bool("find", false, fmt.Sprintf("go on in steps of %d players until they would notice", findStep))
	flag.StringVar(&plan.binary, "binary", "", "the runecade `program` to serve with")
	flag.Func("address", "start no server, and share the players among these `addresses` on loopback", plan.setAddresses)
	flag.DurationVar(&plan.time, "time", time.Minute, "how long each measurement lasts")
	flag.IntVar(&plan.pests, "pests", 0, "the `number` of further visitors who flood the server or stall")
	flag.BoolVar(&plan.churn, "churn", false, "have players leave after a minute on average, and others come")
	flag.BoolVar(&plan.solo, "solo", false, "have everyone play alone, with no matches or watchers")
	flag.StringVar(&plan.detail, "detail", "", "the players' `level` of detail, plain or rich, in place of the default")
	flag.Parse()

	// The generator shares the machine, so it takes half the cores at most, and memory rather than time.
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0)/2, 1))
	debug.SetGCPercent(400)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, plan, *players, *find)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, plan plan, players string, find bool) error {
	if plan.binary == "" && plan.addresses == nil || plan.time < shortestRun || plan.pests < 0 || plan.pests > maxPests {
		return fmt.Errorf("it needs -binary or -address, a -time of %v or more, and at most %d -pests", shortestRun, maxPests)
	}
	if !slices.Contains([]string{"", "plain", "rich"}, plan.detail) {
		return fmt.Errorf("-detail takes plain or rich, not %q", plan.detail)
	}
	counts, err := parseCounts(players, find)
	if err != nil {
		return err
	}
	average, _ := os.ReadFile("/proc/loadavg")
	minute, _, _ := strings.Cut(string(average), " ")
	fmt.Printf("Load average before: %s\n", minute)
	var missed error
	for _, plan.players = range counts {
		fmt.Println()
		r, err := measure(ctx, plan)
		if err != nil {
			return err
		}
		outcome := r.print()
		if outcome.missed {
			missed = errors.New("a limit was missed")
		}
		if find && outcome.broken {
			fmt.Printf("\nIt breaks at %d players.\n", plan.players)
			return nil
		}
	}
	return missed
}

func parseCounts(list string, goOn bool) (counts []int, err error) {
	for field := range strings.SplitSeq(list, ",") {
		n, err := strconv.Atoi(field)
		if err != nil || n < 1 || n > maxPlayers {
			return nil, fmt.Errorf("-players takes numbers from 1 to %d, not %q", maxPlayers, field)
		}
		counts = append(counts, n)
	}
	for n := counts[len(counts)-1] + findStep; goOn && n <= maxPlayers; n += findStep {
		counts = append(counts, n)
	}
	return counts, nil
}
