package frozen

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"os"
	"testing"
)

var rewrite = flag.Int("rewrite", 0, "the unreleased version that TestRewrite freezes again")

// TestRewrite is a step of scripts/freeze.
func TestRewrite(t *testing.T) {
	if *rewrite == 0 {
		t.Skip("scripts/freeze runs this")
	}
	c := collections()[*rewrite-1]
	for _, path := range glob(t, c.replays+"/*.replay") {
		writeFile(t, path, playAgain(t, sample{path, string(readFile(t, path))}))
	}
	for _, path := range c.bundleFiles(t) {
		var bundle []byte
		for _, sample := range readBundle(t, path) {
			bundle = fmt.Appendf(bundle, "# %s\n%s", sample.name, playAgain(t, sample))
		}
		writePacked(t, path, bundle)
	}
	writeFile(t, c.hashFile(), nil)
	writeContent(t, c.version)
	writeHome(t, folderOf(c.version))
}

// playAgain returns the replay that a sample's actions make under today's rules.
func playAgain(t *testing.T, s sample) []byte {
	run, err := s.parse(t).Resume()
	if err != nil {
		t.Fatalf("%s must be deleted or made again: %v", s.name, err)
	}
	return run.Text()
}

func writeFile(t *testing.T, path string, data []byte) {
	check(t, os.WriteFile(path, data, 0o644))
}

func writePacked(t *testing.T, path string, data []byte) {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	must(writer.Write(data))
	check(t, writer.Close())
	writeFile(t, path, packed.Bytes())
}
