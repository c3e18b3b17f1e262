//go:build slow

package study

func init() { full = true }
