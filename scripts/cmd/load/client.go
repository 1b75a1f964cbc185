package main

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"errors"
	"io"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
)

const patience = 30 * time.Second

func newKey() ssh.Signer {
	_, private, _ := ed25519.GenerateKey(nil)  // the system's generator cannot fail
	signer, _ := ssh.NewSignerFromKey(private) // nor can this, for such a key
	return signer
}

// output is a piece of what the server sent, after a little of what came before it.
type output struct {
	data  []byte
	fresh int
}

// count returns how often a text ends within the fresh bytes.
func (o output) count(text string) int {
	return bytes.Count(o.data[max(len(o.data)-o.fresh-len(text)+1, 0):], []byte(text))
}

func (o output) has(text string) bool { return o.count(text) > 0 }

// client is an SSH client, and as much of a terminal as it takes to answer the server's queries.
type client struct {
	conn    *ssh.Client
	session *ssh.Session
	// ended closes when the server has ended the session.
	ended chan struct{}

	// typing keeps a key and an answer from being written at once, which garbles one of them.
	typing sync.Mutex
	keys   io.Writer
}

// connect returns once the first picture has come. saw is called, from one goroutine, with all output.
func connect(ctx context.Context, address string, key ssh.Signer, command string, w, h int, saw func(output)) (*client, error) {
	link, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	defer time.AfterFunc(patience, func() { _ = link.Close() }).Stop()
	conn, channels, requests, err := ssh.NewClientConn(link, address, &ssh.ClientConfig{
		User: "load", Auth: []ssh.AuthMethod{ssh.PublicKeys(key)},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), //nolint:gosec // it is on loopback, and is told no secret
	})
	if err != nil {
		return nil, err
	}
	c := &client{conn: ssh.NewClient(conn, channels, requests), ended: make(chan struct{})}
	if err := c.start(command, w, h, saw); err != nil {
		c.hangUp()
		return nil, err
	}
	return c, nil
}

func (c *client) start(command string, w, h int, saw func(output)) (err error) {
	c.session, err = c.conn.NewSession()
	if err != nil {
		return err
	}
	var complaint bytes.Buffer
	c.session.Stderr = &complaint
	c.keys, _ = c.session.StdinPipe() // these fail only once the session has started
	screen, _ := c.session.StdoutPipe()
	err = errors.Join(c.session.Setenv("LANG", "C.UTF-8"), c.session.RequestPty("xterm-256color", h, w, nil), c.session.Start(command))
	if err != nil {
		return err
	}
	begun := make(chan struct{})
	go c.read(screen, sync.OnceFunc(func() { close(begun) }), saw)
	select {
	case <-begun:
		return nil
	case <-c.ended:
		return errors.Join(c.session.Wait(), errors.New("no picture came: "+complaint.String()))
	}
}

func (c *client) read(screen io.Reader, begin func(), saw func(output)) {
	const overlap = 24 // longer than anything looked for
	defer close(c.ended)
	buffer := make([]byte, 8<<10)
	for kept := 0; ; {
		n, err := screen.Read(buffer[kept:])
		if err != nil {
			return
		}
		begin()
		out := output{buffer[:kept+n], n}
		saw(out)
		for range out.count("\x1b[6n") {
			c.send("\x1b[1;4R")
		}
		if out.has("\x1b[c") {
			c.send("\x1b[?62c")
		}
		kept = copy(buffer, out.data[max(len(out.data)-overlap, 0):])
	}
}

// send types. A connection that has failed shows as a session that has ended.
func (c *client) send(keys string) {
	c.typing.Lock()
	defer c.typing.Unlock()
	_, _ = io.WriteString(c.keys, keys)
}

// quit leaves as a person does, and reports whether the server said that all was well.
func (c *client) quit() error {
	defer c.hangUp()
	defer time.AfterFunc(2*patience, c.hangUp).Stop()
	c.send("\x03")
	return c.session.Wait()
}

func (c *client) hangUp() {
	_ = c.conn.Close() // it may be closed already
}

// sleep reports whether the time passed before ctx or the session ended.
func (c *client) sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-c.ended:
	case <-ctx.Done():
	}
	return false
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool { return new(client).sleep(ctx, d) }
