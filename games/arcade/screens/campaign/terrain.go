package campaign

import (
	"math"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// palette is the colours of a landscape, as 0xRRGGBB.
type palette struct{ sky, dusk, sun, far, near, ground, plant uint32 }

// terrain is a kind of landscape. A world has the one that suits its colour.
type terrain struct {
	// Of 256 colours none is both dark and coloured, so flat has a choice from those that there are.
	full, flat palette
	// ridge returns the height of the hills, from 0 to 1, at a distance along the horizon.
	ridge func(x float64) float64
	// plant draws one thing that stands on the ground, and sign stands for it where shapes cannot.
	plant func(l *scene.Layer, foot scene.Point, height float64, color cell.Color)
	sign  cell.Glyph
}

func terrainOf(color cell.Color) terrain {
	switch color {
	case cell.Green:
		return terrain{
			full:  palette{0x0b2a4a, 0x58b0a0, 0xfff5c0, 0x2a7568, 0x17553c, 0x0d3520, 0x2c8048},
			flat:  palette{0x005f87, 0x5fafaf, 0xffffaf, 0x00875f, 0x005f00, 0x005f00, 0x008700},
			ridge: rounded, plant: tree, sign: "♣Y",
		}
	case cell.Cyan, cell.Blue:
		return terrain{
			full:  palette{0x0a1848, 0x70b8e0, 0xf0f8ff, 0x2f7f98, 0x10608a, 0x08284c, 0x94689c},
			flat:  palette{0x0087d7, 0x87d7ff, 0xffffff, 0x008787, 0x005f87, 0x005f87, 0xaf5f87},
			ridge: islands, plant: coral, sign: "≈~",
		}
	case cell.Yellow, cell.Orange, cell.Red:
		return terrain{
			full:  palette{0x2a0c28, 0xf07838, 0xffe9a0, 0x782c20, 0x4c1e16, 0x28100c, 0x683420},
			flat:  palette{0x870000, 0xd75f00, 0xffd787, 0x5f0000, 0x262626, 0x262626, 0x444444},
			ridge: craters, plant: vent, sign: "▲^",
		}
	}
	return terrain{
		full:  palette{0x0c0420, 0x8848c0, 0xe0d0ff, 0x48287c, 0x2e1a54, 0x180c30, 0x644090},
		flat:  palette{0x00005f, 0x875fd7, 0xd7d7ff, 0x5f0087, 0x1c1c1c, 0x1c1c1c, 0x5f00af},
		ridge: jagged, plant: crystal, sign: "♦^",
	}
}

func rounded(x float64) float64 { return 0.55 + 0.3*math.Sin(x*2.2) + 0.15*math.Sin(x*5.1+1) }

func islands(x float64) float64 { return max(rounded(x)*2-1.2, 0) }

func craters(x float64) float64 { return min(zigzag(x*1.1)*1.3, 1.05) }

func jagged(x float64) float64 { return 0.1 + 0.6*zigzag(x*1.3) + 0.35*zigzag(x*3.1+0.4) }

func zigzag(x float64) float64 { return math.Abs(math.Mod(x, 2) - 1) }
