package input

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

const (
	// repeatGap is longer than the usual key repeat intervals, and shorter than
	// a deliberate second tap.
	repeatGap = 100 * time.Millisecond
	maxHeld   = 32
)

// character returns the event of a key that types r.
func character(r rune) Event {
	name := characterName(r)
	if name == "" {
		return Event{}
	}
	return Event{Key: name, Text: string(r)}
}

// at returns the event of a key that is at a position.
func (e Event) at(position string) Event {
	if position != e.Key {
		e.Position = position
	}
	return e
}

// guessPosition places a key of which only the character is known.
func (d *Decoder) guessPosition(e Event) Event {
	if e.Text == "" {
		return e
	}
	r, _ := utf8.DecodeRuneInString(e.Text)
	return e.at(d.keyboard.position(r))
}

// knownPosition places a key of which the terminal told what it types on a US keyboard.
func (d *Decoder) knownPosition(e Event, place rune, mods tcell.ModMask) Event {
	if mods&tcell.ModShift == 0 {
		return e.at(characterName(place))
	}
	shifted := characterName(withShift(place))
	if d.ModifierKeys && shifted == e.Key { // Shift may be down for its own sake
		return e.at(characterName(place))
	}
	return e.at(shifted)
}

// commandKeys keep their Ctrl even while Ctrl is played as a key of its own.
var commandKeys = []string{"c", "l", "u", "z"}

// withModifiers returns the event of a key that is pressed together with others.
func (d *Decoder) withModifiers(e Event, mods tcell.ModMask) Event {
	if e.Key == "" {
		return Event{}
	}
	// Shortcuts go by the Latin letter, in any script.
	latin := e.Key
	if e.Key[0] >= utf8.RuneSelf && e.Position != "" {
		latin = e.Position
	}
	switch {
	case mods&tcell.ModCtrl != 0 && (!d.ModifierKeys || slices.Contains(commandKeys, latin)):
		return Event{Key: "ctrl+" + latin}
	case mods&(tcell.ModAlt|tcell.ModMeta) != 0:
		return Event{Key: "alt+" + latin}
	case mods&tcell.ModShift != 0 && e.Text == "" && !strings.HasPrefix(e.Key, "shift+"):
		return Event{Key: "shift+" + e.Key}
	}
	return e
}

// modifierKey returns the event of Shift or Ctrl alone, if those are wanted.
func (d *Decoder) modifierKey(name string) Event {
	if !d.ModifierKeys {
		return Event{}
	}
	return Event{Key: name}
}

// heldKey is a key that is down, and whose release the terminal will report.
type heldKey struct {
	code  int // the terminal's number for it, or 0 if only its text was sent
	press Event
	since time.Time
}

// tap reports a key whose release will not be seen.
func (d *Decoder) tap(e Event) {
	if e.Key == "" {
		return
	}
	// When the terminal reports all keys, the rest is text from an input method.
	if e.Key == d.lastTap && d.now.Sub(d.lastTapAt) < repeatGap && d.kittyFlags&KittyAllKeys == 0 {
		e.Kind = Repeat
	}
	d.lastTap, d.lastTapAt = e.Key, d.now
	d.emit(e)
	if d.Releases && e.Kind == Press { // nothing may stay held
		d.emit(Event{Kind: Release, Key: e.Key, Position: e.Position})
	}
}

// findHeld returns the index of the held key with a code, or -1.
func (d *Decoder) findHeld(code int) int {
	return slices.IndexFunc(d.held, func(key heldKey) bool { return key.code == code })
}

// hold reports a key going down, and remembers it until its release.
func (d *Decoder) hold(code int, e Event) {
	if e.Key == "" {
		return
	}
	if len(d.held) == maxHeld {
		d.release(0)
	}
	d.lastTap = ""
	d.emit(e)
	d.held = append(d.held, heldKey{code, e, d.now})
}

// repeat reports a held key again, under the name of its press even if Shift has
// changed since.
func (d *Decoder) repeat(i int, text string) {
	press := d.held[i].press
	d.emit(Event{Kind: Repeat, Key: press.Key, Position: press.Position, Text: text})
}

func (d *Decoder) release(i int) {
	press := d.held[i].press
	d.held = slices.Delete(d.held, i, i+1)
	d.emit(Event{Kind: Release, Key: press.Key, Position: press.Position})
}

func (d *Decoder) releaseAll() {
	for len(d.held) > 0 {
		d.release(0)
	}
}
