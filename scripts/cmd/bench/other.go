//go:build !linux

package main

import "log"

func main() { log.Fatal("bench reads its counters from /proc, so it needs Linux") }
