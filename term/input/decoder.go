package input

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

const (
	// escWait tells the Esc key from the start of a sequence.
	escWait = 40 * time.Millisecond
	// restWait is how long the rest of a sequence or a paste may take.
	restWait = time.Second
	// repeatGap is longer than the usual key repeat intervals, and shorter than
	// a deliberate second tap.
	repeatGap = 100 * time.Millisecond
	maxPaste  = 256
	maxHeld   = 32
	maxKnown  = 64
)

// Decoder turns one terminal's bytes into events. The zero value is ready to
// use. It is told the time, and starts no timers.
type Decoder struct {
	// Releases becomes true once the terminal shows that it reports them.
	Releases bool

	pending  []byte
	lastByte time.Time
	now      time.Time
	events   []Event

	// blurring is focus lost just now. Window systems take it and give it back in
	// one breath, when a window opens for instance, and that should pause nothing.
	blurring bool

	pasting bool
	pasted  strings.Builder

	lastKey   string
	lastKeyAt time.Time
	held      map[int]string // by key code: the name under which it went down
	buttons   tcell.ButtonMask
	tunnelled *Decoder // see windowsKey

	parser tcell.InputProcessor
	parsed chan tcell.Event
	// known remembers tcell's answers: a game is the same few keys over and over.
	known map[string]Event
}

// Feed decodes more bytes. The events are good until the next call.
func (d *Decoder) Feed(data []byte, now time.Time) []Event {
	d.events, d.now, d.lastByte = d.events[:0], now, now
	d.pending = append(d.pending, data...)
	rest := d.pending
	for len(rest) > 0 {
		length := nextSequence(rest)
		if length == 0 {
			break
		}
		d.decode(rest[:length])
		rest = rest[length:]
	}
	d.pending = append(d.pending[:0], rest...)
	return d.events
}

// Deadline returns when Expire should be called, or the zero time.
func (d *Decoder) Deadline() time.Time {
	switch {
	case len(d.pending) == 1 && d.pending[0] == esc && !d.pasting:
		return d.lastByte.Add(escWait)
	case len(d.pending) == 2 && d.pending[0] == esc && !d.pasting: // Alt+[ or Alt+O
		return d.lastByte.Add(4 * escWait)
	case len(d.pending) > 0 || d.pasting:
		return d.lastByte.Add(restWait)
	case d.blurring:
		return d.lastByte.Add(escWait)
	}
	return time.Time{}
}

// Expire gives up on an unfinished sequence or paste whose Deadline has passed.
func (d *Decoder) Expire(now time.Time) []Event {
	d.events, d.now = d.events[:0], now
	if deadline := d.Deadline(); deadline.IsZero() || now.Before(deadline) {
		return nil
	}
	if d.endBlur(); d.pasting {
		d.endPaste()
	} else if string(d.pending) == "\x1b" {
		d.decode(d.pending)
	}
	d.pending = d.pending[:0]
	return d.events
}

func (d *Decoder) decode(seq []byte) {
	if e, ok := d.known[string(seq)]; ok && !d.pasting && !d.Releases {
		d.keyDown(e)
		return
	}
	switch {
	case len(seq) > 2 && seq[0] == esc && seq[1] == '[':
		d.decodeCSI(seq)
	case d.pasting:
		d.paste(string(seq))
	case string(seq) == "\x1b":
		d.keyDown(Event{Key: "esc"})
	case seq[0] != esc && utf8.Valid(seq), len(seq) == 3 && seq[2] <= '~':
		d.translate(seq)
	}
}

func (d *Decoder) decodeCSI(seq []byte) {
	body, final := seq[2:len(seq)-1], seq[len(seq)-1]
	p, private := parseParams(body), bytes.HasPrefix(body, []byte("?"))
	switch {
	case seq[2] == 'M' && len(seq) == 6:
		d.translate(fmt.Appendf(nil, "\x1b[<%d;%d;%dM", seq[3]-' ', seq[4]-' ', seq[5]-' '))
	case final < '@' || final > '~' || seq[2] == 'M' || string(seq) == "\x1b[[": // broken off
	case final == 'R':
		d.emit(Event{Kind: CursorReport, X: p.at(1, 0) - 1, Y: p.at(0, 0) - 1})
	case final == 'c' && private:
		d.emit(Event{Kind: DeviceReport})
	case final == 'u' && private:
		d.Releases = p.at(0, 0)&kittyReleases == kittyReleases
	case final == '_':
		d.windowsKey(p)
	case string(seq) == "\x1b[200~":
		d.pasting = true
	case string(seq) == "\x1b[201~":
		d.endPaste()
	case d.pasting:
	case final == 'u', (d.Releases || bytes.ContainsRune(body, ':')) && strings.IndexByte("ABCDFHPQS~", final) >= 0:
		d.kittyKey(p, final)
	default:
		d.translate(seq)
	}
}

func (d *Decoder) emit(e Event) {
	if e.Kind == Focus {
		d.blurring = false
	}
	d.endBlur()
	d.events = append(d.events, e)
}

func (d *Decoder) endBlur() {
	if d.blurring {
		d.blurring = false
		clear(d.held) // their releases go to another window
		d.events = append(d.events, Event{Kind: Blur})
	}
}

func (d *Decoder) paste(text string) {
	if d.pasted.Len() < maxPaste {
		d.pasted.WriteString(text)
	}
}

func (d *Decoder) endPaste() {
	d.emit(Event{Kind: Paste, Text: d.pasted.String()})
	d.pasting = false
	d.pasted.Reset()
}

// keyDown reports a key whose release will not be seen.
func (d *Decoder) keyDown(e Event) {
	if e.Key == "" {
		return
	}
	if e.Key == d.lastKey && d.now.Sub(d.lastKeyAt) < repeatGap && !d.Releases {
		e.Kind = Repeat
	}
	d.lastKey, d.lastKeyAt = e.Key, d.now
	d.emit(e)
	if d.Releases { // typed by an input method: nothing may stay held
		d.emit(Event{Kind: Release, Key: e.Key})
	}
}

// track reports a key going down or up. A release carries the name of its
// press, even if Shift has changed in between.
func (d *Decoder) track(code int, e Event) {
	name, held := d.held[code]
	switch {
	case e.Kind == Release && held:
		delete(d.held, code)
		d.emit(Event{Kind: Release, Key: name})
	case e.Kind == Release || e.Key == "":
	case e.Kind == Repeat && held:
		d.emit(Event{Kind: Repeat, Key: name, Text: e.Text})
	default:
		if d.held == nil || len(d.held) == maxHeld {
			d.held = map[int]string{}
		}
		d.held[code] = e.Key
		d.emit(e)
	}
}

// translate reports whatever tcell makes of a sequence.
func (d *Decoder) translate(seq []byte) {
	switch e := d.parse(seq).(type) {
	case *tcell.EventKey:
		if d.known == nil || len(d.known) == maxKnown {
			d.known = map[string]Event{}
		}
		d.known[string(seq)] = keyEvent(e)
		d.keyDown(d.known[string(seq)])
	case *tcell.EventMouse:
		d.mouse(e)
	case *tcell.EventFocus:
		if e.Focused {
			d.emit(Event{Kind: Focus})
		} else {
			d.blurring = true
		}
	}
}

// parse passes tcell one whole sequence. It never sees a lone Esc, so its timer
// never runs, and its event is ready when the call returns.
func (d *Decoder) parse(seq []byte) tcell.Event {
	if d.parser == nil {
		d.parsed = make(chan tcell.Event, 4)
		d.parser = tcell.NewInputProcessor(d.parsed)
		d.parser.SetSize(math.MaxInt16, math.MaxInt16) // it clips the mouse to this
		<-d.parsed
	}
	d.parser.ScanUTF8(seq)
	var last tcell.Event
	for len(d.parsed) > 0 {
		last = <-d.parsed
	}
	return last
}

func (d *Decoder) mouse(e *tcell.EventMouse) {
	pressed, kind := e.Buttons()&^d.buttons, Point
	d.buttons = e.Buttons() & (tcell.ButtonPrimary | tcell.ButtonSecondary)
	switch pressed {
	case tcell.ButtonPrimary:
		kind = Click
	case tcell.ButtonSecondary:
		kind = RightClick
	case tcell.WheelUp:
		kind = WheelUp
	case tcell.WheelDown:
		kind = WheelDown
	}
	x, y := e.Position()
	d.emit(Event{Kind: kind, X: x, Y: y})
}
