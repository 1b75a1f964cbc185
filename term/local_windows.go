package term

import (
	"cmp"
	"os"

	"golang.org/x/sys/windows"
)

// LocalEnv is the environment of the process's own terminal. Windows sets no
// TERM or LANG, but its console takes Unicode and 24-bit colour.
func LocalEnv(name string) string {
	value := os.Getenv(name)
	switch name {
	case "TERM":
		return cmp.Or(value, "ms-terminal")
	case "LANG":
		languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
		return cmp.Or(value, cmp.Or(languages...)+".UTF-8")
	}
	return value
}

func connectLocal() (*Terminal, error) {
	device, err := openConsole()
	if err != nil {
		return nil, err
	}
	return &Terminal{device: device, line: newStreamLine(device, true)}, nil
}

// jobControl is stopping under a shell, which Windows does not have.
type jobControl struct{}

func isStop(os.Signal) bool { return false }

func (*jobControl) signalled() <-chan os.Signal  { return nil }
func (*jobControl) suspend(<-chan struct{}) bool { return true }
func (*jobControl) stop()                        {}
