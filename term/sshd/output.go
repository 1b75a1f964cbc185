package sshd

import (
	"bytes"
	"io"
	"time"
)

// Stdout returns a writer for plain text.
func (s *Session) Stdout() io.Writer {
	return output{session: s, to: s.channel, crlf: s.HasTerminal}
}

// Stderr returns a writer for errors.
func (s *Session) Stderr() io.Writer {
	return output{session: s, to: s.channel.Stderr(), crlf: s.HasTerminal}
}

// output writes to a client, and notes how long that takes.
type output struct {
	session *Session
	to      io.Writer
	// crlf does what a pty would: the client's terminal is raw.
	crlf bool
}

func (o output) Write(p []byte) (int, error) {
	data := p
	if o.crlf {
		data = bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))
	}
	s, began := o.session, time.Now()
	s.locked(func() { s.activity.writing = began })
	_, err := o.to.Write(data)
	s.locked(func() {
		s.activity.writing = time.Time{}
		s.writeTime += time.Since(began)
	})
	if err != nil {
		s.End(ErrGone) // so that the handler knows why, even before the channel's close is read
		return 0, err
	}
	s.conn.counts.Bytes.Add(int64(len(data)))
	return len(p), nil
}
