package scene

import "math"

const (
	// The distances between samples, in pixels.
	sampleW = 1.0 / samplesX
	sampleH = 2.0 / samplesY
	// cellReach is the farthest that a sample lies from the middle of its cell.
	cellReach = 1.06
)

// cover returns the samples of the cell at x, y that lie in a shape.
func (l *Layer) cover(it *item, x, y int) mask {
	corner := Point{float64(x), float64(2 * y)}
	switch it.kind {
	case rectKind:
		return coverRect(it.box, x, y)
	case roundKind:
		return coverRound(it, corner)
	case polygonKind:
		return coverPolygon(l.points[it.first:][:it.count], corner)
	case pathKind:
		return l.coverPath(it, corner)
	}
	field := coverField(corner.Add(-l.Offset.X, -l.Offset.Y), l.functions[it.function].distance)
	return field.and(coverRect(it.box, x, y))
}

func coverRect(b fixedBox, x, y int) mask {
	const unitsX, unitsY = unitsPerPixel / samplesX, 2 * unitsPerPixel / samplesY
	left, top := int(b.x)-x*unitsPerPixel+unitsX/2, int(b.y)-2*y*unitsPerPixel
	return boxMask(left/unitsX, top/unitsY, (left+int(b.w))/unitsX, (top+int(b.h))/unitsY)
}

// coverField samples a shape that is given by the distance to its edge, which is
// negative inside. A sample far from the edge answers for its neighbours too.
func coverField(corner Point, distance func(Point) float64) (m mask) {
	switch d := distance(corner.Add(0.5, 1)); {
	case d > cellReach:
		return mask{}
	case d < -cellReach:
		return fullMask
	}
	for row := 0; row < samplesY; {
		y := (float64(row) + 0.5) * sampleH
		d := distance(corner.Add(0.5, y))
		rows := 1
		switch spare := math.Abs(d) - 0.5; {
		case spare > 0:
			rows += floor(spare / sampleH)
			if d < 0 {
				m = m.or(boxMask(0, row, samplesX, row+rows))
			}
		default:
			m = m.or(rowMask(row, coverRow(corner.Add(0, y), distance)))
		}
		row += rows
	}
	return m
}

func coverRow(left Point, distance func(Point) float64) (columns uint8) {
	for x := 0; x < samplesX; {
		d := distance(left.Add((float64(x)+0.5)*sampleW, 0))
		next := x + 1 + max(floor(math.Abs(d)/sampleW), 0)
		if d < 0 {
			columns |= columnsFrom(x) &^ columnsFrom(next)
		}
		x = next
	}
	return columns
}

// coverRound samples a box with rounded corners or, if it has a stroke, its rim.
func coverRound(it *item, corner Point) mask {
	box, radius := it.box.pixels(), toPixels(it.radius)
	m := coverRoundBox(box, radius, corner)
	if stroke := toPixels(it.stroke); stroke > 0 && !m.empty() {
		m = m.and(coverRoundBox(box.Inset(stroke), max(radius-stroke, 0), corner).not())
	}
	return m
}

func coverRoundBox(b Box, radius float64, corner Point) (m mask) {
	radius = min(radius, b.W/2, b.H/2)
	center := b.Center().Add(-corner.X, -corner.Y)
	straightX, straightY := b.W/2-radius, b.H/2-radius
	dx, dy := math.Abs(center.X-0.5)-straightX, math.Abs(center.Y-1)-straightY
	switch d := length(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius; {
	case d > cellReach || radius < 0:
		return mask{}
	case d < -cellReach:
		return fullMask
	}
	for row := range samplesY {
		rise := max(math.Abs((float64(row)+0.5)*sampleH-center.Y)-straightY, 0)
		if rise <= radius {
			half := straightX + math.Sqrt(radius*radius-rise*rise)
			m = m.or(rowMask(row, columnsFrom(sampleAt(center.X-half))&^columnsFrom(sampleAt(center.X+half))))
		}
	}
	return m
}

// sampleAt returns the first column of samples to the right of x, measured from
// the left of the cell.
func sampleAt(x float64) int { return int(x*samplesX + 0.5) }

// coverPolygon flips, for each edge, the samples to the right of it.
func coverPolygon(points []Point, corner Point) (m mask) {
	previous := points[len(points)-1].Add(-corner.X, -corner.Y)
	for _, point := range points {
		a, b := previous, point.Add(-corner.X, -corner.Y)
		previous = b
		if a.Y > b.Y {
			a, b = b, a
		}
		if b.Y <= 0 || a.Y >= 2 || a.X >= 1 && b.X >= 1 {
			continue
		}
		top, bottom := max(floor(a.Y/sampleH+0.5), 0), min(floor(b.Y/sampleH+0.5), samplesY)
		if a.X <= 0 && b.X <= 0 {
			m = m.xor(boxMask(0, top, samplesX, bottom))
			continue
		}
		slope := (b.X - a.X) / (b.Y - a.Y)
		for row := top; row < bottom; row++ {
			x := a.X + ((float64(row)+0.5)*sampleH-a.Y)*slope
			m = m.xor(rowMask(row, columnsFrom(sampleAt(x))))
		}
	}
	return m
}

// coverPath samples a line with round ends. A path's stroke is its longest segment.
func (l *Layer) coverPath(it *item, corner Point) mask {
	points, middle := l.points[it.first:][:it.count], corner.Add(0.5, 1)
	radius, longest := toPixels(it.radius), toPixels(it.stroke)
	toSegment := func(p Point, i int) float64 {
		return distanceToSegment(p, points[i], points[min(i+1, len(points)-1)]) - radius
	}
	l.nearby = l.nearby[:0]
	for i := 0; i < len(points); i++ {
		switch d := toSegment(middle, i); {
		case d < -cellReach:
			return fullMask
		case d < cellReach:
			l.nearby = append(l.nearby, int32(i))
		default: // the next few segments cannot come near either
			i += max(floor((d-cellReach)/longest), 0)
		}
	}
	if len(l.nearby) == 0 {
		return mask{}
	}
	distance := func(p Point) float64 {
		least := math.Inf(1)
		for _, i := range l.nearby {
			if d := toSegment(p, int(i)); d < least {
				least = d
			}
		}
		return least
	}
	if radius < 1 {
		return coverField(corner, distance)
	}
	return coverGentleField(corner, distance)
}

// coverGentleField is a quicker coverField for a shape with no fine detail. It measures
// the distance every half pixel, and interpolates.
func coverGentleField(corner Point, distance func(Point) float64) (m mask) {
	const across, down = samplesX / 2, samplesY / 4 // samples between measurements
	var lattice [5][3]float64
	for y := range lattice {
		for x := range lattice[y] {
			lattice[y][x] = distance(corner.Add(float64(x)/2, float64(y)/2))
		}
	}
	for row := range samplesY {
		above, below, t := &lattice[row/down], &lattice[row/down+1], (float64(row%down)+0.5)/down
		var columns uint8
		for half := range 2 {
			left := above[half] + (below[half]-above[half])*t
			right := above[half+1] + (below[half+1]-above[half+1])*t
			for x := range across {
				if left+(right-left)*(float64(x)+0.5)/across < 0 {
					columns |= 1 << (half*across + x)
				}
			}
		}
		m = m.or(rowMask(row, columns))
	}
	return m
}

func distanceToSegment(p, a, b Point) float64 {
	x, y, dx, dy := p.X-a.X, p.Y-a.Y, b.X-a.X, b.Y-a.Y
	switch along, whole := x*dx+y*dy, dx*dx+dy*dy; {
	case along <= 0:
		return length(x, y)
	case along >= whole:
		return length(x-dx, y-dy)
	default:
		return math.Abs(x*dy-y*dx) / math.Sqrt(whole)
	}
}
