//go:build unix

// Package installed plays and serves every game of an installed runecade. It is the last
// step of scripts/check-install.
package installed

import (
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/runecade/runecade/scripts/internal/usage"
	"github.com/runecade/runecade/term/termtest"
)

var (
	program = flag.String("program", "", "the installed runecade")
	version = flag.String("version", "", "the version that it should report")
	games   = flag.String("games", "", "the games that it should have, separated by spaces")
)

func TestInstalled(t *testing.T) {
	if *program == "" {
		t.Skip("scripts/check-install runs this on what it has installed")
	}
	if got, want := output(t, "--version"), "runecade version "+*version+"\n"; got != want {
		t.Errorf("--version printed %q, want %q", got, want)
	}
	names, err := usage.Games(*program)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(names, strings.Fields(*games)) {
		t.Errorf("the games are %v, want %s", names, *games)
	}
	for _, game := range names {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			for length := 3 * time.Second; play(t, game, length) == 0; length *= 2 {
				if length > 20*time.Second {
					t.Fatalf("no points after %v of play", length)
				}
			}
		})
	}
	t.Run("serve", func(t *testing.T) {
		t.Parallel()
		serve(t, names)
	})
}

// serve starts each game through the OpenSSH client, as a guest.
func serve(t *testing.T, games []string) {
	server := termtest.Options{}.StartProgram(t, *program, "serve", "--listen", "127.0.0.1:0")
	invitation := regexp.MustCompile(`ssh -p (\d+) 127\.0\.0\.1`)
	port := invitation.FindStringSubmatch(server.WaitUntil("its address", invitation.MatchString))[1]
	knownHosts := filepath.Join(t.TempDir(), "known_hosts")
	for _, game := range games {
		terminal := termtest.Options{}.StartProgram(t, "ssh", "-t", "-F", "/dev/null", "-p", port,
			"-o", "PubkeyAuthentication=no", "-o", "StrictHostKeyChecking=accept-new", "-o", "UserKnownHostsFile="+knownHosts,
			"127.0.0.1", game)
		terminal.WaitFor("pause")
		terminal.Press("p")
		terminal.WaitFor("PAUSED")
		terminal.Quit()
	}
	server.Signal(syscall.SIGTERM)
	if status := server.Wait(); status != 0 {
		t.Errorf("the server ended with status %d:\n%s", status, server.Screen())
	}
}

// play presses keys that sooner or later score in any game, and returns the score
// that the run's replay proves.
func play(t *testing.T, game string, length time.Duration) int {
	record := filepath.Join(t.TempDir(), "run.replay")
	terminal := termtest.Options{}.StartProgram(t, *program, game, "--seed", "7", "--record", record)
	first := terminal.WaitFor("pause")
	keys := []string{"left", "tab", "down", "space", "right", "up", "space"}
	pace := time.NewTicker(time.Second / 10)
	defer pace.Stop()
	for i, began := 0, time.Now(); time.Since(began) < length; i++ {
		terminal.Press(keys[i%len(keys)])
		<-pace.C
	}
	terminal.WaitUntil("the picture to change", func(screen string) bool { return screen != first })
	terminal.Quit()

	var result struct {
		Game  string
		Score int
	}
	if err := json.Unmarshal([]byte(output(t, "verify", record)), &result); err != nil || result.Game != game {
		t.Fatalf("verify gave %+v, %v", result, err)
	}
	if text, err := os.ReadFile(record); err != nil || !regexp.MustCompile(`(?m)^\d+ \w`).Match(text) {
		t.Fatalf("the replay has no action: %v\n%s", err, text)
	}
	t.Logf("scored %d in %v", result.Score, length)
	return result.Score
}

func output(t *testing.T, args ...string) string {
	t.Helper()
	command := exec.Command(*program, args...)
	command.Env = termtest.Environment(t.TempDir())
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, out)
	}
	return string(out)
}
