// Package child runs a command that the player has named, and exchanges lines with it without
// ever waiting for it.
package child

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/runecade/runecade/games/core"
)

const (
	maxLine   = 64 << 10 // bytes
	maxQueued = 64       // lines, each way
	// grace is how long a program has to end by itself, once its input or its output is closed.
	grace = 200 * time.Millisecond
)

// Process is a running command. Its methods are for one goroutine.
type Process struct {
	stop     context.CancelFunc
	outgoing chan []byte
	incoming chan []byte
	ended    chan error // why no more lines will come
	err      error

	lastWords atomic.Value // the last line of its standard error
}

// Start has the system's shell run a command, in the background. The command and all that it
// starts are ended after Close, or when this program ends in any way.
func Start(command string) *Process {
	ctx, stop := context.WithCancel(context.Background())
	p := &Process{
		stop: stop, outgoing: make(chan []byte, maxQueued), incoming: make(chan []byte, maxQueued), ended: make(chan error, 1),
	}
	go func() { p.ended <- p.run(ctx, command) }()
	return p
}

// Send queues a line.
func (p *Process) Send(line []byte) {
	select {
	case p.outgoing <- append(line, '\n'):
	default:
		p.err = errors.New("it does not read its input")
	}
}

// Receive returns the next line, or nil if there is none yet.
func (p *Process) Receive() ([]byte, error) {
	if p.err == nil && len(p.ended) > 0 && len(p.incoming) == 0 {
		p.err = <-p.ended
	}
	if p.err != nil || len(p.incoming) == 0 {
		return nil, p.err
	}
	return <-p.incoming, nil
}

// Close ends the command, after a moment in which it can read what has been sent.
func (p *Process) Close() { p.stop() }

func (p *Process) run(ctx context.Context, command string) error {
	cmd := shellCommand(command)
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	stderr, errErr := cmd.StderrPipe()
	if err := errors.Join(inErr, outErr, errErr); err != nil {
		return err
	}
	killAll, err := startGroup(cmd)
	if err != nil {
		return err
	}
	// cmd.Wait would close the pipes, with the program's last lines still in them.
	exited := make(chan *os.ProcessState, 1)
	go func() {
		state, _ := cmd.Process.Wait() // nil if unknown
		exited <- state
	}()
	context.AfterFunc(ctx, func() {
		time.Sleep(grace)
		killAll()
		_ = errors.Join(stdin.Close(), stdout.Close(), stderr.Close()) // only to free them
	})
	go p.write(ctx, stdin)
	go p.keepLastWords(stderr)
	if err := p.read(ctx, stdout); err != nil {
		return err
	}
	time.Sleep(grace)
	return p.explainEnd(exited)
}

func (p *Process) write(ctx context.Context, stdin io.WriteCloser) {
	for ctx.Err() == nil || len(p.outgoing) > 0 {
		select {
		case line := <-p.outgoing:
			_, _ = stdin.Write(line) // a program that has gone is noticed by its output
		case <-ctx.Done():
		}
	}
	_ = stdin.Close() // as above
}

func (p *Process) read(ctx context.Context, stdout io.Reader) error {
	lines := bufio.NewScanner(stdout)
	lines.Buffer(nil, maxLine)
	for lines.Scan() {
		select {
		case p.incoming <- append([]byte{}, lines.Bytes()...):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return core.Errorf("it sent a line of more than %d bytes", maxLine)
	}
	return lines.Err()
}

// keepLastWords reads at a limited rate, so that a flood stalls only the program that makes it.
func (p *Process) keepLastWords(stderr io.Reader) {
	const kept = 200 // bytes
	buffer, tail := make([]byte, 32<<10), ""
	for {
		n, err := stderr.Read(buffer)
		tail += string(buffer[max(n-kept, 0):n])
		tail = tail[max(len(tail)-kept, 0):]
		words := strings.TrimSpace(tail)
		p.lastWords.Store(words[strings.LastIndexByte(words, '\n')+1:])
		if err != nil {
			return
		}
		time.Sleep(5 * time.Millisecond)
	}
}

func (p *Process) explainEnd(exited <-chan *os.ProcessState) error {
	if len(exited) == 0 {
		return errors.New("it closed its output")
	}
	state := <-exited
	if words, _ := p.lastWords.Load().(string); words != "" {
		return core.Errorf("it ended (%s), saying %q", state.String(), words)
	}
	return core.Errorf("it ended (%s)", state.String())
}
