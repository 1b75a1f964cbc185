package frozen

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/record"
)

const testdata = "../testdata"

// sample is the text of one replay.
type sample struct{ name, text string }

func (s sample) parse(t *testing.T) *record.Claim {
	t.Helper()
	claim, err := record.Parse(s.text, releasedGames.Rulebook())
	check(t, err)
	return claim
}

// collection is the samples that share a file of hashes. That file has a line for each part of
// each sample's trace: the sample's name, the part's name, and its hashes.
type collection struct {
	version int
	// replays and bundles are the folders of its single replays, and of its bundles and hashes.
	replays, bundles string
}

func (c collection) hashFile() string { return c.bundles + "/hashes.txt" }

func (c collection) refusedBundle() string { return c.bundles + "/refused.gz" }

func folderOf(version int) string { return fmt.Sprint(testdata, "/v", version) }

// collections has one for each version of any game's rules.
func collections() []collection {
	all := []collection{{1, testdata, testdata + "/frozen"}}
	for _, rules := range releasedGames.Rulebook() {
		if rules.Version > len(all) {
			all = append(all, collection{rules.Version, folderOf(rules.Version), folderOf(rules.Version)})
		}
	}
	return all
}

func (c collection) bundleFiles(t *testing.T) []string {
	return slices.DeleteFunc(glob(t, c.bundles+"/*.gz"), func(path string) bool {
		return filepath.ToSlash(path) == c.refusedBundle() || strings.HasSuffix(path, ".db.gz")
	})
}

// samples returns those that must verify.
func (c collection) samples(t *testing.T) []sample {
	var samples []sample
	for _, path := range glob(t, c.replays+"/*.replay") {
		samples = append(samples, sample{filepath.Base(path), string(readFile(t, path))})
	}
	for _, path := range c.bundleFiles(t) {
		samples = append(samples, readBundle(t, path)...)
	}
	return samples
}

func readPacked(t *testing.T, path string) []byte {
	reader, err := gzip.NewReader(bytes.NewReader(readFile(t, path)))
	check(t, err)
	data, err := io.ReadAll(reader)
	check(t, err)
	return data
}

func readBundle(t *testing.T, path string) []sample {
	var samples []sample
	for _, titled := range strings.Split("\n"+string(readPacked(t, path)), "\n# ")[1:] {
		name, text, _ := strings.Cut(titled, "\n")
		samples = append(samples, sample{name, text})
	}
	if len(samples) == 0 {
		t.Fatalf("%s holds no samples", path)
	}
	return samples
}

func glob(t *testing.T, pattern string) []string {
	paths, err := filepath.Glob(pattern)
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

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
