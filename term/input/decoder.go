package input

import (
	"bytes"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

const (
	// escWait tells the Esc key from the start of a sequence.
	escWait = 40 * time.Millisecond
	// altGap tells Alt and a key, which are sent together, from Esc and then a key.
	altGap = 2 * time.Millisecond
	// restWait is how long the rest of a sequence or a paste may take.
	restWait = time.Second
	// MaxPaste is the length at which a paste is cut.
	MaxPaste = 64 << 10
)

// Decoder turns one terminal's bytes into events. The zero value is ready to
// use. It is told the time, and starts no timers.
type Decoder struct {
	// Releases is true once the terminal has shown that it reports them.
	Releases bool
	// ModifierKeys makes Shift and Ctrl keys of their own, where they are reported.
	ModifierKeys bool

	splitter splitter
	parser   parser
	lastByte time.Time
	now      time.Time
	events   []Event

	// cursorQueries counts those that are unanswered.
	cursorQueries int
	// blurring is focus lost just now. Window systems take it and give it back in
	// one breath, when a window opens for instance, and that should pause nothing.
	blurring bool
	pasting  bool
	pasted   strings.Builder
	buttons  tcell.ButtonMask

	keyboard   keyboard
	held       []heldKey
	lastKeyAt  time.Time
	lastTap    string
	lastTapAt  time.Time
	kittyFlags int
	windows    windowsState
}

// ExpectLanguage names the player's language, such as "el", as a first guess at
// their keyboard layout.
func (d *Decoder) ExpectLanguage(language string) { d.keyboard.expect(language) }

// ExpectCursorReport notes that one has been asked for. At other times the same
// bytes are F3 with a modifier.
func (d *Decoder) ExpectCursorReport() { d.cursorQueries++ }

// Feed decodes more bytes. The events are good until the next call.
func (d *Decoder) Feed(data []byte, now time.Time) []Event {
	d.events, d.now = d.events[:0], now
	afterEsc := string(d.splitter.pending) == "\x1b" && now.Sub(d.lastByte) > altGap
	if afterEsc && len(data) > 0 && !strings.ContainsRune("[OP", rune(data[0])) {
		d.splitter.flush(d.decode)
	}
	d.lastByte = now
	d.splitter.feed(data, d.decode)
	return d.events
}

// Deadline returns when Expire should be called, or the zero time.
func (d *Decoder) Deadline() time.Time {
	waiting := &d.splitter
	if len(waiting.pending) == 0 {
		waiting = &d.windows.tunnel
	}
	switch {
	case d.pasting:
		return d.lastByte.Add(restWait)
	case waiting.mayBeKey() && len(waiting.pending) == 1:
		return d.lastByte.Add(escWait)
	case waiting.mayBeKey():
		return d.lastByte.Add(4 * escWait)
	case len(waiting.pending) > 0:
		return d.lastByte.Add(restWait)
	case d.blurring:
		return d.lastByte.Add(escWait)
	case d.findHeld(0) >= 0:
		return d.lastKeyAt.Add(textHoldLimit)
	}
	return time.Time{}
}

// Expire gives up on whatever was awaited, if the Deadline has passed.
func (d *Decoder) Expire(now time.Time) []Event {
	d.events, d.now = d.events[:0], now
	if deadline := d.Deadline(); deadline.IsZero() || now.Before(deadline) {
		return nil
	}
	d.endBlur()
	if now.Sub(d.lastKeyAt) >= textHoldLimit {
		d.releaseAllText()
	}
	d.splitter.flush(d.decode)
	d.windows.tunnel.flush(d.decode)
	if d.pasting {
		d.endPaste()
	}
	return d.events
}

func (d *Decoder) decode(sequence []byte) {
	switch {
	case len(sequence) > 2 && sequence[0] == esc && sequence[1] == '[':
		d.decodeControl(sequence)
	case bytes.HasPrefix(sequence, []byte(versionStart)):
		version := bytes.TrimSuffix(sequence[len(versionStart):], []byte("\x1b\\"))
		d.emit(Event{Kind: VersionReport, Text: string(version)})
	case d.pasting:
		d.paste(string(sequence))
	case !utf8.Valid(sequence):
	case string(sequence) == lamAlef:
		d.plainKey(Event{Key: lamAlef, Position: "b", Text: lamAlef})
	case sequence[0] != esc:
		d.translate(sequence, tcell.ModNone)
	case len(sequence) == 1:
		d.plainKey(Event{Key: "esc"})
	case string(sequence) == "\x1b\t": // as the Linux console sends it
		d.plainKey(Event{Key: "shift+tab"})
	case len(sequence) == 3 && sequence[1] == 'O':
		d.decodeShifted(sequence)
	default:
		d.translate(sequence[1:], tcell.ModAlt)
	}
}

// decodeShifted reads Esc, "O" and a letter. A terminal that was left in
// application mode sends its keypad so.
func (d *Decoder) decodeShifted(sequence []byte) {
	const letters, keypad = "pqrstuvwxyMjkmno", "0123456789\r*+-./"
	if i := strings.IndexByte(letters, sequence[2]); i >= 0 {
		sequence = []byte{keypad[i]}
	}
	d.translate(sequence, tcell.ModNone)
}

// decodeControl reads a sequence that starts with Esc and "[".
func (d *Decoder) decodeControl(sequence []byte) {
	body, final := sequence[2:len(sequence)-1], sequence[len(sequence)-1]
	p := parseParams(body)
	isKitty := d.kittyFlags&KittyEvents != 0 || bytes.ContainsRune(body, ':')
	switch {
	case sequence[2] == 'M' && len(sequence) == 6:
		button, x, y := sequence[3]-' ', sequence[4]-' ', sequence[5]-' '
		d.translate(fmt.Appendf(nil, "\x1b[<%d;%d;%dM", button, x, y), tcell.ModNone)
	case final < '@' || final > '~' || sequence[2] == 'M': // broken off
	case final == '[': // tcell would take the next key for the rest of it
	case d.decodeAnswer(body, p, final):
	case final == '_':
		d.windowsKey(p)
	case string(sequence) == "\x1b[200~":
		d.pasting = true
	case string(sequence) == "\x1b[201~":
		d.endPaste()
	case d.pasting:
	case sequence[2] == '[': // a function key of the Linux console
		d.translate(sequence, tcell.ModNone)
	case final == 'u', final == 'R', isKitty && strings.IndexByte("ABCDFHPQS~", final) >= 0:
		d.kittyKey(p, final)
	default:
		d.translate(sequence, tcell.ModNone)
	}
}

// decodeAnswer reports whether a control sequence was an answer to a query.
func (d *Decoder) decodeAnswer(body []byte, p params, final byte) bool {
	isPosition := final == 'R' && len(p) == 2 && !bytes.ContainsRune(body, ':')
	switch {
	case isPosition && (d.cursorQueries > 0 || p.at(0, 0) != 1):
		d.cursorQueries = max(d.cursorQueries-1, 0)
		d.emit(Event{Kind: CursorReport, X: p.at(1, 0) - 1, Y: p.at(0, 0) - 1})
	case final == 'c' && bytes.HasPrefix(body, []byte("?")):
		d.emit(Event{Kind: DeviceReport})
	case final == 'c' && bytes.HasPrefix(body, []byte(">")):
		d.emit(Event{Kind: ModelReport, X: p.at(0, 0), Y: p.at(1, 0)})
	case final == 'u' && bytes.HasPrefix(body, []byte("?")):
		d.setKittyFlags(p.at(0, 0))
	default:
		return false
	}
	return true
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
		d.held = d.held[:0] // their releases go to another window
		d.events = append(d.events, Event{Kind: Blur})
	}
}

func (d *Decoder) paste(text string) {
	if d.pasted.Len() < MaxPaste {
		d.pasted.WriteString(text)
	}
}

func (d *Decoder) endPaste() {
	d.emit(Event{Kind: Paste, Text: d.pasted.String()})
	d.pasting = false
	d.pasted.Reset()
}
