// Command bench measures runecade from outside, through a pty, beside three games
// written in C, and says which of its speed targets it meets. scripts/bench builds
// and runs it.
package main
