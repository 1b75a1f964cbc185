//go:build unix

package server_test

import (
	"fmt"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/arcade/room"
)

const officeSize = 60

func colleague(i int) string { return fmt.Sprint("colleague ", i) }

// fillOffice puts sixty players from one address into thirty matches, and returns their link.
func fillOffice(s *inProcess, countDown func()) *link {
	cable := &link{}
	var players []*screen
	for i := range officeSize {
		conn, err := net.Dial("tcp", cable.proxy(s.t, s.address))
		check(s.t, err)
		s.t.Cleanup(func() { _ = conn.Close() })
		client, err := s.logIn(conn, keyAuth(s.t, colleague(i)))
		check(s.t, err)
		player := open(s.t, client, "--detail plain")
		if i%2 == 1 {
			pairUp(s.t, players[i-1], player)
		}
		players = append(players, player)
	}
	countDown()
	for _, player := range players {
		player.waitFor(inMatch)
	}
	return cable
}

// reconnectOffice has all sixty connect at once, and returns when each is in a match.
func reconnectOffice(s *inProcess) (players []*screen) {
	var clients [officeSize]*ssh.Client
	var errs [officeSize]error
	var logins sync.WaitGroup
	for i := range officeSize {
		conn, auth := s.connect(), keyAuth(s.t, colleague(i))
		s.t.Cleanup(func() { _ = conn.Close() })
		logins.Go(func() { clients[i], errs[i] = s.logIn(conn, auth) })
	}
	logins.Wait()
	for i, client := range clients {
		check(s.t, errs[i])
		players = append(players, open(s.t, client, "--detail plain"))
	}
	for _, player := range players {
		player.waitFor(inMatch)
	}
	return players
}

// The matches' clock stands still, so that a busy machine forfeits none. The benchmark has the time.
func TestSixtyDeadLinksAreAllBackInTheirMatches(t *testing.T) {
	t.Parallel()
	var matches clock
	matches.pass(time.Hour)
	s := serve(t, func(s *inProcess) { s.Now = matches.now })
	fillOffice(s, func() { matches.pass(room.Countdown) }).kill()
	players := reconnectOffice(s)

	matches.pass(2 * room.ReturnTime) // the dead sessions must not have given any seat up
	for i := 0; i < officeSize; i += 2 {
		players[i].Send("q")
		players[i].waitFor("Give up the match?").Send("y")
		players[i].waitFor("You gave up")
	}
	matches.pass(time.Minute)
	for i := 1; i < officeSize; i += 2 {
		players[i].waitFor("YOU WIN").waitFor("gave up")
	}
	if strings.Contains(s.log.String(), "refused") {
		t.Errorf("someone was refused:\n%s", &s.log)
	}
}

// Each operation lasts from the death of sixty links until all are back in their matches.
func BenchmarkSixtyReconnect(b *testing.B) {
	for b.Loop() {
		b.StopTimer()
		s := serve(b, nil)
		cable := fillOffice(s, func() {})
		b.StartTimer()
		cable.kill()
		reconnectOffice(s)
		b.StopTimer()
		s.stop()
		b.StartTimer()
	}
}

func TestSomeoneWhoFallsSilentStopsWaiting(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	var cable link
	ann, bob := h.play("ann", "hall"), h.through(&cable).play("bob", "match", "blocks")
	read(t, ann, "bob +waiting for an opponent")
	bob.WaitFor("Waiting for an opponent")
	cable.kill()
	read(t, ann, "bob +in the menu")
}

func waitGone(tb testing.TB, w window, text string) {
	tb.Helper()
	eventually(tb, text+" to go", func() (bool, any) {
		shown := w.Screen()
		return !strings.Contains(shown, text), shown
	})
}
