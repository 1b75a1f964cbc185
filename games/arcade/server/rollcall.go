package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"time"

	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/term/cell"
)

// The host reaches running servers through the store, which is all that a lone server, one that is
// being replaced and the nodes of a cluster have in common. A call is a note that each server
// answers with another, so nothing is written while nobody asks.
const (
	callTopic = "call"
	// listenEvery is how often a server looks for calls, and answerTime how long a caller waits.
	listenEvery = time.Second / 2
	answerTime  = 2 * time.Second
)

type call struct {
	// ReplyTo is the topic of the answers.
	ReplyTo      string
	Announcement string
}

// NodeReport is one server's answer to a roll call.
type NodeReport struct {
	Node     string         `json:"node"`
	Host     string         `json:"host"`
	Draining bool           `json:"draining"`
	Players  []OnlinePlayer `json:"players"`
}

// OnlinePlayer is someone who has a session with a terminal.
type OnlinePlayer struct {
	Name string `json:"name"`
	// Key is that of their newest session, and is empty for a guest.
	Key       string    `json:"key"`
	Since     time.Time `json:"since"`
	Game      string    `json:"game"`
	Mode      string    `json:"mode"`
	InRoom    bool      `json:"in_room"`
	Searching bool      `json:"searching"`
}

// CallRoll asks every server on a store who is online. Each first shows its players the
// announcement, if there is one.
func CallRoll(ctx context.Context, st *store.Store, announcement string) ([]NodeReport, error) {
	topic := rand.Text()
	text, _ := json.Marshal(call{topic, announcement}) // it is only strings
	id, err := st.PostNote(ctx, callTopic, topic, string(text))
	if err != nil {
		return nil, err
	}
	time.Sleep(answerTime)
	answers, err := st.Notes(ctx, topic)
	nodes, used := make([]NodeReport, len(answers)), []string{id}
	for i, answer := range answers {
		err = errors.Join(err, json.Unmarshal([]byte(answer.Text), &nodes[i]))
		used = append(used, answer.ID)
	}
	slices.SortFunc(nodes, func(a, b NodeReport) int { return cmp.Or(cmp.Compare(a.Host, b.Host), cmp.Compare(a.Node, b.Node)) })
	return nodes, cmp.Or(err, st.RemoveNotes(ctx, used...))
}

func (s *Server) answerCalls(ctx context.Context) {
	var answered []store.Note
	for range ticks(ctx, listenEvery) {
		notes, err := s.store.Notes(ctx, callTopic)
		if err != nil { // the store has logged it
			continue
		}
		for _, note := range notes {
			if !slices.Contains(answered, note) {
				s.answer(ctx, note)
			}
		}
		answered = notes
	}
}

func (s *Server) answer(ctx context.Context, note store.Note) {
	var c call
	if err := json.Unmarshal([]byte(note.Text), &c); err != nil {
		s.Log.Error("message not understood", "error", err.Error())
		return
	}
	if c.Announcement != "" {
		text := cell.Printable(c.Announcement)
		s.Log.Info("announcement", "text", text)
		for v := range s.playing() {
			v.announce("From the host: {}", text)
		}
	}
	report, _ := json.Marshal(s.report())                                    // it is only plain values
	_, _ = s.store.PostNote(ctx, c.ReplyTo, s.keeper.Holder, string(report)) // the store logs a failure
}

func (v *Visit) announce(m cell.Msg, args ...any) {
	sh := v.arcade.Shell
	sh.Post(func() { sh.Announce(m, args...) })
}

func (s *Server) report() NodeReport {
	host, _ := os.Hostname() // the node's name tells nodes apart without it
	report := NodeReport{Node: s.keeper.Holder, Host: host, Draining: s.draining.Load(), Players: []OnlinePlayer{}}
	matches := map[lobby.Door]lobby.Presence{} // only the hall knows what is played in other nodes' rooms
	for _, p := range s.lobby.Hall().People {
		if p.Door.Room != "" {
			matches[p.Door] = p
		}
	}
	for _, p := range s.lobby.People() {
		player := OnlinePlayer{
			Name: p.Name, Since: p.Since.UTC().Truncate(time.Second), InRoom: p.Door.Room != "", Searching: p.Waiting,
			Game: cmp.Or(p.Game, matches[p.Door].Game), Mode: cmp.Or(p.Mode, matches[p.Door].Mode),
		}
		if sessions := s.visits.of(p.ID); len(sessions) > 0 {
			player.Key = sessions[len(sessions)-1].Key
		}
		report.Players = append(report.Players, player)
	}
	slices.SortFunc(report.Players, func(a, b OnlinePlayer) int { return cmp.Compare(a.Name, b.Name) })
	return report
}
