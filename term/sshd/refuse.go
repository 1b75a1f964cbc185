package sshd

import (
	"context"
	"encoding/binary"
	"io"
	"log/slog"
	"net"
	"time"

	"golang.org/x/crypto/ssh"
)

const (
	// maxRefusing bounds the connections that refuseAtOnce is telling why.
	maxRefusing = 64
	// refusedStatus is the one that ssh itself exits with when it cannot connect.
	refusedStatus = 255
)

// refuseAtOnce tells a client why it may not log in. A disconnect message may come
// before any key exchange, so this costs no cryptography.
func (s *Server) refuseAtOnce(conn net.Conn, reason error) {
	// Whether any of this reaches the client is the client's concern.
	finish := func() {
		_ = conn.Close()
		s.refusing.Add(-1)
	}
	if s.refusing.Add(1) > maxRefusing {
		s.Counts.Refusals.Add(1)
		finish()
		return
	}
	go func() {
		defer finish()
		s.noteRefusal(conn, reason)
		_ = conn.SetDeadline(time.Now().Add(closingTime))
		_, _ = conn.Write(append([]byte(serverVersion+"\r\n"), disconnectPacket(reason.Error())...))
		_, _ = io.CopyN(io.Discard, conn, 16<<10) // closing on unread input would lose the message
	}()
}

// refuseAfterLogin tells a client why it gets no place, as the error output of its
// session: clients can be set to hide banners and the reasons for refused channels.
func (s *Server) refuseAfterLogin(ctx context.Context, c *connection, reason error) {
	s.noteRefusal(c.link, reason)
	c.log = slog.New(slog.DiscardHandler)
	c.handle = func(_ context.Context, session *Session) int {
		session.tell(reason)
		return refusedStatus
	}
	timeout := time.AfterFunc(s.Limits.stalledAfter(), c.link.hangUp)
	defer timeout.Stop()
	c.serve(ctx)
}

func (s *Server) noteRefusal(conn net.Conn, reason error) {
	s.Counts.Refusals.Add(1)
	s.refusalLog.Do(func() {
		s.Log.Warn("refused", "address", conn.RemoteAddr().String(), "reason", reason.Error())
	})
}

// disconnectPacket frames SSH_MSG_DISCONNECT as RFC 4253 does before encryption.
func disconnectPacket(reason string) []byte {
	const tooManyConnections = 12
	payload := ssh.Marshal(struct {
		Code              uint32 `sshtype:"1"`
		Message, Language string
	}{tooManyConnections, reason, ""})
	// With the two lengths before it, the packet fills whole blocks of 8 bytes.
	padding := 16 - (5+len(payload))%8
	packet := binary.BigEndian.AppendUint32(nil, uint32(1+len(payload)+padding))
	packet = append(packet, byte(padding))
	packet = append(packet, payload...)
	return append(packet, make([]byte, padding)...)
}
