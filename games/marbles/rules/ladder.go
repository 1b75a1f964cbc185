package rules

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/maps/tracks"
)

//go:embed ladders/*.txt
var ladders embed.FS

const (
	ladderFile = "ladder"
	maxLevels  = 64
)

// Level is one row of a mode's ladder.
type Level struct {
	// Name is the name of the track's file.
	Name          string
	Track         *tracks.Track
	Match, Colors int
	// Speed is the distance that the chain cruises in a tick.
	Speed int
	// Start is the percentage of the track that is filled at first.
	Start int
	// Goal is the points that fill the bar or, on a ring, the shots allowed for
	// every 100 balls.
	Goal int
	// Par is the seconds within which a clear earns a bonus.
	Par int
	// Repeat is the percentage of new balls that copy the colour before.
	Repeat int
	// Brake is how many times slower the chain runs near the hole.
	Brake int
}

// Levels returns how many levels a mode's shipped ladder has.
func Levels(mode string) int { return len(shippedRows(mode)) }

func shippedRows(mode string) []string {
	text, _ := ladders.ReadFile("ladders/" + mode + ".txt") // an unknown mode has no rows
	var rows []string
	for line := range strings.Lines(string(text)) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Join(strings.Fields(line), " "))
		}
	}
	return rows
}

// Prepare adds a mode's ladder, and the tracks that it names, to a set-up. A
// player's own loop is played as a ring in any mode.
func Prepare(setup *games.Setup) {
	mode := setup.Mode
	if setup.Map != nil {
		if track, err := tracks.Parse(setup.Map.Text); err == nil && track.Loop {
			mode = "ring"
		}
	}
	rows := shippedRows(mode)
	setup.Files = append(setup.Files, games.File{Name: ladderFile, Text: strings.Join(rows, "\n")})
	if setup.Map != nil {
		return
	}
	for _, file := range tracks.Shipped() {
		if slices.ContainsFunc(rows, func(row string) bool { return strings.HasPrefix(row, file.Name+" ") }) {
			var compact bytes.Buffer
			_ = json.Compact(&compact, []byte(file.Text)) // shipped tracks are valid
			setup.Files = append(setup.Files, games.File{Name: file.Name, Text: compact.String()})
		}
	}
}

// readLadder parses a set-up's levels. The player's map, if there is one, takes
// the place of every level's track.
func readLadder(setup games.Setup) ([]Level, error) {
	text, err := setup.File(ladderFile)
	if err != nil {
		return nil, err
	}
	if strings.Count(text, "\n") >= maxLevels {
		return nil, fmt.Errorf("the ladder has more than %d levels", maxLevels)
	}
	var ladder []Level
	parsed := map[string]*tracks.Track{}
	for i, row := range strings.Split(text, "\n") {
		level, err := parseLevel(row)
		if err != nil {
			return nil, fmt.Errorf("level %d of the ladder: %w", i+1, err)
		}
		if setup.Map != nil {
			level.Name = setup.Map.Name
		}
		if parsed[level.Name] == nil {
			if parsed[level.Name], err = readTrack(setup, level.Name); err != nil {
				return nil, err
			}
		}
		ladder = append(ladder, level.on(parsed[level.Name]))
	}
	return ladder, nil
}

func readTrack(setup games.Setup, name string) (*tracks.Track, error) {
	if setup.Map == nil {
		text, err := setup.File(name)
		if err != nil {
			return nil, err
		}
		track, err := tracks.Parse(text)
		if err != nil {
			return nil, fmt.Errorf("track %q: %w", name, err)
		}
		return track, nil
	}
	if err := tracks.Check(setup.Map.Text); err != nil {
		return nil, err
	}
	track, err := tracks.Parse(setup.Map.Text)
	if err == nil && setup.Mode == "ring" && !track.Loop {
		return nil, errors.New(`the ring mode needs a closed track, with "loop": true`)
	}
	return track, err
}

// on returns the level on a track, whose own settings come first.
func (l Level) on(track *tracks.Track) Level {
	match := cmp.Or(track.Match, l.Match)
	if track.Loop {
		l.Goal = l.Goal * (match - 1) / (l.Match - 1)
	}
	l.Track, l.Match, l.Colors = track, match, cmp.Or(track.Colors, l.Colors)
	l.Speed = cmp.Or(track.Speed/games.Second, l.Speed)
	return l
}

func parseLevel(row string) (Level, error) {
	var l Level
	columns := []struct {
		name        string
		value       *int
		least, most int
	}{
		{"match", &l.Match, tracks.MinMatch, tracks.MaxMatch},
		{"colors", &l.Colors, tracks.MinColors, tracks.MaxColors},
		{"speed", &l.Speed, 20, 800},
		{"start", &l.Start, 10, 80},
		{"goal", &l.Goal, 10, 100_000},
		{"par", &l.Par, 0, 3600},
		{"repeat", &l.Repeat, 0, 90},
		{"brake", &l.Brake, 1, 8},
	}
	words := strings.SplitN(row, " ", len(columns)+2)
	if len(words) != len(columns)+1 {
		return l, fmt.Errorf("needs a track and %d numbers", len(columns))
	}
	for i, column := range columns {
		n, err := strconv.Atoi(words[i+1])
		if err != nil || n < column.least || n > column.most {
			return l, fmt.Errorf("%s must be from %d to %d", column.name, column.least, column.most)
		}
		*column.value = n
	}
	l.Name, l.Speed = words[0], l.Speed*diameter/(100*games.Second)
	return l, nil
}
