package input

import (
	"time"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// Windows virtual keys.
const (
	vkShift   = 0x10
	vkControl = 0x11
	vkKeypad0 = 0x60
	vkKeypad9 = 0x69
	vkPacket  = 0xe7 // text that no key typed
)

const (
	// instantRelease is shorter than any finger's tap.
	instantRelease = 20 * time.Millisecond
	maxTrust       = 3
)

// scanCodes holds, at each scan code, what that key types on a US keyboard.
const scanCodes = "  1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./"

// windowsState is what decoding win32-input-mode has to remember.
//
// Under a terminal that sends it only characters, such as VS Code's, the console
// makes up a press and an instant release for each, repeats included. Those
// releases mean nothing.
type windowsState struct {
	// trust rises with each real release and falls with each instant one.
	trust int
	// instantKey is the last key, if it was released at once, at instantAt.
	instantKey int
	instantAt  time.Time

	highSurrogate rune
	tunnel        splitter
	inTunnel      bool
}

// windowsKey reads CSI key ; scan ; char ; down ; modifiers ; count _. The count
// is ignored: one sequence is one event.
func (d *Decoder) windowsKey(p params) {
	key, scan, char, down := p.at(0, 0), p.at(1, 0), rune(p.at(2, 0)), p.at(3, 0) != 0
	switch {
	case d.windows.inTunnel:
	case key == 0, key == vkPacket, utf16.IsSurrogate(char):
		if down {
			d.windowsText(char)
		}
	case !down:
		d.windowsRelease(key)
	case d.pasting:
		if char != 0 {
			d.paste(string(char))
		}
	default:
		d.windowsPress(key, d.windowsEvent(key, scan, char, windowsModifiers(p.at(4, 0))))
	}
}

// windowsText takes a character that no key typed. That is also how the console
// passes on each byte of a mouse report or an answer.
func (d *Decoder) windowsText(char rune) {
	const firstLowSurrogate = 0xdc00
	w := &d.windows
	if utf16.IsSurrogate(char) {
		if char < firstLowSurrogate {
			w.highSurrogate = char
			return
		}
		char = utf16.DecodeRune(w.highSurrogate, char)
	}
	w.inTunnel = true
	w.tunnel.feed(utf8.AppendRune(nil, char), d.decode)
	w.inTunnel = false
}

func (d *Decoder) windowsPress(code int, e Event) {
	w := &d.windows
	if held := d.findHeld(code); held >= 0 {
		d.repeat(held, e.Text)
		return
	}
	if code == w.instantKey && d.now.Sub(w.instantAt) < repeatGap {
		e.Kind = Repeat
	}
	d.Releases = w.trust >= 0
	d.hold(code, e)
}

func (d *Decoder) windowsRelease(code int) {
	w := &d.windows
	held := d.findHeld(code)
	if held < 0 {
		return
	}
	if d.now.Sub(d.held[held].since) >= instantRelease {
		w.trust = min(w.trust+1, maxTrust)
		w.instantKey = 0
	} else {
		w.trust = max(w.trust-1, -maxTrust)
		if code != vkShift && code != vkControl { // a made-up Shift surrounds each capital
			w.instantKey, w.instantAt = code, d.now
		}
	}
	d.Releases = w.trust >= 0
	d.release(held)
}

func (d *Decoder) windowsEvent(key, scan int, char rune, mods tcell.ModMask) Event {
	const altGr = tcell.ModCtrl | tcell.ModAlt
	isLetter := key >= 'A' && key <= 'Z'
	var place rune
	if scan < len(scanCodes) && scanCodes[scan] != ' ' {
		place = rune(scanCodes[scan])
	} else if isLetter {
		place = unicode.ToLower(rune(key))
	}

	e := character(char)
	switch {
	case key == vkShift:
		return d.modifierKey("shift")
	case key == vkControl:
		return d.modifierKey("ctrl")
	case e.Key != "" && mods&altGr == altGr:
		return e
	case key >= vkKeypad0 && key <= vkKeypad9:
		e = e.at(keypadArrows[e.Key])
	case e.Key != "" && place != 0:
		e = d.knownPosition(e, place, mods)
	case e.Key != "":
		e = d.guessPosition(e)
	case isLetter: // with Ctrl
		e = Event{Key: characterName(rune(key))}
		mods &^= tcell.ModShift
	case place != 0: // with Ctrl, or a dead key, or an input method took it
		e = Event{Key: characterName(place)}
		mods &^= tcell.ModShift
	default:
		e = d.named("\x1b[%d;1;0;1;0;1_", key)
	}
	return d.withModifiers(e, mods)
}

func windowsModifiers(state int) tcell.ModMask {
	const alt, ctrl, shift = 0x3, 0xc, 0x10
	var mods tcell.ModMask
	if state&shift != 0 {
		mods |= tcell.ModShift
	}
	if state&alt != 0 {
		mods |= tcell.ModAlt
	}
	if state&ctrl != 0 {
		mods |= tcell.ModCtrl
	}
	return mods
}
