# The words of the course in ../lessons.toml, by each lesson's name and step. A step starts with
# `say` and ends with `then`. Both must hold for every position that the step can draw, and what they
# assert of a particular one must be among its `claims`.
#
# They may use $at and $end of a line, and the $heap of a winning move with its $size and what to
# $leave of it.

lesson-counting = A tiny counting game
lesson-counting-1-say = You and the computer count upwards in turns. Each of you adds 1 or 2 to the last number, and whoever says { $end } wins. The count is at { $at }. Win now.
lesson-counting-1-then = From one or two short of the end, whoever is to move wins.
lesson-counting-2-say = Now the count is at { $at }, and you may add 1 or 2. Try both in your head, and think what the computer would say next.
lesson-counting-2-then = From three short of the end, both moves let the other player finish. So whoever must move from there loses.
lesson-counting-3-say = Now a longer game. Nobody wants to move from three short of the end. Can you make that the computer's problem?
lesson-counting-3-then = A position where every move loses is called a losing position. You win by handing one to your opponent, every turn.

lesson-backwards = Work backwards from the end
lesson-backwards-1-say = Count to { $end }, adding 1 or 2. From which number is there no move at all? Mark it. Then go back to the nearest number that cannot reach a marked one, and so on.
lesson-backwards-1-then = From any other number, one of these is in reach.
lesson-backwards-2-say = Whoever must move from a marked number loses. So land on one every turn, and it is always the computer that must.
lesson-backwards-2-then = Whatever the computer added, you made the pair of moves add up to 3.
lesson-backwards-3-say = Now each player adds 1, 2 or 3, and the end is { $end }. Work backwards again.
lesson-backwards-3-then = They are 4 apart: one more than the largest step.

lesson-thirty-one = Baskin-Robbins 31
lesson-thirty-one-1-say = In this Korean party game you add 1, 2 or 3, and nobody may say { $end }, so it is blocked. Whoever is left without a move loses.
lesson-thirty-one-1-then = Every fourth number: these are your targets.
lesson-thirty-one-2-say = Now win it without the marks. Get onto the first target, then make each pair of moves add up to 4.
lesson-thirty-one-2-then = Whoever reaches a target and knows the pattern cannot be stopped.

lesson-blocked = Blocked cells and walls
lesson-blocked-1-say = You may jump over a blocked number, never land on it. Work backwards. Where a target would be blocked, take the free number just before it.
lesson-blocked-1-then = One blocked target moves all those before it.
lesson-blocked-2-say = Three numbers in a row are blocked, and nobody can add more than 3. So the game ends in front of them, at the flag. Work back from there.
lesson-blocked-2-then = That is a wall. What lies behind it makes no difference.
lesson-blocked-3-say = One more, with many blocked numbers. Find the targets in your head before you move.
lesson-blocked-3-then = Working back from the end solves any number line.

lesson-two-heaps = Nim with two heaps
lesson-two-heaps-1-say = This is Nim. On your turn, take as many stones as you like from one heap. Whoever takes the last stone wins.
lesson-two-heaps-1-then = With 1 and 1, you take one stone and the computer takes the last. So that is a losing position.
lesson-two-heaps-2-say = 1 and 1 is a losing position. Hand it to the computer.
lesson-two-heaps-2-then = Now the computer is the one facing 1 and 1.
lesson-two-heaps-3-say = Each cell is a pair of heaps, and a move goes left or down. Start at 0 and 0, where there is no move, and mark the cells that cannot reach a marked one.
lesson-two-heaps-3-then = Two equal heaps always lose.
lesson-two-heaps-4-say = Two equal heaps are a losing position. So you win if you can leave one, and lose if you are facing one.
lesson-two-heaps-4-then = Unequal heaps always win, since one move makes them equal.
lesson-two-heaps-5-say = Make the heaps equal. Then, whatever the computer does to one heap, do the same to the other.
lesson-two-heaps-5-then = As long as the computer has a move, you can copy it.

lesson-three-heaps = Nim with three heaps
lesson-three-heaps-1-say = Three heaps. Whoever is handed two equal heaps and nothing else loses. Try each of your moves in your head, and then the computer's answer.
lesson-three-heaps-1-then = From 1 2 3, every move can be answered with two equal heaps. So 1 2 3 is a losing position too.
lesson-three-heaps-2-say = You know two kinds of losing position now: two equal heaps, and 1 2 3 in any order. Leave one.
lesson-three-heaps-2-then = The order of the heaps makes no difference.
lesson-three-heaps-3-say = 1 4 5 and 2 4 6 are losing positions too. Leave one of them.
lesson-three-heaps-3-then = In 1 2 3, 1 4 5 and 2 4 6, two heaps add up to the third. Is that the rule?
lesson-three-heaps-4-say = Put it to the test. Here too, two heaps add up to the third. Look for a move before you answer.
lesson-three-heaps-4-then = 1 and 3 make 4, yet 1 3 4 can be cut to 1 3 2. So plain adding is not the rule, though it is close.

lesson-groups = Ones, twos, fours and eights
lesson-groups-1-say = The real rule needs one trick. Split a heap into groups of 8, 4, 2 and 1, each at most once. Always start with the largest group that fits.
lesson-groups-1-then = Every heap splits in just one way.
lesson-groups-2-say = Here each heap is split, with a column for each size of group. Two groups in a column make a pair. A column is odd if a group in it has no partner.
lesson-groups-2-then = The secret of Nim: a position is losing exactly when no column is odd.
lesson-groups-3-say = Three groups in a column are a pair and one left over, so that column is odd too.
lesson-groups-3-then = Count each column: 0 or 2 is even, and 1 or 3 is odd.
lesson-groups-4-say = Here no column is odd. To see why that loses, try to keep every group paired. Make two moves, and watch the columns.
lesson-groups-4-then = Any move breaks a pair, and one reply mends them all. So the last stone goes to whoever keeps pairing.
lesson-groups-5-say = Write 1 where a heap has a group and 0 where it has none: that is the heap in binary. Add up the headings of the odd columns to get the nim-sum.
lesson-groups-5-then = Programmers call it XOR. Nim-sum 0 means that no column is odd.
lesson-groups-6-say = Use the rule. If some column is odd, you can win. If none is, you are in a losing position.
lesson-groups-6-then = Only the columns matter, however large the heaps are.
lesson-groups-7-say = Now without the picture. Split each heap into fours, twos and ones in your head, and count each size.
lesson-groups-7-then = You can tell who wins any game of Nim. Next: how.

lesson-winning-move = Build the winning move
lesson-winning-move-1-say = To win, leave no column odd. A group without a partner stands out, and the picture follows the move that you choose. Look around with the arrows until every group is joined.
lesson-winning-move-1-then = Hunting works, but a method is quicker. It has three steps.
lesson-winning-move-2-say = First, the heap. Find the largest odd column. You must take from a heap that has a group in it, since a heap can only get smaller.
lesson-winning-move-2-then = Breaking that group frees enough stones to mend every smaller column.
lesson-winning-move-3-say = Second, what to keep. Picture heap { $heap } empty, as it is drawn here. It must keep one group for each column that is odd without it. Add those up.
lesson-winning-move-3-then = That is the only size that pairs off the other heaps.
lesson-winning-move-4-say = Third, what to take. Heap { $heap } has { $size } stones and must keep { $leave }. Take the difference.
lesson-winning-move-4-then = What stays splits into new groups, and each has a partner.
lesson-winning-move-5-say = All three steps, without the links. Which heap has a group in the largest odd column? What must it keep? So what do you take?
lesson-winning-move-5-then = Heap, keep, take. That is the whole method.
lesson-winning-move-6-say = Now without the picture. Split the heaps in your head: heap, keep, take.
lesson-winning-move-6-then = The picture shows what you worked out.
lesson-winning-move-7-say = A whole game. Leave no column odd, every turn. The computer will make you regroup.
lesson-winning-move-7-then = The computer made no mistake, and you know why it lost: you left nim-sum 0 every time.

lesson-every-move = Count the winning moves
lesson-every-move-1-say = There may be more than one way to win. Any heap with a group in the largest odd column will do.
lesson-every-move-1-then = Each of those heaps has exactly one.
lesson-every-move-2-say = Now without the picture. Find the largest odd column first.
lesson-every-move-2-then = There is one for each group in the largest odd column. So when the last stone wins, a won position has an odd number of them.

lesson-misere = When the last stone loses
lesson-misere-1-say = Turn the ending around: whoever says { $end } loses. This is called misere play. From which number must a player say it? Mark that, and work backwards.
lesson-misere-1-then = Each target is one earlier than usual.
lesson-misere-2-say = Now you add 1, 2 or 3, and whoever says { $end } loses. Aim for the number just before it.
lesson-misere-2-then = On a line, misere play is the usual game with the end one nearer.
lesson-misere-3-say = The same twist in Nim: whoever takes the last stone loses. With only single stones, the players just take turns.
lesson-misere-3-then = An odd number of single stones is a losing position here.
lesson-misere-4-say = Only one heap has more than one stone, and you can cut it to 1 or to 0. Which leaves an odd number of single stones?
lesson-misere-4-then = That is the opposite of the usual move, and the only change to the method.
lesson-misere-5-say = Pair off as usual while two heaps or more are larger than 1. When only one is, leave an odd number of single stones.
lesson-misere-5-then = That completes Nim and the number line. Next is the exam.

lesson-periods = Subtraction games and periods
lesson-periods-1-say = A new game: one heap, and you may take only the amounts named above. Each cell is a size of the heap. Start at 0, the end of the game, and work up.
lesson-periods-1-then = The pattern repeats, and the length of one repeat is called its period.
lesson-periods-2-say = With takes of 1, 3 or 4, the losing sizes are 0 and 2, 7 and 9, 14 and 16, and so on for ever. Take away all the sevens from { $size }, and look at what is left over.
lesson-periods-2-then = A heap plays like what is left over, and 0 and 2 are the ones that lose.
lesson-periods-3-say = Every turn, leave a size that has 0 or 2 left over when it is divided by 7.
lesson-periods-3-then = Every subtraction game has a period, so a short table answers for heaps of any size.

lesson-grundy = Mex and Grundy values
lesson-grundy-1-say = Give each size a number, its Grundy value. A heap with no move gets 0. Any other gets the smallest of 0, 1, 2, ... that is not the value of a size it can leave.
lesson-grundy-1-then = The smallest missing number is called the mex.
lesson-grundy-2-say = Each value comes from those before it. Look up what the moves leave in the table, and start by looking for 0.
lesson-grundy-2-then = A value is 0 when no move reaches a 0. Those are exactly the losing positions.
lesson-grundy-3-say = Look up every size that a move leaves. A value that comes twice still counts once.
lesson-grundy-3-then = From any value, a move reaches every smaller one.
lesson-grundy-4-say = One more, the same way.
lesson-grundy-4-then = A Nim heap can be cut to every smaller size too. So a heap acts like a Nim heap of its Grundy value.

lesson-sums = Sums of games
lesson-sums-1-say = Two games at once: on your turn, move in either. Each acts like a Nim heap of its Grundy value, which the table shows. So this is Nim with two heaps.
lesson-sums-1-then = Equal values lose, like equal heaps: whatever you do, the computer makes them equal again.
lesson-sums-2-say = This works for any such game. In Kayles you knock down one pin or two neighbours. Change the Nim heap so that the values are equal.
lesson-sums-2-then = Replace each part by its Grundy value and play Nim: that is the Sprague-Grundy theorem.
lesson-sums-3-say = A whole game. Here the first heap is worth 0, 1, 0, 1, 2, 3 or 2 as it has 0 to 6 stones. The table follows your move: leave no column odd.
lesson-sums-3-then = That is the end of the course. Every game in the menu is Nim in disguise, as long as the last move wins.
