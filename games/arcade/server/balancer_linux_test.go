package server_test

import (
	"errors"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/runecade/runecade/games/arcade/cluster/testbed"
	"github.com/runecade/runecade/term/termtest"
)

func TestANodeDrainsBehindABalancer(t *testing.T) {
	t.Parallel()
	cluster, err := testbed.New(termtest.Binary(t))
	check(t, err)
	t.Cleanup(func() { check(t, cluster.Close()) })
	err = cluster.Start(t.Context())
	if _, noClient := exec.LookPath("ssh"); noClient != nil || errors.Is(err, testbed.ErrMissing) {
		t.Skip(errors.Join(err, noClient))
	}
	check(t, err)
	at := func(address, monitor string) hosted {
		return hosted{tb: t, keys: t.TempDir(), address: address, monitor: monitor}
	}
	nodes, database := cluster.Nodes, "--database="+cluster.DatabaseURL
	first, second := at(nodes[0].Address, nodes[0].MetricsAddress), at(nodes[1].Address, nodes[1].MetricsAddress)

	cluster.NATS.Stop(syscall.SIGKILL)
	first.waitForHealth("200 OK: degraded: no NATS")
	first.waitForMetrics("nats_up 0", "database_up 1")
	check(t, cluster.NATS.Start(t.Context()))
	first.waitForHealth("200 OK: ok")
	second.waitForHealth("200 OK: ok")

	ann, bob := quickMatch(first, second)
	admin(t, t.TempDir(), "say", database, "Good luck")
	ann.WaitFor("From the host: Good luck")
	bob.WaitFor("From the host: Good luck")

	check(t, syscall.Kill(nodes[0].PID(), syscall.SIGUSR1))
	first.waitForHealth("503 Service Unavailable: draining")
	if online := askOnline(t, t.TempDir(), database); len(online) != 2 || strings.Count(strings.Join(online, ""), "blocks versus") != 2 {
		t.Errorf("online are %q", online)
	}
	cat := at(cluster.Proxy.Address, "").play("cat", "blocks")
	score := scoreAndPause(t, cat, "0")
	second.waitForMetrics("players 2")
	dropUntil(t, ann, "YOU LOSE")
	bob.WaitFor("YOU WIN")
	wantSentAway(t, ann)
	eventually(t, "the node to stop", func() (bool, any) { return strings.Contains(nodes[0].Log(), `"msg":"stopped"`), nodes[0].Log() })

	cluster.Postgres.Stop(syscall.SIGQUIT)
	second.waitForHealth("200 OK: degraded: no database")
	cat.Press("p")
	scoreAndPause(t, cat, score)
	second.waitForMetrics("database_up 0", "store_failures_total [1-9]", "store_backlog [1-9]")
}
