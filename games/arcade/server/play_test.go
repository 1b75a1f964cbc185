//go:build unix

package server_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/term/termtest"
)

// plain draws the blocks' shadow as "::" and their stack as "[]", for tests to read.
func plain(command ...string) []string { return append(command, "--ascii", "--color", "none") }

func TestPlayAndFetchTheReplay(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	game := h.play("ann", "blocks")
	game.WaitFor(inGame)
	game.Resize(20, 10)
	game.WaitFor("Window too small")
	game.Resize(80, 24)
	game.WaitFor("PAUSED")
	game.Press("p")
	topOut(t, game)
	game.WaitFor("ann: number 1 of all time")
	game.Quit()

	hers := h.scores("", 1)[0]
	id := strconv.Itoa(hers.ID)
	text, errs, _ := h.ask("bob", "replay", id)
	path := filepath.Join(t.TempDir(), "replay")
	check(t, os.WriteFile(path, []byte(text), 0o600))
	out, verifyErrs, _ := termtest.Run(t, t.TempDir(), "verify", path)
	if hers.Name != "ann" || hers.Score == 0 || !strings.Contains(out, fmt.Sprintf(`"score":%d,`, hers.Score)) {
		t.Errorf("%+v verifies as %q", hers, errs+out+verifyErrs)
	}
	viewer := h.play("bob", "replay", id)
	viewer.WaitFor("e export")
	viewer.Press("e")
	viewer.WaitFor("ssh HOST replay " + id)
}

func TestSilentConnectionPausesItsGame(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	var cable link
	h.through(&cable).play("ann", "blocks").WaitFor(inGame)
	watcher := h.play("bob")
	enterHall(t, watcher, "Blocks Marathon")
	watcher.WaitFor("Watching ann")
	cable.kill()
	watcher.WaitFor("PAUSED")
}

func TestServerOutlivesTheReaderOfItsLog(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	h.log.close()
	h.scores("ann", 0) // the pipe closes at the first line that cannot be passed on
	game := h.play("ann", "blocks")
	game.WaitFor(inGame)
	check(t, h.process.Process.Signal(syscall.SIGTERM))
	game.WaitFor("your games are saved")
}

func TestEveryGameStartsAndKeyReleasesArrive(t *testing.T) {
	t.Parallel()
	h := host(t, nil).on(termtest.Options{Answers: map[string]string{"\x1b[?u": "\x1b[?31u"}})
	for _, game := range all.Games() {
		terminal := h.play("", game.Name)
		terminal.WaitFor(inGame)
		terminal.Quit()
	}
	game := h.play("", plain("blocks")...)
	game.WaitFor("::")
	game.Send("\x1b[1;1:1D") // left goes down, and is held
	game.WaitFor("|::")
}

func TestDropAndResume(t *testing.T) {
	t.Parallel()
	h, relaxed := host(t, nil), plain("blocks", "--mode", "relaxed")
	game := h.play("ann", relaxed...)
	score := scoreAndPause(t, game, "0")
	resume := func(h hosted, command ...string) *termtest.Terminal {
		game := h.play("ann", command...)
		game.WaitFor("Saved game: score " + score + " ")
		game.Press("p")
		game.WaitFor(inGame)
		return game
	}
	game.Signal(syscall.SIGKILL)
	waitFor(t, h.log, "the client has gone")

	// This time the server gets no word of it.
	var cable link
	score = scoreAndPause(t, resume(h.through(&cable), relaxed...), score)
	cable.kill()
	game = resume(h, relaxed...)

	check(t, h.process.Process.Signal(syscall.SIGTERM))
	game.WaitFor("your games are saved")
	game.WaitFor("the server is shutting down")
	game.WaitRestored()
	check(t, h.process.Wait())
	h = h.start(nil)
	resume(h, "blocks").Quit()

	for range 2 { // a command that was quit starts afresh, as it does locally
		game = h.play("ann", relaxed...)
		game.WaitFor(inGame)
		game.Quit()
	}
}

func TestWatchUntilThePlayerOptsOut(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	game := h.play("ann", "blocks", "--mode", "relaxed")
	game.WaitFor(inGame)
	watcher := h.on(termtest.Options{Width: 100, Height: 30}).play("", plain()...)
	enterHall(t, watcher, "Blocks Relaxed")
	watcher.WaitFor("Watching ann")
	watcher.WaitFor("::") // in the watcher's own glyphs
	game.Press(",", "space")
	watcher.WaitFor("|[]")
	game.Press("r")
	watcher.WaitUntil("her next game", func(screen string) bool {
		return strings.Contains(screen, "::") && !strings.Contains(screen, "|[]")
	})

	admin(t, h.home, "remove-name", "ANN")
	read(t, watcher, "Watching "+generatedName)
	game.Press("p")
	watcher.WaitFor("PAUSED")
	choose(t, game, "Settings")
	choose(t, game, "Others may watch")
	watcher.WaitFor("would rather not be watched")
	watcher.WaitFor("(private)")
}

func TestEachClientGetsItsOwnPicture(t *testing.T) {
	t.Parallel()
	const trueColor, indexed, anyColor, box = `\x1b\[[\d;]*38;2;`, `\x1b\[[\d;]*38;5;`, `\x1b\[([\d;]*;)?[349]\d[;m]`, `[\x{2500}-\x{259f}]`
	clients := []struct {
		terminal        termtest.Options
		text, want, not string
	}{
		{termtest.Options{Width: 160, Height: 48, Env: []string{"COLORTERM=truecolor"}}, inGame, trueColor + "(?s:.*)" + box, indexed},
		{termtest.Options{Env: []string{"LANG=zh_CN.UTF-8"}}, "暂停", indexed, trueColor},
		{termtest.Options{Env: []string{"LANG="}}, inGame, "(?s)" + indexed + ".*" + box, trueColor},
		{termtest.Options{Env: []string{"LANG=C", "NO_COLOR=1"}}, inGame, inGame[2:], anyColor + "|" + box},
	}
	for _, env := range [][]string{nil, {"LANG=C", "NO_COLOR=1", "TERM=dumb"}, {"LC_ALL=zh_CN.GBK", "COLORTERM=truecolor", "COLUMNS=20"}} {
		h := host(t, env)
		wide := h.on(termtest.Options{Answers: map[string]string{"\x1b[6n": "\x1b[1;7R"}}).play("", "blocks")
		var games []*termtest.Terminal
		for _, c := range clients {
			games = append(games, h.on(c.terminal).play("", "blocks"))
		}
		for i, c := range clients {
			games[i].WaitFor(c.text)
			games[i].WaitUntil(c.want, func(string) bool { return regexp.MustCompile(c.want).MatchString(games[i].Output()) })
			if found := regexp.MustCompile(c.not).FindString(games[i].Output()); found != "" {
				t.Errorf("a server with %q sent %q to %+v", env, found, c.terminal)
			}
		}
		// This one draws box lines two cells wide.
		wide.WaitUntil("narrow lines", func(screen string) bool {
			return strings.Contains(screen, "help") && !strings.ContainsAny(screen, "▄─│")
		})
		if _, y := games[0].Find("pause"); y != 47 {
			t.Errorf("the large window's last line is %d", y)
		}
	}
}

func TestMistakenFlagsOpenNothing(t *testing.T) {
	t.Parallel()
	for flag, want := range map[string]int{
		"--max-connections=0": 2, "--idle-time=-1s": 2, "--listen=2222": 2, "--authorized-keys=": 2,
		"--authorized-keys=" + filepath.Join(t.TempDir(), "missing"): 1,
	} {
		if out, errs, status := termtest.Run(t, t.TempDir(), "serve", "--listen=127.0.0.1:0", flag); status != want || out != "" {
			t.Errorf("%s: status %d, %q", flag, status, out+errs)
		}
	}
}

func TestOpenSSHShowsThatTheServerIsFull(t *testing.T) {
	t.Parallel()
	h := host(t, nil, "--max-connections", "1")
	h.play("", "blocks").WaitFor(inGame)
	if _, errs, status := h.ask("", "scores"); status != 255 || !strings.Contains(errs, "the arcade is full") {
		t.Errorf("status %d, %q", status, errs)
	}
}

func TestPrivateServerAndBans(t *testing.T) {
	t.Parallel()
	list := filepath.Join(t.TempDir(), "authorized_keys")
	keys := hosted{tb: t, keys: t.TempDir()}
	_, annKey := keys.keyOf("ann")
	_, eveKey := keys.keyOf("eve")
	check(t, os.WriteFile(list, ssh.MarshalAuthorizedKey(annKey), 0o600))
	h := host(t, nil, "--authorized-keys", list)
	want := func(user string, status int, message string) {
		t.Helper()
		if _, errs, got := h.ask(user, "scores"); got != status || !strings.Contains(errs, message) {
			t.Errorf("%q: status %d and %q, want %d and %q", user, got, errs, status, message)
		}
	}
	want("", 255, "Permission denied")
	want("eve", 255, "Permission denied")
	check(t, os.WriteFile(list, append(ssh.MarshalAuthorizedKey(annKey), ssh.MarshalAuthorizedKey(eveKey)...), 0o600))
	want("eve", 0, "")
	admin(t, h.home, "ban", ssh.FingerprintSHA256(eveKey)) // she has never played
	want("eve", 1, "banned")

	game := h.play("ann", "blocks")
	game.WaitFor(inGame)
	admin(t, h.home, "ban", "ann")
	game.WaitFor("banned")
	game.WaitRestored()
	want("ann", 1, "banned")
	admin(t, h.home, "unban", "ann")
	want("ann", 0, "")

	copied := t.TempDir()
	admin(t, h.home, "backup", storePath(copied))
	if players := admin(t, copied, "players"); !regexp.MustCompile(`(?m)^ann .*KiB$`).MatchString(players) || !strings.Contains(players, "banned") {
		t.Errorf("the backup's players are:\n%s", players)
	}
}

func TestChineseIsNotRefusedToATerminalThatTurnsOutToShowIt(t *testing.T) {
	t.Parallel()
	s, _ := serveBeforeMidnight(t)
	ann := open(t, s.guest(), "blocks --lang zh").waitFor("暂停") // the client sends no locale
	if strings.Contains(ann.raw.String(), "终端") {
		t.Errorf("it was told in Chinese that Chinese cannot be shown:\n%s", ann)
	}
}
