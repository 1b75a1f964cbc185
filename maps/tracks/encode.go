package tracks

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const pointsInLine = 6

// Encode returns the track's canonical text: JSON with its keys in a fixed order, and
// without those that have their default.
func (t *Track) Encode() string {
	var members []string
	add := func(key, value string) { members = append(members, fmt.Sprintf("  %q: %s", key, value)) }
	if t.Title != "" {
		add("title", encodeString(t.Title))
	}
	add("shooter", encodePoints(t.Shooter))
	if t.Slides() {
		add("rail", encodePoints(t.Rail))
	}
	if len(t.Pads) > 0 {
		add("pads", "["+encodePoints(t.Pads...)+"]")
	}
	if t.Loop {
		add("loop", "true")
	}
	if t.Match != 0 {
		add("match", strconv.Itoa(t.Match))
	}
	if t.Colors != 0 {
		add("colors", strconv.Itoa(t.Colors))
	}
	if t.Speed != 0 {
		add("speed", exactDecimal(t.Speed))
	}
	if len(t.Coins) > 0 {
		add("coins", "["+encodePoints(t.Coins...)+"]")
	}
	var paths []string
	for _, path := range t.Paths {
		paths = append(paths, path.encode(t.Loop))
	}
	add("paths", "[\n"+strings.Join(paths, ",\n")+"\n  ]")
	return "{\n" + strings.Join(members, ",\n") + "\n}\n"
}

func (p Path) encode(loop bool) string {
	points := p.Points
	if loop && len(points) == minPoints-1 {
		points = append(slices.Clone(points), points[0]) // a triangle has too few unless it is closed
	}
	var lines []string
	for some := range slices.Chunk(points, pointsInLine) {
		lines = append(lines, "        "+encodePoints(some...))
	}
	return "    {\n      \"points\": [\n" + strings.Join(lines, ",\n") + "\n      ]" +
		encodeStretches("tunnels", p.Tunnels) + encodeStretches("bridges", p.Bridges) + "\n    }"
}

func encodeString(s string) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(s) // any string can be written
	return strings.TrimSpace(text.String())
}

func encodePoints(points ...Point) string {
	texts := make([]string, len(points))
	for i, p := range points {
		texts[i] = "[" + exactDecimal(p.X) + ", " + exactDecimal(p.Y) + "]"
	}
	return strings.Join(texts, ", ")
}

func encodeStretches(key string, stretches []Stretch) string {
	if len(stretches) == 0 {
		return ""
	}
	texts := make([]string, len(stretches))
	for i, s := range stretches {
		texts[i] = fmt.Sprintf("[%d, %d]", s.From+1, s.To+1)
	}
	return fmt.Sprintf(",\n      %q: [%s]", key, strings.Join(texts, ", "))
}
