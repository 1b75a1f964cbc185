package games

import (
	"context"
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

// View is the picture and feel of a [core.State]. It owns the cursor, the layout and
// the animations, reads the state, and changes it only through [Host.Act].
type View interface {
	// Input turns a control or the pointer into actions.
	Input(Input)
	// Update is called after every Apply and Tick, with the number of ticks
	// since the view was made. The view turns the events of that one call into
	// animations and sounds. Once the run is over the state stands still, but
	// Update goes on, so that the last animations can finish.
	Update(now int)
	// Draw draws the game on a blank canvas of any size. It does not allocate,
	// and may be skipped for any frame.
	Draw(cell.Canvas)
	// Idle returns how many ticks may pass before the picture is next worth
	// drawing: at least 1, or [core.Never] if only the player can set the game
	// moving again. The host sleeps for that long, and with Never ticks may stop.
	Idle() int
	// Needs returns the smallest canvas on which the game can be played.
	Needs(*cell.Look) (w, h int)
}

// Musician is a View whose music changes as the run goes on.
type Musician interface {
	// Tune returns what plays now in place of [Game.Tune]. It does not allocate.
	Tune() []Sound
}

// Hurrier is a [View] whose game needs the [Game.Countdown] after a pause only at times.
type Hurrier interface {
	// IsFast reports whether play is now too fast to be picked up at once.
	IsFast() bool
}

// Skipper is a [View] with scenes that any key or click ends, even a key that has no control.
type Skipper interface {
	// Skip ends the present scene, and reports whether there was one.
	Skip() bool
}

// ProgressShower is a [View] that shows what the player's runs of its mode have cleared.
type ProgressShower interface {
	// ShowProgress gives it the most stars and the best time of each level that has any.
	ShowProgress(bests map[int]core.Cleared)
}

// Host is what the arcade does for a view.
type Host interface {
	// Act records and applies an action for the view's seat. Update has been
	// called by the time that it returns.
	Act(core.Action)
	// Assist calls help, which gives a hint, undoes a move or the like. If that would
	// cost the run its rank the player is asked first, so help may be called later
	// or never.
	Assist(help func())
	// Ask has the player type a line. The prompt stays until they cancel, or submit returns nil.
	Ask(title, help cell.Msg, submit func(text string) error)
	// AskForMap has the player paste a map, and starts a new run of the same mode on it.
	AskForMap()
	// Share shows a text, puts it on the clipboard if the terminal can, and prints it at exit.
	Share(text string)
	// Play starts one of the game's Sounds.
	Play(Sound)
	// Think runs work away from the frame loop, on one core, and then the
	// function that it returns back on the loop. A later Think, or the end of the
	// view, cancels ctx and drops the result. work must not touch the live state.
	Think(work func(ctx context.Context) (done func()))
	// Key names the first key of a control, for a prompt.
	Key(Control) string
	// Releases reports whether the terminal tells when keys go up.
	Releases() bool
	// Watching reports that this is a replay, a bot or someone else's game: no
	// Input will come, and prompts are pointless.
	Watching() bool
	// Best returns the best ranked score, or the best time in a race.
	Best() (value int, ok bool)
	// BestRun returns how the best ranked run ended, in a mode with [ModeText.Pace]. It is nil
	// until that is known, and if there is none.
	BestRun() core.State
	// Name returns the name of whoever sits in a seat.
	Name(seat int) string
}

// Control is something that keys can be bound to: an index into
// [Game.Controls].
type Control uint8

// Binding names a control and gives its default keys.
type Binding struct {
	Name  string // in the settings file
	Label cell.Msg
	// Keys are lower-case characters or names: left, right, up, down, space,
	// enter, tab, backspace, home, end, pgup, pgdn. A name may follow "shift+".
	// The arcade keeps p, esc, ?, r, q, m and f3.
	Keys []string
	// Modes are those that have it; nil is all.
	Modes []string
	// ListedByView leaves it out of help in a window of 80 columns or more, where the view shows it.
	ListedByView bool
}

// IsIn reports whether a mode has the control.
func (b Binding) IsIn(mode string) bool { return b.Modes == nil || slices.Contains(b.Modes, mode) }

// Hint is one entry of the key-hint line, such as "←→ move".
type Hint struct {
	Controls []Control
	Label    cell.Msg
	Modes    []string // where it applies; nil is everywhere
}

// InputKind says what happened to a control or to the pointer.
type InputKind uint8

// The kinds of input.
const (
	// Press is a key going down.
	Press InputKind = iota
	// Repeat is a held key repeating. Without releases it is a guess (the same
	// key again within 100 ms), so it may be a very quick tap. With
	// releases it can come with no Press, for a key held since before the run.
	Repeat
	// Release is a key going up. The host also sends one for every control when
	// a saved run continues, and for held ones when it pauses.
	Release
	// Point is the pointer moving. Some terminals never report it.
	Point
	// Click is the main button going down.
	Click
	// RightClick is the second button going down.
	RightClick
)

// Input is a key, already mapped to a control, or the pointer.
type Input struct {
	Kind    InputKind
	Control Control
	// X and Y are the pointer's cell on the screen; see [cell.Canvas.Bounds].
	X, Y int
	// Dragging says that a button is down while the pointer moves.
	Dragging bool
}
