package tracks

import (
	"encoding/json"
	"math/big"
	"strconv"
	"strings"
)

// number reads a decimal, quoted or not, into fixed point without going through
// a float. It rounds towards zero. A value far past every limit is cut down to one
// that still is.
func number(n node) (value int, ok bool) {
	text, quoted := n.token.(string)
	if !quoted {
		literal, _ := n.token.(json.Number)
		text = literal.String()
	}
	text, negative := strings.CutPrefix(strings.ToLower(strings.TrimSpace(text)), "-")
	text = strings.TrimPrefix(text, "+")
	if !isDecimal(text) {
		return 0, false
	}
	exact, ok := new(big.Rat).SetString(text)
	if !ok {
		return 0, false
	}
	fixed := new(big.Int).Mul(exact.Num(), big.NewInt(Ball))
	fixed.Quo(fixed, exact.Denom())
	const huge = 1000 * Ball
	value = huge
	if fixed.Cmp(big.NewInt(huge)) < 0 {
		value = int(fixed.Int64())
	}
	if negative {
		value = -value
	}
	return value, true
}

// isDecimal keeps from big.Rat what it would read but a track may not have: fractions,
// other bases, and exponents that would take long to work out.
func isDecimal(text string) bool {
	mantissa, exponent, shifted := strings.Cut(text, "e")
	if _, err := strconv.ParseInt(exponent, 10, 8); shifted && err != nil {
		return false
	}
	return strings.Trim(mantissa, "0123456789.") == ""
}

// exactDecimal returns the shortest decimal that number reads as a distance.
func exactDecimal(distance int) string {
	if distance < 0 {
		return "-" + exactDecimal(-distance)
	}
	for places, scale := 0, int64(1); ; places, scale = places+1, scale*10 {
		roundedUp := (int64(distance)*scale + Ball - 1) / Ball
		if roundedUp*Ball/scale == int64(distance) {
			return big.NewRat(roundedUp, scale).FloatString(places)
		}
	}
}
