package cluster

import (
	"bytes"
	"slices"
	"testing"
)

func TestDataThatLosesAPartIsDroppedAndTheNextComesWhole(t *testing.T) {
	first, second := bytes.Repeat([]byte("abc"), partSize), bytes.Repeat([]byte("xyz"), partSize)
	for lost := range 3 {
		j := joiner{begun: map[string][]byte{}}
		var came [][]byte
		for _, part := range append(slices.Delete(split("all", "a", first), lost, lost+1), split("all", "a", second)...) {
			if data, whole := j.join(part); whole {
				came = append(came, data)
			}
		}
		if len(came) != 1 || !bytes.Equal(came[0], second) || len(j.begun) > 0 {
			t.Errorf("without part %d, %d messages came and %d are held", lost, len(came), len(j.begun))
		}
	}
}
