package server

import (
	"fmt"
	"io"
	"net/http"
	"runtime"
	"runtime/metrics"

	"github.com/runecade/runecade/term/governor"
)

// serveMetrics reads each figure when it is asked for, so that play pays only for the counters.
func (s *Server) serveMetrics(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
	page, offers, counts := metricsPage{w}, s.lobby.Offers(), &s.daemon.Counts
	page.gauge("players", "Players with a terminal on this node.", len(s.lobby.People()))
	page.gauge("rooms", "Rooms that this node holds.", len(offers.Rooms))
	page.gauge("matches", "Matches going on in those rooms.", s.countMatches())
	page.gauge("searches", "Players waiting for a quick match.", len(offers.Tickets))

	page.gauge("connections", "Connections that have logged in.", counts.Connections.Load())
	page.gauge("connections_limit", "The most connections that may log in.", s.Limits.Connections)
	page.gauge("sessions", "Running sessions, with a terminal or without.", counts.Sessions.Load())
	page.counter("logins_total", "Connections that were given a place.", counts.Logins.Load())
	page.counter("refusals_total", "Connections refused by a limit or for their PROXY header.", counts.Refusals.Load())
	page.counter("frames_total", "Writes to terminals.", counts.Frames.Load())
	page.counter("sent_bytes_total", "Output of sessions, before encryption.", counts.Bytes.Load())
	page.gauge("load_step", "How far the picture has stepped down, from 0 to 4.", int(s.Governor.Level()))
	page.frameDelays(&s.Governor)

	page.gauge("store_backlog", "Writes that the store has not taken yet.", s.keeper.Backlog())
	page.counter("store_failures_total", "Requests that the store failed.", s.failures.count.Load())
	page.truth("draining", "Whether the server is draining.", s.draining.Load())
	if s.node != nil {
		page.truth("database_up", "Whether PostgreSQL answers.", s.reachesDatabase())
		page.truth("nats_up", "Whether NATS is connected.", s.node.Connected())
	}
	page.process()
}

// metricsPage writes the text format of Prometheus. The client libraries work as they are loaded,
// which every local game would wait for.
type metricsPage struct{ io.Writer }

func (p metricsPage) begin(kind, name, help string) {
	fmt.Fprintf(p, "# HELP runecade_%s %s\n# TYPE runecade_%[1]s %[3]s\n", name, help, kind)
}

func (p metricsPage) sample(name string, value any) { fmt.Fprintf(p, "runecade_%s %v\n", name, value) }

func (p metricsPage) gauge(name, help string, value any) {
	p.begin("gauge", name, help)
	p.sample(name, value)
}

func (p metricsPage) counter(name, help string, value any) {
	p.begin("counter", name, help)
	p.sample(name, value)
}

func (p metricsPage) truth(name, help string, isTrue bool) {
	value := 0
	if isTrue {
		value = 1
	}
	p.gauge(name, help, value)
}

func (p metricsPage) frameDelays(g *governor.Governor) {
	const name = "frame_delay_seconds"
	p.begin("histogram", name, "How long after it was due a timed frame began.")
	classes, total := g.Delays()
	var frames int64
	for i, inClass := range classes {
		frames += inClass
		bound := "+Inf"
		if i < len(governor.DelayBounds) {
			bound = fmt.Sprint(governor.DelayBounds[i].Seconds())
		}
		p.sample(name+`_bucket{le="`+bound+`"}`, frames)
	}
	p.sample(name+"_sum", total.Seconds())
	p.sample(name+"_count", frames)
}

func (p metricsPage) process() {
	memory := []metrics.Sample{
		{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"},
	}
	metrics.Read(memory)
	live, mapped, released := memory[0].Value.Uint64(), memory[1].Value.Uint64(), memory[2].Value.Uint64()
	p.gauge("heap_bytes", "Memory in use after the last collection.", live)
	p.gauge("memory_bytes", "Memory that Go holds.", mapped-released)
	p.gauge("goroutines", "Goroutines.", runtime.NumGoroutine())
	p.counter("cpu_seconds_total", "Processor time used.", governor.ProcessorTime().Seconds())
}
