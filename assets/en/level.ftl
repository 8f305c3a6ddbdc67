# Each level of the ladder has a title, and its idea in one line of at most 72 columns.

level-one-each = One each
level-one-each-idea = Leave two single stones, a trap: whoever moves next loses.

level-mirror = Mirror
level-mirror-idea = Make the heaps equal, then copy every move.

level-threes = Threes
level-threes-idea = Count back from the end in threes, and say those.

level-fours = Fours
level-fours-idea = With steps of up to 3, each round can add up to 4.

level-after-you = After you
level-after-you-idea = The computer starts, and is lost if you answer every move.

level-long-stride = Long stride
level-long-stride-idea = A round adds up to one more than the longest step.

level-roadblock = Roadblock
level-roadblock-idea = If a number you want is blocked, take the one before it.

level-short-road = Short road
level-short-road-idea = The end is blocked, so count back from the flag.

level-twins = Twins
level-twins-idea = Leave just two equal heaps, then copy.

level-one-two-three = One, two, three
level-one-two-three-idea = Heaps of 1, 2 and 3 are a trap, in any order.

level-two-pairs = Two pairs
level-two-pairs-idea = Play two mirror games at once.

level-stepping-stones = Stepping stones
level-stepping-stones-idea = Each blocked number can shift all the traps before it.

level-wall = The wall
level-wall-idea = Nobody gets past a wall. Count back from its foot.

level-groups = Ones, twos and fours
level-groups-idea = Split each heap into fours, twos and ones, and pair them off.

level-making-change = Making change
level-making-change-idea = Break up a large group to give small ones their partners.

level-eights = Eights
level-eights-idea = Eights join in. Start from the largest group without a partner.

level-crowd = A crowd
level-crowd-idea = With many heaps, count each size of group: odd or even?

level-dont-say-it = Don't say it
level-dont-say-it-idea = The last number loses, so aim for the one before.

level-last-stone = The last stone
level-last-stone-idea = It loses now. Mirror as usual, but leave one stone at the end.

level-late-switch = The late switch
level-late-switch-idea = With one large heap left, leave an odd number of single stones.

level-sixteens = Sixteens
level-sixteens-idea = Sixteens join in, and the computer gives nothing away.

level-poisoned-path = Poisoned path
level-poisoned-path-idea = The last free number loses, and the way there is blocked.

level-grand-marienbad = Grand Marienbad
level-grand-marienbad-idea = Pair off five sizes of group, and still switch in time.

level-great-wall = The great wall
level-great-wall-idea = Some walls can be jumped. The number before the real one loses.

level-odd-steps = Odd steps
level-odd-steps-idea = With only some amounts allowed, the traps still repeat.

level-two-values = Two values
level-two-values-idea = Give each heap its value, and make the two equal.

level-skittles = Skittles
level-skittles-idea = Split the row into two equal halves.

level-staircase = The staircase
level-staircase-idea = Only the odd stairs count. Play Nim on them.

level-queen = The queen
level-queen-idea = Each row, column and diagonal has one trap. Start at 0 0.

level-fibonacci = Fibonacci
level-fibonacci-idea = Write the heap as Fibonacci numbers, and take the smallest.

level-unequal-halves = Unequal halves
level-unequal-halves-idea = A split leaves two games, whose values add as in Nim.

level-medley = Medley
level-medley-idea = Three games at once are three Nim heaps in disguise.

level-match-nim = Match 1 of 2: Nim
level-match-nim-idea = Leave every group a partner. Hints show how.

level-match-line = Match 2 of 2: a blocked line
level-match-line-idea = Find the traps first, from the end.
