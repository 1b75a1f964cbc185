package server_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/blocks"
	"github.com/runecade/runecade/games/core"
)

func TestAnyWindowOrTerminalName(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	for _, c := range []struct {
		term string
		w, h int
		want string
	}{
		{"xterm", 65535, 65535, "xterm, 320x100"}, {"xterm", -1, -1, "xterm, 320x100"}, {"xterm", 0, 0, "xterm, 80x24"},
		{"-V", 80, 24, "-V, 80x24"}, {"", 80, 24, ", 80x24"}, {"\x1b]0;owned\a", 80, 24, "80x24"},
	} {
		doctor := openAs(t, s.guest(), "doctor", c.term, c.w, c.h)
		waitFor(t, &doctor.raw, "Terminal")
		doctor.Send("\x03")
		doctor.wantEnd(0, "")
		if out := doctor.raw.String(); !strings.Contains(out, c.want) || strings.Contains(out, "\x1b]0;") || strings.Contains(out, s.home) {
			t.Errorf("%+v: the doctor says\n%s", c, doctor)
		}
	}

	game := open(t, s.guest(), "blocks").waitFor(inGame)
	for _, size := range []int{65535, 1, 0, 65535, 20} {
		check(t, game.WindowChange(size, size))
	}
	game.waitFor("Window too small")
	check(t, game.WindowChange(24, 80))
	game.waitFor("PAUSED").wantAlive()
}

func TestOnlyTheArcadeIsOffered(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	client, target := s.player("ann"), listen(t)
	if _, err := client.Dial("tcp", target.Addr().String()); err == nil || !strings.Contains(err.Error(), "games only") {
		t.Errorf("local forwarding: %v", err)
	}
	if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("remote forwarding was granted")
	}
	session, err := client.NewSession()
	check(t, err)
	if session.RequestSubsystem("sftp") == nil || session.Setenv("RUNECADE_HOME", t.TempDir()) == nil {
		t.Error("a subsystem or a variable was granted")
	}
	for _, request := range []string{"auth-agent-req@openssh.com", "x11-req", "signal"} {
		if granted, err := session.SendRequest(request, true, nil); granted || err != nil {
			t.Errorf("%s: %v, %v", request, granted, err)
		}
	}

	file := filepath.Join(t.TempDir(), "file")
	for _, command := range []string{
		"sh", "scp -t " + file, "scores; id", "serve", "serve players", "sim blocks", "solve " + file, "verify " + file, "map check " + file,
		"completion bash", "__complete blocks", "blocks --record " + file,
		"bot blocks", "blocks --rival-command=>" + file, "demo blocks --rival-command=>" + file,
		"replay " + file, "replay 1 --export " + file, "replay 1 --cast " + file, "scores --top 0",
	} {
		if out, status := run(t, s.guest(), command); status != 2 || !strings.HasPrefix(out, "runecade: ") {
			t.Errorf("%q: status %d, %q", command, status, out)
		}
	}
	if _, err := os.Stat(file); err == nil {
		t.Error("a visitor made a file")
	}
	for _, game := range s.Games {
		if out, status := run(t, s.guest(), game.Name); status != 1 || !strings.Contains(out, "add -t") {
			t.Errorf("%s with no terminal: status %d, %q", game.Name, status, out)
		}
	}

	game := open(t, s.guest(), "blocks").waitFor(inGame)
	game.Send("\x1a") // were anything suspended, it would be this test
	game.wantAlive()
}

func TestBrokenStoreShowsNoPath(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	run(t, s.guest(), "scores") // the server has finished starting
	if err := os.Remove(storePath(s.home)); err != nil {
		t.Skip("this system keeps an open file in its place:", err)
	}
	check(t, os.Mkdir(storePath(s.home), 0o700))
	for _, client := range []*ssh.Client{s.player("ann"), s.guest()} {
		for _, command := range []string{"scores", "replay", "replay 1"} {
			if out, status := run(t, client, command); status != 1 || strings.Contains(out, "runecade.db") {
				t.Errorf("%s: status %d, %q", command, status, out)
			}
		}
	}
	for command, shown := range map[string]string{"blocks": "(?i)not saving", "doctor": "Terminal"} {
		session := open(t, s.guest(), command)
		read(t, session, shown)
		session.quit()
		if out := session.raw.String() + session.errors.String(); strings.Contains(out, "runecade.db") || strings.Contains(out, s.home) {
			t.Errorf("%s shows a path: %q", command, out)
		}
	}
	waitFor(t, &s.log, "runecade.db")
}

func TestGuestLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	game := open(t, s.guest(), "blocks")
	scoreAndPause(t, game, "0")
	waitForRun := func(stored bool) {
		openStore(t, s.home, func(st *store.Store) {
			eventually(t, "the guest's run and account", func() (bool, any) {
				entry, err := st.Entry(t.Context(), 1)
				check(t, err)
				accounts, err := st.Accounts(t.Context(), time.UnixMilli(0))
				check(t, err)
				return (entry != nil) == stored && (len(accounts) == 3) == stored, []any{entry, accounts}
			})
		})
	}
	waitForRun(true)
	game.quit()
	waitForRun(false)
}

// brokenView panics at the first key, in the loop or on another goroutine.
type brokenView struct {
	games.View
	host games.Host
}

func (v brokenView) Input(in games.Input) {
	if in.Control == 0 {
		panic("a bug in a game")
	}
	v.host.Think(func(context.Context) func() { panic("a bug in a solver") })
}

func TestPanicEndsOneSession(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *inProcess) {
		broken := blocks.Game()
		broken.Name, broken.Alias = "broken", ""
		rules := *broken.Rules.Latest()
		rules.Game = "broken"
		broken.Rules = core.Rulebook{&rules}
		broken.NewView = func(state core.State, seat int, host games.Host) games.View {
			return brokenView{s.Games.Find("blocks").NewView(state, seat, host), host}
		}
		s.Games = append(s.Games, broken)
	})
	bystander := open(t, s.guest(), "blocks").waitFor(inGame)
	for key, logged := range map[string]string{"a": "a bug in a game", "d": "a bug in a solver"} {
		victim := open(t, s.guest(), "broken").waitFor(inGame)
		victim.Send(key)
		victim.wantEnd(1, "something went wrong")
		waitFor(t, &s.log, logged)
		if strings.Contains(victim.errors.String(), ".go") {
			t.Errorf("the visitor is shown %q", &victim.errors)
		}
	}
	bystander.wantAlive()
}

func TestKeyFloodEndsOneSession(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	bystander, flooder := open(t, s.guest(), "blocks"), open(t, s.player("eve"), "blocks").waitFor(inGame)
	go flooder.Send(strings.Repeat("ad", 1<<20))
	waitFor(t, &s.log, "faster than anyone types")
	waitFor(t, &flooder.errors, "your games are saved")
	bystander.wantAlive()
}

func TestStrayDataEndsItsConnection(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	channel, requests, err := s.guest().OpenChannel("session", nil)
	check(t, err)
	go ssh.DiscardRequests(requests)
	_, err = io.WriteString(channel.Stderr(), "unasked for")
	check(t, err)
	waitFor(t, &s.log, "data that no terminal sends")
}
