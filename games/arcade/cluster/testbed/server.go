//go:build linux

package testbed

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// patience is how long a server may take to start or to stop.
const patience = time.Minute

// ErrMissing says that a server's program is not installed.
var ErrMissing = errors.New("is not installed")

// Server is one program that listens on loopback. It keeps its address when it is started again.
type Server struct {
	Address string
	// LogFile holds all that it has printed.
	LogFile string

	program   string
	args, env []string
	user      *syscall.Credential
	// ready is what it prints when it can be used, if that is later than when it listens.
	ready string
	// quit ends it quickly, with any processes of its own.
	quit syscall.Signal

	process *os.Process
	ended   chan struct{}
}

// find also looks where Debian puts servers, which is not on most users' PATH.
func find(program string) (string, error) {
	postgres, _ := filepath.Glob("/usr/lib/postgresql/*/bin/" + program) // the pattern is valid
	for _, place := range append([]string{program, "/usr/sbin/" + program}, postgres...) {
		if path, err := exec.LookPath(place); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s %w (on Debian: apt install postgresql nats-server haproxy)", program, ErrMissing)
}

// command returns a program that runs as the server's user, and ends if this process is killed.
// It has a process group of its own, so that Ctrl+C leaves the order of stopping to us.
func (s *Server) command(program string, args ...string) (*exec.Cmd, error) {
	path, err := find(program)
	if err != nil {
		return nil, err
	}
	command := exec.Command(path, args...)
	command.Dir, command.Env = "/", append([]string{"LC_ALL=C"}, s.env...)
	command.SysProcAttr = &syscall.SysProcAttr{Credential: s.user, Setpgid: true, Pdeathsig: s.quit}
	return command, nil
}

// Start returns when the server can be used.
func (s *Server) Start(ctx context.Context) error {
	command, err := s.command(s.program, s.args...)
	if err != nil {
		return err
	}
	log, err := os.OpenFile(s.LogFile, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	defer log.Close() // the server writes to its own copy
	earlier := len(s.Log())
	command.Stdout, command.Stderr = log, log
	if err := command.Start(); err != nil {
		return err
	}
	ended := make(chan struct{})
	s.process, s.ended = command.Process, ended
	go func() {
		// Until Stop collects the process, no other can take its ID, which is also its group's.
		_ = unix.Waitid(unix.P_PID, command.Process.Pid, nil, unix.WEXITED|unix.WNOWAIT, nil)
		close(ended)
	}()
	return s.awaitReady(ctx, earlier)
}

func (s *Server) awaitReady(ctx context.Context, logStart int) error {
	timeout := time.After(patience)
	for !s.isReady(logStart) {
		select {
		case <-time.After(20 * time.Millisecond):
		case <-ctx.Done():
			return ctx.Err()
		case <-s.ended:
			return fmt.Errorf("%s has ended:\n%s", s.program, s.Log())
		case <-timeout:
			return fmt.Errorf("%s is not ready after %v:\n%s", s.program, patience, s.Log())
		}
	}
	return nil
}

func (s *Server) isReady(logStart int) bool {
	if s.ready != "" {
		return strings.Contains(s.Log()[logStart:], s.ready)
	}
	conn, err := net.Dial("tcp", s.Address)
	return err == nil && conn.Close() == nil
}

// Log returns all that the server has printed.
func (s *Server) Log() string {
	text, _ := os.ReadFile(s.LogFile) // there is none before its first start
	return string(text)
}

// PID returns the ID of the server's process.
func (s *Server) PID() int { return s.process.Pid }

// Stop sends a signal, and returns when the server has ended.
func (s *Server) Stop(signal syscall.Signal) {
	if s.process == nil {
		return
	}
	_ = s.process.Signal(signal) // it may have ended before
	s.Thaw()
	select {
	case <-s.ended:
	case <-time.After(patience):
		s.signalAll(syscall.SIGKILL)
		<-s.ended
	}
	_ = syscall.Kill(-s.PID(), syscall.SIGKILL) // a node that was upgraded leaves its successor in its group
	_, _ = s.process.Wait()                     // the log tells more than the status
	s.process = nil
}

// Freeze stops the server where it is, with its connections open, as if its machine had hung.
func (s *Server) Freeze() { s.signalAll(syscall.SIGSTOP) }

// Thaw lets a frozen server go on.
func (s *Server) Thaw() { s.signalAll(syscall.SIGCONT) }

// signalAll has to look for the children, since PostgreSQL puts each in a group of its own.
func (s *Server) signalAll(signal syscall.Signal) {
	_ = s.process.Signal(signal)                        // it may have ended
	statuses, _ := filepath.Glob("/proc/[0-9]*/status") // the pattern is valid
	for _, path := range statuses {
		status, _ := os.ReadFile(path) // processes come and go
		child, err := strconv.Atoi(filepath.Base(filepath.Dir(path)))
		if err == nil && strings.Contains(string(status), fmt.Sprintf("\nPPid:\t%d\n", s.PID())) {
			_ = syscall.Kill(child, signal)
		}
	}
}
