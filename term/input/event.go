// Package input turns the bytes that a terminal sends into events.
//
// tcell names the keys and reads the mouse. This package stands in front of it:
// it cuts the bytes into whole sequences of bounded length, and takes out what
// tcell v2 drops, which is key releases, the places of keys, and the answers to
// our queries.
package input

// Kind says what an Event is.
type Kind uint8

// The kinds of event.
const (
	Press Kind = iota
	// Repeat is a held key repeating. Where releases are not reported it is a
	// guess: the same key again, very soon.
	Repeat
	Release
	Point // the pointer moved
	Click
	RightClick
	WheelUp
	WheelDown
	Focus
	Blur
	Paste
	Resize // X and Y are the new width and height

	// The terminal's answers, which its owner keeps to itself.

	CursorReport   // X and Y are the cursor
	DeviceReport   // the primary device attributes
	ModelReport    // the secondary ones: X is the model and Y its version
	VersionReport  // Text is the terminal's name and version
	KeyboardReport // the terminal speaks the kitty keyboard protocol
)

// Event is something that the player or the terminal did.
type Event struct {
	Kind Kind
	// Key is a lower-case character or a name such as "left", "space" or "f3",
	// perhaps after "ctrl+", "alt+" or "shift+". A full-width character is given
	// in its ordinary width.
	Key string
	// Position is the name of the key at the same place on a US keyboard, if that
	// is known and is not Key. For the keypad's 8, 4, 6 and 2 it is an arrow. It
	// is the name to try when Key means nothing.
	//
	// A release has the Key and Position of its press.
	Position string
	// Text is what a key types or what was pasted, for text fields.
	Text string
	X, Y int
	// Held is the mouse button that is down while the pointer moves. Letting go of it is a
	// Point with none.
	Held Button
}

// Button is one of the mouse's buttons.
type Button uint8

// The buttons.
const (
	NoButton Button = iota
	MainButton
	SecondButton
)

// IsKeyDown reports whether the event is a press or a repeat.
func (e Event) IsKeyDown() bool { return e.Kind == Press || e.Kind == Repeat }
