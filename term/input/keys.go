package input

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/width"
)

var keyNames = map[tcell.Key]string{
	tcell.KeyLeft: "left", tcell.KeyRight: "right", tcell.KeyUp: "up", tcell.KeyDown: "down",
	tcell.KeyEnter: "enter", tcell.KeyCtrlJ: "enter", tcell.KeyEsc: "esc", tcell.KeyTab: "tab",
	tcell.KeyBacktab: "shift+tab", tcell.KeyBackspace: "backspace", tcell.KeyDelete: "delete",
	tcell.KeyInsert: "insert", tcell.KeyHome: "home", tcell.KeyEnd: "end",
	tcell.KeyPgUp: "pgup", tcell.KeyPgDn: "pgdn",
	tcell.KeyF1: "f1", tcell.KeyF2: "f2", tcell.KeyF3: "f3", tcell.KeyF4: "f4",
	tcell.KeyF5: "f5", tcell.KeyF6: "f6", tcell.KeyF7: "f7", tcell.KeyF8: "f8",
	tcell.KeyF9: "f9", tcell.KeyF10: "f10", tcell.KeyF11: "f11", tcell.KeyF12: "f12",
}

// IsKey reports whether some key has this name, with no modifier but Shift.
func IsKey(name string) bool {
	if r, size := utf8.DecodeRuneInString(name); size == len(name) {
		return size > 0 && characterKey(r).Key == name
	}
	for _, known := range keyNames {
		if name == known || name == "shift+"+known {
			return true
		}
	}
	return name == "space"
}

func keyEvent(e *tcell.EventKey) Event {
	mods, name := e.Modifiers(), keyNames[e.Key()]
	var event Event
	switch {
	case e.Key() == tcell.KeyRune:
		event, mods = characterKey(e.Rune()), mods&^tcell.ModShift
	case e.Key() == tcell.KeyCtrlJ:
		return Event{Key: name}
	case e.Key() >= tcell.KeyCtrlA && e.Key() <= tcell.KeyCtrlZ:
		return Event{Key: "ctrl+" + string(rune('a'+e.Key()-tcell.KeyCtrlA))}
	default:
		event.Key = name
	}
	switch {
	case event.Key == "":
	case mods&tcell.ModCtrl != 0:
		return Event{Key: "ctrl+" + event.Key}
	case mods&(tcell.ModAlt|tcell.ModMeta) != 0:
		return Event{Key: "alt+" + event.Key}
	case mods&tcell.ModShift != 0:
		return Event{Key: "shift+" + event.Key}
	}
	return event
}

// characterKey names the key that types r, whatever Caps Lock or an input
// method's full-width forms made of it.
func characterKey(r rune) Event {
	if !unicode.IsGraphic(r) && r != '\u200d' { // the joiner is part of many emoji
		return Event{}
	}
	key := strings.ToLower(width.Fold.String(string(r)))
	if key == " " {
		key = "space"
	}
	return Event{Key: key, Text: string(r)}
}

func (d *Decoder) named(format string, args ...any) Event {
	if e, ok := d.parse(fmt.Appendf(nil, format, args...)).(*tcell.EventKey); ok {
		return keyEvent(e)
	}
	return Event{}
}

// kittyReleases is the kitty keyboard flags that give every key a release:
// "report event types" and "report all keys".
const kittyReleases = 2 | 8

// kittyKey reads CSI code:shifted:base ; modifiers:event ; text u, and the forms
// that end in another letter.
func (d *Decoder) kittyKey(p params, final byte) {
	code, mods := max(p.at(0, 0), 1), max(p.at(1, 0), 1)
	if final == 'u' && p.at(0, 0) == 0 && len(p) > 2 { // text from an input method
		for _, r := range p[2] {
			d.keyDown(characterKey(rune(r)))
		}
		return
	}
	var e Event
	switch {
	case final == 'u':
		e = d.kittyCharacter(p, mods)
	case final != '~' && mods == 1:
		e = d.named("\x1bO%c", final)
	default:
		e = d.named("\x1b[%d;%d%c", code, mods, final)
	}
	if !d.Releases && p.at(1, 1) <= 1 {
		d.keyDown(e)
		return
	}
	e.Kind = Kind(max(slices.Index([]int{1, 2, 3}, p.at(1, 1)), 0))
	d.track(code<<8|int(final), e)
}

func (d *Decoder) kittyCharacter(p params, mods int) Event {
	code, shifted, base, text := p.at(0, 0), p.at(0, 1), p.at(0, 2), p.at(2, 0)
	switch {
	case code > unicode.MaxASCII && base != 0: // WASD stays put on a Cyrillic layout
		code = base
	case text != 0:
		code, mods = text, 1
	case shifted != 0 && (mods-1)&1 != 0:
		code = shifted
	}
	e := d.named("\x1b[%d;%du", code, mods)
	if text != 0 {
		e.Text = string(rune(text))
	}
	return e
}

// windowsKey reads Windows Terminal's CSI key ; scan ; char ; down ; modifiers ;
// count _. The count is ignored: tcell would make that many events.
func (d *Decoder) windowsKey(p params) {
	key, scan, char, down := p.at(0, 0), p.at(1, 0), p.at(2, 0), p.at(3, 0) != 0
	d.Releases = true
	if key == 0 && scan == 0 && char < utf8.RuneSelf {
		// The console wraps each byte of a mouse report or an answer as a key.
		if d.tunnelled == nil {
			d.tunnelled = &Decoder{Releases: true}
		}
		if down && char != '_' {
			for _, e := range d.tunnelled.Feed([]byte{byte(char)}, d.now) {
				d.emit(e)
			}
			d.blurring, d.tunnelled.blurring = d.blurring || d.tunnelled.blurring, false
		}
		return
	}
	if !down {
		d.track(key, Event{Kind: Release})
		return
	}
	e := d.named("\x1b[%d;1;%d;1;%d;1_", key, char, p.at(4, 0))
	if d.pasting || d.tunnelled != nil && d.tunnelled.pasting {
		return
	}
	if _, held := d.held[key]; held {
		e.Kind = Repeat
	}
	d.track(key, e)
}
