package arcade

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/runecade/runecade/games/core"
	replay "github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/paint"
	"github.com/runecade/runecade/term/ui"
)

// maxCastTicks bounds the work of drawing a record, which is far more than that of
// verifying it.
const maxCastTicks = 2 * 3600 * core.Second

// Cast returns a record as an asciicast (version 2) of an 80x24 terminal, drawn
// with the player's theme and language.
func Cast(c Config, record replay.Record, seat int) ([]byte, error) {
	const w, h = 80, 24
	if record.Ticks > maxCastTicks {
		return nil, errors.New("the run is past the limit of two hours for a cast")
	}
	run, err := record.Rewind()
	if err != nil {
		return nil, err
	}
	s := New(c)
	s.caps = term.Caps{Depth: cell.Colors256, Charset: cell.Unicode}
	st := s.newStage(run, seat, nil)
	st.muted = true

	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	// Strings and numbers always encode.
	_ = encoder.Encode(map[string]any{"version": 2, "width": w, "height": h, "title": "runecade: " + st.title()})
	emit := func(tick int, data []byte) {
		if len(data) > 0 {
			_ = encoder.Encode([]any{float64(tick*1000/core.Second) / 1000, "o", string(data)})
		}
	}
	var grid cell.Grid
	var painter paint.Painter
	emit(0, []byte("\x1b[?25l\x1b[?7l"))
	tick := 0
	for frame, stretch := []byte(nil), record; ; tick += botFrame {
		stretch.Ticks = min(tick, record.Ticks)
		st.follow(stretch, botFrame)
		window := grid.Begin(w, h, s.look(nil))
		st.draw(window.Sub(0, 0, w, h-1))
		window.TextCenter(h-1, st.title(), ui.Label())
		frame = painter.Frame(frame[:0], &grid, window.Look)
		if emit(tick, frame); st.ended() || !st.over() && tick >= record.Ticks {
			break
		}
	}
	emit(tick+core.Second, []byte("\x1b[m\x1b[24H\r\n\x1b[?7h\x1b[?25h"))
	return out.Bytes(), nil
}
