package medals

import (
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/medal"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// metal is the colours of a medal. All are among the 256.
type metal struct{ rim, face, light, ribbon, stripe cell.Color }

var metals = [...]metal{
	medal.Bronze: {cell.RGB(0xaf5f00), cell.RGB(0xd7875f), cell.RGB(0xffaf87), cell.RGB(0x00875f), cell.RGB(0x5fd787)},
	medal.Silver: {cell.RGB(0x8787af), cell.RGB(0xd0d0d0), cell.RGB(0xffffff), cell.RGB(0x005fd7), cell.RGB(0x5fafff)},
	medal.Gold:   {cell.RGB(0xd78700), cell.RGB(0xffd700), cell.RGB(0xffff87), cell.RGB(0xaf0000), cell.RGB(0xff5f5f)},
}

var engraving = cell.RGB(0x262626)

// finish is the colours of the furniture.
type finish struct{ panel, lit, rail, socket cell.Color }

func finishOf(look *cell.Look) finish {
	switch {
	case look.Scenery() && look.Depth == cell.TrueColor:
		return finish{cell.RGB(0x16132e), cell.RGB(0x3d3680), cell.RGB(0x4b4590), cell.RGB(0x292450)}
	case look.Scenery():
		return finish{cell.RGB(0x121212), cell.RGB(0x444444), cell.RGB(0x4e4e4e), cell.RGB(0x303030)}
	}
	return finish{cell.Back, cell.Line, cell.Line, cell.Surface}
}

// paintCase paints the medals on their rails, and an empty socket for each that is still to earn.
func (s *Screen) paintCase(sc *scene.Scene) {
	p, l, colors := s.page(), &s.layout, finishOf(sc.Look)
	sc.Rect(scene.BoxOf(l.place(p.medal)), scene.Flat(colors.lit))
	for rail := range rails {
		if row := l.place(rail * l.columns); l.scale > 1 {
			sc.Rect(scene.BoxOf(cell.Rect{X: l.showcase.X, Y: row.Y, W: l.showcase.W, H: 1}), scene.Flat(colors.rail))
		}
	}
	for i, m := range p.medals {
		paintPlace(sc, l.place(i), l.scale, m, p.awards[m.Name].Earned)
	}
	if closeUp := l.closeUp(); !closeUp.Empty() {
		m := p.medals[p.medal]
		paintPlace(sc, closeUp, closeUp.H/medalHeight, m, p.awards[m.Name].Earned)
	}
}

func paintPlace(sc *scene.Scene, place cell.Rect, scale int, m medal.Medal, earned bool) {
	box, radius := scene.BoxOf(place), float64(3*scale)
	top := scene.Pt(box.Center().X, box.Y+float64(min(scale, 2)))
	center := scene.Pt(top.X, box.Y+2*radius+1) // the middle of a row, for the emblem
	emblem, ink := fx.Figures{Size: scale / 2}, engraving
	if scale > 1 && emblem.Width(m.Emblem)%2 == 1 { // letters stand on whole cells, so the medal gives way
		top, center = top.Add(-0.5, 0), center.Add(-0.5, 0)
	}
	if earned {
		paintMedal(sc, top, center, radius, metals[m.Tier])
	} else {
		sc.Disc(center, radius, scene.Flat(finishOf(sc.Look).socket))
		ink = metals[m.Tier].rim
	}
	if scale == 1 {
		sc.Text(center.Add(-1, 0), m.Emblem, ui.Strong(ink))
		return
	}
	emblem.Color = ink
	emblem.DrawAt(sc, center.Add(-float64(emblem.Width(m.Emblem))/2, -float64(2*emblem.Size+1)), m.Emblem)
}

// paintMedal paints a medal that hangs from a point.
func paintMedal(sc *scene.Scene, top, center scene.Point, radius float64, m metal) {
	if radius > 3 && sc.Depth == cell.TrueColor {
		sc.Glow(center, 1.5*radius, m.face, 0.3)
	}
	strap := radius * 2 / 3
	for i, color := range [...]cell.Color{m.ribbon, m.stripe} {
		side := float64(2*i - 1)
		sc.Polygon([]scene.Point{
			top.Add(side*radius, 0), top.Add(side*(radius-strap), 0),
			center.Add(-side*strap/2, -radius/2), center.Add(side*strap/2, -radius/2),
		}, scene.Flat(color))
	}
	if radius <= 3 { // too small for a rim
		sc.Disc(center, radius, scene.Flat(m.face))
		return
	}
	sc.Disc(center, radius, scene.Flat(m.rim))
	sc.Disc(center, radius-1, scene.Gradient(m.light, m.face))
}

// outlines are the medals of looks that have no fills. The tiers differ in more than colour.
var outlines = [...][4]string{
	medal.Bronze: {` \  / `, ` .\/. `, `(    )`, ` '--' `},
	medal.Silver: {` \\// `, ` .\/. `, `(=  =)`, ` '==' `},
	medal.Gold:   {`\\\///`, ` #\/# `, `(#  #)`, ` '##' `},
}

var emptyOutline = [4]string{``, `  ..  `, `:    :`, `  ''  `}

func (s *Screen) drawOutlines(c cell.Canvas) {
	p := s.page()
	for i, m := range p.medals {
		place := c.Part(s.layout.place(i))
		place.Fill(0, 0, place.W, 1, "─-", cell.Style{FG: cell.Line})
		rows, style := emptyOutline, ui.Label()
		if p.awards[m.Name].Earned {
			rows, style = outlines[m.Tier], ui.Strong(screens.TierColor(m.Tier))
		}
		emblemRow := 3 * s.layout.scale
		for y, row := range rows {
			place.TextCenter(emblemRow-2+y, row, style)
		}
		place.TextCenter(emblemRow, m.Emblem, style)
	}
}

// drawLabels draws the cursor, and the medals' titles if there is room.
func (s *Screen) drawLabels(c cell.Canvas) {
	p, l := s.page(), &s.layout
	for i, m := range p.medals {
		place, style := c.Part(l.place(i)), ui.Label()
		if p.awards[m.Name].Earned || i == p.medal {
			style = cell.Style{FG: cell.Text}
		}
		if l.hasTitles {
			place.TextCenter(place.H-1, c.Truncate(c.T(m.Title), place.W), style)
		}
		if i == p.medal && s.zone == inCase {
			place.Put(place.W/2-4*l.scale, 3*l.scale, cursor, ui.Strong(cell.Accent))
		}
	}
}
