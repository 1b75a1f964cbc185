//go:build unix

package server_test

import (
	"bytes"
	"net"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"github.com/runecade/runecade/term/termtest"
)

const slowRate = 256_000 / 8

func slowLink(rate int) *link { return &link{rate: rate, roundTrip: 100 * time.Millisecond} }

// busyMarbles never stands still.
func busyMarbles(color string) []string {
	return strings.Fields("demo marbles --level 12 --seed 1 --color " + color)
}

func marblesOverSSH(tb testing.TB, rate int, color string) *link {
	h, l := host(tb, nil), slowLink(rate)
	h.through(l).play("ann", busyMarbles(color)...)
	return l
}

// marblesInALogin runs the game on a pty at the far end of the link, as sshd would.
func marblesInALogin(tb testing.TB, rate int, color string, answers bool) *link {
	command := exec.CommandContext(tb.Context(), termtest.Binary(tb), busyMarbles(color)...)
	command.Env = append(termtest.Environment(tb.TempDir()), "SSH_CONNECTION=192.0.2.1 50000 192.0.2.2 22")
	game, err := pty.StartWithSize(command, &pty.Winsize{Cols: 80, Rows: 24})
	check(tb, err)
	tb.Cleanup(func() { _, _ = command.Wait(), game.Close() })
	l := slowLink(rate)
	near, terminal := net.Pipe()
	l.join(game, near)
	go func() {
		const query = "\x1b[6n"
		var seen []byte
		for buf := make([]byte, 1<<15); ; seen = seen[max(len(seen)-len(query)+1, 0):] {
			n, err := terminal.Read(buf)
			if err != nil {
				return
			}
			if seen = append(seen, buf[:n]...); answers {
				_, _ = terminal.Write(bytes.Repeat([]byte("\x1b[1;4R"), bytes.Count(seen, []byte(query))))
			}
		}
	}()
	return l
}

// settled waits for the first, whole picture to have crossed.
func (l *link) settled(tb testing.TB) *link {
	l.measure(tb, 16<<10)
	return l
}

// wantNoBacklog plays through the slow link, where a backlog of 250 ms and the link's
// own delay make 300 ms, and through one that is much too slow for the game.
//
// How much waits for the line is up to the pacer alone: a busy machine makes it send
// less, not more.
func wantNoBacklog(t *testing.T, start func(rate int) *link) {
	slow, narrow := start(slowRate), start(narrowRate)
	if figures := slow.settled(t).measure(t, slowRate); figures.backlog > 250*time.Millisecond {
		t.Errorf("on the slow link: %+v", figures)
	}
	if figures := narrow.settled(t).measure(t, 2*narrowRate); figures.backlog > narrowBacklog {
		t.Errorf("on the narrow link: %+v", figures)
	}
}

// The step down to plain detail repaints the whole picture, which alone takes 0.6 s of the narrow link.
const narrowRate, narrowBacklog = slowRate / 4, 1400 * time.Millisecond

func TestSlowLinkToALoginHasNoBacklog(t *testing.T) {
	t.Parallel()
	unpaced := marblesInALogin(t, narrowRate, "256", false)
	wantNoBacklog(t, func(rate int) *link { return marblesInALogin(t, rate, "256", true) })
	eventually(t, "a terminal that does not answer to fall behind, or this proves nothing", func() (bool, any) {
		figures := unpaced.measure(t, 1000)
		return figures.backlog > 2*narrowBacklog, figures
	})
}

func TestSlowLinkToTheServerHasNoBacklog(t *testing.T) {
	t.Parallel()
	wantNoBacklog(t, func(rate int) *link { return marblesOverSSH(t, rate, "256") })
}

// Each operation is a second's worth of the link.
func BenchmarkSlowLink(b *testing.B) {
	for _, color := range []string{"256", "truecolor"} {
		report := func(b *testing.B, l *link) {
			var behind, age time.Duration
			for l.settled(b); b.Loop(); {
				figures := l.measure(b, slowRate)
				behind, age = max(behind, figures.behind), max(age, figures.age)
			}
			b.ReportMetric(float64(behind.Milliseconds()), "worst-ms-behind")
			b.ReportMetric(float64(age.Milliseconds()), "worst-ms-old")
		}
		b.Run("serve/"+color, func(b *testing.B) { report(b, marblesOverSSH(b, slowRate, color)) })
		b.Run("login/"+color, func(b *testing.B) { report(b, marblesInALogin(b, slowRate, color, true)) })
	}
}
