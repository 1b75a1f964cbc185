package frozen

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/record"
)

const (
	testdata      = "../testdata"
	refusedBundle = testdata + "/frozen/refused.gz"
)

// sample is the text of one replay.
type sample struct{ name, text string }

func (s sample) parse(t *testing.T) *record.Claim {
	t.Helper()
	claim, err := record.Parse(s.text, releasedGames.Rulebook())
	check(t, err)
	return claim
}

// playableSamples returns every sample that must verify.
func playableSamples(t *testing.T) []sample {
	var samples []sample
	for _, path := range glob(t, "*.replay") {
		samples = append(samples, sample{filepath.Base(path), string(readFile(t, path))})
	}
	for _, path := range glob(t, "frozen/*.gz") {
		if filepath.ToSlash(path) != refusedBundle {
			samples = append(samples, readBundle(t, path)...)
		}
	}
	return samples
}

func readBundle(t *testing.T, path string) []sample {
	reader, err := gzip.NewReader(bytes.NewReader(readFile(t, path)))
	check(t, err)
	bundle, err := io.ReadAll(reader)
	check(t, err)

	var samples []sample
	for _, titled := range strings.Split("\n"+string(bundle), "\n# ")[1:] {
		name, text, _ := strings.Cut(titled, "\n")
		samples = append(samples, sample{name, text})
	}
	if len(samples) == 0 {
		t.Fatalf("%s holds no samples", path)
	}
	return samples
}

func glob(t *testing.T, pattern string) []string {
	paths, err := filepath.Glob(filepath.Join(testdata, pattern))
	check(t, err)
	return paths
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
