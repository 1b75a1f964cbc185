//go:build unix

package server_test

import (
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/runecade/runecade/term/termtest"
)

func (h hosted) signal(signal os.Signal) { check(h.tb, h.process.Process.Signal(signal)) }

func (h hosted) waitForStop(pid int) {
	h.tb.Helper()
	waitFor(h.tb, h.log, `"msg":"stopped","pid":`+strconv.Itoa(pid))
}

func readPID(t *testing.T, path string) int {
	text, err := os.ReadFile(path)
	check(t, err)
	pid, err := strconv.Atoi(string(text))
	check(t, err)
	return pid
}

func quickMatch(first, second hosted) (ann, bob *termtest.Terminal) {
	ann, bob = first.play("ann", "match", "blocks"), second.play("bob", "match", "blocks")
	ann.WaitFor(inMatch)
	bob.WaitFor(inMatch)
	return ann, bob
}

func wantSentAway(t *testing.T, player *termtest.Terminal) {
	t.Helper()
	player.WaitFor("run the same ssh command again")
	player.Wait()
	player.WaitRestored()
}

func TestAnUpgradeLetsMatchesFinishAndSavesSoloGames(t *testing.T) {
	t.Parallel()
	config, pidFile := writeConfig(t, "max-connections = 50"), filepath.Join(t.TempDir(), "pid")
	h := host(t, nil, withMetrics, "--config", config, "--pid-file", pidFile).monitored()
	oldPID := readPID(t, pidFile)
	cat, guest := h.play("cat", "blocks"), h.play("", "blocks")
	score := scoreAndPause(t, cat, "0")
	scoreAndPause(t, guest, "0")

	check(t, os.WriteFile(config, []byte("max-connections = many"), 0o600))
	h.signal(syscall.SIGHUP)
	h.signal(syscall.SIGUSR2)
	waitFor(t, h.log, `"msg":"upgrade failed"`)
	ann, bob := quickMatch(h, h)

	check(t, os.WriteFile(config, []byte("max-connections = 60"), 0o600))
	h.signal(syscall.SIGUSR2)
	waitFor(t, h.log, `"msg":"draining"`)
	newPID := readPID(t, pidFile)
	t.Cleanup(func() { _ = syscall.Kill(newPID, syscall.SIGKILL) })
	h.waitForMetrics("connections_limit 60", "draining 0")
	cat.WaitFor("restarts in a moment")
	guest.WaitFor("Finish this game")
	wantSentAway(t, cat)
	cat.WaitFor("your games are saved")
	cat = h.play("cat", "blocks")
	cat.WaitFor("Saved game: score " + score)
	if nodes := askOnline(t, h.home); len(nodes) != 2 || !strings.Contains(strings.Join(nodes, "; "), "ann blocks versus, bob blocks versus") {
		t.Errorf("online are %q", nodes)
	}

	guest.WaitFor("PAUSED")
	guest.Signal(syscall.SIGKILL)
	dropUntil(t, ann, "YOU LOSE")
	bob.WaitFor("YOU WIN")
	wantSentAway(t, bob)
	h.waitForStop(oldPID)
	if his := h.scores("bob", 1, "--unranked"); !his[0].Won {
		t.Errorf("bob has %+v", his)
	}
	check(t, syscall.Kill(newPID, syscall.SIGTERM))
	cat.WaitFor("the server is shutting down")
	h.waitForStop(newPID)
}

func TestADrainEndsAtItsLimitOrAtOnceWhenTold(t *testing.T) {
	t.Parallel()
	for limit, then := range map[string]os.Signal{"2s": syscall.SIGHUP, "1h": syscall.SIGTERM} {
		t.Run(limit, func(t *testing.T) {
			t.Parallel()
			h := host(t, nil, "--drain-time", limit)
			guest := h.play("", "blocks")
			scoreAndPause(t, guest, "0")
			h.signal(syscall.SIGUSR1)
			waitFor(t, h.log, `"msg":"draining"`)
			if conn, err := net.Dial("tcp", h.address); err == nil {
				t.Error("it still accepts connections", conn.Close())
			}
			h.signal(then)
			guest.WaitFor("the server is shutting down")
			check(t, h.process.Wait())
		})
	}
}
