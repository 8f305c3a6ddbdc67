# What the card says in hint mode. $outcome is that of the player to move.

hint-leaves-trap = That leaves a trap.
hint-last-move = That wins the game.
hint-match = { $outcome ->
    [loss] The heaps are equal, so every move can be answered.
   *[win] { $ending ->
        [misere] Leave two equal heaps.
       *[normal] Leave two equal heaps, then copy every move.
    }
}
hint-groups = { $outcome ->
    [loss] Every group has a partner, and any move breaks a pair.
   *[win] Leave every group with a partner.
}
hint-grid = { $outcome ->
    [loss] No trap is in reach.
   *[win] Move onto a trap.
}
hint-heap = { $outcome ->
    [loss] No move leaves a trap.
   *[win] Take stones to leave a trap.
}
hint-marks = { $outcome ->
    [loss] No move leaves a trap.
   *[win] Each marked move leaves a trap.
}
hint-values = { $outcome ->
    [loss] Every move spoils the nim-sum of 0.
   *[win] Leave a nim-sum of 0.
}
