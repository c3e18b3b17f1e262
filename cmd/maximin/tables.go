package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"maximin/tables/store"
	"maximin/tables/store/remote"
)

// folder gives the folder that --tables names: a [store.Dir] or a *[remote.Folder].
func (inv *invocation) folder() (store.Folder, error) {
	switch {
	case strings.Contains(inv.tables, "://"):
		folder, err := remote.New(inv.tables, nil)
		if err != nil {
			return nil, usageError{err}
		}
		return folder, nil
	case inv.tables != "":
		return store.Dir(inv.tables), nil
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return nil, fmt.Errorf("%w; name a folder with --tables", err)
	}
	return store.Dir(filepath.Join(cache, "maximin", "tables")), nil
}
