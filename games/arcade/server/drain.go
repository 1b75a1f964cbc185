package server

import (
	"context"
	"errors"
	"iter"
	"net"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
)

// Drain is why a server takes no more visitors.
type Drain int

// The reasons to drain.
const (
	// Retiring leaves new visitors to other nodes, and tells a balancer so.
	Retiring Drain = iota
	// Replaced leaves both listeners to the process that now shares them.
	Replaced
)

const (
	// noticeTime is the warning that a player gets, and resultTime their look at how a match ended.
	noticeTime = 4 * time.Second
	resultTime = 10 * time.Second
	drainEvery = time.Second / 4
)

var errRestarting = errors.New("the server is restarting; run the same ssh command again to go on")

// awaitDrain returns when ctx has ended, or a drain has.
func (s *Server) awaitDrain(ctx context.Context, listener net.Listener, stopMonitor func()) {
	select {
	case <-ctx.Done():
	case reason := <-s.Drain:
		if reason == Replaced { // or some health checks would reach this process, and fail
			stopMonitor()
		}
		s.draining.Store(true)
		_ = listener.Close() // it has nothing to send
		s.drain(ctx)
	}
}

// followPredecessor saves what the process before this one could not.
func (s *Server) followPredecessor(ctx context.Context) {
	if s.AwaitPredecessor != nil && s.AwaitPredecessor(ctx) == nil {
		s.resumeStore(ctx)
	}
}

// drain returns when nobody has anything left to finish here, or the time for that is up.
func (s *Server) drain(ctx context.Context) {
	s.Log.Info("draining", "seconds", int(s.DrainTime.Seconds()))
	s.lobby.Drain()
	limit, cancel := context.WithTimeout(ctx, s.DrainTime)
	defer cancel()
	leaving := map[*Visit]time.Time{}
	// Logins and commands get a moment. A match here may be played on other nodes alone.
	end := time.Now().Add(noticeTime)
	for now := range ticks(limit, drainEvery) {
		if s.countMatches() > 0 {
			end = now.Add(resultTime)
		}
		if s.sendAway(leaving, now) == 0 && now.After(end) {
			return
		}
	}
	if ctx.Err() == nil {
		s.Log.Warn("drain time is up", "matches", s.countMatches())
	}
}

// sendAway warns each visit, and ends it at its time to leave. That is put off during a match, and
// during a guest's game, to which there is no coming back. It returns how many visits there were.
func (s *Server) sendAway(leaving map[*Visit]time.Time, now time.Time) (visits int) {
	inGame := map[account.ID]bool{}
	for _, p := range s.lobby.People() {
		inGame[p.ID] = p.Game != ""
	}
	for v := range s.playing() {
		visits++
		id := v.visitor.ID()
		mayFinish := v.visitor.InMatch() || id.IsGuest() && inGame[id]
		leaveAt, warned := leaving[v]
		switch {
		case mayFinish:
			if !warned {
				v.announce("The server restarts soon. Finish this game, then connect again.")
			}
			leaving[v] = now.Add(resultTime)
		case !warned:
			v.announce("The server restarts in a moment. Connect again to go on.")
			leaving[v] = now.Add(noticeTime)
		case now.After(leaveAt):
			v.End(errRestarting)
		}
	}
	return visits
}

// countMatches counts those that are going on in this node's rooms.
func (s *Server) countMatches() (matches int) {
	for _, listing := range s.lobby.Offers().Rooms {
		if listing.Playing {
			matches++
		}
	}
	return matches
}

// playing yields the visits that are in the lobby.
func (s *Server) playing() iter.Seq[*Visit] {
	return func(yield func(*Visit) bool) {
		s.inLobby.Range(func(v, _ any) bool { return yield(v.(*Visit)) })
	}
}

// ticks yields the time at intervals, until ctx ends.
func ticks(ctx context.Context, interval time.Duration) iter.Seq[time.Time] {
	return func(yield func(time.Time) bool) {
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case now := <-ticker.C:
				if !yield(now) {
					return
				}
			}
		}
	}
}
