package menu

import (
	"math"
	"strings"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// hues are the colours of the cabinets' titles, in turn.
var hues = [...]cell.Color{cell.Cyan, cell.Pink, cell.Orange, cell.Green}

// finish is the colours of one cabinet. The chosen one is lit up.
type finish struct {
	body, deck, front cell.Color
	lettering, label  cell.Color // of the title, and of the best score
}

func finishOf(l *scene.Layer, index int, chosen bool) finish {
	hue := hues[index%len(hues)]
	switch {
	case !ui.HasFills(l.Look) && chosen:
		return finish{body: cell.Accent, lettering: cell.Accent, label: cell.Text}
	case !ui.HasFills(l.Look):
		return finish{body: cell.Line, lettering: cell.Dim, label: cell.Dim}
	case chosen:
		return finish{cell.Accent, l.Lighten(cell.Accent, 0.5), cell.Accent, cell.Ink, cell.Ink}
	case l.Scenery() && l.Depth == cell.TrueColor:
		return finish{cell.RGB(0x332e68), cell.RGB(0x4b4590), cell.RGB(0x26224f), hue, cell.Dim}
	case isDark(l.Look):
		return finish{cell.Surface, cell.RGB(0x4e4e4e), cell.Surface, hue, cell.Dim}
	}
	return finish{cell.Surface, cell.Line, cell.Surface, cell.Text, cell.Dim}
}

// narrowed returns the pixels of some cells, less a margin at the left and right.
func narrowed(area cell.Rect, margin float64) scene.Box {
	box := scene.BoxOf(area)
	return scene.Box{X: box.X + margin, Y: box.Y, W: box.W - 2*margin, H: box.H}
}

// paintFurniture paints the solid things, on which the text and the games are then drawn.
func (m *Screen) paintFurniture(s *scene.Scene) {
	l := &m.layout
	if s.Scenery() && s.Depth == cell.TrueColor && l.hasPictures {
		chosen := scene.BoxOf(l.cabinets[m.chosen])
		s.Glow(chosen.Center(), 0.85*math.Max(chosen.W, chosen.H), cell.Orange, 0.65)
	}
	for i, area := range l.cabinets {
		colors := finishOf(&s.Layer, i, i == m.chosen)
		if l.roomy {
			game := m.cabinets[i].Game
			paintUpright(s, area, l.partsOf(area), colors, strings.ToUpper(string(game.Title)))
		} else {
			s.Rect(narrowed(area, 0.5), scene.Flat(colors.body))
		}
	}
	unlit := finishOf(&s.Layer, 0, false).body
	if l.roomy {
		s.Rect(scene.BoxOf(l.desk), scene.Flat(unlit))
		s.Rect(scene.BoxOf(l.desk).Inset(1), scene.Flat(cell.Back))
	}
	for i, area := range l.buttons {
		box, color := scene.BoxOf(area), unlit
		if l.roomy {
			box.Y, box.H = box.Y+1, box.H-2
		}
		if m.hasCursorOnButton(i) {
			color = cell.Accent
		}
		s.Rect(box, scene.Flat(color))
	}
}

// paintUpright paints a whole arcade cabinet: a sign over the screen, and a deck of controls under it.
func paintUpright(s *scene.Scene, area cell.Rect, p parts, colors finish, name string) {
	sign, deck := scene.BoxOf(p.sign), scene.BoxOf(p.deck)
	s.Rect(narrowed(area, 1), scene.Flat(colors.body))
	s.Rect(narrowed(cell.Rect{X: area.X, Y: p.title.Y, W: area.W, H: 2}, 1), scene.Flat(colors.front))
	s.Rect(scene.Box{X: sign.X, Y: sign.Y, W: sign.W, H: sign.H - 1}, scene.Flat(colors.body))
	letters := fx.Figures{Size: 1, Color: colors.lettering}
	if letters.Fits(&s.Layer, name, p.sign.W) {
		letters.DrawAt(s, scene.Pt(sign.X+float64((p.sign.W-letters.Width(name))/2), sign.Y+1), name)
	}

	s.Rect(scene.Box{X: deck.X + 0.5, Y: deck.Y + 2, W: deck.W - 1, H: 2}, scene.Flat(colors.deck))
	s.Rect(scene.Box{X: deck.X, Y: deck.Y + 4, W: deck.W, H: 1}, scene.Flat(colors.deck))
	row := deck.Y + 3
	stick := scene.Pt(deck.X+math.Round(0.25*deck.W), row)
	s.Glyph(stick, "┴", cell.Style{FG: cell.Ink, Attr: cell.Bold})
	s.Glyph(stick.Add(0, -2), "●•", cell.Style{FG: cell.Red})
	for i, color := range [...]cell.Color{cell.Red, cell.Blue, cell.Purple} {
		s.Rect(scene.Box{X: deck.X + math.Round(0.55*deck.W) + float64(3*i), Y: row, W: 2, H: 1}, scene.Flat(color))
	}
}
