//go:build linux

package nodes

import (
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/runecade/runecade/games/arcade/cluster/testbed"
)

// cpuOf returns the processor time that some servers have used.
func (a arcade) cpuOf(servers ...*testbed.Server) (total time.Duration) {
	for _, server := range servers {
		var used unix.Timespec
		check(a.tb, unix.ClockGettime(int32(^server.PID()<<3|2), &used)) // as clock_getcpuclockid numbers it
		total += time.Duration(used.Nano())
	}
	return total
}

// timeKey returns how long a key takes to move the shadow of a piece.
func (w window) timeKey(key string) time.Duration {
	column := func(screen string) int {
		before, _, _ := strings.Cut(screen, "::")
		return len(before) - strings.LastIndex(before, "\n")
	}
	before, sent := column(w.WaitFor("::")), time.Now()
	w.Press(key)
	w.WaitUntil("the piece to move", func(screen string) bool { return column(screen) != before })
	return time.Since(sent)
}

// In each operation, both players of a match press a key. Give it -benchtime 50x, so that the
// first piece lasts.
func BenchmarkMatch(b *testing.B) {
	for rivalsNode, name := range []string{"one node", "two nodes"} {
		b.Run(name, func(b *testing.B) {
			const command = "match blocks --ascii --color none"
			a := start(b)
			host := a.play(a.first, "ann", command).see("Waiting for an opponent")
			players := []window{host, a.play(a.Nodes[rivalsNode].Server, "bob", command).see(inMatch).see("::")}
			began, nodes, nats := time.Now(), a.cpuOf(a.first, a.second), a.cpuOf(a.NATS)
			var times [2][]time.Duration
			for pace := time.Tick(time.Second / 10); b.Loop(); {
				for i, player := range players {
					<-pace
					times[i] = append(times[i], player.timeKey([]string{"left", "right"}[len(times[i])%2]))
				}
			}
			milliseconds := func(d time.Duration) float64 { return d.Seconds() * 1000 }
			seconds := time.Since(began).Seconds()
			b.ReportMetric(milliseconds(a.cpuOf(a.first, a.second)-nodes)/seconds, "nodes-cpu-ms/s")
			b.ReportMetric(milliseconds(a.cpuOf(a.NATS)-nats)/seconds, "nats-cpu-ms/s")
			for i, unit := range []string{"host-median-ms", "rival-median-ms"} {
				slices.Sort(times[i])
				b.ReportMetric(milliseconds(times[i][len(times[i])/2]), unit)
			}
		})
	}
}
