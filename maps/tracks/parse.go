package tracks

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/runecade/runecade/games/core"
)

const (
	maxBytes  = 64 << 10
	maxFaults = 10
)

// Parse reads a track file and holds it to the limits. That is quick, and makes
// it safe to play; [Check] also judges its shape.
func Parse(text string) (*Track, error) {
	if len(text) > maxBytes {
		return nil, core.ErrorAt(0, 0, "larger than a track's limit of %d KiB", maxBytes>>10)
	}
	root, err := readJSON(text)
	if err != nil {
		return nil, err
	}
	p := parser{text: text}
	track := p.track(root)
	if len(p.faults) > 0 {
		return nil, errors.Join(p.faults...)
	}
	return track, nil
}

// parser goes on after a fault, to report as many as it can at once.
type parser struct {
	text   string
	faults []error
}

func (p *parser) fail(n node, field, format string, args ...any) {
	if len(p.faults) < maxFaults {
		p.faults = append(p.faults, faultAt(p.text, n.place, field+": "+fmt.Sprintf(format, args...)))
	}
}

func (p *parser) track(root node) *Track {
	t := &Track{}
	fields := p.object(root, "track", 2, "shooter", "paths", "title", "loop", "coins", "match", "colors", "speed")
	if n, ok := fields["title"]; ok {
		if t.Title, ok = n.unquoted(); !ok || utf8.RuneCountInString(strings.TrimSpace(t.Title)) > maxTitle {
			p.fail(n, "title", "must be text of at most %d characters", maxTitle)
		}
		t.Title = strings.TrimSpace(t.Title)
	}
	if n, ok := fields["loop"]; ok {
		if t.Loop = n.text == "true"; !t.Loop && n.text != "false" {
			p.fail(n, "loop", "must be true or false")
		}
	}
	if n, ok := fields["shooter"]; ok {
		t.Shooter = p.point(n, "shooter", Ball)
	}
	if n, ok := fields["paths"]; ok {
		for i, path := range p.list(n, "paths", 1, maxPaths) {
			t.Paths = append(t.Paths, p.path(path, "path "+strconv.Itoa(i+1), t.Loop))
		}
		if t.Loop && len(t.Paths) > 1 {
			p.fail(n, "paths", "a loop has one path")
		}
	}
	if n, ok := fields["coins"]; ok {
		for i, coin := range p.list(n, "coins", 0, maxCoins) {
			t.Coins = append(t.Coins, p.point(coin, "coin "+strconv.Itoa(i+1), Ball/2))
		}
	}
	if n, ok := fields["match"]; ok {
		t.Match = p.whole(n, "match", MinMatch, MaxMatch)
	}
	if n, ok := fields["colors"]; ok {
		t.Colors = p.whole(n, "colors", MinColors, MaxColors)
	}
	if n, ok := fields["speed"]; ok {
		if t.Speed, ok = number(n); !ok || t.Speed < minSpeed || t.Speed > maxSpeed {
			p.fail(n, "speed", "must be a number from %s to %s", decimal(minSpeed), decimal(maxSpeed))
		}
	}
	return t
}

func (p *parser) path(n node, name string, loop bool) Path {
	fields := p.object(n, name, 1, "points", "tunnels", "bridges")
	points, ok := fields["points"]
	if !ok {
		return Path{}
	}
	path := Path{Points: p.points(points, name, loop)}
	if path.Points == nil {
		return path
	}
	if tunnels, ok := fields["tunnels"]; ok {
		path.Tunnels = p.stretches(tunnels, name+", tunnels", len(path.Points), nil)
	}
	if bridges, ok := fields["bridges"]; ok {
		path.Bridges = p.stretches(bridges, name+", bridges", len(path.Points), path.Tunnels)
	}
	return path
}

func (p *parser) points(n node, path string, loop bool) []Point {
	before := len(p.faults)
	items := p.list(n, path+", points", minPoints, maxPoints)
	points := make([]Point, len(items))
	for i, item := range items {
		margin := Ball / 2
		if i == 0 && !loop {
			margin = -Ball // a chain may roll in from beyond the edge
		}
		points[i] = p.point(item, path+", point "+strconv.Itoa(i+1), margin)
	}
	if len(p.faults) > before || len(p.faults) == maxFaults {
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
		step := point.Sub(points[(i+len(points)-1)%len(points)]).Length()
		if length += step; step < minSpacing {
			p.fail(items[i], path+", point "+strconv.Itoa(i+1), "less than %s from the point before", decimal(minSpacing))
		}
	}
	if length < MinLength || length > MaxLength {
		p.fail(n, path, "is %s balls long; the limits are %s and %s", decimal(length), decimal(MinLength), decimal(MaxLength))
	}
	return points
}

// stretches reads pairs of point numbers, which must keep clear of tunnels.
func (p *parser) stretches(n node, field string, points int, tunnels []Stretch) []Stretch {
	var stretches []Stretch
	for _, item := range p.list(n, field, 0, maxStretches) {
		ends, ok := item.pair()
		if !ok {
			p.fail(item, field, "each must be two point numbers, such as [3, 5]")
			continue
		}
		from := p.whole(ends[0], field, 1, points-1)
		s := Stretch{from - 1, p.whole(ends[1], field, from+1, points) - 1}
		if slices.ContainsFunc(tunnels, func(t Stretch) bool { return s.From < t.To && t.From < s.To }) {
			p.fail(item, field, "a stretch cannot be both a bridge and a tunnel")
		}
		stretches = append(stretches, s)
	}
	return stretches
}

// object returns the members of an object by key, in lower case. The first few
// keys are required, and null is the same as leaving one out.
func (p *parser) object(n node, field string, required int, keys ...string) map[string]node {
	if !n.isObject() {
		p.fail(n, field, "must be an object, such as {%q: ...}", keys[0])
		return nil
	}
	fields := map[string]node{}
	for member := range slices.Chunk(slices.Collect(n.parts()), 2) {
		written, _ := member[0].unquoted()
		item := node{member[1].text, member[1].start, member[0].start}
		key := strings.Replace(strings.ToLower(strings.TrimSpace(written)), "colours", "colors", 1)
		switch _, twice := fields[key]; {
		case !slices.Contains(keys, key):
			p.fail(item, field, "unknown key %.30q (the keys are %s)", written, strings.Join(keys, ", "))
		case twice:
			p.fail(item, field, "the key %q is given twice", key)
		case item.text != "null":
			fields[key] = item
		}
	}
	for _, key := range keys[:required] {
		if _, ok := fields[key]; !ok {
			p.fail(n, field, "the key %q is missing", key)
		}
	}
	return fields
}

func (p *parser) list(n node, field string, least, most int) []node {
	if !n.isList() {
		p.fail(n, field, "must be a list in square brackets")
		return nil
	}
	items := slices.Collect(n.parts())
	switch count := len(items); {
	case count < least:
		p.fail(n, field, "too few: %d, and the least is %d", count, least)
	case count > most:
		p.fail(n, field, "too many: %d, and the limit is %d", count, most)
	default:
		return items
	}
	return nil
}

// point reads a place that is on the field by a margin.
func (p *parser) point(n node, field string, margin int) Point {
	if xy, ok := n.pair(); ok {
		x, okX := number(xy[0])
		y, okY := number(xy[1])
		if point := (Point{x, y}); okX && okY {
			if !point.Inside(margin) {
				p.fail(n, field, "off the field; it must lie from %v to %v", Point{margin, margin}, Point{Width - margin, Height - margin})
			}
			return point
		}
	}
	p.fail(n, field, "must be two numbers, such as [10, 5.5]")
	return Point{}
}

func (p *parser) whole(n node, field string, least, most int) int {
	value, ok := number(n)
	if !ok || value%Ball != 0 || value < least*Ball || value > most*Ball {
		p.fail(n, field, "must be a whole number from %d to %d", least, most)
		return least
	}
	return value / Ball
}

// Canonical returns a track in the form that rules read.
func Canonical(text string) (string, error) {
	_, err := Parse(text)
	return text, err
}
