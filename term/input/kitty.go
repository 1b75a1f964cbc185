package input

import (
	"cmp"
	"slices"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/width"
)

// The flags of the kitty keyboard protocol.
const (
	KittyDisambiguate = 1 << iota // Esc, and keys with Ctrl or Alt, are sequences
	KittyEvents                   // repeats and releases are reported
	KittyAlternates               // a sequence also gives the key's place
	KittyAllKeys                  // every key is a sequence, Enter, Shift and Ctrl too
	KittyText                     // a sequence also gives the key's text
)

const (
	kittyRepeat  = 2
	kittyRelease = 3

	kittyKeypad0 = 57399
	kittyKeypad9 = 57408

	// textHoldLimit ends the hold of a key that was sent as text, once no key has
	// been heard for this long. A key that is really down would be repeating, and
	// text from an input method is never released.
	textHoldLimit = 2 * time.Second
)

var kittyModifierKeys = map[int]string{57441: "shift", 57447: "shift", 57442: "ctrl", 57448: "ctrl"}

// kittyKeypadDigits gives the keypad's arrows the numbers of its digits: Shift or Num
// Lock can turn the one into the other while the key is down.
var kittyKeypadDigits = map[int]int{57417: kittyKeypad0 + 4, 57418: kittyKeypad0 + 6, 57419: kittyKeypad0 + 8, 57420: kittyKeypad0 + 2}

// setKittyFlags takes in the terminal's word on how it sends keys from here on.
func (d *Decoder) setKittyFlags(flags int) {
	d.kittyFlags = flags
	if flags&KittyEvents != 0 {
		d.Releases = true
	} else {
		d.releaseAll()
	}
	d.emit(Event{Kind: KeyboardReport})
}

// kittyKey reads CSI code:shifted:base ; modifiers:event ; text u, and the forms
// that end in another letter.
func (d *Decoder) kittyKey(p params, final byte) {
	if final == 'u' && p.at(0, 0) == 0 && len(p) > 2 { // text from an input method
		for _, r := range p[2] {
			d.tap(d.guessPosition(character(rune(r))))
		}
		return
	}
	// Some terminals send a repeat as another press. A bare arrow is left out, since
	// that is also how it comes once the flags are off.
	mayRepeat := d.now.Sub(d.lastKeyAt) < textHoldLimit && p.at(0, 0) != 0
	d.lastKeyAt = d.now
	number, action := max(p.at(0, 0), 1), p.at(1, 1)
	code := cmp.Or(kittyKeypadDigits[number], number)<<8 | int(final)
	held := d.findHeld(code)
	e := d.kittyEvent(p, final)
	switch {
	case action == kittyRelease && held >= 0:
		d.release(held)
	case action == kittyRelease:
		d.releaseText(p, final)
	case held >= 0 && (action == kittyRepeat || mayRepeat):
		d.repeat(held, e.Text)
	case action == kittyRepeat:
		d.repeatUnheld(code, e)
	case d.kittyFlags&KittyEvents == 0:
		d.tap(e)
	default:
		if held >= 0 { // its release was lost
			d.release(held)
		}
		d.hold(code, e)
	}
}

// repeatUnheld reports the repeat of a key whose press was not a sequence.
func (d *Decoder) repeatUnheld(code int, e Event) {
	if held := d.findText(e.Key); held >= 0 {
		d.repeat(held, e.Text)
		return
	}
	// An arrow that went down before releases were asked for starts its hold now.
	isArrow := slices.Contains([]string{"left", "right", "up", "down"}, e.Key)
	if !isArrow || e.Key != d.lastTap {
		e.Kind = Repeat
	}
	d.hold(code, e)
}

func (d *Decoder) kittyEvent(p params, final byte) Event {
	number, mods := max(p.at(0, 0), 1), kittyModifiers(p.at(1, 0))
	switch {
	case final == '~':
		return d.withModifiers(d.named("\x1b[%d~", number), mods)
	case final != 'u':
		return d.withModifiers(d.named("\x1bO%c", final), mods)
	case kittyModifierKeys[number] != "":
		return d.modifierKey(kittyModifierKeys[number])
	}

	e := d.named("\x1b[%du", number)
	if number >= kittyKeypad0 && number <= kittyKeypad9 {
		return d.withModifiers(e.at(keypadArrows[e.Key]), mods)
	}
	if e.Text == "" {
		return d.withModifiers(e, mods)
	}

	shifted, base, text := rune(p.at(0, 1)), rune(p.at(0, 2)), rune(p.at(2, 0))
	if shifted != 0 && mods&tcell.ModShift != 0 {
		e = character(shifted)
	}
	if text != 0 {
		typed := character(text)
		if typed.Key != e.Key { // made with AltGr or a dead key, and so not this key's own
			return typed
		}
		e = typed
	}
	if base != 0 {
		return d.withModifiers(d.knownPosition(e, base, mods), mods)
	}
	// The base is left out when it is the same, and by some terminals always.
	e = d.guessPosition(e)
	if e.Position == "" && number < utf8.RuneSelf {
		e = d.knownPosition(e, rune(number), mods)
	}
	return d.withModifiers(e, mods)
}

func kittyModifiers(field int) tcell.ModMask {
	const super, meta = 8, 32
	bits := max(field, 1) - 1
	var mods tcell.ModMask
	if bits&1 != 0 {
		mods |= tcell.ModShift
	}
	if bits&(2|super|meta) != 0 {
		mods |= tcell.ModAlt
	}
	if bits&4 != 0 {
		mods |= tcell.ModCtrl
	}
	return mods
}

// plainKey reports a key that came as it does without any protocol. With
// KittyEvents but not KittyAllKeys, that is how characters go down and repeat,
// and only their release is a sequence.
func (d *Decoder) plainKey(e Event) {
	d.lastKeyAt = d.now
	if d.kittyFlags&(KittyEvents|KittyAllKeys) != KittyEvents || !hasRelease(e) {
		d.tap(e)
	} else if held := d.findText(e.Key); held >= 0 {
		d.repeat(held, e.Text)
	} else {
		d.hold(0, e)
	}
}

// hasRelease reports whether a plain key will be released. Enter, Tab and Backspace
// are not, nor are the wide characters of an input method.
func hasRelease(e Event) bool {
	if e.Text == "" {
		return e.Key == "esc"
	}
	properties, _ := width.LookupString(e.Text)
	return properties.Kind() != width.EastAsianWide && properties.Kind() != width.EastAsianFullwidth
}

// findText returns the index of the key with a name that is held as text, or -1.
func (d *Decoder) findText(name string) int {
	return slices.IndexFunc(d.held, func(key heldKey) bool { return key.code == 0 && key.press.Key == name })
}

// releaseText finds the text that a released key typed, and learns the key's place.
func (d *Decoder) releaseText(p params, final byte) {
	key := d.named("\x1b[%du", p.at(0, 0))
	if final != 'u' || !hasRelease(key) {
		return
	}
	shifted, base := rune(p.at(0, 1)), rune(p.at(0, 2))
	d.keyboard.learn(key.Key, characterName(base))
	held := max(d.findText(key.Key), d.findText(characterName(shifted)))
	if held < 0 && key.Text != "" { // Shift or AltGr went up first, so the names differ
		held = slices.IndexFunc(d.held, func(key heldKey) bool { return key.code == 0 && !isASCIIWord(key.press.Key) })
	}
	if held >= 0 {
		d.release(held)
	}
}

// isASCIIWord reports whether a name is an ASCII letter, "space" or "esc", which are the
// same with and without Shift.
func isASCIIWord(name string) bool {
	return name[0] < utf8.RuneSelf && unicode.IsLetter(rune(name[0]))
}

// releaseAllText lets go of the keys that are held as text.
func (d *Decoder) releaseAllText() {
	for held := d.findHeld(0); held >= 0; held = d.findHeld(0) {
		d.release(held)
	}
}
