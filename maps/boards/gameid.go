package boards

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/runecade/runecade/games/core"
)

// gameIDPattern matches the start of a game ID of Simon Tatham's Same Game, alone or at
// the end of a link: the size, the colours and the scoring, and then ":" before a list
// of stars or "#" before a seed.
var gameIDPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?im)^[ \t"]*(?:http\S*?#)?(\d+)x(\d+)(?:c(\d+))?(?:s\d)?r?(:|%3A|#|%23)[ \t]*\d`)
})

// gameID is the parts of a game ID, as they were written.
type gameID struct {
	line                  int
	above                 string // the text before its line
	width, height, colors string
	isSeed                bool
	stars                 string // the rest of the file
}

func findGameID(text string) (gameID, bool) {
	at := gameIDPattern().FindStringSubmatchIndex(text)
	if at == nil {
		return gameID{}, false
	}
	group := func(n int) string { return text[max(at[2*n], 0):max(at[2*n+1], 0)] }
	id := gameID{
		line:   strings.Count(text[:at[0]], "\n") + 1,
		above:  text[:at[0]],
		width:  group(1),
		height: group(2),
		colors: group(3),
		isSeed: group(4) == "#" || group(4) == "%23",
		stars:  text[at[1]-1:],
	}
	// Without colours or commas, this is a title such as "10x10: 3 colours".
	firstLine, _, _ := strings.Cut(id.stars, "\n")
	return id, id.colors != "" || strings.Contains(firstLine, ",") && strings.Trim(firstLine, "0123456789, ") == ""
}

// board reads the stars, which go row by row from the top, with 0 for an empty place.
func (id gameID) board() (Board, error) {
	if id.isSeed {
		return nil, core.ErrorAt(id.line, 0, "this is a random seed of Same Game, which holds no stars: copy the game ID instead")
	}
	for _, l := range splitLines(id.above) {
		if !l.isComment() && l.isRow() && !l.mixedCase() {
			return nil, core.ErrorAt(l.number, 0, "a file holds rows or a game ID, not both (a note starts with #)")
		}
	}
	width, _ := strconv.Atoi(id.width) // too many digits give the largest number
	height, _ := strconv.Atoi(id.height)
	if min(width, height) < 1 || max(width, height) > MaxSize {
		return nil, core.ErrorAt(id.line, 0, "a board is at most %dx%[1]d", MaxSize)
	}
	stars, err := id.readStars()
	if err != nil {
		return nil, err
	}
	if len(stars) != width*height {
		return nil, core.ErrorAt(id.line, 0, "the game ID has %d numbers, but %dx%d needs %d", len(stars), width, height, width*height)
	}
	return slices.Collect(slices.Chunk(stars, width)), nil
}

// readStars reads the list, which a mail or a page may have wrapped.
func (id gameID) readStars() ([]uint8, error) {
	highest := MaxColors
	if colors, err := strconv.Atoi(id.colors); err == nil {
		highest = min(highest, colors)
	}
	separators := strings.NewReplacer(",", " ", "%2C", " ", "%2c", " ", `"`, " ")
	var stars []uint8
	for i, text := range strings.Split(id.stars, "\n") {
		if strings.HasPrefix(strings.TrimSpace(text), "#") {
			continue
		}
		for word := range strings.FieldsSeq(separators.Replace(text)) {
			color, err := strconv.Atoi(word)
			if err != nil || color < 0 || color > highest {
				return nil, core.ErrorAt(id.line+i, 0, "%.20q in the game ID is not a colour from 0 to %d", word, highest)
			}
			stars = append(stars, uint8(color))
		}
	}
	return stars, nil
}
