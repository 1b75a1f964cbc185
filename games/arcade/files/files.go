// Package files says where the arcade keeps things, and writes a file so that
// a crash leaves either the old one or the new.
package files

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"
)

// Paths are the places of the player's files. None of them need exist.
type Paths struct {
	Settings string
	Store    string
	Maps     string
	Drafts   string // unsaved work on maps
	Replays  string
	HostKey  string
	// Name holds a copy of the generated name, for when the store cannot be read.
	Name string
	// Waiting holds results that the store could not take yet.
	Waiting string
	// Windows holds a socket for each running copy of the arcade.
	Windows string
}

// Locate follows the platform's convention, or RUNECADE_HOME if that is set.
func Locate() Paths {
	config, data := filepath.Join(xdg.ConfigHome, "runecade"), filepath.Join(xdg.DataHome, "runecade")
	if home := os.Getenv("RUNECADE_HOME"); home != "" {
		config, data = ExpandHome(home), ExpandHome(home)
	}
	return Paths{
		Settings: filepath.Join(config, "settings.toml"),
		Store:    filepath.Join(data, "runecade.db"),
		Maps:     filepath.Join(data, "maps"),
		Drafts:   filepath.Join(data, "drafts"),
		Replays:  filepath.Join(data, "replays"),
		HostKey:  filepath.Join(data, "host_key"),
		Name:     filepath.Join(data, "name"),
		Waiting:  filepath.Join(data, "waiting"),
		Windows:  filepath.Join(data, "windows"),
	}
}

// Exists reports whether anything has a name, even if it cannot be read.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// Same reports whether two names lead to one file that exists.
func Same(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// MakeFolderFor creates the folder that holds path, private to the user.
func MakeFolderFor(path string) error { return os.MkdirAll(filepath.Dir(path), 0o700) }

// Replace writes a file whole or not at all. An existing file keeps its
// permissions, and a link to it stays a link.
func Replace(path string, data []byte) error {
	temp, target, err := begin(path)
	if err != nil {
		return err
	}
	if temp == nil {
		return os.WriteFile(path, data, 0o644)
	}
	defer os.Remove(temp.Name()) //nolint:errcheck // already gone if all went well
	_, err = temp.Write(data)
	err = cmp.Or(err, temp.Close())
	if err == nil {
		err = Publish(temp.Name(), target)
	}
	return blame(path, err)
}

// Publish gives a finished file its name, once its content is on the disk.
func Publish(temp, path string) error {
	file, err := os.OpenFile(temp, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if err := cmp.Or(file.Sync(), file.Close()); err != nil {
		return err
	}
	if err := os.Rename(temp, path); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync() // not every system can sync a folder
		folder.Close()
	}
	return nil
}

// ExpandHome replaces a leading ~ with the home folder, where the shell has not.
func ExpandHome(path string) string {
	rest, ok := strings.CutPrefix(path, "~")
	if !ok || rest != "" && !os.IsPathSeparator(rest[0]) {
		return path
	}
	return xdg.Home + rest
}

// Lock keeps other copies of the arcade from changing a file until unlock is
// called. Where there are no locks, or one is held for too long, it does without:
// that risks less than not saving.
func Lock(path string) (unlock func()) {
	for deadline := time.Now().Add(10 * time.Second); ; time.Sleep(2 * time.Millisecond) {
		lock, busy := tryLock(path)
		if !busy || time.Now().After(deadline) {
			return func() { lock.Close() } // closing nil does nothing
		}
	}
}

// CheckWritable reports whether Replace would work, and changes nothing.
func CheckWritable(path string) error {
	temp, _, err := begin(path)
	if temp == nil {
		return err
	}
	return errors.Join(temp.Close(), os.Remove(temp.Name()))
}

// begin opens a temporary file beside the target. For a device or a pipe, which
// must be written in place, it returns none.
func begin(path string) (temp *os.File, target string, err error) {
	target, mode := path, fs.FileMode(0)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
		switch {
		case info.IsDir():
			return nil, "", blame(path, errors.New("is a folder"))
		case !info.Mode().IsRegular():
			return nil, path, nil
		case mode&0o200 == 0:
			return nil, "", blame(path, fs.ErrPermission)
		}
		if target, err = filepath.EvalSymlinks(path); err != nil {
			return nil, "", err
		}
	}
	// A new file gets its permissions from the umask, which CreateTemp would ignore.
	name := filepath.Join(filepath.Dir(target), ".runecade-"+rand.Text())
	if temp, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, cmp.Or(mode, 0o666)); err != nil {
		return nil, "", blame(path, err)
	}
	if mode != 0 {
		_ = temp.Chmod(mode) // some file systems have no permissions to set
	}
	return temp, target, nil
}

// blame names the file that the player knows, not the temporary one.
func blame(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}
