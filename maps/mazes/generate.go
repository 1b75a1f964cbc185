package mazes

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/runecade/runecade/games/core"
)

// A generated maze is drawn as its left half, and mirrored. It starts as a full
// lattice of corridors with a block of wall in every mesh. Corridors are then
// walled up at random, each joining two blocks into a larger shape.
const (
	halfWidth, fullHeight = 14, 31

	lanes, streets = 4, 10 // corridors down and across the half
	streetPitch    = 3     // an even pitch is what lets the rows fold evenly

	houseLane, houseStreet = 2, 3 // the crossing at the house's top left
	heroStreet             = 7
)

// crossing is a place on the lattice. It also names the block to its lower right.
type crossing struct{ lane, street int }

// link is the corridor from a crossing to the next, to the Right or Down.
type link struct {
	from crossing
	dir  Dir
}

// shape is a set of joined blocks.
type shape struct {
	blocks   int
	onMirror bool // it touches its own reflection
}

type lattice struct {
	picture [fullHeight][halfWidth]byte
	laneX   [lanes + 1]int
	shapes  map[crossing]*shape
	border  *shape
}

// Generate returns the text of a 28x31 maze that is symmetric and connected, and
// has no dead ends.
func Generate(random *core.Rand) string {
	l := lattice{laneX: [...]int{1, 4 + random.Intn(3), 9, 12, halfWidth - 1}}
	links := l.layOut()

	tunnels := [][]int{{4}, {3}, {5}, {2, 6}, {3, 6}, {2, 5}}[random.Intn(6)]
	for _, street := range tunnels {
		l.wallUp(link{crossing{0, street - 1}, Down})
		l.wallUp(link{crossing{0, street}, Down})
		y := l.place(crossing{0, street}).Y
		l.paint(Point{0, y}, Point{l.laneX[1] - 1, y}, ' ')
	}
	core.Shuffle(random, links)
	for _, k := range links {
		if l.canSpare(k, 3+random.Intn(3)) {
			l.wallUp(k)
		}
	}
	return l.furnish()
}

// layOut draws the full lattice, and returns the corridors that may be walled up.
func (l *lattice) layOut() []link {
	l.paint(Point{}, Point{halfWidth - 1, fullHeight - 1}, '#')
	l.shapes, l.border = map[crossing]*shape{}, &shape{onMirror: true}
	var links []link
	for street := range streets {
		for lane := range lanes {
			at := crossing{lane, street}
			if street < streets-1 {
				l.shapes[at] = &shape{blocks: 1, onMirror: lane == lanes-1}
				links = append(links, link{at, Down})
			}
			links = append(links, link{at, Right})
		}
	}
	for _, k := range links {
		from, to := l.ends(k)
		l.paint(from, to, '.')
	}
	corner := l.place(crossing{houseLane, houseStreet})
	l.paint(corner, Point{halfWidth - 1, corner.Y + 2*streetPitch}, ' ')
	l.paint(Point{corner.X + 1, corner.Y + 1}, Point{halfWidth - 1, corner.Y + 2*streetPitch - 1}, '#')

	// The ring around the house has no dots. It stays, as does the hero's start.
	return slices.DeleteFunc(links, func(k link) bool {
		from, _ := l.ends(k)
		return l.mark(from.Plus(k.dir.Vector(), 1)) != '.' || k == link{crossing{lanes - 1, heroStreet}, Right}
	})
}

// canSpare reports whether walling up k leaves no dead end, cuts nothing off, and
// makes a shape of at most largest blocks.
func (l *lattice) canSpare(k link, largest int) bool {
	from, to := l.ends(k)
	crossesMirror := to.X == halfWidth-1
	if l.mark(from.Plus(k.dir.Vector(), 1)) != '.' || l.exits(from) < 3 || !crossesMirror && l.exits(to) < 3 {
		return false
	}
	// A shape encloses corridor if it meets itself, or its reflection twice.
	a, b := l.sides(k)
	if a == b || a.onMirror && b.onMirror && !crossesMirror {
		return false
	}
	if (a.onMirror || b.onMirror) && k.dir == Down {
		largest = min(largest, 2) // or its reflection would make it a long, dull wall
	}
	return a.blocks+b.blocks <= largest
}

func (l *lattice) wallUp(k link) {
	from, to := l.ends(k)
	if to.X < halfWidth-1 {
		to = to.Plus(k.dir.Vector(), -1)
	}
	l.paint(from.Plus(k.dir.Vector(), 1), to, '#')

	kept, joined := l.sides(k)
	if joined == l.border {
		kept, joined = joined, kept
	}
	kept.blocks += joined.blocks
	kept.onMirror = kept.onMirror || joined.onMirror
	for at, s := range l.shapes {
		if s == joined {
			l.shapes[at] = kept
		}
	}
}

// sides returns the shapes on either side of k.
func (l *lattice) sides(k link) (a, b *shape) {
	other := crossing{k.from.lane - 1, k.from.street}
	if k.dir == Right {
		other = crossing{k.from.lane, k.from.street - 1}
	}
	return cmp.Or(l.shapes[k.from], l.border), cmp.Or(l.shapes[other], l.border)
}

// furnish mirrors the half, and adds the house's rooms and everyone's start.
func (l *lattice) furnish() string {
	door := l.place(crossing{lanes, houseStreet})
	l.paint(Point{door.X - 2, door.Y + 2}, Point{door.X, door.Y + 4}, ' ')
	l.picture[door.Y+1][door.X] = '-'
	l.picture[door.Y+3][door.X-2] = 'G'
	for _, street := range []int{1, streets - 2} {
		l.picture[l.place(crossing{0, street}).Y][1] = 'o'
	}
	if l.mark(Point{door.X - 1, door.Y - 1}) != '#' {
		l.picture[door.Y][door.X-1] = '^'
	}
	heroY := l.place(crossing{0, heroStreet}).Y
	l.picture[heroY][door.X] = ' '

	rows := make([][]byte, fullHeight)
	for y, half := range l.picture {
		rows[y] = append(rows[y], half[:]...)
		slices.Reverse(half[:])
		rows[y] = append(rows[y], half[:]...)
	}
	rows[door.Y][door.X], rows[door.Y+3][door.X] = 'G', 'G'
	rows[door.Y+2*streetPitch][door.X], rows[heroY][door.X] = 'F', 'P'
	return string(bytes.Join(rows, []byte("\n"))) + "\n"
}

func (l *lattice) place(c crossing) Point { return Point{l.laneX[c.lane], 1 + c.street*streetPitch} }

func (l *lattice) ends(k link) (from, to Point) {
	v := k.dir.Vector()
	return l.place(k.from), l.place(crossing{k.from.lane + v.X, k.from.street + v.Y})
}

func (l *lattice) mark(p Point) byte { return l.picture[p.Y][p.X] }

func (l *lattice) exits(p Point) int {
	count := 0
	for d := range Dirs {
		if l.mark(p.Plus(d.Vector(), 1)) != '#' {
			count++
		}
	}
	return count
}

// paint fills a rectangle, both corners included.
func (l *lattice) paint(from, to Point, mark byte) {
	for y := from.Y; y <= to.Y; y++ {
		for x := from.X; x <= to.X; x++ {
			l.picture[y][x] = mark
		}
	}
}
