//go:build linux

package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
)

var frameLine = regexp.MustCompile(`(?m)^BenchmarkGame/(\S+?)(?:-\d+)?\s.*?\s([\d.]+ )frames/s\s+([\d.]+ )µs/frame`)

// benchmarked holds the variant that each of gametest's windows stands for.
var benchmarked = map[string]variant{"plain-80x24": plain, "rich-80x24": rich, "mosaic-240x67": large}

// measureFrames runs the benchmark that gametest gives every game.
func (b *bench) measureFrames() error {
	for _, game := range b.games {
		out, err := output(exec.Command("go", "test", "-run", "^$", "-bench", "^BenchmarkGame$/0x",
			"-benchtime", "2x", "-count", strconv.Itoa(b.runs), "./games/"+game))
		if err != nil {
			return err
		}
		lines := frameLine.FindAllStringSubmatch(string(out), -1)
		if len(lines) == 0 {
			return fmt.Errorf("%s has no BenchmarkGame:\n%s", game, out)
		}
		for _, line := range lines {
			subject := benchmarked[line[1]].of(game)
			b.results.add(subject, frameRate, leadingNumber(line[2]))
			b.results.add(subject, frameTime, leadingNumber(line[3])/1000)
		}
	}
	return nil
}
