package view

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/cell"
)

// nameColumns is the room that the longest name needs, with a mark before it and a count after.
const nameColumns = 20

// gallery is where the rivals of a battle are shown, each as a name over a small field.
type gallery struct {
	size, count int
	// across is how many share a row, and step the columns from one to the next.
	across, step int
	gap          int // rows between two rows of rivals
	x, y         int
}

// newGallery returns the arrangement of some rivals with the largest blocks that fit an area.
// Its size is 0 if none fits.
func newGallery(count, w, h, largest int, oddSizes bool) gallery {
	for size := largest; size > 0; size-- {
		for rows := 1; rows <= 3 && (size == 1 || size%2 == 0 || oddSizes); rows++ {
			g := gallery{size: size, count: count, across: (count + rows - 1) / rows, step: rules.Width*size + 1}
			if g.width() > w || g.height() > h {
				continue
			}
			g.step = min(w/g.across, max(g.step+size, nameColumns))
			g.gap = min((h-g.height())/rows, 1)
			return g
		}
	}
	return gallery{}
}

func (g *gallery) fieldRows() int { return rules.Visible * g.size / 2 }
func (g *gallery) width() int     { return g.across * g.step }

func (g *gallery) height() int {
	rows := (g.count + g.across - 1) / g.across
	return rows*(1+g.fieldRows()+g.gap) - g.gap
}

// heading returns the row that holds the name of a rival, counted from 0.
func (g *gallery) heading(i int) cell.Rect {
	return cell.Rect{X: g.x + i%g.across*g.step + 1, Y: g.y + i/g.across*(1+g.fieldRows()+g.gap), W: g.step - 1, H: 1}
}

// field returns where a rival's field lies. Its garbage meter is the column to the left.
func (g *gallery) field(i int) cell.Rect {
	heading, width := g.heading(i), rules.Width*g.size
	return cell.Rect{X: heading.X + (heading.W-width+1)/2, Y: heading.Y + 1, W: width, H: g.fieldRows()}
}

// card returns a rival's heading and field together.
func (g *gallery) card(i int) cell.Rect {
	card := g.heading(i)
	card.H += g.fieldRows()
	return card
}

// galleryBeside returns the rivals that fit beside the player's side, under a line of news.
// They are never lost beside very large blocks.
func (l *layout) galleryBeside(rivals, w, h int, oddSizes bool) (gallery, bool) {
	g := newGallery(rivals, w-l.sideWidth(), h-1, l.size, oddSizes)
	return g, g.size >= max(l.size/2, 1)
}

func (l layout) placeBattle(g gallery, w, h int) layout {
	l.arrangement = battle
	gap := min(w-l.sideWidth()-g.width(), l.size)
	left := (w - l.sideWidth() - gap - g.width()) / 2
	l.placeSide(&l.board[0], left, h)

	newsRows := min(h-g.height(), 2)
	g.x, g.y = left+l.sideWidth()+gap, (h-g.height()+newsRows)/2
	l.gallery = g
	l.news = cell.Rect{X: g.x + 1, Y: g.y - newsRows, W: g.width() - 1, H: 1}
	if room := w - l.news.X; l.news.W < newsColumns {
		l.news.W = min(room, newsColumns)
	}
	return l
}
