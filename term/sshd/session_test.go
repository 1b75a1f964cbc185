package sshd_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/runecade/runecade/term/sshd"
)

// sessionGoroutines counts those that serve a connection or a terminal.
func sessionGoroutines() (count int) {
	stacks := make([]byte, 1<<20)
	for stack := range bytes.SplitSeq(stacks[:runtime.Stack(stacks, true)], []byte("\n\n")) {
		ours := bytes.Contains(stack, []byte("/term/sshd.")) || bytes.Contains(stack, []byte("runecade/term."))
		if ours && !bytes.Contains(stack, []byte(".Accept(")) {
			count++
		}
	}
	return count
}

func TestEndOfInputIsNoHangUp(t *testing.T) { // it counts goroutines, so it runs alone
	s := serve(t, nil)
	p := s.mustPlay(home, asGuest())
	check(t, p.keys.Close())
	check(t, p.session.WindowChange(30, 100))
	s.events.waitFor(t, "size: 100x30", 1)
	if events := s.events.String(); strings.Contains(events, "ended") || sessionGoroutines() == 0 {
		t.Fatalf("the session has ended:\n%s", events)
	}
	check(t, p.session.Close())
	s.events.waitFor(t, hungUp, 1)
	check(t, p.Close())

	idle := serve(t, func(s *server) { s.Limits.Idle = 300 * time.Millisecond }).mustPlay(home, asGuest())
	check(t, idle.keys.Close())
	idle.wantEnd(t, sshd.ErrIdle.Error())
	check(t, idle.Close())
	eventually(t, "the goroutines to end", func() bool { return sessionGoroutines() == 0 })
}

func TestWindowSize(t *testing.T) {
	t.Parallel()
	type size struct{ columns, rows int }
	for _, c := range []struct {
		first   size
		changes []size
		want    string
	}{
		{size{0, 0}, nil, "80x24"},
		{size{65535, 65535}, nil, "320x100"},
		{size{100, 30}, []size{{90, 20}}, "90x20"},
		{size{100, 30}, []size{{0, 0}}, "100x30"},
		{size{100, 30}, []size{{90, 20}, {0, 50}, {50, 0}}, "90x20"},
	} {
		s := serve(t, nil)
		client, err := s.logIn(home, loginName, asGuest())
		check(t, err)
		session, err := client.NewSession()
		check(t, err)
		// Changes that come before the start are all in the first size that the app sees.
		check(t, session.RequestPty("xterm", c.first.rows, c.first.columns, nil))
		for _, change := range c.changes {
			check(t, session.WindowChange(change.rows, change.columns))
		}
		check(t, session.Shell())
		s.events.waitFor(t, "size: ", 1)
		if got := s.events.String(); !strings.HasPrefix(got, "size: "+c.want+"\n") {
			t.Errorf("%v and then %v gave %q, want %s", c.first, c.changes, got, c.want)
		}
	}
}

func TestReasonsAreTranslated(t *testing.T) {
	t.Parallel()
	words := map[error]string{sshd.ErrIdle: "闲置", sshd.ErrFlood: "太快", sshd.ErrShutdown: "关机", sshd.ErrPanic: "出错"}
	for reason, want := range words {
		s := serve(t, func(s *server) {
			if errors.Is(reason, sshd.ErrIdle) {
				s.Limits.Idle = 100 * time.Millisecond
			}
			s.Handle = func(ctx context.Context, session *sshd.Session) int {
				session.Translate = func(err error) string { return words[err] }
				if errors.Is(reason, sshd.ErrPanic) {
					_, _ = io.WriteString(session.Stdout(), "x") // play waits for output
					panic("a bug")
				}
				return s.handle(ctx, session)
			}
		})
		p := s.mustPlay(home, asGuest())
		switch {
		case errors.Is(reason, sshd.ErrFlood):
			_, err := io.WriteString(p.keys, strings.Repeat("ad", 2000))
			check(t, err)
		case errors.Is(reason, sshd.ErrShutdown):
			s.stop()
		}
		p.wantEnd(t, want)
		s.log.waitFor(t, reason.Error(), 1)
	}
}

func TestPanicInTranslateLeavesTheReasonAsItIs(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *server) {
		s.Handle = func(ctx context.Context, session *sshd.Session) int {
			session.Translate = func(error) string { panic("a bug") }
			return s.handle(ctx, session)
		}
	})
	p := s.mustPlay(home, asGuest())
	s.stop()
	p.wantEnd(t, sshd.ErrShutdown.Error())
}

func TestOnlyQuietClientsGetKeepalives(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	busy, quiet := s.mustPlay(home, asGuest()), s.mustPlay(home, asGuest())
	eventually(t, "two keepalives", func() bool {
		check(t, busy.session.WindowChange(24, 80))
		return quiet.keepalives.Load() >= 2
	})
	if n := busy.keepalives.Load(); n > 0 || strings.Contains(s.events.String(), "silent") {
		t.Errorf("the busy client got %d keepalives, or one of them counted as silent", n)
	}
}

func TestSilentLinkIsNoticedAndThenClosed(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *server) { s.Limits.Silence = 2 * time.Second })
	pullCables(s.mustPlay(home, withKey(t)))
	s.events.waitFor(t, "silent: true\n"+hungUp, 1)
	s.log.waitFor(t, "does not answer", 1)
}

// BenchmarkNoticeSilence times how long a game goes on after its link has died.
func BenchmarkNoticeSilence(b *testing.B) {
	for b.Loop() {
		s := serve(b, nil)
		pullCables(s.mustPlay(home, asGuest()))
		s.events.waitFor(b, "silent: true", 1)
	}
}
