package menu

import "github.com/runecade/runecade/games/core"

const (
	// previewLife is how long the bots play for a player who does nothing.
	previewLife = 60 * core.Second
	// The ticks between frames. A plain look saves bytes: it has fewer frames, and only the chosen game plays.
	richFrame, plainFrame = 4, 6
)

func (m *Screen) previewsRun() bool {
	return m.layout.hasPictures && m.sinceInput < previewLife && !m.env.Crowded() && m.MayPreview()
}

// Advance implements [shell.Animated]. It starts one preview a frame, so that none delays the
// first frame or a key.
func (m *Screen) Advance(ticks int) {
	if next := m.unstarted(); next != nil && ticks > 0 {
		next.startPreview()
	}
	m.current().peek()
	if m.previewsRun() {
		m.sinceInput += ticks
		for _, c := range m.cabinets {
			if c == m.current() || m.env.Look(nil).Rich {
				c.advance(ticks)
			}
		}
	}
}

func (m *Screen) unstarted() *cabinet {
	for i := range m.cabinets {
		if c := m.cabinets[(m.chosen+i)%len(m.cabinets)]; m.layout.hasPictures && !c.hasPreview() {
			return c
		}
	}
	return nil
}

// Idle implements [shell.Animated].
func (m *Screen) Idle() int {
	switch {
	case m.unstarted() != nil:
		return 1
	case m.previewsRun() && m.env.Look(nil).Rich:
		return richFrame
	case m.previewsRun():
		return plainFrame
	}
	return core.Never
}
