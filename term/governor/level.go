package governor

// Level is how much a server holds back, from [Full] to [Plain].
type Level int32

// The levels, each cheaper than the one before.
const (
	Full Level = iota
	Frames30
	Frames20
	Frames15
	// Plain is 15 frames a second without rich detail, and without pictures that are only for show.
	Plain
)

var levels = [...]struct {
	name   string
	stride int
	// cost is roughly how many milliseconds of a core a player takes in a second.
	cost float64
}{
	Full:     {"60 frames a second", 1, 2.7},
	Frames30: {"30 frames a second", 2, 2.3},
	Frames20: {"20 frames a second", 3, 2.0},
	Frames15: {"15 frames a second", 4, 1.8},
	Plain:    {"15 plain frames a second", 4, 1.2},
}

func (l Level) String() string { return levels[l].name }

// Stride returns how many ticks lie between two timed frames.
func (l Level) Stride() int { return levels[l].stride }

func (l Level) cost() float64 { return levels[l].cost }
