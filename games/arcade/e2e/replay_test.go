//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"github.com/runecade/runecade/term/termtest"
)

// recordBot has the bot play blocks into a file.
func (h playerHome) recordBot(seconds int) (path string, result listedRun) {
	h.t.Helper()
	path = h.path("bot.replay")
	return path, h.result("sim", "blocks", "--seed", "3", "--ticks", fmt.Sprint(60*seconds), "--record", path)
}

func TestReplayViewer(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	path, whole := h.recordBot(90)
	s := h.start("replay", path)
	s.WaitFor("/1:30 1x")
	s.Press("space", "home", "right", "right", "right", "left")
	s.WaitFor("0:10/1:30 1x  space play")
	s.Press(",")
	s.WaitFor("0:09/1:30")
	s.Press(".")
	s.WaitFor("0:10/1:30")
	s.Press("down", "down", "down")
	s.WaitFor(" 0.25x")
	s.Press("up", "up", "up", "up", "up", "up", "up", "end", "left", "left")
	s.WaitFor("1:20/1:30 16x")
	s.Press("space")
	s.WaitFor("1:30/1:30 16x  space play")
	s.Press("t") // which shows the score, whatever the game's picture is
	s.resume(whole.Score)
	s.Quit()

	s = h.start("replay", path)
	s.WaitFor("/1:30")
	s.Press("space", "end")
	s.WaitFor("1:30/1:30")

	s.Resize(100, 30)
	x, y := s.Find("Bot ━") // the game has a meter of the same line
	s.Click(x+len("Bot "), y)
	s.WaitFor("0:00/1:30")
	s.Press("e")
	s.WaitFor("Exported to")
	s.Quit()
	if exported := h.glob("replays/*"); len(exported) != 1 || h.read(exported[0]) != h.read("bot.replay") {
		t.Errorf("exported %v", exported)
	}
}

func TestTakeOverIsAnAssistedRun(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	path, _ := h.recordBot(30)
	s := h.start("replay", path)
	s.WaitFor("/0:30")
	s.Press("space", "home", "right", "right")
	s.WaitFor("0:10/0:30")
	s.Press("t")
	watched := h.result("sim", "blocks", "--seed", "3", "--ticks", "600").Score
	s.resume(watched)
	s.topOut("Not ranked: assisted")
	s.Quit()
	score := h.onlyScore("--unranked").Score

	h.run(0, "replay", "--export", h.path("mine"))
	if mine := h.result("verify", h.path("mine")); mine.Score != score || score <= watched || !mine.Assisted || !mine.Over || len(h.scores()) != 0 {
		t.Errorf("the run verifies as %+v", mine)
	}
}

func TestRecordHoldsTheFinishedRun(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	s := h.play("blocks", "--record", h.path("run"))
	s.topOut("of all time")
	s.Press("r")
	s.dropPieces(1)
	s.Quit()
	score := h.onlyScore().Score
	if run := h.result("verify", h.path("run")); run.Score != score || !run.Over || run.Altered {
		t.Errorf("the record gives %+v, not %d points", run, score)
	}
	if stored, _ := h.run(0, "replay", "1", "--export", "-"); stored != h.read("run") {
		t.Errorf("the store has another record:\n%s", stored)
	}
	if _, stderr := h.run(1, "blocks", "--record", h.path("no/folder")); !strings.Contains(stderr, "no/folder: no such file") {
		t.Errorf("got %q", stderr)
	}
}

func TestVerifyRefusesWithTheCause(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	h.recordBot(5)
	text := h.read("bot.replay")
	for cause, changed := range map[string]string{
		"the replay claims score":         strings.Replace(text, "result score ", "result score 9", 1),
		"the replay is cut off":           text[:len(text)-30],
		"unknown replay format version 7": strings.Replace(text, "replay 2", "replay 7", 1),
	} {
		stdout, stderr := h.run(1, "verify", h.write("changed", changed))
		if stdout != "" || !strings.Contains(stderr, cause) || strings.Count(stderr, "\n") != 1 {
			t.Errorf("got %q and %q, want %q", stdout, stderr, cause)
		}
	}
	if !h.result("verify", h.write("changed", strings.Replace(text, "\nmode ", "\nfile \"mine\" \"\"\nmode ", 1))).Altered {
		t.Error("a replay with a table of its own passes for a standard one")
	}
}

func TestEscapeSequencesInAReplayGoNowhere(t *testing.T) {
	t.Parallel()
	const attack = "\x1b]0;owned\a\u009b31m\u202e"
	check := func(where, output string) {
		t.Helper()
		if strings.Contains(output, "\x1b]0;") || strings.ContainsAny(output, "\a\u009b\u202e") {
			t.Errorf("it gets through in %s: %q", where, output)
		}
	}
	h := newPlayerHome(t)
	board := h.write("board.txt", "RRGG\nRRBB\n")
	for _, flags := range [][]string{{"blocks", "--mode", "versus"}, {"stars", "--map", board}, {"maze", "--map", "arbor"}} {
		h.run(0, append([]string{"sim", "--ticks", "30", "--record", h.path("run")}, flags...)...)
		quoted := strconv.Quote(attack)
		named := "\nplayer " + quoted + "\nplayer " + quoted + "\nmode "
		text := strings.NewReplacer("\nmode ", named, `map "`, "map "+strings.TrimSuffix(quoted, `"`)).Replace(h.read("run"))
		path := h.write("run", attack+"\n"+text)

		s := sitting{termtest.Options{Home: h.dir, Width: 100, Height: 30}.Start(t, "replay", path), t}
		s.WaitFor("?]0;owned?")
		s.Quit()
		check("the viewer", s.Output())
		cast, _ := h.run(0, "replay", path, "--cast", "-")
		check("the cast", castOutput(t, cast))
	}
	for _, word := range []string{"game ", "mode ", "option ", "result ", "\nend"} {
		_, stderr := h.run(1, "verify", h.write(attack, strings.Replace(h.read("run"), word, word+attack, 1)))
		check("an error", stderr)
	}
}

// castOutput checks the form of an asciicast, and returns all that it prints.
func castOutput(t *testing.T, cast string) string {
	t.Helper()
	first, events, _ := strings.Cut(cast, "\n")
	var header struct{ Version, Width, Height int }
	if err := json.Unmarshal([]byte(first), &header); err != nil || header.Version != 2 || header.Width != 80 || header.Height != 24 {
		t.Fatalf("the header is %s", first)
	}
	var output strings.Builder
	last := 0.0
	for line := range strings.Lines(events) {
		var at float64
		var kind, data string
		if err := json.Unmarshal([]byte(line), &[]any{&at, &kind, &data}); err != nil || kind != "o" || at < last {
			t.Fatalf("an event is %s", line)
		}
		last = at
		output.WriteString(data)
	}
	return output.String()
}

func TestCast(t *testing.T) {
	t.Parallel()
	h := newPlayerHome(t)
	path, whole := h.recordBot(4)
	score := fmt.Sprintf(`\b%d\b`, whole.Score)
	h.run(2, "replay", path, "--cast", path)
	h.run(0, "replay", path, "--cast", h.path("cast"))
	emulator := vt.NewEmulator(80, 24)
	_, err := emulator.WriteString(castOutput(t, h.read("cast")))
	if h.must(err); !regexp.MustCompile(score).MatchString(emulator.String()) {
		t.Errorf("the cast ends with:\n%s", emulator.String())
	}

	t.Run("asciinema plays it", func(t *testing.T) {
		asciinema, err := exec.LookPath("asciinema")
		if err != nil {
			t.Skip("asciinema is not installed")
		}
		s := sitting{termtest.Options{}.StartProgram(t, asciinema, "play", "--speed", "20", h.path("cast")), t}
		s.waitMatch(score)
		if status := s.Wait(); status != 0 {
			t.Errorf("exit status %d", status)
		}
	})
}
