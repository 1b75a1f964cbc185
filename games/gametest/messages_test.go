package gametest

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/term/cell"
)

func TestCatalogCheckNamesEveryFault(t *testing.T) {
	source := readSource(t, []string{"./testdata/messages"})
	if len(source.faults) != 1 || !strings.Contains(source.faults[0], "hidden") {
		t.Errorf("faults in the source: %q", source.faults)
	}
	sound := cell.Catalog{"Level {}": "第 {} 关", "full": "满", "%s has no %d": "%[2]d：%[1]s", "too long: %d": "太长：%d"}
	if faults := compare(sound, source.messages); len(faults) > 0 {
		t.Errorf("faults in a sound catalogue: %q", faults)
	}
	faulty := cell.Catalog{"Level {}": "关", "%s has no %d": "%d：%s", "too long: %d": "太长", "spare": "多"}
	report := strings.Join(compare(faulty, source.messages), "\n")
	for _, want := range []string{
		`placeholders in the translation of "Level {}"`, `no translation of "full"`, `nothing uses "spare"`,
		`verbs in the translation of "%s has no %d"`, `verbs in the translation of "too long: %d"`,
	} {
		if !strings.Contains(report, want) {
			t.Errorf("no %s in\n%s", want, report)
		}
	}
}
