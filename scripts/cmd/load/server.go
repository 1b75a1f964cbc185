package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
)

// server is a runecade process, with its default limits but for room for everyone at one address.
type server struct {
	command *exec.Cmd
	address string
	logged  chan struct{} // closes when the log has ended

	mu     sync.Mutex
	status status
	errors []string
}

// status is what the server's log last said of its load.
type status struct {
	Picture    string
	HeapMiB    int `json:"heap_mib"`
	Goroutines int
}

func startServer(binary, home string, room int) (*server, error) {
	limit := strconv.Itoa(room)
	s := &server{logged: make(chan struct{}), status: status{Picture: "60 frames a second"}}
	s.command = exec.Command(binary, "serve", "--listen", "127.0.0.1:0",
		"--max-connections", limit, "--max-per-address", limit, "--opens-per-second", limit)
	s.command.Env = append(os.Environ(), "RUNECADE_HOME="+home)
	out, _ := s.command.StdoutPipe() // these fail only once it has started
	log, _ := s.command.StderrPipe()
	if err := s.command.Start(); err != nil {
		return nil, err
	}
	go s.readLog(log)
	line, _ := bufio.NewReader(out).ReadString('\n')
	if _, err := fmt.Sscanf(line, "The arcade is open on %s", &s.address); err != nil {
		return nil, errors.Join(fmt.Errorf("the server did not start: %w", err), s.stop())
	}
	s.address = strings.TrimSuffix(s.address, ".")
	return s, nil
}

func (s *server) readLog(log io.Reader) {
	defer close(s.logged)
	for lines := bufio.NewReader(log); ; {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			return
		}
		var entry struct{ Level, Msg string }
		s.mu.Lock()
		if json.Unmarshal(line, &entry) != nil || entry.Level == "ERROR" {
			s.errors = append(s.errors, strings.TrimSpace(string(line)))
		} else if entry.Msg == "load" || entry.Msg == "status" {
			_ = json.Unmarshal(line, &s.status) // it has just been read as JSON
		}
		s.mu.Unlock()
	}
}

func (s *server) lastStatus() status {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.status
}

// stop fails if the server does, or if it has logged an error.
func (s *server) stop() error {
	_ = s.command.Process.Signal(syscall.SIGTERM) // Wait reports one that had already died
	defer time.AfterFunc(time.Minute, func() { _ = s.command.Process.Kill() }).Stop()
	<-s.logged
	err := s.command.Wait()
	if len(s.errors) > 0 {
		err = errors.Join(err, fmt.Errorf("the server logged:\n%s", strings.Join(s.errors[:min(len(s.errors), 20)], "\n")))
	}
	return err
}

// The fields of /proc/PID/status with the resident size, and the most that it has been.
const resident, peakResident = "VmRSS:", "VmHWM:"

// memory returns a size in bytes, or 0 if the server has gone.
func (s *server) memory(field string) int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.command.Process.Pid))
	var kib int
	_, rest, _ := strings.Cut(string(status), field)
	_, _ = fmt.Sscan(rest, &kib)
	return kib << 10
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
