//go:build linux

package main

import (
	"strings"
	"testing"
)

func TestReportJudgesMedians(t *testing.T) {
	b := &bench{games: []string{"blocks"}, results: results{
		{"blocks", keyMedian}: {0.25, 9, 0.125}, {"vitetris", keyMedian}: {0.25},
		{"blocks", playBytes}: {900, 1100}, {"vitetris", playBytes}: {1000},
		{"blocks", verifySpeed}: {4999}, {"blocks", firstFrame}: {5},
	}}
	var out strings.Builder
	if err := b.report(&out); err != nil {
		t.Fatal(err)
	}
	got := strings.Join(strings.Fields(out.String()), " ")
	for _, want := range []string{
		"blocks at most 1.5x vitetris 1x met", "blocks under 1x vitetris 1x MISSED",
		"blocks at least 5000 4999 MISSED", "1 met, 2 missed",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, &out)
		}
	}
}
