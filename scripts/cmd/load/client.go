package main

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"io"
	"time"

	"golang.org/x/crypto/ssh"
)

const patience = 30 * time.Second

// client is an SSH client with a new key, and as much of a terminal as it takes to
// answer the server's queries and to spot a text.
type client struct {
	key     string // its fingerprint
	conn    *ssh.Client
	session *ssh.Session
	keys    io.Writer
	tail    []byte
	begun   chan struct{} // closed by the first output
	// saw is called, from one goroutine, with each piece of output and a little of
	// what came before.
	saw func(output []byte, fresh int)
}

func (c *client) connect(s *server, command string, w, h int) error {
	_, private, _ := ed25519.GenerateKey(nil) // the system's generator cannot fail
	signer, err := ssh.NewSignerFromKey(private)
	if err != nil {
		return err
	}
	c.key = ssh.FingerprintSHA256(signer.PublicKey())
	c.conn, err = ssh.Dial("tcp", s.address, &ssh.ClientConfig{
		User: "load", Auth: []ssh.AuthMethod{ssh.PublicKeys(signer)},
		HostKeyCallback: ssh.FixedHostKey(s.hostKey), Timeout: patience,
	})
	if err != nil {
		return err
	}
	c.session, err = c.conn.NewSession()
	if err != nil {
		return err
	}
	c.session.Stdout, c.begun = c, make(chan struct{})
	c.keys, err = c.session.StdinPipe()
	if err := errors.Join(err, c.session.Setenv("LANG", "C.UTF-8"),
		c.session.RequestPty("xterm-256color", h, w, nil), c.session.Start(command)); err != nil {
		return err
	}
	select {
	case <-c.begun:
		return nil
	case <-time.After(patience):
		return errors.New("no picture came")
	}
}

// send types. A connection that has failed shows in the session's exit status.
func (c *client) send(keys string) { _, _ = io.WriteString(c.keys, keys) }

func (c *client) Write(output []byte) (int, error) {
	const overlap = 16 // longer than anything looked for
	if c.tail == nil {
		close(c.begun)
	}
	c.tail = append(c.tail, output...)
	for range count(c.tail, len(output), "\x1b[6n") {
		c.send("\x1b[1;4R")
	}
	if count(c.tail, len(output), "\x1b[c") > 0 {
		c.send("\x1b[?62c")
	}
	if c.saw != nil {
		c.saw(c.tail, len(output))
	}
	c.tail = append(c.tail[:0], c.tail[max(len(c.tail)-overlap, 0):]...)
	return len(output), nil
}

// count returns how often a text ends within the last fresh bytes of output.
func count(output []byte, fresh int, text string) int {
	return bytes.Count(output[max(len(output)-fresh-len(text)+1, 0):], []byte(text))
}
