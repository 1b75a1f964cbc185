//go:build linux

package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// session is a program on a pty. An emulator answers its queries and encodes its
// keys, but output is timed before the emulator sees it. After the first failure,
// which err holds, waiting does nothing.
type session struct {
	home    string
	command *exec.Cmd
	pty     *os.File
	screen  *vt.Emulator
	chunks  chan chunk
	keyTime chan time.Time
	err     error

	started, firstFrame time.Time
	bytes               int
}

// chunk is the result of one read.
type chunk struct {
	at   time.Time
	data []byte
}

// frameGlyphs is how much text makes a frame, rather than a probe of the terminal.
const frameGlyphs = 20

// launch starts a program with a new home, and waits for its first frame.
func (b *bench) launch(sub subject) (*session, error) {
	home, err := os.MkdirTemp(b.folder, "home")
	if err == nil && sub.home != "" {
		err = os.CopyFS(home, os.DirFS(sub.home))
	}
	if err != nil {
		return nil, err
	}
	size := sub.window
	s := &session{
		home: home, command: exec.Command(sub.program, sub.args...), screen: vt.NewEmulator(size.columns, size.rows),
		chunks: make(chan chunk, 4096), keyTime: make(chan time.Time, 1),
	}
	s.command.Dir, s.command.Env = home, environment(home)
	runtime.GC() // not during the start
	s.started = time.Now()
	s.pty, err = pty.StartWithSize(s.command, &pty.Winsize{Cols: uint16(size.columns), Rows: uint16(size.rows)})
	if err != nil {
		return nil, err
	}
	s.pty.Fd() // makes reads block, so that the kernel wakes the reader itself
	go s.read()
	go s.write()
	for s.firstFrame.IsZero() && s.err == nil {
		s.wait(10 * time.Millisecond)
		if time.Since(s.started) > 10*time.Second {
			s.err = errors.New("it drew nothing")
		}
	}
	if s.err != nil {
		s.close()
	}
	return s, s.err
}

func environment(home string) []string {
	return []string{"HOME=" + home, "RUNECADE_HOME=" + home, "USER=bench", "TERM=xterm-256color", "LANG=C.UTF-8"}
}

func (s *session) read() {
	defer close(s.chunks)
	for buf := make([]byte, 1<<16); ; {
		n, err := s.pty.Read(buf)
		at := time.Now()
		if err != nil {
			return
		}
		s.chunks <- chunk{at, append([]byte(nil), buf[:n]...)}
	}
}

// write passes on the emulator's keys and answers.
func (s *session) write() {
	for buf := make([]byte, 256); ; {
		n, err := s.screen.Read(buf)
		if err != nil {
			return
		}
		select {
		case s.keyTime <- time.Now():
		default:
		}
		_, _ = s.pty.Write(buf[:n]) // the reader notices a program that has ended
	}
}

// wait takes output for a while.
func (s *session) wait(d time.Duration) { s.waitAfter(time.Now(), d) }

// waitAfter waits, and returns when the first output after a time came.
func (s *session) waitAfter(since time.Time, d time.Duration) (first time.Time) {
	for timeout := time.After(d); s.err == nil; {
		select {
		case <-timeout:
			return first
		case c, open := <-s.chunks:
			if !open {
				s.err = fmt.Errorf("it ended early, showing:\n%s", s.screen)
				break
			}
			if first.IsZero() && c.at.After(since) {
				first = c.at
			}
			s.show(c)
		}
	}
	return first
}

func (s *session) show(c chunk) {
	s.bytes += len(c.data)
	_, _ = s.screen.Write(c.data)
	if s.firstFrame.IsZero() && len([]rune(strings.Join(strings.Fields(s.screen.String()), ""))) >= frameGlyphs {
		s.firstFrame = c.at
	}
}

// press sends a key and takes output for a while. It returns the time from the
// key to the next byte, or false if none came.
func (s *session) press(key rune, then time.Duration) (time.Duration, bool) {
	select {
	case <-s.keyTime: // that of an answer
	default:
	}
	s.screen.SendKey(uv.KeyPressEvent{Code: key})
	sent := <-s.keyTime
	answered := s.waitAfter(sent, then)
	return answered.Sub(sent), !answered.IsZero()
}

// expect fails the session unless the screen has a text, in any letter case.
func (s *session) expect(text string) {
	if s.err == nil && !strings.Contains(strings.ToLower(s.screen.String()), text) {
		s.err = fmt.Errorf("expected %q, but it shows:\n%s", text, s.screen)
	}
}

// cost is what a stretch of time cost, each second.
type cost struct{ bytes, cpuPercent, switches float64 }

func (s *session) costOf(stretch func()) cost {
	pid := s.command.Process.Pid
	before, bytes, began := countersOf(pid), s.bytes, time.Now()
	stretch()
	after, seconds := countersOf(pid), time.Since(began).Seconds()
	if after.cpu == 0 && s.err == nil {
		s.err = errors.New("/proc has no schedstat for it")
	}
	return cost{
		bytes:      float64(s.bytes-bytes) / seconds,
		cpuPercent: 100 * (after.cpu - before.cpu).Seconds() / seconds,
		switches:   (after.switches - before.switches) / seconds,
	}
}

// quit lets the program end in its own way, so that it writes its files.
func (s *session) quit() error {
	if s.err != nil {
		return s.err
	}
	if err := s.command.Process.Signal(os.Interrupt); err != nil {
		return err
	}
	if s.wait(10 * time.Second); s.err == nil {
		return errors.New("it did not quit")
	}
	return nil
}

func (s *session) close() {
	_ = s.command.Process.Kill() // it may have ended already
	_ = s.command.Wait()
	for range s.chunks { // lets the reader end
	}
	s.pty.Close()
	_ = os.RemoveAll(s.home) // it is in a temporary folder
	if keys, ok := s.screen.InputPipe().(io.Closer); ok {
		_ = keys.Close() // lets the writer end
	}
}
