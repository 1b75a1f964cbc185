//go:build linux

package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
)

var frameLine = regexp.MustCompile(`(?m)^Benchmark\w+/frame\S*\s+\d+\s+([\d.]+ )ns/op.*?\s(\d+ )B/op\s+(\d+ )allocs/op`)

// measureFrames runs the benchmark that gametest gives every game.
func (b *bench) measureFrames() error {
	for _, game := range b.games {
		out, err := output(exec.Command("go", "test", "-run", "^$", "-bench", "^BenchmarkGame$/^frame$",
			"-benchtime", "1000x", "-count", strconv.Itoa(b.runs), "./games/"+game))
		if err != nil {
			return err
		}
		lines := frameLine.FindAllStringSubmatch(string(out), -1)
		if len(lines) == 0 {
			return fmt.Errorf("%s has no BenchmarkGame/frame:\n%s", game, out)
		}
		for _, line := range lines {
			b.results.add(game, frameTime, leadingNumber(line[1])/1e6)
			b.results.add(game, frameHeap, leadingNumber(line[2]))
			b.results.add(game, frameAllocations, leadingNumber(line[3]))
		}
	}
	return nil
}
