// Package natstest runs a real NATS server for a test.
package natstest

import (
	"bufio"
	"io"
	"net"
	"os/exec"
	"strings"
	"testing"
)

// Server is a NATS server on a loopback port of its own.
type Server struct {
	tb      testing.TB
	program string
	address string
	process *exec.Cmd
}

// Start starts a server, which ends with the test. It skips the test if there is none to start.
func Start(tb testing.TB) *Server {
	tb.Helper()
	program, err := exec.LookPath("nats-server")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/nats-server") // where Debian puts it
	}
	if err != nil {
		tb.Skip("nats-server is not installed")
	}
	s := &Server{tb: tb, program: program, address: "127.0.0.1:-1"}
	s.Restart()
	tb.Cleanup(s.Kill)
	return s
}

// URL is where the server listens, also after a restart.
func (s *Server) URL() string { return "nats://" + s.address }

// Restart starts the server again, and returns once it listens.
func (s *Server) Restart() {
	s.tb.Helper()
	host, port, _ := net.SplitHostPort(s.address) // it is one of ours
	s.process = exec.Command(s.program, "--addr", host, "--port", port)
	log, err := s.process.StderrPipe()
	if err == nil {
		err = s.process.Start()
	}
	if err != nil {
		s.tb.Fatal(err)
	}
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if _, address, found := strings.Cut(lines.Text(), "Listening for client connections on "); found {
			s.address = address
			go io.Copy(io.Discard, log) //nolint:errcheck // it only keeps the pipe from filling
			return
		}
	}
	s.tb.Fatal("nats-server ended before it listened")
}

// Kill ends the server at once.
func (s *Server) Kill() {
	_ = s.process.Process.Kill() // it may have been killed before
	_ = s.process.Wait()
}
