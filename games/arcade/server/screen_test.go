package server_test

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/blocks"
)

// screen is a session drawn on a terminal emulator.
type screen struct {
	*ssh.Session
	t           testing.TB
	keys        io.Writer
	raw, errors transcript

	mu       sync.Mutex
	emulator *vt.Emulator
}

// steadyLook is for tests that compare pictures. Otherwise a backdrop or a terminal's answer that
// comes late would change one of them.
const steadyLook = "--detail plain --glyphs ascii"

func open(t testing.TB, client *ssh.Client, command string) *screen {
	t.Helper()
	return openAs(t, client, command, "xterm-256color", 80, 24)
}

// openAs claims a terminal, whose real size stops at 400x120.
func openAs(t testing.TB, client *ssh.Client, command, term string, w, h int) *screen {
	t.Helper()
	session, err := client.NewSession()
	check(t, err)
	s := &screen{Session: session, t: t, emulator: vt.NewEmulator(min(max(w, 80), 400), min(max(h, 24), 120))}
	session.Stdout, session.Stderr = s, &s.errors
	s.keys, err = session.StdinPipe()
	check(t, err)
	s.keys = &oneAtATime{to: s.keys}
	go func() {
		_, _ = io.Copy(s.keys, s.emulator)
		_, _ = io.Copy(io.Discard, s.emulator) // unread answers would block the emulator
	}()
	check(t, errors.Join(session.RequestPty(term, h, w, nil), session.Start(command)))
	return s
}

type oneAtATime struct {
	mu sync.Mutex
	to io.Writer
}

func (o *oneAtATime) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.to.Write(p)
}

func (s *screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, _ = s.raw.Write(p)
	return s.emulator.Write(p)
}

func (s *screen) Screen() string { return s.String() }

func (s *screen) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.emulator.String()
}

// Send types. A session that has ended shows in what is waited for next.
func (s *screen) Send(keys string) { _, _ = io.WriteString(s.keys, keys) }

func (s *screen) waitFor(text string) *screen {
	s.t.Helper()
	waitFor(s.t, s, text)
	return s
}

// wantEnd waits for the session to end with its terminal restored.
func (s *screen) wantEnd(status int, message string) {
	s.t.Helper()
	defer time.AfterFunc(patience, func() { _ = s.Close() }).Stop()
	if got := exitStatus(s.Wait()); got != status || !strings.Contains(s.errors.String(), message) || s.emulator.IsAltScreen() {
		s.t.Errorf("status %d and %q, want %d and %q; the screen is:\n%s", got, &s.errors, status, message, s)
	}
}

// wantAlive checks that a game of blocks still answers, and quits it.
func (s *screen) wantAlive() {
	s.t.Helper()
	s.Send("?")
	s.waitFor(string(blocks.Game().Help[0][:10])).quit()
}

func (s *screen) quit() {
	s.t.Helper()
	s.Send("\x03")
	s.wantEnd(0, "")
}

// inGame is in the hint line of every game that is being played, and inMatch in that of a match.
const inGame, inMatch = "p pause", "give up"

// window is a player's terminal, in this process or behind the real ssh.
type window interface {
	Send(keys string)
	Screen() string
}

// read waits for a pattern, and returns what its last group matches.
func read(tb testing.TB, w window, pattern string) (found string) {
	tb.Helper()
	compiled := regexp.MustCompile(pattern)
	eventually(tb, pattern, func() (bool, any) {
		shown := w.Screen()
		groups := compiled.FindStringSubmatch(shown)
		if groups != nil {
			found = groups[len(groups)-1]
		}
		return groups != nil, shown
	})
	return found
}

// choose clicks on a text.
func choose(tb testing.TB, w window, text string) {
	tb.Helper()
	before := read(tb, w, `(?s)^(.*?)`+regexp.QuoteMeta(text))
	x, y := utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n")
	w.Send(fmt.Sprintf("\x1b[<0;%[1]d;%[2]dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

// enterHall goes from the menu to the hall, and chooses a row.
func enterHall(tb testing.TB, w window, row string) {
	tb.Helper()
	read(tb, w, "Hall")
	w.Send("\x1b[A\r")
	read(tb, w, "HALL")
	choose(tb, w, row)
}

// pairUp takes two players from the menu to the countdown of a quick match.
func pairUp(tb testing.TB, first, second window) {
	tb.Helper()
	enterHall(tb, first, "Blocks Versus")
	read(tb, first, "Waiting for an opponent")
	enterHall(tb, second, "Blocks Versus")
	read(tb, first, "Starting in|"+inMatch)
}

// startMatch takes them on into the match.
func startMatch(tb testing.TB, first, second window) {
	tb.Helper()
	pairUp(tb, first, second)
	read(tb, first, inMatch)
	read(tb, second, inMatch)
}

// drop drops a piece in blocks. The key before the space keeps two from passing for a held key.
const drop = "f "

// scoreAndPause drops a piece in blocks, as soon as there is one, and returns the new score.
func scoreAndPause(tb testing.TB, w window, before string) (score string) {
	tb.Helper()
	read(tb, w, inGame)
	w.Send(drop)
	shown := regexp.MustCompile(`Score +([\d,]+)`)
	eventually(tb, "a new score", func() (bool, any) {
		screen := w.Screen()
		groups := shown.FindStringSubmatch(screen)
		return groups != nil && groups[1] != before, screen
	})
	w.Send("p")
	return read(tb, w, `Score ([\d,]+), level`)
}

// keyPace keeps keys that are repeated until something shows within the server's limit.
const keyPace = 100 * time.Millisecond

// dropUntil drops piece on piece in blocks, until a text shows.
func dropUntil(tb testing.TB, w window, text string) {
	tb.Helper()
	eventually(tb, text, func() (bool, any) {
		shown := w.Screen()
		if !strings.Contains(shown, text) {
			w.Send(strings.Repeat(drop, 5))
			time.Sleep(keyPace)
		}
		return strings.Contains(shown, text), shown
	})
}

// topOut plays blocks until its results show.
func topOut(tb testing.TB, w window) {
	tb.Helper()
	dropUntil(tb, w, "Play again")
}

func giveUp(tb testing.TB, player window) {
	tb.Helper()
	player.Send("q")
	read(tb, player, `Give up the match\?`)
	player.Send("y")
	read(tb, player, "You gave up")
}
