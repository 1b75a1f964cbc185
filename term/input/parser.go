package input

import (
	"fmt"
	"math"

	"github.com/gdamore/tcell/v2"
)

// parser is tcell's input processor, made to answer at once.
type parser struct {
	processor tcell.InputProcessor
	events    chan tcell.Event
	// keys remembers the answers: a game is the same few keys over and over.
	keys map[string]*tcell.EventKey
}

// parse passes tcell one whole sequence. It never sees a lone Esc, so its timer
// never runs, and its event is ready when the call returns.
func (p *parser) parse(sequence []byte) tcell.Event {
	const maxKeys = 64
	if key, ok := p.keys[string(sequence)]; ok {
		return key
	}
	if p.processor == nil {
		p.events = make(chan tcell.Event, 4)
		p.processor = tcell.NewInputProcessor(p.events)
		p.processor.SetSize(math.MaxInt16, math.MaxInt16) // it clips the mouse to this
		<-p.events
	}
	p.processor.ScanUTF8(sequence)
	var last tcell.Event
	for len(p.events) > 0 {
		last = <-p.events
	}
	if key, ok := last.(*tcell.EventKey); ok {
		if p.keys == nil || len(p.keys) == maxKeys {
			p.keys = map[string]*tcell.EventKey{}
		}
		p.keys[string(sequence)] = key
	}
	return last
}

// splitKey returns one of tcell's keys without its modifiers, and those.
func splitKey(e *tcell.EventKey) (Event, tcell.ModMask) {
	switch key := e.Key(); {
	case key == tcell.KeyRune:
		return character(e.Rune()), e.Modifiers()
	case key == tcell.KeyCtrlJ:
		return Event{Key: keyName(key)}, tcell.ModNone
	case key >= tcell.KeyCtrlA && key <= tcell.KeyCtrlZ:
		return Event{Key: string(rune('a' + key - tcell.KeyCtrlA))}, tcell.ModCtrl
	default:
		return Event{Key: keyName(key)}, e.Modifiers()
	}
}

// named returns the key that tcell makes of a sequence without modifiers.
func (d *Decoder) named(sequence string, args ...any) Event {
	key, ok := d.parser.parse(fmt.Appendf(nil, sequence, args...)).(*tcell.EventKey)
	if !ok {
		return Event{}
	}
	e, _ := splitKey(key)
	return e
}

// translate reports whatever tcell makes of a sequence.
func (d *Decoder) translate(sequence []byte, extra tcell.ModMask) {
	switch parsed := d.parser.parse(sequence).(type) {
	case *tcell.EventKey:
		e, mods := splitKey(parsed)
		d.plainKey(d.withModifiers(d.guessPosition(e), mods|extra))
	case *tcell.EventMouse:
		d.mouse(parsed)
	case *tcell.EventFocus:
		if parsed.Focused {
			d.emit(Event{Kind: Focus})
		} else {
			d.blurring = true
		}
	}
}

func (d *Decoder) mouse(e *tcell.EventMouse) {
	pressed := e.Buttons() &^ d.buttons
	d.buttons = e.Buttons() & (tcell.ButtonPrimary | tcell.ButtonSecondary)
	kind, held := Point, NoButton
	switch pressed {
	case tcell.ButtonPrimary:
		kind = Click
	case tcell.ButtonSecondary:
		kind = RightClick
	case tcell.WheelUp:
		kind = WheelUp
	case tcell.WheelDown:
		kind = WheelDown
	default:
		if d.buttons&tcell.ButtonPrimary != 0 {
			held = MainButton
		} else if d.buttons != 0 {
			held = SecondButton
		}
	}
	x, y := e.Position()
	d.emit(Event{Kind: kind, X: x, Y: y, Held: held})
}
