package tracks

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/runecade/runecade/maps"
)

const maxBytes = 64 << 10

// parser goes on after a mistake, to report as many as it can at once.
type parser struct {
	text     string
	mistakes maps.Mistakes
	// pointNodes holds the points of each path, for naming a mistake in its shape.
	pointNodes [][]node
	// flaws are those of the mistakes with which a track can still be drawn.
	flaws []Flaw
	// sketching lets flaws pass.
	sketching bool
}

// read returns the track in the parser's text, if it keeps to the limits.
func (p *parser) read() (*Track, error) {
	if err := maps.CheckSize(p.text, maxBytes); err != nil {
		return nil, err
	}
	root, err := readJSON(p.text)
	if err != nil {
		return nil, err
	}
	track := p.track(root)
	if err := p.mistakes.Err(); err != nil {
		return nil, err
	}
	return track, nil
}

func (p *parser) fail(n node, format string, args ...any) {
	line, column := 0, 0
	if p.mistakes.Count < maps.MaxMistakes {
		line, column = position(p.text, n.offset)
	}
	p.mistakes.Add(line, column, format, args...)
}

func (p *parser) track(root node) *Track {
	t := &Track{}
	fields := p.object(root, []string{"shooter", "paths"}, "title", "rail", "pads", "loop", "coins", "match", "colors", "speed")
	if n, ok := fields["title"]; ok {
		t.Title = p.title(n)
	}
	if n, ok := fields["loop"]; ok {
		t.Loop, ok = n.token.(bool)
		if !ok {
			p.fail(n, "%q must be true or false", n.key)
		}
	}
	if n, ok := fields["shooter"]; ok {
		t.Shooter = p.point(n, Ball)
	}
	if n, ok := fields["rail"]; ok {
		p.rail(n, t)
	}
	if n, ok := fields["pads"]; ok {
		p.pads(n, t)
	}
	if n, ok := fields["paths"]; ok {
		for _, path := range p.list(n, 1, maxPaths) {
			t.Paths = append(t.Paths, p.path(path, t.Loop))
		}
		if t.Loop && len(t.Paths) > 1 {
			p.fail(n, "a loop has one path")
		}
	}
	if n, ok := fields["coins"]; ok {
		for _, coin := range p.list(n, 0, maxCoins) {
			t.Coins = append(t.Coins, p.point(coin, Ball/2))
		}
	}
	if n, ok := fields["match"]; ok {
		t.Match = p.whole(n, n.key, MinMatch, MaxMatch)
	}
	if n, ok := fields["colors"]; ok {
		t.Colors = p.whole(n, n.key, MinColors, MaxColors)
	}
	if n, ok := fields["speed"]; ok {
		t.Speed, ok = number(n)
		if !ok || t.Speed < minSpeed || t.Speed > maxSpeed {
			p.fail(n, "%q must be a number from %s to %s", n.key, decimal(minSpeed), decimal(maxSpeed))
		}
	}
	return t
}

func (p *parser) title(n node) string {
	title, ok := n.token.(string)
	title = strings.TrimSpace(title)
	if !ok || utf8.RuneCountInString(title) > maxTitle {
		p.fail(n, "%q must be text of at most %d characters", n.key, maxTitle)
	}
	return title
}

func (p *parser) rail(n node, t *Track) {
	t.Rail = p.point(n, Ball)
	if t.Rail.Near(t.Shooter, MinRail) {
		p.flaw(n, t.Rail, "the rail must end at least %s from the shooter", decimal(MinRail))
	}
}

func (p *parser) pads(n node, t *Track) {
	if t.Slides() {
		p.fail(n, "a track has a rail or pads, not both")
		return
	}
	for _, item := range p.list(n, 0, MaxPads) {
		pad := p.point(item, Ball)
		if slices.ContainsFunc(t.Places(), func(other Point) bool { return other.Near(pad, padSpacing) }) {
			p.flaw(item, pad, "a pad must be at least %s from the shooter and from other pads", decimal(padSpacing))
		}
		t.Pads = append(t.Pads, pad)
	}
}

func (p *parser) path(n node, loop bool) Path {
	fields := p.object(n, []string{"points"}, "tunnels", "bridges")
	points, ok := fields["points"]
	if !ok {
		return Path{}
	}
	p.pointNodes = append(p.pointNodes, points.items)
	path := Path{Points: p.points(points, loop)}
	if path.Points == nil {
		return path
	}
	if tunnels, ok := fields["tunnels"]; ok {
		path.Tunnels = p.stretches(tunnels, len(path.Points), nil)
	}
	if bridges, ok := fields["bridges"]; ok {
		path.Bridges = p.stretches(bridges, len(path.Points), path.Tunnels)
	}
	return path
}

func (p *parser) points(n node, loop bool) []Point {
	mistakesBefore := p.mistakes.Count
	items := p.list(n, minPoints, maxPoints)
	points := make([]Point, len(items))
	for i, item := range items {
		margin := Ball / 2
		if i == 0 && !loop {
			margin = -Ball // a chain may roll in from beyond the edge
		}
		points[i] = p.point(item, margin)
	}
	if p.mistakes.Count > mistakesBefore {
		return nil
	}
	// Many people close a loop by giving its first point again.
	if last := len(points) - 1; loop && points[last] == points[0] {
		points = points[:last]
	}
	length := 0
	for i, point := range points {
		if i == 0 && !loop {
			continue
		}
		before := points[(i+len(points)-1)%len(points)]
		step := point.Sub(before).Length()
		length += step
		if step < minSpacing {
			p.flaw(items[i], point, "point %d is less than %s from the point before", i+1, decimal(minSpacing))
		}
	}
	if length < MinLength || length > MaxLength {
		p.sketching = p.sketching && length <= maxSketchLength
		p.flaw(n, points[len(points)-1],
			"this path is %s balls long; the limits are %s and %s", decimal(length), decimal(MinLength), decimal(MaxLength))
	}
	return points
}

// stretches reads pairs of point numbers, which must keep clear of tunnels.
func (p *parser) stretches(n node, points int, tunnels []Stretch) []Stretch {
	var stretches []Stretch
	for _, item := range p.list(n, 0, maxStretches) {
		if !item.isPair() {
			p.fail(item, "each of %q must be two point numbers, such as [3, 5]", n.key)
			continue
		}
		from := p.whole(item.items[0], n.key, 1, points-1)
		to := p.whole(item.items[1], n.key, from+1, points)
		s := Stretch{from - 1, to - 1}
		if slices.ContainsFunc(tunnels, func(t Stretch) bool { return s.From < t.To && t.From < s.To }) {
			p.fail(item, "a stretch cannot be both a bridge and a tunnel")
		}
		stretches = append(stretches, s)
	}
	return stretches
}

// object returns the members of an object by key, in lower case. A null is the same as
// leaving one out.
func (p *parser) object(n node, required []string, optional ...string) map[string]node {
	if !n.isObject() {
		p.fail(n, "this must be an object, such as {%q: ...}", required[0])
		return nil
	}
	keys := slices.Concat(required, optional)
	fields := map[string]node{}
	for _, member := range n.items {
		key := strings.Replace(strings.ToLower(strings.TrimSpace(member.key)), "colours", "colors", 1)
		_, twice := fields[key]
		switch {
		case !slices.Contains(keys, key):
			p.fail(member, "unknown key %.30q (the keys are %s)", member.key, strings.Join(keys, ", "))
		case twice:
			p.fail(member, "the key %q is given twice", key)
		case member.token != nil:
			fields[key] = member
		}
	}
	for _, key := range required {
		if _, ok := fields[key]; !ok {
			p.fail(n, "the key %q is missing", key)
		}
	}
	return fields
}

// list returns the items of an object's member.
func (p *parser) list(n node, least, most int) []node {
	switch count := len(n.items); {
	case !n.isList():
		p.fail(n, "%q must be a list in square brackets", n.key)
	case count < least:
		p.fail(n, "%q has too few: %d, and the least is %d", n.key, count, least)
	case count > most:
		p.fail(n, "%q has too many: %d, and the limit is %d", n.key, count, most)
	default:
		return n.items
	}
	return nil
}

// point reads a place that is on the field by a margin.
func (p *parser) point(n node, margin int) Point {
	point, ok := pointIn(n)
	switch {
	case !ok:
		p.fail(n, "a place must be two numbers, such as [10, 5.5]")
	case !point.Inside(margin):
		p.flaw(n, point, "this place is off the field; it must lie from %v to %v", Point{margin, margin}, Point{Width - margin, Height - margin})
	}
	return point
}

func pointIn(n node) (Point, bool) {
	if !n.isPair() {
		return Point{}, false
	}
	x, okX := number(n.items[0])
	y, okY := number(n.items[1])
	return Point{x, y}, okX && okY
}

func (p *parser) whole(n node, key string, least, most int) int {
	value, ok := number(n)
	if !ok || value%Ball != 0 || value < least*Ball || value > most*Ball {
		p.fail(n, "%q needs a whole number from %d to %d here", key, least, most)
		return least
	}
	return value / Ball
}
