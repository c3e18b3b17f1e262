//nolint:modernize // the loops step by a width that is 1 only in this package
package plain

import "maximin/tables/solve/internal/row"

// General is the row operations that know no board, in this package's instruction set.
var General = row.Kernel{Name: name, Merge: merge, Gather: gather, Ride: ride, Remove: remove, Shrink: shrink, Pack: pack, Unpack: unpack}

func merge(out, a, b *row.Row, keep uint64) {
	mask := splat(keep)
	for i := 0; i < words; i += width {
		load(a, i).Or(load(b, i)).And(mask).store(out, i)
	}
	leave()
}

func gather(out, a, b, c, d *row.Row, keep uint64) {
	mask := splat(keep)
	for i := 0; i < words; i += width {
		load(a, i).Or(load(b, i)).Or(load(c, i)).Or(load(d, i)).And(mask).store(out, i)
	}
	leave()
}

func ride(s *row.Sweep, next *[64]uint8, from, to int, written uint64) {
	carry := s.In[from&63]
	for {
		from = int(next[from&63] & 63)
		out, prev, mask := &s.Out[from], &s.None, splat(^(1 << from))
		if written>>from&1 != 0 {
			prev = out
		}
		if from == to {
			for i := 0; i < words; i += width {
				load(carry, i).And(mask).Or(load(prev, i)).store(out, i)
			}
			leave()
			return
		}
		in := s.In[from]
		for i := 0; i < words; i += width {
			x := load(carry, i).And(mask)
			load(prev, i).Or(x).store(out, i)
			load(in, i).Or(x).store(&s.Carry, i)
		}
		// The mask stopped the ride at the defender's king, and this stops it at the attacker's.
		s.Carry[from], carry = 0, &s.Carry
	}
}

func remove(set, x *row.Row, keep uint64) bool {
	mask, all := splat(keep), splat(0)
	for i := 0; i < words; i += width {
		old := load(set, i)
		gone := load(x, i).And(mask).And(old)
		old.Xor(gone).store(set, i)
		all = all.Or(gone)
	}
	found := full(all)
	leave()
	return found
}

func shrink(out, set, now *row.Row, keep uint64) bool {
	mask, all := splat(keep), splat(0)
	for i := 0; i < words; i += width {
		old := load(set, i)
		left := old.And(load(now, i))
		gone := old.Xor(left).And(mask)
		left.store(set, i)
		gone.store(out, i)
		all = all.Or(gone)
	}
	found := full(all)
	leave()
	return found
}
