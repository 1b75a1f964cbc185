//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/runecade/runecade/term/termtest"
)

func TestFromTheMenuToGameOverAndOut(t *testing.T) {
	t.Parallel()
	p := termtest.Start(t)
	p.WaitFor("enter play")
	p.Press("enter")
	p.WaitFor("p pause")

	p.Press("p")
	if screen := p.WaitFor("PAUSED"); strings.Contains(screen, "NEXT") {
		t.Errorf("the board shows while paused:\n%s", screen)
	}
	p.Press("?")
	p.WaitFor("No key releases")
	p.Press("q", "p")
	p.WaitFor(inGame)

	p.Resize(30, 10)
	p.WaitFor("too small")
	p.Resize(120, 40)
	p.WaitFor("PAUSED")
	p.Press("esc")
	p.WaitFor(inGame)

	p.Send(toTheTop)
	p.WaitFor(inResults)
	p.WaitFor("Finesse faults")
	p.Press("r")
	p.WaitGone("Play again")
	p.Press("q")
	p.WaitFor("Daily boards")
	p.Press("q")
	if status := p.Wait(); status != 0 {
		t.Errorf("exit status %d", status)
	}
	p.WaitRestored()
}

func TestTheMenuByMouseAndItsStartLevel(t *testing.T) {
	t.Parallel()
	p := termtest.Start(t)
	_, row := p.Find("Start level")
	nextArrow, _ := p.Find("›") // the arrows of all rows stand in one column
	p.Click(nextArrow, row)
	p.Click(nextArrow, row)
	p.Click(p.Find("enter new game"))
	p.WaitFor(inGame)
	p.Press("left")
	p.Click(p.Find("p pause"))
	p.WaitFor("Score 0, level 3")
	p.Click(p.Find("Save and go"))
	p.WaitFor("enter continue")
	p.Quit()
}

func TestTheMenuByKeysAndItsPreview(t *testing.T) {
	t.Parallel()
	p := termtest.Start(t)
	first := p.WaitFor("Marathon")
	p.WaitUntil("the bot to play", func(screen string) bool { return screen != first })
	p.Press("down", "right")
	p.WaitFor("Sprint")
	p.Press("enter", "p")
	p.WaitFor("Blocks Sprint")
	p.Quit()
}

func TestSignalsRestoreTheTerminal(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		p := termtest.Start(t, "blocks")
		p.WaitFor(inGame)
		p.Signal(signal)
		p.Wait()
		p.WaitRestored()
	}
}

func startShell(t *testing.T) *termtest.Terminal {
	t.Helper()
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("job control needs bash")
	}
	p := termtest.Options{Env: []string{"PS1=ready> "}}.StartProgram(t, bash, "--norc", "--noediting", "-i")
	p.WaitFor("ready>")
	return p
}

func TestCtrlZGivesTheShellItsTerminalBack(t *testing.T) {
	t.Parallel()
	p := startShell(t)
	p.Send(termtest.Binary(t) + " blocks\r")
	p.WaitFor(inGame)
	p.Press("ctrl+z")
	p.WaitFor("Stopped")
	p.WaitRestored()
	p.Send("fg\r")
	p.WaitFor("PAUSED")
	p.Press("p")
	p.WaitFor(inGame)
	p.Press("ctrl+c")
	p.WaitRestored()
	p.Send("echo status $?.\r")
	if screen := p.WaitFor("status 0."); strings.Contains(screen, "^[") {
		t.Errorf("an answer to a query reached the shell:\n%s", screen)
	}
}

func TestLosingFocusPausesAndPasteAndCapsLockDoNoHarm(t *testing.T) {
	t.Parallel()
	p := termtest.Start(t, "blocks")
	p.WaitFor(inGame)
	p.Send("\x1b[200~ a q r\x03\x1b[201~\x1b[O")
	p.WaitFor("Score 0, level 1")
	for _, pause := range []string{"P", "ｐ", "p"} {
		p.WaitFor("PAUSED")
		p.Press(pause)
		p.WaitGone("PAUSED")
		p.Press("\x1b[O")
	}
	p.Quit()
}

func TestTheDoctorSeesKeyReleases(t *testing.T) {
	t.Parallel()
	p := termtest.Options{Answers: map[string]string{"\x1b[?u": "\x1b[?31u"}}.Start(t, "doctor")
	p.WaitUntil("releases", regexp.MustCompile(`Key releases +yes`).MatchString)
	p.Send("\x1b[97;;97u\x1b[97;1:3u")
	p.WaitFor("a up  a down")
	p.Point(10, 5)
	p.WaitFor("pointer at 10,5")
	p.Quit()
	if !strings.Contains(p.Output(), p.Home+"/runecade.db") {
		t.Error("the doctor did not say where scores are kept")
	}
}

func TestTheOverlayCountsTicks(t *testing.T) {
	t.Parallel()
	p := termtest.Start(t, "demo", "blocks")
	p.WaitFor("play it yourself")
	p.Press("f3")
	figures := regexp.MustCompile(`[1-9]\d* frames/s +(\d+) ticks/s +[1-9][\d,]* bytes/s`)
	p.WaitUntil("about 60 ticks a second", func(screen string) bool {
		match := figures.FindStringSubmatch(screen)
		if match == nil {
			return false
		}
		ticks, _ := strconv.Atoi(match[1])
		return ticks >= 58 && ticks <= 62
	})
	p.Quit()
}

func TestMistakesGetOneLineAndTheRightStatus(t *testing.T) {
	t.Parallel()
	for command, want := range map[string]struct {
		status int
		says   string
	}{
		"":                            {1, "needs a terminal"},
		"tetris":                      {1, "needs a terminal"},
		"blokcs":                      {2, "unknown command"},
		"blocks --mode fast":          {2, "marathon, sprint"},
		"blocks sprint":               {2, "--mode"},
		"verify":                      {2, "usage: runecade verify FILE"},
		"completion tcsh":             {2, "bash"},
		"blocks --level 99":           {2, "from 1 to"},
		"blocks --seed x":             {2, "--seed"},
		"blocks --daily --seed 1":     {2, "same for everyone"},
		"blocks --color 88":           {2, "auto, truecolor"},
		"blocks --lang \x1b[2J":       {2, "auto, en, zh"},
		"sim":                         {2, "blocks"},
		"demo maze --skill best":      {2, "novice, average or expert"},
		"sim maze --set nothing=1":    {2, "no option"},
		"maze --map /no/such/map":     {1, "/no/such/map"},
		"verify /no/such/\x1b[2Jfile": {1, "/no/such/?[2Jfile"},
	} {
		stdout, stderr, status := termtest.Run(t, t.TempDir(), strings.Fields(command)...)
		if status != want.status || stdout != "" || !strings.Contains(stderr, want.says) ||
			strings.Count(stderr, "\n") != 1 || strings.Contains(stderr, "\x1b") {
			t.Errorf("%q: status %d, %q and %q; want %+v", command, status, stdout, stderr, want)
		}
	}
}

func TestAStoppedGameRestoresTheTerminalAndCanBeKilled(t *testing.T) {
	t.Parallel()
	p := startShell(t)
	p.Send("sh -c 'echo $$ > \"$HOME/pid\"; exec " + termtest.Binary(t) + " blocks'\r")
	p.WaitFor(inGame)
	text, err := os.ReadFile(filepath.Join(p.Home, "pid"))
	pid, _ := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil || pid <= 0 {
		t.Fatalf("no process id in %q: %v", text, err)
	}
	if err := syscall.Kill(pid, syscall.SIGTSTP); err != nil {
		t.Fatal(err)
	}
	p.WaitFor("Stopped")
	p.WaitRestored()
	p.Send("kill %1\r")
	p.WaitUntil("the game to end", func(string) bool { return syscall.Kill(pid, 0) != nil })
	p.WaitRestored()
}
