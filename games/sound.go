package games

// Wave is the timbre of a Sound.
type Wave uint8

// The timbres.
const (
	Square Wave = iota
	Triangle
	Noise // its pitch sets how bright it is
)

// Sound is an effect, or one voice of a tune, as notes for the arcade's
// synthesizer.
type Sound struct {
	Wave Wave
	// StepMS is the length of one step in milliseconds.
	StepMS int
	// Notes holds a word for each step: a pitch such as c4 or f#5, "-" to hold
	// the last one, or "." for a rest. "|" marks a bar and takes no time.
	Notes string
}
