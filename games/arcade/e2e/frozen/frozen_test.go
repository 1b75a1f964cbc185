package frozen

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/record"
)

var writeHashes = flag.Bool("write-hashes", false, "add the hashes that are missing")

func TestSamplesPlayAsReleased(t *testing.T) {
	for _, c := range collections() {
		released := c.readHashes(t)
		for _, sample := range c.samples(t) {
			t.Run(fmt.Sprint("v", c.version, "/", sample.name), func(t *testing.T) {
				claim := sample.parse(t)
				got := traceOf(t, claim)
				for _, part := range slices.Sorted(maps.Keys(got)) {
					c.compare(t, sample.name, part, got[part], released[sample.name][part])
				}
				_, err := claim.Verify()
				check(t, err)
			})
		}
	}
}

func TestNoSampleIsLost(t *testing.T) {
	for _, c := range collections() {
		lost := c.readHashes(t)
		for _, sample := range c.samples(t) {
			delete(lost, sample.name)
		}
		for name := range lost {
			t.Errorf("%s has hashes in %s, but the sample is gone", name, c.hashFile())
		}
	}
}

func TestBadSetupsStayRefused(t *testing.T) {
	for _, c := range collections() {
		for _, sample := range readBundle(t, c.refusedBundle()) {
			t.Run(fmt.Sprint("v", c.version, "/", sample.name), func(t *testing.T) {
				if _, err := sample.parse(t).Rewind(); err == nil {
					t.Errorf("the rules accept a set-up that they used to refuse:\n%s", sample.text)
				}
			})
		}
	}
}

func (c collection) compare(t *testing.T, sample, part string, got, want []string) {
	switch {
	case slices.Equal(got, want):
	case want == nil && *writeHashes:
		c.appendHashes(t, sample, part, got)
	case want == nil:
		t.Errorf("%s has no %q hashes; add them with -write-hashes", sample, part)
	case part == statePart:
		same := 0
		for same < min(len(got), len(want)) && got[same] == want[same] {
			same++
		}
		t.Errorf("%s first differs from the released rules between ticks %d and %d",
			sample, max(same-1, 0)*checkpointTicks, same*checkpointTicks)
	default:
		t.Errorf("%s differs from the released rules in %q", sample, part)
	}
}

// trace is the hashes of a run, by part. The state has one for each checkpoint, and
// every other part has one for the whole run.
type trace map[string][]string

const (
	checkpointTicks = 60

	statePart   = "state"
	alteredPart = "altered"
)

// traceOf plays a record. It digests the state after every action and tick, and
// asks the game's queries at every checkpoint, from tick 0 to the end. There it goes
// on with a clone of the state, as seeking in a replay does.
func traceOf(t *testing.T, claim *record.Claim) trace {
	run, err := claim.Rewind()
	check(t, err)
	digester := digesterOf(run.State)
	if digester.state == nil {
		t.Fatalf("there is no digest for a %T; add one to digesterOf", run.State)
	}

	var state digest
	run.OnChange = func() {
		outcome := run.State.Outcome(0)
		state.add(outcome.Score, outcome.Level)
		state.addFlags(outcome.Won, outcome.Assisted, run.State.Over())
		digester.state(&state)
	}
	run.OnChange()

	result := trace{alteredPart: {fmt.Sprint(!claim.Rules.IsShipped(claim.Setup))}}
	answers := map[string]digest{}
	for tick := 0; tick < claim.Ticks+checkpointTicks; tick += checkpointTicks {
		run.Follow(claim.Steps, min(tick, claim.Ticks))
		run.State = run.State.Clone()
		digester = digesterOf(run.State)
		result[statePart] = append(result[statePart], state.String())
		for name, ask := range digester.queries {
			answer := answers[name]
			ask(&answer)
			answers[name] = answer
		}
	}
	for name, answer := range answers {
		result[name] = []string{answer.String()}
	}
	return result
}

func (c collection) readHashes(t *testing.T) map[string]trace {
	traces := map[string]trace{}
	for line := range strings.Lines(string(readFile(t, c.hashFile()))) {
		words := strings.Fields(line)
		sample, part := words[0], words[1]
		if traces[sample] == nil {
			traces[sample] = trace{}
		}
		traces[sample][part] = words[2:]
	}
	return traces
}

func (c collection) appendHashes(t *testing.T, sample, part string, hashes []string) {
	file, err := os.OpenFile(c.hashFile(), os.O_WRONLY|os.O_APPEND, 0)
	check(t, err)
	_, err = fmt.Fprintln(file, sample, part, strings.Join(hashes, " "))
	check(t, err)
	check(t, file.Close())
}
