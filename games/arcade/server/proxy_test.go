//go:build unix

package server_test

import (
	"bufio"
	"io"
	"net"
	"strings"
	"testing"

	"github.com/pires/go-proxyproto"
)

func proxyHeader(t *testing.T, version byte, client string) string {
	from, to := &net.TCPAddr{IP: net.ParseIP(client), Port: 1}, &net.TCPAddr{IP: net.ParseIP(client), Port: 22}
	header, err := proxyproto.HeaderProxyFromAddrs(version, from, to).Format()
	check(t, err)
	return string(header)
}

// send opens a connection that begins with a text.
func (h hosted) send(text string) net.Conn {
	conn, err := net.Dial("tcp", h.address)
	check(h.tb, err)
	h.tb.Cleanup(func() { _ = conn.Close() })
	_, err = io.WriteString(conn, text)
	check(h.tb, err)
	return conn
}

// behind returns a way to the server, for one connection, through a proxy that sends a header.
func (h hosted) behind(header string) hosted {
	listener, server := listen(h.tb), h.send(header)
	go func() {
		if client, err := listener.Accept(); err == nil {
			new(link).join(server, client)
		}
	}()
	h.address = listener.Addr().String()
	return h
}

func TestLimitsGoByTheAddressThatATrustedProxyGives(t *testing.T) {
	t.Parallel()
	h := host(t, nil, "--trusted-proxy", "10.0.0.0/8", "--trusted-proxy", "::1, 127.0.0.1", "--max-per-address", "1", "--handshake-time", "1h")
	h.send("")      // a silent peer
	h.send("PROXY") // and one that stalls
	h.behind(proxyHeader(t, 1, "192.0.2.1")).play("ann").WaitFor("Playing as ann")
	h.behind(proxyHeader(t, 2, "2001:db8::1")).play("bob").WaitFor("Playing as bob")
	waitFor(t, h.log, `"address":"192.0.2.1:1"`)
	for _, header := range []string{proxyHeader(t, 2, "192.0.2.1"), proxyHeader(t, 1, "2001:db8::2")} {
		if _, errs, _ := h.behind(header).ask("cat", "scores"); !strings.Contains(errs, "full for your address") {
			t.Errorf("after %q it said %q", header, errs)
		}
	}
}

func TestGuessesAtCodesGoByTheRealAddress(t *testing.T) {
	t.Parallel()
	h := host(t, nil, "--trusted-proxy", "127.0.0.0/8")
	guess := func(from string) string {
		_, errs, _ := h.behind(proxyHeader(t, 2, from)).ask("", "join", "BBBBB")
		return errs
	}
	eventually(t, "the limit", func() (bool, any) { return strings.Contains(guess("192.0.2.1"), "too many wrong codes"), h.log })
	if answer := guess("192.0.2.2"); !strings.Contains(answer, "no room has that code") {
		t.Errorf("someone else was told %q", answer)
	}
}

func TestAHeaderFromAnyoneElseIsNotBelieved(t *testing.T) {
	t.Parallel()
	h := host(t, nil, "--trusted-proxy", "10.0.0.0/8")
	h.behind(proxyHeader(t, 1, "192.0.2.1")).ask("ann", "scores") // SSH skips lines before its greeting
	h.behind(proxyHeader(t, 2, "192.0.2.1")).ask("ann", "scores")
	waitFor(t, h.log, `"msg":"session ended","address":"127.0.0.1:`)
	if strings.Contains(h.log.String(), "192.0.2.1") {
		t.Error(h.log)
	}
}

func TestHealthChecksAreNotLoggedButAMissingHeaderIs(t *testing.T) {
	t.Parallel()
	h := host(t, nil, "--trusted-proxy", "127.0.0.1", "--handshake-time", "20s")
	const local = "\r\n\r\n\x00\r\nQUIT\n\x20\x00\x00\x00"
	check(t, h.send("").Close())
	for _, header := range []string{local, "PROXY UNKNOWN\r\n", proxyHeader(t, 1, "127.0.0.1")} {
		conn := h.send(header)
		if greeting, err := bufio.NewReader(conn).ReadString('\n'); !strings.HasPrefix(greeting, "SSH-2.0-") {
			t.Errorf("after %q came %q, %v", header, greeting, err)
		}
		check(t, conn.Close())
	}
	if said, _ := io.ReadAll(h.send("")); len(said) > 0 { // which takes a tenth of the time to log in
		t.Errorf("a silent proxy was sent %q", said)
	}
	waitFor(t, h.log, "no valid PROXY header")
	if lines := strings.Count(h.log.String(), `"address"`); lines != 2 { // with the server's own
		t.Error(h.log)
	}
	if _, _, status := h.ask("ann", "scores"); status != 255 {
		t.Errorf("with no header, the status is %d", status)
	}
}
