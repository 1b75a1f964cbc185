//go:build unix

package files

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/adrg/xdg"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, path, text string, mode os.FileMode) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	info, err := os.Stat(path)
	if must(t, err); string(data) != text || info.Mode().Perm() != mode {
		t.Errorf("%s holds %q with mode %v", path, data, info.Mode())
	}
	if litter, _ := filepath.Glob(filepath.Join(filepath.Dir(path), ".*")); litter != nil {
		t.Errorf("left behind: %v", litter)
	}
}

func TestHomePutsEverythingInOneFolder(t *testing.T) {
	t.Setenv("RUNECADE_HOME", "/here")
	want := Paths{
		"/here/settings.toml", "/here/runecade.db", "/here/maps", "/here/drafts",
		"/here/replays", "/here/host_key", "/here/name", "/here/waiting", "/here/windows",
	}
	if got := Locate(); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestNewFileFollowsTheUmask(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	path := filepath.Join(t.TempDir(), "file")
	must(t, CheckWritable(path))
	must(t, Replace(path, []byte("new")))
	wantFile(t, path, "new", 0o640)
}

func TestReplaceKeepsLinkAndPermissions(t *testing.T) {
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	must(t, os.WriteFile(target, []byte("old and long"), 0o600))
	must(t, os.Chmod(target, 0o662))
	must(t, os.Symlink(target, link))
	must(t, Replace(link, []byte("new")))
	wantFile(t, target, "new", 0o662)
}

func TestPipeIsWrittenInPlace(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(path, 0o600))
	pipe, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(t, err)
	defer pipe.Close()
	must(t, Replace(path, []byte("through")))
	if data, err := io.ReadAll(pipe); string(data) != "through" {
		t.Errorf("got %q, %v", data, err)
	}
}

func TestRefusalsNameTheFile(t *testing.T) {
	folder := t.TempDir()
	protected := filepath.Join(folder, "protected")
	must(t, os.WriteFile(protected, []byte("old"), 0o400))
	for path, cause := range map[string]string{
		folder: "is a folder", protected: "permission denied",
		filepath.Join(protected, "x"): "not a directory", filepath.Join(folder, "no", "x"): "no such file",
	} {
		for _, err := range []error{CheckWritable(path), Replace(path, nil)} {
			if err == nil || !strings.HasPrefix(err.Error(), "write "+path+": "+cause) {
				t.Errorf("%s: got error %v", path, err)
			}
		}
	}
	wantFile(t, protected, "old", 0o400)
}

func TestLockIsHeldUntilReleased(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	unlock := Lock(path)
	if _, busy := tryLock(path); !busy {
		t.Error("it could be locked twice")
	}
	unlock()
	lock, busy := tryLock(path)
	if busy {
		t.Error("it is still locked")
	}
	must(t, lock.Close())
}

func TestTildeIsTheHomeFolder(t *testing.T) {
	for typed, want := range map[string]string{"~/m.txt": xdg.Home + "/m.txt", "~": xdg.Home, "~ann/m": "~ann/m", "a/~/m": "a/~/m", "": ""} {
		if got := ExpandHome(typed); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}

func TestTextIsReadHoweverItWasSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "text")
	for _, saved := range []string{"a\nb", "\ufeffa\r\nb", "a\rb", "\xff\xfea\x00\n\x00b\x00"} {
		if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := ReadText(path, 1024); got != "a\nb" {
			t.Errorf("%q was read as %q, %v", saved, got, err)
		}
	}
	if _, err := ReadText(path, 4); err == nil || !strings.Contains(err.Error(), "text: larger than the limit") {
		t.Errorf("a file past the limit gave %v", err)
	}
}
