grundy-title = Grundy's game
grundy-blurb = Split a heap into two unequal heaps
grundy-short-rule = split a heap unequally
grundy-full-rule = split one heap into two heaps of different sizes

grundy-empty-side = a split leaves stones on both sides
grundy-equal-sides = the two heaps must be unequal
grundy-period-unknown = Whether these values ever repeat is an open problem.
