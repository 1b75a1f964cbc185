package sshd

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"slices"
	"sync/atomic"

	"github.com/pires/go-proxyproto"
)

var errNoHeader = errors.New("the proxy sent no valid PROXY header")

// proxied is a connection whose PROXY header has been read.
type proxied struct {
	net.Conn
	client net.Addr
	input  io.Reader
	spoke  atomic.Bool // something has come after the header
}

func (p *proxied) RemoteAddr() net.Addr { return p.client }

func (p *proxied) Read(data []byte) (int, error) {
	n, err := p.input.Read(data)
	if n > 0 {
		p.spoke.Store(true)
	}
	return n, err
}

// isHealthCheck reports whether a connection that has ended was a proxy's, and held only a header.
func isHealthCheck(conn net.Conn) bool {
	p, isProxied := conn.(*proxied)
	return isProxied && !p.spoke.Load()
}

func (s *Server) isFromProxy(conn net.Conn) bool {
	peer := peerOf(conn)
	return slices.ContainsFunc(s.TrustedProxies, func(network netip.Prefix) bool { return network.Contains(peer) })
}

// serveProxied learns whose connection a proxy has passed on, and then treats it like any other.
func (s *Server) serveProxied(ctx context.Context, conn net.Conn) {
	client, err := s.readHeader(ctx, conn)
	if err != nil {
		if !errors.Is(err, io.EOF) { // a health check
			s.noteRefusal(conn, err)
		}
		_ = conn.Close() // nothing was sent
		return
	}
	s.admit(ctx, client)
}

// readHeader returns io.EOF if the proxy hangs up before it has sent anything.
func (s *Server) readHeader(ctx context.Context, conn net.Conn) (*proxied, error) {
	defer s.awaitingHeader.Add(-1)
	if int(s.awaitingHeader.Add(1)) > s.Limits.Connections {
		return nil, errBusy
	}
	ctx, cancel := context.WithTimeout(ctx, s.Limits.stalledAfter())
	defer cancel()
	keep := context.AfterFunc(ctx, func() { _ = conn.Close() })

	reader := bufio.NewReader(conn)
	_, silence := reader.Peek(1)
	header, err := proxyproto.Read(reader)
	switch {
	case !keep():
		return nil, fmt.Errorf("%w: %w", errNoHeader, ctx.Err())
	case silence != nil:
		return nil, io.EOF
	case err != nil:
		return nil, fmt.Errorf("%w: %s", errNoHeader, loggable(err.Error()))
	}
	early, _ := reader.Peek(reader.Buffered()) // that much is there
	client := &proxied{Conn: conn, client: conn.RemoteAddr(), input: io.MultiReader(bytes.NewReader(early), conn)}
	if source, _, isTCP := header.TCPAddrs(); isTCP && header.Command.IsProxy() { // or the proxy speaks for itself
		client.client = source
	}
	return client, nil
}
