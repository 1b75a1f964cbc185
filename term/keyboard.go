package term

import (
	"fmt"
	"time"

	"github.com/runecade/runecade/term/input"
)

const (
	pushFlags   = "\x1b[>%du"
	popFlags    = "\x1b[<u"
	askKeyboard = "\x1b[?u"

	// safeFlags give releases, and leave Enter, Ctrl+C and all text as they are.
	safeFlags = input.KittyEvents | input.KittyAlternates
	allFlags  = safeFlags | input.KittyDisambiguate | input.KittyAllKeys | input.KittyText

	// restAfter is how long a link may go without input before its keys are made plain.
	// The first key after that has no release, so the wait is long while keys are held.
	restAfter      = 20 * time.Second
	quickRestAfter = 2 * time.Second
	// renewAfter is well within the two seconds that a lease lasts.
	renewAfter = 750 * time.Millisecond
)

// keyboard chooses the flags of the kitty keyboard protocol.
//
// A link that dies takes away our chance to turn them off, and the player is left
// with them in ssh and then in their shell. So we ask for as little as will do,
// and over a link only while someone is playing.
//
// kitty before 0.33 sends Enter a second time on its release, unless it reports all
// keys, so it has to be asked for everything. It also puts off whatever follows the
// start of a synchronized update, until the update ends or two seconds pass. That
// makes a lease: each write ends by starting an update that turns the flags off, and
// the next turns them on again before it ends that update. If no next write comes,
// the keyboard goes back to normal by itself.
type keyboard struct {
	overLink  bool
	supported bool
	oldKitty  bool
	modifiers bool      // Shift and Ctrl are wanted as keys
	onlyTaps  bool      // nothing on the screen is played by holding a key
	lastInput time.Time // zero while the window does not have the focus

	flags   int // as last sent; one entry of the terminal's stack is always ours
	leased  bool
	renewed time.Time
}

// heard notes something that the player did.
func (k *keyboard) heard(e input.Event, now time.Time) {
	k.lastInput = now
	if e.Kind == input.Blur {
		k.lastInput = time.Time{}
	}
}

func (k *keyboard) restsAt() time.Time {
	if k.onlyTaps {
		return k.lastInput.Add(quickRestAfter)
	}
	return k.lastInput.Add(restAfter)
}

func (k *keyboard) wanted(now time.Time) int {
	switch {
	case !k.supported, k.overLink && !now.Before(k.restsAt()):
		return 0
	case k.modifiers, k.oldKitty:
		return allFlags
	}
	return safeFlags
}

// deadline returns when update next has something to send, or the zero time.
func (k *keyboard) deadline(now time.Time) time.Time {
	switch {
	case k.wanted(now) != k.flags:
		return now
	case k.leased:
		return k.renewed.Add(renewAfter)
	case k.overLink && k.flags != 0:
		return k.restsAt()
	}
	return time.Time{}
}

// update appends what has to end every write.
func (k *keyboard) update(out []byte, now time.Time) []byte {
	wanted := k.wanted(now)
	if wanted == k.flags && !k.leased {
		return out
	}
	if !k.leased {
		out = append(out, popFlags...)
	}
	out = fmt.Appendf(out, pushFlags, wanted)
	if wanted != k.flags { // the answer marks where in the input the change is
		out = append(out, askKeyboard...)
	}
	if k.leased {
		out = append(out, endSync...)
	}
	k.flags, k.renewed = wanted, now
	k.leased = k.overLink && k.oldKitty && wanted != 0
	if k.leased {
		out = append(out, beginSync+popFlags...)
	}
	return out
}

// leave appends what ends a lease. Leaving the terminal's modes does the rest.
func (k *keyboard) leave(out []byte) []byte {
	if k.leased {
		out = fmt.Appendf(out, pushFlags+endSync, 0)
	}
	k.supported, k.leased = false, false
	k.flags = 0
	return out
}
