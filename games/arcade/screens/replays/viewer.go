package replays

import (
	"slices"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

const (
	// Speeds are in quarters: 1 is 0.25x.
	normalSpeed, topSpeed = 4, 64
	shortJump, longJump   = 5 * core.Second, 60 * core.Second
)

// Viewer plays a replay.
type Viewer struct {
	env       screens.Env
	recording screens.Recording
	tape      *record.Tape
	stage     *stage.Stage
	seeking   *farSeek
	paused    bool
	speed     int
	quarters  int // of a tick, not yet played
	timeline  cell.Rect
}

// NewViewer returns a viewer at the start of a recording.
func NewViewer(env screens.Env, recording screens.Recording) (*Viewer, error) {
	tape, err := record.NewTape(recording.Record)
	if err != nil {
		return nil, err
	}
	v := &Viewer{env: env, recording: recording, tape: tape, speed: normalSpeed}
	v.showAt(0, recording.Seat)
	return v, nil
}

func (v *Viewer) forward(ticks int) {
	stretch := v.tape.Record
	stretch.Ticks = min(v.stage.Run.Ticks+ticks, stretch.Ticks)
	v.stage.Muted = v.speed != normalSpeed
	v.stage.Follow(stretch, ticks)
}

func (v *Viewer) step() {
	if v.seeking != nil {
		v.jump(1)
	} else {
		v.forward(1)
	}
}

func (v *Viewer) atEnd() bool {
	return v.stage.Ended() || !v.stage.Over() && v.stage.Run.Ticks >= v.tape.Ticks
}

// Advance implements [shell.Animated].
func (v *Viewer) Advance(ticks int) {
	if !v.paused && v.seeking == nil {
		v.quarters += ticks * v.speed
		v.forward(v.quarters / normalSpeed)
		v.quarters %= normalSpeed
	}
}

// Idle implements [shell.Animated].
func (v *Viewer) Idle() int {
	if v.seeking == nil && (v.paused || v.atEnd()) {
		return core.Never
	}
	return stage.BotFrame
}

// Handle implements [shell.Screen].
func (v *Viewer) Handle(e input.Event) bool {
	switch action := v.env.Pressed(e); {
	case v.env.GoesBack(e):
		v.env.Back()
	case e.Kind == input.Click && v.timeline.Contains(e.X, e.Y):
		v.seek(int(int64(v.tape.Ticks) * int64(e.X-v.timeline.X) / int64(max(v.timeline.W-1, 1))))
	case action == settings.HelpKey:
		v.env.Nav.Help(v.stage.Game(), v.tape.Setup.Mode, v.keys())
	case action == settings.RestartKey:
		v.seek(0)
	case action == settings.PauseKey, shell.IsPress(e, "space"):
		v.paused = !v.paused && !v.atEnd()
		if v.atEnd() {
			v.seek(0)
		}
	case v.stage.SwitchSeat(e):
	case shell.IsPress(e, "t"):
		v.takeOver()
	case shell.IsPress(e, "o") && v.hasPractice():
		v.practise()
	case shell.IsPress(e, "v") && v.hasReview():
		v.env.Nav.Review(v.recording.Record)
	case shell.IsPress(e, "e"):
		v.env.Nav.Export(v.recording)
	default:
		return e.IsKeyDown() && v.transport(e.Key)
	}
	return true
}

func (v *Viewer) hasReview() bool { return v.stage.Game().CanAnalyse(v.tape.Setup) }

func (v *Viewer) hasPractice() bool { return v.stage.Game().Practice != nil }

// practise starts a run with a seed of its own, so it shows nothing of this one's future.
func (v *Viewer) practise() {
	game := v.stage.Game()
	v.env.Nav.Start(runs.Request{Rules: game.Rules.Latest(), Setup: game.Practice(v.stage.Run.State, v.stage.ShownSeat())})
}

func (v *Viewer) keys() []screens.KeyHelp {
	keys := []screens.KeyHelp{
		{Label: "Pause and play", Keys: []string{"space"}},
		{Label: "Five seconds", Keys: []string{"left", "right"}},
		{Label: "A minute", Keys: []string{"pgup", "pgdn"}},
		{Label: "Start and end", Keys: []string{"home", "end"}},
		{Label: "One tick", Keys: []string{",", "."}},
		{Label: "Speed", Keys: []string{"up", "down"}},
		{Label: "Take over, unranked", Keys: []string{"t"}},
		{Label: "Export the replay", Keys: []string{"e"}},
	}
	if v.hasPractice() {
		keys = append(keys, screens.KeyHelp{Label: "Open in practice", Keys: []string{"o"}})
	}
	if v.hasReview() {
		keys = append(keys, screens.KeyHelp{Label: "Review the moves", Keys: []string{"v"}})
	}
	if v.tape.Setup.Seats > 1 {
		keys = append(keys, screens.KeyHelp{Label: "Follow another seat", Keys: []string{"tab"}})
	}
	return keys
}

func (v *Viewer) transport(key string) bool {
	jumps := map[string]int{
		"left": -shortJump, "right": shortJump, "pgup": -longJump, "pgdn": longJump,
		"home": -record.MaxTicks, "end": record.MaxTicks,
	}
	switch key {
	case "up", "+", "=":
		v.speed = min(2*v.speed, topSpeed)
	case "down", "-":
		v.speed = max(v.speed/2, 1)
	case ".":
		v.paused = true
		v.step()
	case ",":
		v.paused = true
		v.jump(-1)
	default:
		if jumps[key] == 0 {
			return false
		}
		v.jump(jumps[key])
	}
	return true
}

func (v *Viewer) takeOver() {
	switch {
	case v.stage.Over():
		v.env.Tell("This run is over: go back a little first.")
	case v.stage.ShownSeat() != 0:
		v.env.Tell("Only the first seat can be taken over: Tab to {}.", v.stage.Name(0))
	case v.stage.Run.Outcome(0).Out:
		v.env.Tell("This seat is out: go back a little first.")
	default:
		v.env.Nav.TakeOver(v.stage.Run)
	}
}

// Draw implements [shell.Screen]. It puts a timeline under the game, in a window that has a row
// to spare.
func (v *Viewer) Draw(c cell.Canvas) {
	const gameRows, width = 23, 76
	v.timeline = cell.Rect{}
	if c.H <= gameRows {
		v.stage.Draw(c)
		return
	}
	v.stage.Draw(c.Sub(0, 0, c.W, c.H-1))
	row := c.Sub(0, c.H-1, c.W, 1).Centered(min(width, c.W), 1)
	x := row.Text(0, 0, c.Truncate(v.stage.Name(v.stage.ShownSeat()), settings.NameWidth), ui.Label()) + 1
	bar := row.Sub(x, 0, row.W-x, 1)
	played := int(int64(bar.W-1) * int64(v.position()) / int64(max(v.tape.Ticks, 1)))
	bar.Fill(0, 0, bar.W, 1, "─-", cell.Style{FG: cell.Line})
	bar.Fill(0, 0, played, 1, "━═=", cell.Style{FG: cell.Accent})
	bar.Put(played, 0, "●O", cell.Style{FG: cell.Accent})
	v.timeline = bar.Bounds()
}

// Hints implements [shell.Screen].
func (v *Viewer) Hints() []ui.Hint {
	env := v.env
	speed := env.Say("{}x", v.speed/normalSpeed)
	if v.speed < normalSpeed {
		speed = env.Say("{h}x", 100*v.speed/normalSpeed)
	}
	hints := []ui.Hint{{Keys: env.Say("{t}/{t}", v.position(), v.tape.Ticks), Label: speed, Vital: true}, v.stage.SeatHint()}
	if v.paused || v.atEnd() {
		hints = append(hints, env.Hint("play", "space"), env.Hint("export", "e"), env.Hint("take over", "t"), env.Hint("step", ",", "."))
	} else {
		hints = append(hints, env.Hint("pause", "space"), env.Hint("seek", "left", "right"), env.Hint("speed", "up", "down"), env.Hint("export", "e"))
	}
	if v.hasPractice() {
		hints = slices.Insert(hints, 3, env.Hint("practise", "o"))
	}
	if v.hasReview() {
		hints = slices.Insert(hints, 3, env.Hint("review", "v"))
	}
	return append(hints, env.HintFor(nil, settings.HelpKey, "keys"), env.BackHint())
}
