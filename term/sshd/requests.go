package sshd

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/crypto/ssh"
)

const (
	maxValueBytes   = 128
	maxCommandBytes = 1024
)

// acceptedVariables are those that tell what a terminal can show, and in which language.
var acceptedVariables = []string{"LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "COLORTERM", "NO_COLOR"}

// serve answers requests until the channel closes, and returns when the handler has.
func (s *Session) serve(requests <-chan *ssh.Request) {
	var running sync.WaitGroup
	running.Go(s.refuseExtendedData)
	started := false
	for request := range requests {
		var ok, start bool
		if request.Type == "window-change" {
			ok = s.changeWindow(request.Payload)
		} else if !started {
			ok, start = s.prepare(request)
		}
		_ = request.Reply(ok, nil) // fails only when the client has gone
		if start {
			started = true
			running.Go(s.run)
		}
	}
	s.End(ErrGone)
	close(s.closed)
	running.Wait()
}

// refuseExtendedData closes a connection that sends any. Unread, it would pile up.
func (s *Session) refuseExtendedData() {
	if n, _ := s.channel.Stderr().Read(make([]byte, 1)); n > 0 {
		s.conn.close("sends data that no terminal sends")
	}
}

// prepare takes a request that comes before the handler starts. All that is not named
// here is refused.
func (s *Session) prepare(request *ssh.Request) (ok, start bool) {
	switch request.Type {
	case "pty-req":
		return s.setTerminal(request.Payload), false
	case "env":
		return s.setVariable(request.Payload), false
	case "exec":
		ok = s.setCommand(request.Payload)
		return ok, ok
	case "shell":
		return true, true
	}
	return false, false
}

func (s *Session) setTerminal(payload []byte) bool {
	var pty struct {
		Term                            string
		Columns, Rows, PixelsX, PixelsY uint32
		Modes                           string
	}
	if ssh.Unmarshal(payload, &pty) != nil {
		return false
	}
	if pty.Columns == 0 || pty.Rows == 0 { // the client does not know
		pty.Columns, pty.Rows = 80, 24
	}
	s.HasTerminal = true
	s.env["TERM"] = pty.Term[:min(len(pty.Term), maxValueBytes)]
	s.window.resize(pty.Columns, pty.Rows)
	return true
}

func (s *Session) changeWindow(payload []byte) bool {
	var size struct{ Columns, Rows, PixelsX, PixelsY uint32 }
	if ssh.Unmarshal(payload, &size) != nil {
		return false
	}
	if size.Columns > 0 && size.Rows > 0 { // RFC 4254 has zeros ignored
		s.window.resize(size.Columns, size.Rows)
	}
	return true
}

func (s *Session) setVariable(payload []byte) bool {
	var variable struct{ Name, Value string }
	if ssh.Unmarshal(payload, &variable) != nil {
		return false
	}
	if !slices.Contains(acceptedVariables, variable.Name) || len(variable.Value) > maxValueBytes {
		return false
	}
	s.env[variable.Name] = variable.Value
	return true
}

func (s *Session) setCommand(payload []byte) bool {
	var command struct{ Line string }
	if ssh.Unmarshal(payload, &command) != nil || len(command.Line) > maxCommandBytes {
		return false
	}
	s.Args = strings.Fields(command.Line)
	return true
}
