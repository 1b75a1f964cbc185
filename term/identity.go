package term

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// askIdentity asks for the terminal's name and version, and for its model, which is
// all that older ones tell. tmux, screen and mosh answer for themselves or not at
// all, so none of them is taken for the terminal around it.
const askIdentity = "\x1b[>0q\x1b[>c"

// identity is which terminal this is, in its own words.
type identity struct {
	name    string // in lower case
	version []int
}

// mosaicSince holds the first version of each terminal that draws sextants and
// wedges itself. The others leave them to the font, which may lack them or show seams.
var mosaicSince = map[string][]int{
	"foot":    {1, 9},
	"ghostty": {1},
	"iterm2":  {3, 6, 7},
	"kitty":   {0, 19, 3},
	"konsole": {22, 4},
	"vte":     {6000},
	"wezterm": {20210814},
}

// parseIdentity reads an answer such as "kitty(0.26.5)" or "WezTerm 20240203-110809".
func parseIdentity(answer string) identity {
	name, version, _ := strings.Cut(strings.Replace(answer, "(", " ", 1), " ")
	id := identity{name: strings.ToLower(name)}
	for _, digits := range regexp.MustCompile(`\d{1,9}`).FindAllString(version, 3) {
		number, _ := strconv.Atoi(digits) // nine digits always fit
		id.version = append(id.version, number)
	}
	return id
}

// modelIdentity recognizes VTE before 0.76, which tells no name. It claims to be a
// VT525, with a version far beyond those of the others that do.
func modelIdentity(model, version int) identity {
	const vt525, firstVTE, lastVTE = 65, 5000, 7600
	if model == vt525 && version >= firstVTE && version < lastVTE {
		return identity{"vte", []int{version}}
	}
	return identity{}
}

func (id identity) drawsMosaic() bool {
	since, known := mosaicSince[id.name]
	return known && slices.Compare(id.version, since) >= 0
}

// isOldKitty reports whether this is kitty before 0.33; see [keyboard].
func (id identity) isOldKitty() bool {
	return id.name == "kitty" && slices.Compare(id.version, []int{0, 33}) < 0
}
