package sshd_test

import (
	"errors"
	"io"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/term/sshd"
)

const (
	serverFull  = "the arcade is full; try again"
	addressFull = "full for your address"
)

var hungUp = "ended: " + sshd.ErrGone.Error()

func withKey(tb testing.TB) ssh.AuthMethod { return ssh.PublicKeys(newKey(tb)) }

func newKeys(tb testing.TB, n int) (logins []ssh.AuthMethod) {
	for range n {
		logins = append(logins, withKey(tb))
	}
	return logins
}

// playAll starts a session for each login, all at once and with no second try.
func (s *server) playAll(from string, logins []ssh.AuthMethod) []*player {
	s.tb.Helper()
	players, errs := make([]*player, len(logins)), make([]error, len(logins))
	var all sync.WaitGroup
	for i, login := range logins {
		all.Go(func() { players[i], errs[i] = s.play(from, login) })
	}
	all.Wait()
	check(s.tb, errors.Join(errs...))
	return players
}

func pullCables(players ...*player) {
	for _, p := range players {
		p.cable.pulled.Store(true)
	}
}

func (s *server) wantRefused(from string, login ssh.AuthMethod, reason string) {
	s.tb.Helper()
	if _, err := s.play(from, login); err == nil || !strings.Contains(err.Error(), reason) {
		s.tb.Errorf("got %v, want %q", err, reason)
	}
}

var crowdedServers = map[string]func(*server){
	"default limits": nil,
	"full address":   func(s *server) { s.Limits.PerAddress = 60 },
	"full server":    func(s *server) { s.Limits.Connections = 60 },
}

func TestSixtyPlayersComeBack(t *testing.T) {
	t.Parallel()
	for name, adjust := range crowdedServers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, keys := serve(t, adjust), newKeys(t, 60)
			pullCables(s.playAll(school, keys)...)
			back := s.playAll(school, keys)
			s.events.waitFor(t, hungUp, len(keys))
			for _, p := range back {
				p.wantAlive(t)
			}
		})
	}
}

// BenchmarkReconnect times the last of sixty players, from when all their links die.
func BenchmarkReconnect(b *testing.B) {
	for name, adjust := range crowdedServers {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				s, keys := serve(b, adjust), newKeys(b, 60)
				pullCables(s.playAll(school, keys)...)
				b.StartTimer()
				s.playAll(school, keys)
			}
		})
	}
}

func TestDeadPlaceIsKeptForItsKey(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *server) { s.Limits.Connections = 3 })
	s.playAll(office, newKeys(t, 2))
	ann := withKey(t)
	pullCables(s.mustPlay(school, ann))
	s.events.waitFor(t, "silent: true", 1)
	s.wantRefused(school, withKey(t), serverFull)
	s.wantRefused(school, asGuest(), serverFull)
	s.mustPlay(home, ann).wantAlive(t)
}

func TestGuestsDisplaceOnlyDeadGuestsOfTheirAddress(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *server) { s.Limits.Connections = 3 })
	alive := s.mustPlay(school, asGuest())
	guests := []ssh.AuthMethod{asGuest(), asGuest()}
	pullCables(s.playAll(school, guests)...)
	s.wantRefused(home, asGuest(), serverFull)
	s.playAll(school, guests)
	s.wantRefused(school, asGuest(), serverFull)
	alive.wantAlive(t)
}

func TestDeadConnectionElsewhereMakesNoRoomAtAFullAddress(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *server) { s.Limits.PerAddress = 1 })
	ann := withKey(t)
	s.mustPlay(school, asGuest())
	pullCables(s.mustPlay(home, ann))
	s.wantRefused(school, ann, addressFull)
}

func TestSecondWindowIsNotCut(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *server) { s.Limits.PerAddress = 2 })
	ann := withKey(t)
	first, second := s.mustPlay(school, ann), s.mustPlay(school, ann)
	s.wantRefused(school, ann, addressFull)

	// Having answered since the second login, it may even fall silent for a while.
	pullCables(first)
	s.events.waitFor(t, "silent: true", 1)
	first.cable.pulled.Store(false)
	s.events.waitFor(t, "silent: false", 1)
	first.wantAlive(t)
	second.wantAlive(t)
}

func TestOneAddressCannotFillTheServer(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	logins := newKeys(t, s.Limits.PerAddress/2)
	for len(logins) < s.Limits.PerAddress {
		logins = append(logins, asGuest())
	}
	players := s.playAll(school, logins)
	s.wantRefused(school, withKey(t), addressFull)
	s.wantRefused(school, asGuest(), addressFull)
	s.log.waitFor(t, `"refused"`, 1)
	s.mustPlay(home, asGuest())

	check(t, players[0].Close())
	eventually(t, "the place to be free", func() bool {
		_, err := s.play(school, withKey(t))
		return err == nil
	})
}

func TestIPv6NetworkIsOneAddress(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *server) { s.Limits.PerAddress = 1 })
	s.mustPlay("2001:db8:0:1::1", withKey(t))
	s.wantRefused("2001:db8:0:1::2", withKey(t), addressFull)
	s.mustPlay("2001:db8:0:2::1", withKey(t))
}

// stall opens a connection that never logs in.
func (s *server) stall(from string) *cable {
	conn, err := s.connect(from)
	check(s.tb, err)
	check(s.tb, conn.SetDeadline(time.Now().Add(patience)))
	return conn
}

func TestLoginsUnderWayAreBounded(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *server) {
		s.Limits.Connections, s.Limits.PerAddress, s.Limits.Handshake = 3, 2, time.Hour
	})
	s.stall(school)
	s.stall(school)
	s.wantRefused(school, asGuest(), "under way from your address")
	s.mustPlay(home, asGuest()).wantAlive(t)
	s.stall(home)
	s.wantRefused(office, asGuest(), "too many people are logging in")
}

func TestStalledLoginGivesWay(t *testing.T) {
	t.Parallel()
	s := serve(t, func(s *server) { s.Limits.PerAddress, s.Limits.Handshake = 1, patience+5*time.Second })
	stalled := s.stall(school)
	eventually(t, "a newcomer to get in", func() bool {
		_, err := s.play(school, asGuest())
		return err == nil
	})
	_, err := io.ReadAll(stalled)
	check(t, err)
}
