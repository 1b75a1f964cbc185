package arcade

import (
	"fmt"
	"hash/crc32"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	replay "github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

const (
	// Speeds are in quarters: 1 is 0.25x.
	normalSpeed, topSpeed = 4, 64
	seekStep              = 5 * core.Second
)

// viewer plays a replay.
type viewer struct {
	*stage
	tape     *replay.Tape
	id       int64 // its number in the store, or 0
	paused   bool
	speed    int
	quarters int // of a tick, not yet played
	timeline cell.Rect
}

// Replay is the opening that shows a record, from one seat.
func Replay(record replay.Record, seat int, id int64) Opening {
	return func(s *Session) error {
		s.watchReplay(record, seat, id)
		return nil
	}
}

func (s *Session) watchReplay(record replay.Record, seat int, id int64) {
	tape, err := replay.NewTape(record)
	if err != nil {
		s.complain(err)
		return
	}
	s.push(&viewer{stage: s.newStage(tape.Seek(0), seat, nil), tape: tape, id: id, speed: normalSpeed})
}

func (*viewer) shown()  {}
func (*viewer) closed() {}

func (v *viewer) seek(tick int) {
	defer v.s.terminal.Worked(time.Now())
	v.stage = v.s.newStage(v.tape.Seek(tick), v.seat, nil)
}

func (v *viewer) forward(ticks int) {
	record := v.tape.Record
	record.Ticks = min(v.run.Ticks+ticks, record.Ticks)
	v.muted = v.speed != normalSpeed
	v.follow(record, ticks)
}

func (v *viewer) atEnd() bool { return v.ended() || !v.over() && v.run.Ticks >= v.tape.Ticks }

func (v *viewer) advance(ticks int) {
	if !v.paused {
		v.quarters += ticks * v.speed
		v.forward(v.quarters / normalSpeed)
		v.quarters %= normalSpeed
	}
}

func (v *viewer) idle() int {
	if v.paused || v.atEnd() {
		return core.Never
	}
	return botFrame
}

func (v *viewer) handle(e input.Event) bool {
	switch path := v.s.pressed(e); {
	case v.s.goesBack(e):
		v.s.back()
	case e.Kind == input.Click && v.timeline.Contains(e.X, e.Y):
		v.seek(int(int64(v.tape.Ticks) * int64(e.X-v.timeline.X) / int64(max(v.timeline.W-1, 1))))
	case path == config.KeyHelp:
		v.s.push(&help{s: v.s, game: v.game(), mode: v.run.Mode()})
	case path == config.KeyRestart:
		v.seek(0)
	case path == config.KeyPause, e.Kind == input.Press && e.Key == "space":
		if v.paused = !v.paused && !v.atEnd(); v.atEnd() {
			v.seek(0)
		}
	default:
		return e.IsKeyDown() && v.transport(e.Key)
	}
	return true
}

func (v *viewer) transport(key string) bool {
	jumps := map[string]int{
		"left": -seekStep, "right": seekStep, "pgup": -12 * seekStep, "pgdn": 12 * seekStep,
		"home": -replay.MaxTicks, "end": replay.MaxTicks,
	}
	switch key {
	case "up", "+", "=":
		v.speed = min(2*v.speed, topSpeed)
	case "down", "-":
		v.speed = max(v.speed/2, 1)
	case ".":
		v.paused = true
		v.forward(1)
	case ",":
		v.paused = true
		v.seek(v.run.Ticks - 1)
	case "t":
		v.takeOver()
	case "e":
		v.export()
	default:
		if jumps[key] == 0 {
			return false
		}
		v.seek(v.run.Ticks + jumps[key])
	}
	return true
}

// takeOver goes on from here as a run of the player's own, which is not ranked.
func (v *viewer) takeOver() {
	s := v.s
	if v.over() {
		s.line.tell(cell.Text, "This run is over: go back a little first.", nil)
		return
	}
	run := v.run.Clone()
	run.TakenOver, run.Players = true, []string{s.name()}
	s.resume(run, &store.Ticket{Player: s.Player, Name: s.name(), Standing: store.Assisted})
}

func (v *viewer) export() {
	s, record := v.s, v.tape.Record
	if s.Paths == nil {
		if v.id == 0 {
			s.line.tell(cell.Text, "This replay is not stored, so it cannot be fetched.", nil)
		} else {
			s.line.tell(cell.Text, "To fetch it, run: ssh HOST replay {} > FILE", strconv.FormatInt(v.id, 10))
		}
		return
	}
	fetch(s, "export", func() (string, error) {
		run, err := record.Resume()
		if err != nil {
			return "", err
		}
		// The checksum keeps two runs with one score from sharing a file.
		text := run.Text()
		path := filepath.Join(s.Paths.Replays, fmt.Sprintf("%s-%s-%d-%08x.replay",
			s.Games.Find(record.Rules.Game).Name, record.Setup.Mode, run.Outcome(0).Score, crc32.ChecksumIEEE(text)))
		if err := files.MakeFolderFor(path); err != nil {
			return "", err
		}
		return path, files.Replace(path, text)
	}, func(path string) { s.line.tell(cell.Green, "Exported to {}", path) })
}

// draw puts a timeline under the game, in a window that has a row to spare.
func (v *viewer) draw(c cell.Canvas) {
	const gameRows, width = 23, 76
	if v.timeline = (cell.Rect{}); c.H <= gameRows {
		v.stage.draw(c)
		return
	}
	v.stage.draw(c.Sub(0, 0, c.W, c.H-1))
	row := c.Sub(0, c.H-1, c.W, 1).Centered(min(width, c.W), 1)
	x := row.Text(0, 0, c.Truncate(v.Name(v.seat), config.NameWidth), ui.Label()) + 1
	bar := row.Sub(x, 0, row.W-x, 1)
	played := int(int64(bar.W-1) * int64(v.run.Ticks) / int64(max(v.tape.Ticks, 1)))
	bar.Fill(0, 0, bar.W, 1, "─-", cell.Style{FG: cell.Line})
	bar.Fill(0, 0, played, 1, "━═=", cell.Style{FG: cell.Accent})
	bar.Put(played, 0, "●O", cell.Style{FG: cell.Accent})
	v.timeline = bar.Bounds()
}

func (v *viewer) hints() []hint {
	s := v.s
	state, playPause := s.say("{}x", v.speed/normalSpeed), cell.Msg("pause")
	if v.speed < normalSpeed {
		state = s.say("{h}x", 100*v.speed/normalSpeed)
	}
	if v.paused || v.atEnd() {
		playPause = "play"
	}
	hints := []hint{
		{keys: s.say("{t}/{t}", v.run.Ticks, v.tape.Ticks), label: state, vital: true},
		s.hint(playPause, "space"), s.hint("seek", "left", "right"), s.hint("speed", "up", "down"),
		s.hint("take over", "t"), s.backHint(),
	}
	if v.paused || v.atEnd() {
		hints[3] = s.hint("step", ",", ".")
		hints = slices.Insert(hints, 5, s.hint("export", "e"))
	}
	return hints
}
