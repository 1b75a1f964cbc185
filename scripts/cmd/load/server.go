package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/crypto/ssh"
)

// server is a runecade process, with its default limits but for room for everyone.
type server struct {
	command *exec.Cmd
	address string
	hostKey ssh.PublicKey
}

func startServer(binary, home string, room int) (*server, error) {
	limit := strconv.Itoa(room)
	s := &server{command: exec.Command(binary, "serve", "--listen", "127.0.0.1:0", "--max-connections", limit, "--max-per-address", limit)}
	s.command.Env = append(os.Environ(), "RUNECADE_HOME="+home)
	out, err := s.command.StdoutPipe()
	if err == nil {
		err = s.command.Start()
	}
	if err != nil {
		return nil, err
	}
	line, _ := bufio.NewReader(out).ReadString('\n')
	if _, err = fmt.Sscanf(line, "The arcade is open on %s", &s.address); err == nil {
		s.address = strings.TrimSuffix(s.address, ".")
		s.hostKey, err = publicHalf(filepath.Join(home, "host_key"))
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("the server did not start: %w", err), s.stop())
	}
	return s, nil
}

func publicHalf(path string) (ssh.PublicKey, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	signer, err := ssh.ParsePrivateKey(data)
	if err != nil {
		return nil, err
	}
	return signer.PublicKey(), nil
}

func (s *server) stop() error {
	_ = s.command.Process.Signal(syscall.SIGTERM) // Wait reports one that had already died
	defer time.AfterFunc(time.Minute, func() { _ = s.command.Process.Kill() }).Stop()
	return s.command.Wait()
}

// peakMemory returns the most that the server has had resident, in bytes.
func (s *server) peakMemory() (int, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.command.Process.Pid))
	if err != nil {
		return 0, err
	}
	var kib int
	_, rest, _ := strings.Cut(string(status), "VmHWM:")
	_, err = fmt.Sscan(rest, &kib)
	return kib << 10, err
}

// cpuTime returns how much processor time a process has used, or 0 if it has gone.
func cpuTime(pid int) time.Duration {
	const userField, tick = 11, 10 * time.Millisecond
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	_, rest, _ := strings.Cut(string(stat), ") ")
	fields := strings.Fields(rest)
	if len(fields) < userField+2 {
		return 0
	}
	user, _ := strconv.Atoi(fields[userField])
	system, _ := strconv.Atoi(fields[userField+1])
	return time.Duration(user+system) * tick
}
