package session

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/paint"
	"github.com/runecade/runecade/term/ui"
)

// maxCastTicks bounds the work of drawing a record, which is far more than that of verifying it.
const maxCastTicks = 2 * 3600 * core.Second

// Cast returns a recording as an asciicast (version 2) of an 80x24 terminal, drawn with the
// player's theme and language.
func (s *Session) Cast(recording screens.Recording) ([]byte, error) {
	const w, h = 80, 24
	whole := recording.Record
	if whole.Ticks > maxCastTicks {
		return nil, errors.New("the run is past the limit of two hours for a cast")
	}
	run, err := whole.Rewind()
	if err != nil {
		return nil, err
	}
	sh := shell.New(s.Shell.Config)
	sh.Caps = term.Caps{Depth: cell.Colors256, Charset: cell.Unicode}
	st := stage.New(sh, run, recording.Seat, nil)

	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	// Strings and numbers always encode.
	_ = encoder.Encode(map[string]any{"version": 2, "width": w, "height": h, "title": "runecade: " + st.Title()})
	emit := func(tick int, data []byte) {
		if len(data) > 0 {
			_ = encoder.Encode([]any{float64(tick*1000/core.Second) / 1000, "o", string(data)})
		}
	}
	var grid cell.Grid
	var painter paint.Painter
	var frame []byte
	emit(0, []byte("\x1b[?25l\x1b[?7l"))
	tick := 0
	for ; ; tick += stage.BotFrame {
		stretch := whole
		stretch.Ticks = min(tick, whole.Ticks)
		st.Follow(stretch, stage.BotFrame)
		window := grid.Begin(w, h, sh.Look(nil))
		st.Draw(window.Sub(0, 0, w, h-1))
		window.TextCenter(h-1, st.Title(), ui.Label())
		frame = painter.Frame(frame[:0], &grid, window.Look)
		emit(tick, frame)
		if st.Ended() || !st.Over() && tick >= whole.Ticks {
			break
		}
	}
	emit(tick+core.Second, []byte("\x1b[m\x1b[24H\r\n\x1b[?7h\x1b[?25h"))
	return out.Bytes(), nil
}
