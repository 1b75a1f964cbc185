package settings

import (
	"slices"
	"testing"
)

func TestNumbersStepToRoundValuesAndTheDefault(t *testing.T) {
	field := Field{Default: 27, Min: 17, Max: 42, Step: 10}
	values := []int{field.Min}
	for _, direction := range []int{1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1} {
		values = append(values, field.Stepped(values[len(values)-1], direction))
	}
	if want := []int{17, 20, 27, 30, 40, 42, 42, 40, 30, 27, 20, 17, 17}; !slices.Equal(values, want) {
		t.Errorf("got %v, want %v", values, want)
	}
}
