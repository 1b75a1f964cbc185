package tracks

import (
	"strconv"
	"strings"
)

// number reads a decimal, quoted or not, into fixed point without going through
// a float. A value far past every limit is cut down to one that still is.
func number(n node) (value int, ok bool) {
	text, quoted := n.unquoted()
	if !quoted {
		text = n.text
	}
	negative, digits, point, ok := splitDecimal(strings.TrimSpace(text))
	if !ok {
		return 0, false
	}
	digit := func(i int) int {
		if i < 0 || i >= len(digits) {
			return 0
		}
		return int(digits[i] - '0')
	}
	const huge = 1000
	whole := 0
	for i := range point {
		whole = min(10*whole+digit(i), huge)
	}
	for i := len(digits) - 1; i >= point; i-- {
		value = (value + digit(i)*Ball) / 10
	}
	if value += whole * Ball; negative {
		value = -value
	}
	return value, true
}

// splitDecimal returns a number's digits, and how many of them stand before the
// point once its exponent has moved it.
func splitDecimal(text string) (negative bool, digits string, point int, ok bool) {
	text, negative = strings.CutPrefix(strings.ToLower(text), "-")
	mantissa, exponent, shifted := strings.Cut(strings.TrimPrefix(text, "+"), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	shift, err := int64(0), error(nil)
	if shifted {
		shift, err = strconv.ParseInt(exponent, 10, 8)
	}
	digits = whole + fraction
	return negative, digits, len(whole) + int(shift), err == nil && digits != "" && strings.Trim(digits, "0123456789") == ""
}
