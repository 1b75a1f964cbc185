package term

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/tick"
)

// kitty is the part of that terminal which keeps the keyboard's flags.
type kitty struct {
	*session
	version string
	// defers says that a synchronized update puts off the sequences in it.
	defers bool

	stack     []int
	deferred  []string
	updateEnd time.Time // zero outside an update
}

var keyboardSequences = regexp.MustCompile(`\x1b\[(>\d+u|<u|\?u|\?2026[hl]|>0q)`)

func startKitty(t *testing.T, version string, defers bool, idle int) *kitty {
	t.Helper()
	k := &kitty{session: startSession(t, "TERM=xterm-kitty LANG=C", idle), version: version, defers: defers, stack: []int{0}}
	k.run(100 * time.Millisecond)
	return k
}

func (k *kitty) flags() int { return k.stack[len(k.stack)-1] }

// run takes in what is written for a time, and returns the fewest flags that were on.
func (k *kitty) run(d time.Duration) (fewest int) {
	const step = 10 * time.Millisecond
	fewest = k.flags()
	for range d / step {
		for _, sequence := range keyboardSequences.FindAllString(k.take(), -1) {
			k.receive(sequence)
		}
		fewest &= k.flags()
		k.wait(step)
	}
	return fewest
}

// wait lets time pass with nothing arriving.
func (k *kitty) wait(d time.Duration) {
	time.Sleep(d)
	if !k.updateEnd.IsZero() && time.Now().After(k.updateEnd) {
		k.receive(endSync)
	}
}

func (k *kitty) receive(sequence string) {
	switch {
	case sequence == beginSync && k.defers:
		k.updateEnd = time.Now().Add(2 * time.Second)
	case sequence == endSync:
		k.updateEnd = time.Time{}
		for _, deferred := range k.deferred {
			k.receive(deferred)
		}
		k.deferred = nil
	case !k.updateEnd.IsZero():
		k.deferred = append(k.deferred, sequence)
	case sequence == "\x1b[>0q":
		k.send("\x1bP>|kitty(" + k.version + ")\x1b\\")
	case sequence == askKeyboard:
		k.send(fmt.Sprintf("\x1b[?%du", k.flags()))
	case sequence == popFlags:
		k.stack = k.stack[:len(k.stack)-1]
	case strings.HasSuffix(sequence, "u"):
		flags, _ := strconv.Atoi(strings.Trim(sequence, "\x1b[>u"))
		k.stack = append(k.stack, flags)
	}
}

func (k *kitty) quit(t *testing.T) {
	t.Helper()
	k.send("q")
	k.run(time.Second)
	<-k.ended
	if len(k.stack) != 1 || !k.updateEnd.IsZero() {
		t.Errorf("the stack was left as %v, with an update until %v", k.stack, k.updateEnd)
	}
	if caps := k.terminal.Caps; !caps.Releases || !caps.Modifiers {
		t.Errorf("kitty was taken for %+v", caps)
	}
}

func TestOldKittyGetsItsKeysBackWhenTheLinkDies(t *testing.T) {
	for _, idle := range []int{1, tick.Never} {
		synctest.Test(t, func(t *testing.T) {
			k := startKitty(t, "0.26.5", true, idle)
			if flags := k.run(10 * time.Second); flags != allFlags {
				t.Errorf("on a live link the flags fell to %d", flags)
			}
			k.wait(2100 * time.Millisecond)
			if k.flags() != 0 {
				t.Errorf("on a dead link the flags are %d", k.flags())
			}
			k.run(time.Second)
			if k.flags() != allFlags {
				t.Errorf("when the link came back the flags were %d", k.flags())
			}
			k.quit(t)
		})
	}
}

func TestEnterAndCtrlCStayPlainUnlessModifiersAreWanted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := startKitty(t, "0.40.1", false, tick.Never)
		for _, step := range []struct {
			key  string
			want int
		}{{"a", input.KittyEvents | input.KittyAlternates}, {"+", 31}, {"-", input.KittyEvents | input.KittyAlternates}} {
			k.send(step.key)
			k.run(time.Second)
			if k.flags() != step.want {
				t.Errorf("after %q the flags are %d", step.key, k.flags())
			}
		}
		k.quit(t)
	})
}

func TestKeysArePlainWhileNobodyPlays(t *testing.T) {
	for version, defers := range map[string]bool{"0.26.5": true, "0.40.1": false} {
		for cause, wait := range map[string]time.Duration{"a": restAfter, "\x1b[O": 0, "_": quickRestAfter} {
			synctest.Test(t, func(t *testing.T) {
				k := startKitty(t, version, defers, tick.Never)
				k.send(cause)
				k.run(wait + 3*time.Second) // a key that is never released counts for two seconds
				if k.flags() != 0 {
					t.Errorf("%s, %q: the flags are %d", version, cause, k.flags())
				}
				time.Sleep(time.Hour)
				if rest := k.take(); rest != "" {
					t.Errorf("%s, %q: at rest it sent %q", version, cause, rest)
				}
				k.send("\x1b[I")
				k.run(100 * time.Millisecond)
				if k.flags() == 0 {
					t.Errorf("%s, %q: the flags did not come back", version, cause)
				}
				k.quit(t)
			})
		}
	}
}
