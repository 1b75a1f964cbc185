package server_test

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"os"
	"runtime"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/server"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

func TestChannelsAreLimited(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	client := s.guest()
	for i := range s.Limits.Channels + 1 {
		if _, err := client.NewSession(); (err == nil) != (i < s.Limits.Channels) {
			t.Errorf("channel %d: %v", i+1, err)
		}
	}
}

func TestClosedSessionMakesRoomForTheNext(t *testing.T) {
	t.Parallel()
	client := serve(t, func(s *inProcess) { s.Limits.Channels, s.Limits.OpensPerSecond = 1, 1e6 }).guest()
	for range 100 {
		wantRun(t, client, "--version", 0, "")
	}
}

// laborious is an app that takes 10 ms over each of four frames.
type laborious struct{ frames int }

func (*laborious) Advance(int)        {}
func (*laborious) Handle(input.Event) {}
func (*laborious) Idle() int          { return 1 }
func (l *laborious) Done() bool       { return l.frames == 4 }

func (l *laborious) Draw(grid *cell.Grid, w, h int) *cell.Look {
	l.frames++
	time.Sleep(10 * time.Millisecond)
	return grid.Begin(w, h, &cell.Look{Theme: cell.Themes()[0]}).Look
}

// A busy machine only makes these slower, so a least time is safe to insist on.
func TestRatesAreLimited(t *testing.T) {
	t.Parallel()
	atLeast := func(what string, work func()) {
		began := time.Now()
		work()
		if time.Since(began) < 200*time.Millisecond {
			t.Errorf("%s took only %v", what, time.Since(began))
		}
	}
	const burst = 2 + 20
	s := serve(t, func(s *inProcess) { s.Limits.PerAddress, s.Limits.OpensPerSecond = 1, 20 })
	atLeast("opening channels", func() {
		client := s.guest()
		for range burst + 5 {
			_, _, _ = client.OpenChannel("anything", nil)
		}
	})

	s = serve(t, func(s *inProcess) {
		s.Limits.WorkPercent = 10
		s.Command = func(ctx context.Context, session *server.Visit) int {
			terminal, err := session.OpenTerminal()
			if err != nil {
				return 1
			}
			defer terminal.Close()
			terminal.Worked(time.Now().Add(-2 * time.Second)) // the whole burst
			atLeast("40 ms of work at a tenth of a core", func() { _ = terminal.Run(ctx, &laborious{}) })
			return 0
		}
	})
	open(t, s.guest(), "").wantEnd(0, "")
	atLeast("sending a burst and more", func() {
		client := s.guest()
		for range 6 {
			_, _, err := client.SendRequest("anything", true, make([]byte, s.Limits.BytesPerSecond*9/10))
			check(t, err)
		}
	})
}

func TestTimeLimits(t *testing.T) {
	t.Parallel()
	quick := serve(t, func(s *inProcess) { s.Limits.Handshake = 50 * time.Millisecond })
	for _, opening := range []string{"", "SSH-2.0-slow\r\n\x00\x00"} {
		conn := quick.connect()
		_, _ = io.WriteString(conn, opening) // it may have been closed already
		check(t, conn.SetDeadline(time.Now().Add(patience)))
		if _, err := io.ReadAll(conn); errors.Is(err, os.ErrDeadlineExceeded) {
			t.Errorf("the handshake %q was waited on for ever", opening)
		}
		check(t, conn.Close())
	}

	s := serve(t, func(s *inProcess) { s.Limits.Handshake, s.Limits.Idle = 2*time.Second, time.Second })
	s.guest()
	hoarder := s.guest()
	busy := open(t, hoarder, "doctor")
	_, err := hoarder.NewSession()
	check(t, err)
	go func() {
		for ; t.Context().Err() == nil; time.Sleep(100 * time.Millisecond) {
			busy.Send("x")
		}
	}()
	open(t, s.player("ann"), "blocks").wantEnd(1, "your games are saved\r\nrunecade: closed after a long time without input")
	waitFor(t, &s.log, "asks for nothing")
	waitFor(t, &s.log, "holds a channel")
}

// deaf is a connection that stops being read when its context ends.
type deaf struct {
	net.Conn
	hearing, test context.Context
}

func (d deaf) Read(p []byte) (int, error) {
	if d.hearing.Err() != nil {
		<-d.test.Done()
	}
	return d.Conn.Read(p)
}

func TestClientThatNeverReads(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *inProcess) {
		visit := s.Command
		s.Limits.Silence = 3 * time.Second
		s.Command = func(ctx context.Context, session *server.Visit) int {
			if !session.HasTerminal {
				_, _ = session.Stdout().Write(make([]byte, 4<<20)) // more than a channel's window
			}
			return visit(ctx, session)
		}
	})
	// One stops reading its socket.
	hearing, stop := context.WithCancel(t.Context())
	defer stop()
	client, err := s.logIn(deaf{s.connect(), hearing, t.Context()}, keyAuth(t, "ann"))
	check(t, err)
	defer client.Close() //nolint:errcheck // the server has closed it
	scoreAndPause(t, open(t, client, "blocks"), "0")
	stop()
	// The other answers, but takes nothing from its channel.
	session, err := s.guest().NewSession()
	check(t, err)
	_, err = session.StdoutPipe()
	check(t, errors.Join(err, session.Start("scores")))

	open(t, s.guest(), "blocks").waitFor("Score").wantAlive() // paused or not, since a slow answer counts as silence here
	waitFor(t, &s.log, "does not answer")
	waitFor(t, &s.log, "takes no output")
	if hers := s.runsOf("ann"); len(hers) != 1 || hers[0].State != runs.Saved {
		t.Errorf("her game was not saved: %+v", hers)
	}
}

// visit comes and goes in one of the ways that visitors do.
func (s *inProcess) visit(n int, key ssh.Signer) error {
	conn, err := net.Dial("tcp", s.address)
	if err != nil {
		return err
	}
	defer conn.Close() //nolint:errcheck // for some this is how they leave
	if n%4 == 0 {
		return nil
	}
	client, err := s.logIn(conn, []ssh.AuthMethod{asGuest(), ssh.PublicKeys(key)}[n/4%2])
	if err != nil || n%4 == 1 {
		return err
	}
	session, err := client.NewSession()
	if err != nil {
		return err
	}
	if n%4 == 2 || n%3 != 0 {
		return session.Run("scores")
	}
	keys, _ := session.StdinPipe() // these fail only once the session has started
	picture, _ := session.StdoutPipe()
	command := ""
	if i := n / 12 % (len(s.Games) + 1); i < len(s.Games) {
		command = s.Games[i].Name
	}
	if err := errors.Join(session.RequestPty("xterm", 24, 80, nil), session.Start(command)); err != nil {
		return err
	}
	if _, err := io.ReadFull(picture, make([]byte, 500)); err != nil || n%7 > 1 {
		return err
	}
	_, err = io.WriteString(keys, "\x03")
	return errors.Join(err, session.Wait())
}

func TestThousandConnectionsLeaveNothing(t *testing.T) { // it counts goroutines, so it runs alone
	s := serve(t, func(s *inProcess) {
		s.Limits.OpensPerSecond, s.Limits.PerAddress, s.Log = 1e6, s.Limits.Connections, slog.New(slog.DiscardHandler)
	})
	key := newKey(t)
	crowd := func(connections int) {
		var visitors sync.WaitGroup
		const atOnce = 5
		for first := range atOnce {
			visitors.Go(func() {
				for n := first; n < connections; n += atOnce {
					if err := s.visit(n, key); err != nil {
						t.Errorf("connection %d: %v", n, err)
						return
					}
				}
			})
		}
		visitors.Wait()
	}
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	const serverOwn = 5 // those that may not have started yet
	goroutines := runtime.NumGoroutine() + serverOwn
	settle := func() {
		eventually(t, "the goroutines to end", func() (bool, any) {
			stacks := make([]byte, 1<<16)
			return runtime.NumGoroutine() <= goroutines, string(stacks[:runtime.Stack(stacks, true)])
		})
	}
	crowd(70) // builds whatever is built once
	settle()
	before := heap()
	crowd(1000)
	settle()
	// A session that plays takes over 200 KiB, and a connection over 10 KiB.
	eventually(t, "the memory to come back", func() (bool, any) { return heap()-before < 512<<10, heap() - before })
}
