package sshd

import (
	"encoding/binary"
	"io"
	"net"
	"time"

	"golang.org/x/crypto/ssh"
)

const (
	serverVersion = "SSH-2.0-runecade"
	// maxRefusing bounds the connections that are being told why they are refused.
	maxRefusing = 64
)

// refuse tells a client why it is turned away. A disconnect message may come
// before any key exchange, so this costs no cryptography.
func (s *Server) refuse(conn net.Conn, reason string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.refusing == maxRefusing {
		_ = conn.Close()
		return
	}
	s.refusing++
	go func() {
		s.refusals.Do(func() { s.Log.Warn("refused", "address", conn.RemoteAddr().String(), "reason", reason) })
		// Whether any of this reaches the client is the client's concern.
		_ = conn.SetDeadline(time.Now().Add(2 * time.Second))
		_, _ = conn.Write(append([]byte(serverVersion+"\r\n"), disconnectPacket(reason)...))
		_, _ = io.CopyN(io.Discard, conn, 16<<10) // closing on unread input would lose the message
		_ = conn.Close()
		s.mu.Lock()
		defer s.mu.Unlock()
		s.refusing--
	}()
}

// disconnectPacket frames SSH_MSG_DISCONNECT as RFC 4253 does before encryption.
func disconnectPacket(reason string) []byte {
	const tooManyConnections = 12
	payload := ssh.Marshal(struct {
		Code              uint32 `sshtype:"1"`
		Message, Language string
	}{tooManyConnections, reason, ""})
	padding := 16 - (5+len(payload))%8
	packet := binary.BigEndian.AppendUint32(nil, uint32(1+len(payload)+padding))
	packet = append(append(packet, byte(padding)), payload...)
	return append(packet, make([]byte, padding)...)
}
