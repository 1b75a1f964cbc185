//go:build linux

package main

import (
	"strings"
	"testing"
)

func TestReportJudgesMedians(t *testing.T) {
	b := &bench{games: []string{"blocks"}, results: results{
		{"blocks rich", keyMedian}: {0.25, 9, 0.125}, {"vitetris", keyMedian}: {0.25},
		{"blocks rich", playBytes}: {900, 1100}, {"vitetris", playBytes}: {1000},
		{"blocks rich", verifySpeed}: {4999}, {"blocks rich", firstFrame}: {5},
		{"blocks plain", playCPU}: {0.2}, {"blocks baseline", playCPU}: {0.25},
	}}
	var out strings.Builder
	if err := b.report(&out); err != nil {
		t.Fatal(err)
	}
	got := strings.Join(strings.Fields(out.String()), " ")
	for _, want := range []string{
		"blocks rich at most 1.4x vitetris 1x met", "blocks rich under 1x vitetris 1x MISSED",
		"blocks rich at least 5000 4999 MISSED", "blocks plain at most 1x baseline 0.8x met", "2 met, 2 missed",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, &out)
		}
	}
}
