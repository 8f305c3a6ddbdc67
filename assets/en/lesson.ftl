# The words of the lessons in ../lessons.toml, by each lesson's name and step. A step starts with
# `say` and ends with `then`. Both must hold for every position that the step can draw, and what they
# assert of a particular one must be among its `claims`. A step that asks why has the `right` reason,
# and two `wrong` ones that learners believe, each with its `rebuttal`.
#
# They may use $at and $end of a line, and the $heap of a winning move with its $size and what to
# $leave of it.

lesson-counting = A tiny counting game
lesson-counting-1-say = The count is at 2. Whoever says 5 wins.
lesson-counting-1-then = Every move from 2 loses, so 2 is a trap.

lesson-backwards = Work backwards from the end
lesson-backwards-1-say = Say { $end } and the other player is trapped. Go down: the first number too far from a trap is a trap too.
lesson-backwards-1-then = Say one, and you can always say the next.
lesson-backwards-2-say = Now a move may add 3.
lesson-backwards-2-then = They are 4 apart: the longest step, plus one.

lesson-thirty-one = Baskin-Robbins 31
lesson-thirty-one-1-say = In this party game, saying { $end } loses. So the number just before it is a trap.
lesson-thirty-one-1-then = The traps are 4 apart, so make each round add up to 4.
lesson-thirty-one-2-say = Now without the marks.
lesson-thirty-one-2-then = In the end, they must say { $end }.

lesson-blocked = Blocked cells and walls
lesson-blocked-1-say = Nobody may stop on a blocked number. A trap that falls there moves back one.
lesson-blocked-1-then = Every earlier trap shifts too.
lesson-blocked-2-say = Why is 7 a trap here?
lesson-blocked-2-right = No other trap is in its reach.
lesson-blocked-2-wrong-1 = It is next to a blocked number.
lesson-blocked-2-rebuttal-1 = Being next to a block is not enough: from 9 you say 12 and win.
lesson-blocked-2-wrong-2 = It is an odd distance from the end.
lesson-blocked-2-rebuttal-2 = An odd distance is not enough: from 5 you say 7 and win.
lesson-blocked-2-then = Every other number can reach a trap.

lesson-two-heaps = Nim with two heaps
lesson-two-heaps-1-say = Two equal heaps, and it is your turn.
lesson-two-heaps-1-then = Every move loses. Such a position is a trap.
lesson-two-heaps-2-say = Any two equal heaps are a trap. You win by handing one over.
lesson-two-heaps-2-then = Now the computer is trapped.
lesson-two-heaps-3-say = Why are equal heaps a trap?
lesson-two-heaps-3-right = Every move can be copied.
lesson-two-heaps-3-wrong-1 = The total is even.
lesson-two-heaps-3-rebuttal-1 = An even total is not enough: from 1 and 3 you win by leaving 1 and 1.
lesson-two-heaps-3-wrong-2 = In Nim, the starter always loses.
lesson-two-heaps-3-rebuttal-2 = Moving first can win: from 1 and 2, leave 1 and 1.
lesson-two-heaps-3-then = Whoever copies gets the last stone.

lesson-three-heaps = Nim with three heaps
lesson-three-heaps-1-say = Three heaps, and no two alike.
lesson-three-heaps-1-then = So 1 2 3 is a trap too.

lesson-groups = Ones, twos, fours and eights
lesson-groups-1-say = Groups reveal every trap. Split a heap into groups of 4, 2 or 1, no two alike.
lesson-groups-1-then = There is only one way.
lesson-groups-2-say = Two groups of the same size are partners.
lesson-groups-2-then = Partners cancel, like equal heaps.
lesson-groups-3-say = With three alike, two are partners and one is left over.
lesson-groups-3-then = Partners come in twos.
lesson-groups-4-say = Here every group has a partner. Can you keep it so?
lesson-groups-4-then = The secret: if every group has a partner, it is a trap.

lesson-winning-move = Build the winning move
lesson-winning-move-1-say = Take away the group with no partner.
lesson-winning-move-1-then = All have partners again.
lesson-winning-move-2-say = Heap { $heap } has the largest group with no partner, so cover it. It must keep a partner for each group now alone.
lesson-winning-move-2-then = You take the rest.
lesson-winning-move-3-say = If three heaps hold the largest group with no partner, regroup any one.
lesson-winning-move-3-then = Cover it, work out what it keeps, take the rest.
lesson-winning-move-4-say = Now split the heaps in your head.
lesson-winning-move-4-then = You are ready.
lesson-winning-move-5-say = Why is 2 4 6 a trap?
lesson-winning-move-5-right = Any move leaves a group with no partner.
lesson-winning-move-5-wrong-1 = Two of the heaps add up to the third.
lesson-winning-move-5-rebuttal-1 = Adding up is not enough: from 1 3 4 you win by leaving 1 3 2.
lesson-winning-move-5-wrong-2 = Every heap is even.
lesson-winning-move-5-rebuttal-2 = Even heaps are not enough: from 2 4 4 you win by leaving 4 and 4.
lesson-winning-move-5-then = Adding is no guide: 3 5 6 is a trap too.

lesson-every-move = Count the winning moves
lesson-every-move-1-say = Write 1 where a heap has a group and 0 where it has none: that is binary. The sizes that are left without a partner add up to the nim-sum.
lesson-every-move-1-then = Programmers call it XOR. A trap has nim-sum 0.
lesson-every-move-2-say = Find the highest 1 of the nim-sum. Only a heap with a 1 there can mend it by getting smaller.
lesson-every-move-2-then = That group has enough stones to mend every smaller one.
lesson-every-move-3-say = That heap must keep the nim-sum of all the others.
lesson-every-move-3-then = In a program, it keeps its size XOR the nim-sum.
lesson-every-move-4-say = There may be more than one way to win.
lesson-every-move-4-then = No heap has two.
lesson-every-move-5-say = Why are there three winning moves here?
lesson-every-move-5-right = Three heaps have the nim-sum's highest 1.
lesson-every-move-5-wrong-1 = Every heap always has a winning move.
lesson-every-move-5-rebuttal-1 = In 1 2 4, only the last heap has one.
lesson-every-move-5-wrong-2 = Any heap of 4 or more has one.
lesson-every-move-5-rebuttal-2 = In 4 4 1, the only one is to take the single stone.
lesson-every-move-5-then = So a won position has an odd number of them.

lesson-misere = When the last stone loses
lesson-misere-1-say = Now whoever takes the last stone loses. This is called misere play. With only single stones, the players just take turns.
lesson-misere-1-then = Here an odd number of single stones is a trap.
lesson-misere-2-say = Only one heap has more than one stone, and you can cut it to 1 or to 0. Which leaves an odd number of single stones?
lesson-misere-2-then = That is the opposite of the usual move, and the only change to the method.
lesson-misere-3-say = Pair off as usual while two heaps or more are larger than 1. When only one is, leave an odd number of single stones.
lesson-misere-3-then = Only the ending differs.
lesson-misere-4-say = Why is 2 2 still a trap when the last stone loses?
lesson-misere-4-right = Any move lets the reply leave one single stone.
lesson-misere-4-wrong-1 = Every move can be copied, to the very end.
lesson-misere-4-rebuttal-1 = From 1 1, whoever copies takes the last stone, and loses.
lesson-misere-4-wrong-2 = The number of stones is even.
lesson-misere-4-rebuttal-2 = An even total is not enough: from 1 3 you win by taking the 3.
lesson-misere-4-then = Whoever keeps the pairs also gets to choose the ending.

lesson-periods = Subtraction games and periods
lesson-periods-1-say = A new game: one heap, and you may take only the amounts named above. Each cell is a size of the heap. Start at 0, the end of the game, and work up.
lesson-periods-1-then = The pattern repeats, and the length of one repeat is called its period.
lesson-periods-2-say = With takes of 1, 3 or 4, the traps are 0 and 2, 7 and 9, 14 and 16, and so on for ever. Take away all the sevens from { $size }, and look at what is left over.
lesson-periods-2-then = A heap plays like what is left over, and 0 and 2 are the traps.
lesson-periods-3-say = Every turn, leave a size that has 0 or 2 left over when it is divided by 7.
lesson-periods-3-then = Every subtraction game has a period, so a short table answers for heaps of any size.
lesson-periods-4-say = Why is 14 a trap here?
lesson-periods-4-right = No move from it leaves a trap.
lesson-periods-4-wrong-1 = It is even.
lesson-periods-4-rebuttal-1 = Being even is not enough: from 4 you take them all.
lesson-periods-4-wrong-2 = The traps are just the multiples of 7.
lesson-periods-4-rebuttal-2 = Not only those: 9 is a trap too.
lesson-periods-4-then = Each size depends only on the few before it, so the pattern must repeat.

lesson-grundy = Mex and Grundy values
lesson-grundy-1-say = Give each size a number, its Grundy value. A heap with no move gets 0. Any other gets the smallest of 0, 1, 2, ... that is not the value of a size it can leave.
lesson-grundy-1-then = The smallest missing number is called the mex.
lesson-grundy-2-say = Each value comes from those before it. Look up what the moves leave in the table, and start by looking for 0.
lesson-grundy-2-then = A value is 0 when no move reaches a 0. Those are exactly the traps.
lesson-grundy-3-say = Look up every size that a move leaves. A value that comes twice still counts once.
lesson-grundy-3-then = From any value, a move reaches every smaller one.
lesson-grundy-4-say = One more, the same way.
lesson-grundy-4-then = A Nim heap can be cut to every smaller size too. So a heap acts like a Nim heap of its Grundy value.

lesson-sums = Sums of games
lesson-sums-1-say = Two games at once: on your turn, move in either. Each acts like a Nim heap of its Grundy value, which the table shows. So this is Nim with two heaps.
lesson-sums-1-then = Equal values are a trap, like equal heaps: whatever you do, the computer makes them equal again.
lesson-sums-2-say = This works for any such game. In Kayles you knock down one pin or two neighbours. Change the Nim heap so that the values are equal.
lesson-sums-2-then = Replace each part by its Grundy value and play Nim: that is the Sprague-Grundy theorem.
lesson-sums-3-say = A whole game. Here the first heap is worth 0, 1, 0, 1, 2, 3 or 2 as it has 0 to 6 stones. The table follows your move: leave a nim-sum of 0.
lesson-sums-3-then = Only the values mattered.
lesson-sums-4-say = Why is this a trap?
lesson-sums-4-right = The two parts have equal values.
lesson-sums-4-wrong-1 = Each part alone is a win, and two wins cancel.
lesson-sums-4-rebuttal-1 = With a Nim heap of 1, each part alone is still a win, and so is their sum.
lesson-sums-4-wrong-2 = Both heaps are even.
lesson-sums-4-rebuttal-2 = Even heaps are not enough: you can win from 2 and 2.
lesson-sums-4-then = As long as the last move wins, every such game is Nim in disguise.
