// Package cluster joins the lobbies of several servers into one, through NATS.
//
// Each node tells the others what it holds, and stands in for their rooms. Nothing here is
// stored or sent again. Rosters are sent whole, so a lost one costs nothing, and a link that
// misses a message is cut, after which its player comes back as from any dropped connection.
package cluster

import (
	"context"
	"encoding/json"
	"log/slog"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/core"
)

const (
	// Everything that is alive says so every beat, and is given up after a silence.
	beat    = time.Second
	silence = 3 * time.Second
	// outboxSize is some seconds of a busy node's messages.
	outboxSize = 1 << 14
	// protocol goes up when nodes of two releases cannot understand each other. They then run
	// side by side as two halls.
	protocol = "1"
)

// Config is what a node works with.
type Config struct {
	URL string
	// Arcade keeps two arcades on one NATS server apart, and Name two nodes of one arcade. Both
	// are letters and digits.
	Arcade, Name string
	Rulebook     core.Rulebook
	Log          *slog.Logger
	// Release has whoever plays a run on this node save it and stop.
	Release func(ctx context.Context, run int64)
	// Deleted ends the sessions of an account that was deleted on another node. It must not block.
	Deleted func(account.ID)
}

// Node is one server's part in an arcade. It implements [lobby.Peers].
type Node struct {
	Config
	conn     *nats.Conn
	lobby    *lobby.Lobby
	outbox   chan envelope
	changed  chan struct{}
	stopping <-chan struct{}
	ctx      context.Context
	stop     context.CancelFunc
	running  sync.WaitGroup
	parts    joiner
	// lost is kept here because the connection is locked for seconds while it waits for a server that hangs.
	lost atomic.Bool

	mu      sync.Mutex
	peers   map[string]*peer
	remotes map[string]*remoteLink // this node's links to other nodes' rooms
	served  map[string]*servedLink // other nodes' links to this node's
}

// message is all that nodes say to each other. One field is set beside From, but for a roster.
type message struct {
	From    string
	People  []lobby.Presence `json:",omitzero"`
	Offers  *lobby.Offers    `json:",omitzero"`
	Goodbye bool             `json:",omitzero"`
	Pause   account.ID       `json:",omitzero"`
	Deleted account.ID       `json:",omitzero"`
	Invite  *invitation      `json:",omitzero"`
	Call    *call            `json:",omitzero"`
	Update  *update          `json:",omitzero"`
}

type invitation struct {
	Ticket lobby.Ticket
	Door   lobby.Door
}

type envelope struct {
	to string
	message
}

// everyone is the address of a message for all nodes.
const everyone = "all"

// Dial connects to NATS. From then on the connection mends itself.
func Dial(config Config) (*Node, error) {
	n := &Node{
		Config: config, outbox: make(chan envelope, outboxSize), changed: make(chan struct{}, 1),
		peers: map[string]*peer{}, remotes: map[string]*remoteLink{}, served: map[string]*servedLink{},
		parts: joiner{begun: map[string][]byte{}},
	}
	var err error
	n.conn, err = nats.Connect(config.URL,
		nats.Name("runecade "+config.Name), nats.NoEcho(), nats.NoCallbacksAfterClientClose(),
		nats.MaxReconnects(-1), nats.ReconnectWait(beat/2), nats.IgnoreAuthErrorAbort(),
		nats.ReconnectBufSize(-1), // what could not be sent in time is worth nothing later
		nats.PingInterval(silence), nats.FlusherTimeout(silence),
		nats.DisconnectErrHandler(func(*nats.Conn, error) {
			n.lost.Store(true)
			n.Log.Error("NATS lost")
		}),
		nats.ReconnectHandler(func(*nats.Conn) {
			n.lost.Store(false)
			n.Log.Info("NATS is back")
		}),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { n.Log.Error("NATS failed", "error", err.Error()) }),
	)
	if err != nil {
		return nil, err
	}
	n.ctx, n.stop = context.WithCancel(context.Background())
	return n, nil
}

func (n *Node) subject(name string) string {
	return "runecade." + protocol + "." + n.Arcade + "." + name
}

// Serve joins a lobby to the others. A session that ends after stopping has closed is taken to
// have been ended by the server.
func (n *Node) Serve(l *lobby.Lobby, stopping <-chan struct{}) error {
	n.lobby, n.stopping = l, stopping
	handlers := map[string]nats.MsgHandler{everyone: n.receive, n.Name: n.receive, n.Name + ".release": n.release}
	for name, handler := range handlers {
		if _, err := n.conn.Subscribe(n.subject(name), handler); err != nil {
			return err
		}
	}
	n.running.Go(n.keepSending)
	n.running.Go(n.keepAnnouncing)
	return n.conn.FlushTimeout(silence)
}

// Close says goodbye. Close the lobby first, so that other nodes hear of its rooms' end.
func (n *Node) Close() {
	n.mu.Lock()
	n.stop()
	n.mu.Unlock()
	n.running.Wait()
	for len(n.outbox) > 0 {
		n.publish(<-n.outbox)
	}
	n.publish(envelope{everyone, message{Goodbye: true}})
	n.conn.Close() // which sends what it holds
}

// Connected reports whether NATS can be reached.
func (n *Node) Connected() bool { return !n.lost.Load() }

// send never blocks. Whatever does not fit is as lost as it would be on the way.
func (n *Node) send(to string, m message) {
	select {
	case n.outbox <- envelope{to, m}:
	default:
	}
}

func (n *Node) keepSending() {
	for {
		select {
		case e := <-n.outbox:
			n.publish(e)
		case <-n.ctx.Done():
			return
		}
	}
}

func (n *Node) publish(e envelope) {
	e.From = n.Name
	data, err := json.Marshal(e.message)
	for _, part := range split(n.subject(e.to), n.Name, data) {
		if err == nil {
			err = n.conn.PublishMsg(part)
		}
	}
	if err != nil && n.conn.IsConnected() { // an outage has been logged once
		n.Log.Error("message not sent", "error", err.Error(), "bytes", len(data))
	}
}

func (n *Node) receive(received *nats.Msg) {
	data, whole := n.parts.join(received)
	if !whole {
		return
	}
	var m message
	if err := json.Unmarshal(data, &m); err != nil {
		n.Log.Error("message not understood", "error", err.Error())
		return
	}
	switch {
	case m.Offers != nil:
		n.hear(m)
	case m.Goodbye:
		n.forget(m.From)
	case m.Pause != "":
		n.lobby.Pause(m.Pause)
	case m.Deleted != "":
		n.Deleted(m.Deleted)
	case m.Invite != nil:
		go n.lobby.Invite(m.Invite.Ticket, m.Invite.Door) // declining waits for an answer that comes this way
	case m.Call != nil:
		n.answer(m.From, m.Call)
	case m.Update != nil:
		n.deliver(m.Update)
	}
}

// Node implements [lobby.Peers].
func (n *Node) Node() string { return n.Name }

// Invite implements [lobby.Peers].
func (n *Node) Invite(ticket lobby.Ticket, door lobby.Door) {
	n.send(ticket.Node, message{Invite: &invitation{ticket, door}})
}

// Pause implements [lobby.Peers].
func (n *Node) Pause(id account.ID) { n.send(everyone, message{Pause: id}) }

// TellDeleted has every other node call its [Config.Deleted].
func (n *Node) TellDeleted(id account.ID) { n.send(everyone, message{Deleted: id}) }

// AskHolder has the node that holds a run release it. It returns when that is done, or at once
// if the node is gone.
func (n *Node) AskHolder(ctx context.Context, holder string, run int64) {
	ctx, cancel := context.WithTimeout(ctx, silence)
	defer cancel()
	// With no answer the run is taken anyway, and the store refuses its old holder.
	_, _ = n.conn.RequestWithContext(ctx, n.subject(holder+".release"), strconv.AppendInt(nil, run, 10))
}

func (n *Node) release(request *nats.Msg) {
	run, _ := strconv.ParseInt(string(request.Data), 10, 64) // no run has the key 0
	go func() {
		n.Release(n.ctx, run)
		_ = request.Respond(nil) // the asker does not wait for ever
	}()
}
