package rules

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/runecade/runecade/games/core"
)

// MinSize is the fewest rows or columns of a board that is dealt.
const MinSize = 2

// Size is the columns and rows of a board.
type Size struct{ W, H int }

// String returns the size as a value of SizeOption.
func (z Size) String() string { return fmt.Sprintf("%dx%d", z.W, z.H) }

// parseSize accepts one spelling of each size, since the spelling names its table.
func parseSize(text string) (Size, error) {
	columns, rows, _ := strings.Cut(text, "x")
	var z Size
	z.W, _ = strconv.Atoi(columns) // what is no number is not spelt as z is
	z.H, _ = strconv.Atoi(rows)
	if z.String() != text || !within(z.W, MinSize, MaxSize) || !within(z.H, MinSize, MaxSize) {
		return Size{}, core.Errorf("option size cannot be %.40q (it takes columns and rows, such as 12x8, each from %d to %d)", text, MinSize, MaxSize)
	}
	return z, nil
}

func sizeOption(mode string) core.Option {
	return core.Option{
		Name: SizeOption, Added: true, Default: variantOf(core.Setup{Mode: mode}).size.String(),
		Values: []string{"6x6", "8x8", "10x10", "13x10", "15x15", "20x15"},
		Accept: func(value string) error {
			_, err := parseSize(value)
			return err
		},
	}
}

// dealtSize returns the size that a set-up chooses or, if it chooses none, its mode's.
func dealtSize(setup core.Setup, usual Size) Size {
	if chosen, err := parseSize(setup.Options[SizeOption]); err == nil {
		return chosen
	}
	return usual
}

// DealsAsUsual reports whether a set-up's boards have their mode's own size, and are left to chance.
func DealsAsUsual(setup core.Setup) bool {
	return variantOf(setup).size == variantOf(core.Setup{Mode: setup.Mode}).size && setup.Options[ClearableOption] != "on"
}
