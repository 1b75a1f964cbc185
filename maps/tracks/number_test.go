package tracks

import (
	"fmt"
	"math/big"
	"strconv"
	"testing"

	"github.com/runecade/runecade/games/core"
)

func TestNumbersAreExact(t *testing.T) {
	luck := core.NewRand(1, 0)
	texts := []string{"0", "-0.75", "+2", ".5", "5.", "6.123233995736766e-17", "0.0000152587890625", "0.0000152587890624"}
	for range 1000 {
		texts = append(texts, fmt.Sprintf("%d.%dE%+d", luck.Intn(19)-9, luck.Intn(1<<30), luck.Intn(9)-6))
	}
	for _, text := range texts {
		exact, _ := new(big.Rat).SetString(text)
		want := new(big.Int).Mul(exact.Num(), big.NewInt(Ball))
		want.Quo(want, exact.Denom())
		if got, ok := number(node{text: text}); !ok || int64(got) != want.Int64() {
			t.Errorf("%s: got %d, %v; want %v", text, got, ok, want)
		}
	}
	for _, text := range []string{"", ".", "-", "1e", "1e999", "1.2.3", "1/2", "0x10", "1,5", "--1", "NaN"} {
		if got, ok := number(node{text: strconv.Quote(text)}); ok {
			t.Errorf("%q was read as %d", text, got)
		}
	}
}
