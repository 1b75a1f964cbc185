package sshd_test

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/sshd"
)

// patience only matters when a test fails. It is less than the default Limits.Silence,
// so that no test passes by waiting for dead connections to expire.
const patience = 20 * time.Second

// The addresses that clients seem to come from. All of them really use loopback.
const (
	school = "192.0.2.1"
	home   = "192.0.2.2"
	office = "192.0.2.3"
)

const loginName = "jane.doe"

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func eventually(tb testing.TB, what string, holds func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatalf("gave up waiting for %s", what)
		}
	}
}

// transcript is text that one goroutine writes while another waits for it.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

func (t *transcript) waitFor(tb testing.TB, text string, times int) {
	tb.Helper()
	eventually(tb, fmt.Sprintf("%d of %q", times, text), func() bool { return strings.Count(t.String(), text) >= times })
}

func newKey(tb testing.TB) ssh.Signer {
	_, private, err := ed25519.GenerateKey(nil)
	check(tb, err)
	signer, err := ssh.NewSignerFromKey(private)
	check(tb, err)
	return signer
}

// server is an sshd.Server on a loopback listener.
type server struct {
	sshd.Server
	tb       testing.TB
	listener *disguise
	stop     func()
	// events is what the handlers saw.
	log, events transcript
}

func serve(tb testing.TB, adjust func(*server)) *server {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(tb, err)
	s := &server{tb: tb, listener: &disguise{Listener: listener}}
	s.HostKey, s.Limits, s.Handle = newKey(tb), sshd.DefaultLimits(), s.handle
	s.Log = slog.New(slog.NewJSONHandler(&s.log, nil))
	if adjust != nil {
		adjust(s)
	}
	ctx, stop := context.WithCancel(tb.Context())
	s.stop = stop
	served := make(chan error)
	go func() { served <- s.Serve(ctx, s.listener) }()
	tb.Cleanup(func() { check(tb, <-served) })
	return s
}

// handle says who the visitor is. With a terminal, it then runs an app until it is stopped.
func (s *server) handle(ctx context.Context, session *sshd.Session) int {
	session.OnSilence(func(silent bool) { fmt.Fprintf(&s.events, "silent: %v\n", silent) })
	fmt.Fprintf(session.Stdout(), "key=%s.", session.Key)
	if !session.HasTerminal {
		return 0
	}
	terminal, err := session.OpenTerminal()
	if err != nil {
		return 1
	}
	defer terminal.Close()
	_ = terminal.Run(ctx, &app{events: &s.events}) // the cause tells more
	fmt.Fprintf(&s.events, "ended: %v\n", context.Cause(ctx))
	return 0
}

// app draws nothing, reports sizes, and quits on q.
type app struct {
	events io.Writer
	done   bool
}

func (*app) Advance(int)  {}
func (*app) Idle() int    { return 60 }
func (a *app) Done() bool { return a.done }

func (a *app) Handle(e input.Event) {
	if e.Kind == input.Resize {
		fmt.Fprintf(a.events, "size: %dx%d\n", e.X, e.Y)
	}
	a.done = a.done || e.Key == "q"
}

func (*app) Draw(grid *cell.Grid, w, h int) *cell.Look {
	return grid.Begin(w, h, &cell.Look{Theme: cell.Themes()[0]}).Look
}

// disguise gives the connections that it accepts the addresses that a test chose.
type disguise struct {
	net.Listener
	mu        sync.Mutex
	addresses map[string]string // by real address
}

type disguised struct {
	net.Conn
	address string
}

func (d disguised) RemoteAddr() net.Addr {
	return net.TCPAddrFromAddrPort(netip.AddrPortFrom(netip.MustParseAddr(d.address), 1))
}

func (d *disguise) Accept() (net.Conn, error) {
	conn, err := d.Listener.Accept()
	if err != nil {
		return nil, err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if address, ok := d.addresses[conn.RemoteAddr().String()]; ok {
		return disguised{conn, address}, nil
	}
	return conn, nil
}

// connect opens a connection, which lasts until the test ends.
func (s *server) connect(from string) (*cable, error) {
	d := s.listener
	d.mu.Lock()
	defer d.mu.Unlock()
	conn, err := net.Dial("tcp", d.Addr().String())
	if err != nil {
		return nil, err
	}
	if d.addresses == nil {
		d.addresses = map[string]string{}
	}
	d.addresses[conn.LocalAddr().String()] = from
	context.AfterFunc(s.tb.Context(), func() { _ = conn.Close() })
	return &cable{Conn: conn, test: s.tb.Context()}, nil
}

// cable is a client's end of a connection. While it is pulled nothing gets out, not
// even a FIN.
type cable struct {
	net.Conn
	test   context.Context
	pulled atomic.Bool
}

func (c *cable) Write(p []byte) (int, error) {
	for c.pulled.Load() && c.test.Err() == nil {
		time.Sleep(10 * time.Millisecond)
	}
	return c.Conn.Write(p)
}

// client is a connection that has logged in.
type client struct {
	*ssh.Client
	cable      *cable
	keepalives atomic.Int32
}

func asGuest() ssh.AuthMethod {
	return ssh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
		if len(questions) > 0 {
			return nil, fmt.Errorf("a guest was asked %q", questions)
		}
		return nil, nil
	})
}

func (s *server) logIn(from, user string, auth ...ssh.AuthMethod) (*client, error) {
	cable, err := s.connect(from)
	if err != nil {
		return nil, err
	}
	config := &ssh.ClientConfig{User: user, Auth: auth, HostKeyCallback: ssh.FixedHostKey(s.HostKey.PublicKey())}
	conn, channels, requests, err := ssh.NewClientConn(cable, "arcade", config)
	if err != nil {
		return nil, err
	}
	none := make(chan *ssh.Request)
	close(none)
	c := &client{Client: ssh.NewClient(conn, channels, none), cable: cable}
	go func() {
		for request := range requests {
			c.keepalives.Add(1)
			_ = request.Reply(false, nil) // fails only when the connection has closed
		}
	}()
	return c, nil
}

// whoami returns the fingerprint by which the server knows a client.
func (s *server) whoami(user string, auth ...ssh.AuthMethod) (string, error) {
	c, err := s.logIn(home, user, auth...)
	if err != nil {
		return "", err
	}
	session, err := c.NewSession()
	if err != nil {
		return "", err
	}
	out, err := session.Output("whoami")
	return strings.TrimSuffix(strings.TrimPrefix(string(out), "key="), "."), err
}

// player is a session with a terminal.
type player struct {
	*client
	session *ssh.Session
	keys    io.WriteCloser
	errors  transcript
}

// play logs in and returns once the handler runs. An error holds what the server said.
func (s *server) play(from string, auth ssh.AuthMethod) (*player, error) {
	c, err := s.logIn(from, loginName, auth)
	if err != nil {
		return nil, err
	}
	return c.play(80, 24)
}

func (s *server) mustPlay(from string, auth ssh.AuthMethod) *player {
	s.tb.Helper()
	p, err := s.play(from, auth)
	check(s.tb, err)
	return p
}

func (c *client) play(columns, rows int) (*player, error) {
	session, err := c.NewSession()
	if err != nil {
		return nil, err
	}
	p := &player{client: c, session: session}
	session.Stderr = &p.errors
	p.keys, _ = session.StdinPipe() // these fail only once the session has started
	picture, _ := session.StdoutPipe()
	if err := errors.Join(session.RequestPty("xterm", rows, columns, nil), session.Shell()); err != nil {
		return nil, err
	}
	if _, err := picture.Read(make([]byte, 1)); err != nil {
		ended := session.Wait()
		return nil, fmt.Errorf("%w: %s", ended, &p.errors)
	}
	return p, nil
}

// wantAlive quits, which only a running session can do.
func (p *player) wantAlive(tb testing.TB) {
	tb.Helper()
	_, err := io.WriteString(p.keys, "q")
	check(tb, errors.Join(err, p.session.Wait()))
}

// wantEnd waits for the server to end the session with a message.
func (p *player) wantEnd(tb testing.TB, message string) {
	tb.Helper()
	exit, ok := errors.AsType[*ssh.ExitError](p.session.Wait())
	if want := "runecade: " + message + "\r\n"; !ok || exit.ExitStatus() != 1 || p.errors.String() != want {
		tb.Errorf("ended with %v and %q, want status 1 and %q", exit, &p.errors, want)
	}
}
