//go:build unix

package e2e

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/runecade/runecade/term/termtest"
)

// watchedRival returns a command that runs a script beside a process that would last for an hour.
// Both hold a pipe open, so expectEnded returns only when they and all their children are gone.
func watchedRival(t *testing.T, script string) (command string, expectEnded func()) {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() {
		pipe, err := os.Open(path)
		if err == nil {
			defer pipe.Close()
			_, err = io.ReadAll(pipe)
		}
		ended <- err
	}()
	return "trap '' HUP TERM; exec 4>'" + path + "'; sleep 3600 >&- 2>&- & " + script, func() {
		t.Helper()
		select {
		case err := <-ended:
			if err != nil {
				t.Error(err)
			}
		case <-time.After(time.Minute):
			t.Error("the rival's processes are still running")
		}
	}
}

func TestOurOwnBotAsARivalCommand(t *testing.T) {
	t.Parallel()
	command, expectEnded := watchedRival(t, "'"+termtest.Binary(t)+"' bot blocks --think 1ms")
	p := termtest.Start(t, "blocks", "--rival-command", command, "--set", "rival=machine")
	p.WaitFor("runecade")
	p.WaitFor("T-SPIN")
	p.Press("left", "p")
	p.Click(p.Find("Leave without saving"))
	expectEnded()
	p.Quit()
	if saved := homeAt(t, p.Home).unfinished(); len(saved) > 0 {
		t.Errorf("the match was saved: %v", saved)
	}
}

func TestARivalCommandThatFailsLoses(t *testing.T) {
	t.Parallel()
	const greeting = `printf '%s\n' '{"type":"info","name":"\u001b]0;owned\u0007"}' '{"type":"ready"}'; `
	const illegal = `while read -r line; do case $line in *suggest*) echo '{"type":"suggestion","moves":` +
		`[{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"none"}]}';; esac; done`
	for script, want := range map[string]string{
		greeting + illegal:                      "T facing north at 4,9 is not a legal move",
		`printf '\033]0;owned\007' >&2; exit 3`: `it ended (exit status 3), saying "\x1b]0;owned\a"`,
		`exec >&-; wait`:                        "it closed its output",
		`yes | tr -d '\n'`:                      "it sent a line of more than",
		greeting + `yes '{"type":"chat"}'`:      "messages that were not asked for",
	} {
		command, expectEnded := watchedRival(t, script)
		p := termtest.Start(t, "blocks", "--rival-command", command)
		p.WaitFor("The rival program failed")
		expectEnded()
		p.Quit()
		if out := p.Output(); !strings.Contains(out, want) || strings.Contains(out, "\x1b]0;owned") {
			t.Errorf("%s: the output ends with %q", script, out[max(len(out)-300, 0):])
		}
	}
}

func TestARivalCommandEndsWhenTheGameIsKilled(t *testing.T) {
	t.Parallel()
	command, expectEnded := watchedRival(t, `echo '{"type":"info","name":"Sleeper"}'; wait`)
	p := termtest.Start(t, "blocks", "--rival-command", command)
	p.WaitFor("Sleeper")
	p.Signal(syscall.SIGKILL)
	expectEnded()
}

func TestMistakesWithOtherPrograms(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	for args, want := range map[string]string{
		"blocks --rival-command=true --mode sprint": "is for one player",
		"blocks --rival-command=":                   "needs a command",
		"maze --rival-command=true":                 "--rival-command",
		"bot blocks --think 0":                      "from 1ms to 1m",
		"bot maze":                                  "one of: blocks",
	} {
		if _, stderr := h.run(2, strings.Fields(args)...); !strings.Contains(stderr, want) {
			t.Errorf("%s: %s", args, stderr)
		}
	}
}
