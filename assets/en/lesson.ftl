# The words of the course in ../lessons.toml, by each lesson's name and step. A step starts with
# `say` and ends with `then`. What they assert must be among the step's `claims` there.

lesson-counting = A tiny counting game
lesson-counting-1-say = You and the computer count upwards in turns. Each of you adds 1 or 2 to the last number, and whoever says 5 wins. The count is at 3. Win now.
lesson-counting-1-then = From 3 or from 4, the player to move can say 5 and win.
lesson-counting-2-say = Now the count is at 2 and it is your move, so you may say 3 or 4. Think about what the computer says next.
lesson-counting-2-then = Say 3 or 4, and the computer says 5. Whoever must move from 2 loses.
lesson-counting-3-say = Now a whole game, from 0. You have just seen a number that nobody wants to move from. Can you make it the computer's problem?
lesson-counting-3-then = A position like 2, where every move loses, is called a losing position. You win by handing one to your opponent, every turn.

lesson-backwards = Work backwards from the end
lesson-backwards-1-say = Count to 10, adding 1 or 2. Start at the end: from which number is there no move at all? Mark it. Then step back to the nearest number that cannot reach a marked one, and so on.
lesson-backwards-1-then = 10, 7, 4 and 1. From any other number, a marked one is in reach.
lesson-backwards-2-say = The stars are the numbers you marked. Land on a star every turn, and the computer never can.
lesson-backwards-2-then = Whatever the computer added, you made the pair of moves add up to 3.
lesson-backwards-3-say = Now each player adds 1, 2 or 3, and the end is 14. Work backwards again.
lesson-backwards-3-then = They are 4 apart: one more than the largest step.

lesson-thirty-one = Baskin-Robbins 31
lesson-thirty-one-1-say = In this Korean party game you add 1, 2 or 3, and nobody may say 31, so it is blocked. Whoever is left without a move loses. Find the losing positions from the end.
lesson-thirty-one-1-then = 2, 6, 10 and so on up to 30: every fourth number. These are your targets.
lesson-thirty-one-2-say = Now win it without the marks. Get onto the first target, then make each pair of moves add up to 4.
lesson-thirty-one-2-then = Whoever starts and knows the pattern cannot be stopped.

lesson-blocked = Blocked cells and walls
lesson-blocked-1-say = The same game, but 26 is blocked too. You may jump over it, never land on it. Work backwards from the end and see what becomes of the targets.
lesson-blocked-1-then = One blocked cell moved every target before it: 1, 5 and so on up to 25, then 30. Trust the method, not the pattern.
lesson-blocked-2-say = Here 8, 9 and 10 are all blocked, and nobody can add more than 3. Where does this game really end? Work back from there.
lesson-blocked-2-then = A run of blocked cells as long as the largest step is a wall. The game ends in front of it, so the targets were 3 and 7.
lesson-blocked-3-say = One more, with many blocked cells. Find the targets in your head before you move.
lesson-blocked-3-then = The targets were 10, then 6, then 1. You can now solve any number line.

lesson-two-heaps = Nim with two heaps
lesson-two-heaps-1-say = This is Nim. On your turn, take as many stones as you like from one heap. Whoever takes the last stone wins. Here are two heaps of one stone.
lesson-two-heaps-1-then = You take one stone, and the computer takes the last.
lesson-two-heaps-2-say = So 1 and 1 is a losing position. Hand it to the computer.
lesson-two-heaps-2-then = Now the computer is the one facing 1 and 1.
lesson-two-heaps-3-say = Each cell is a pair of heaps, and a move goes left or down. Start at 0 and 0, where there is no move, and mark the cells that cannot reach a marked one.
lesson-two-heaps-3-then = The losing pairs are the diagonal: two equal heaps.
lesson-two-heaps-4-say = Make the heaps level. Then, whatever the computer does to one heap, do the same to the other.
lesson-two-heaps-4-then = That is mirroring: as long as the computer has a move, so do you.

lesson-three-heaps = Nim with three heaps
lesson-three-heaps-1-say = Three heaps: 1, 2 and 3. Try each move in your head. Can the computer always answer by leaving just two equal heaps?
lesson-three-heaps-1-then = It always can. So 1 2 3 is a losing position, and worth remembering.
lesson-three-heaps-2-say = You know two kinds of losing position now: two equal heaps, and 1 2 3. Reach one.
lesson-three-heaps-2-then = 1 3 2 is just 1 2 3 in another order.
lesson-three-heaps-3-say = 1 4 5 and 2 4 6 are losing positions too. Reach one of them.
lesson-three-heaps-3-then = Look at 1 2 3, 1 4 5 and 2 4 6. Each time, two heaps add up to the third. Is that the rule?
lesson-three-heaps-4-say = Put it to the test. Here 1 and 3 add up to 4. Look for a move before you answer.
lesson-three-heaps-4-then = Take 2 from the heap of 4, and 1 3 2 is left. So plain adding is not the rule, though it is close.

lesson-groups = Ones, twos, fours and eights
lesson-groups-1-say = Here is 2 4 6 again, with each heap split into groups of 8, 4, 2 and 1, the largest that fit. Look down each column, and recall who wins.
lesson-groups-1-then = The two fours make a pair, and so do the two twos. Every group has a partner, so the computer can mirror you.
lesson-groups-2-say = And 1 3 4, where adding failed. The ones make a pair, but the two and the four are alone. Move so that every group has a partner.
lesson-groups-2-then = That is the whole secret: a position is losing exactly when all its groups pair off.
lesson-groups-3-say = Try the rule on a position that you have never seen. Do the groups pair off?
lesson-groups-3-then = Two eights, two fours, two twos, two ones. Whoever moves must break a pair.
lesson-groups-4-say = Write 1 where a heap has a group and 0 where it has none: that is the heap in binary. A column with an odd number of 1s has a group left over. What do the left-over groups add up to?
lesson-groups-4-then = A four and a one: 5. This total is the nim-sum, which programmers call XOR. Nim-sum 0 means a losing position.

lesson-winning-move = Build the winning move
lesson-winning-move-1-say = Find the highest odd column: here, the fours. Pick a heap with a 1 in it. In that heap, flip the digit in every odd column, and cut the heap down to the result.
lesson-winning-move-1-then = The fours and the ones were odd, so 6 (110) became 3 (011). Losing the highest digit always makes a heap smaller, so the move is always legal.
lesson-winning-move-2-say = Again, with larger heaps. Which column is the highest odd one, and which heap has a 1 there?
lesson-winning-move-2-then = Only the fours were odd, and only 12 had a four to give up.
lesson-winning-move-3-say = Now a whole game, with no table. Split the heaps into fours, twos and ones in your head, and pair them off every turn.
lesson-winning-move-3-then = You beat perfect play, and you know why: you left nim-sum 0 every time.

lesson-every-move = Count the winning moves
lesson-every-move-1-say = There may be more than one way to win. Any heap with a 1 in the highest odd column will do.
lesson-every-move-1-then = All three heaps have an eight, so there are three winning moves: one for each.
lesson-every-move-2-say = Now without the table. Find the highest odd column first.
lesson-every-move-2-then = Three heaps have a four. That column is odd, so a won position always has an odd number of winning moves.

lesson-misere = When the last stone loses
lesson-misere-1-say = Turn the ending around: whoever takes the last stone loses. This is called misere play. Start with three single stones.
lesson-misere-1-then = You, the computer, and you again. An odd number of single stones is a losing position here.
lesson-misere-2-say = Only one heap has more than one stone. In normal Nim you would take all of it. What about now?
lesson-misere-2-then = Three single stones are left for the computer. That is the only change to the strategy.
lesson-misere-3-say = Play normal Nim while two heaps or more are larger than 1. When only one is, leave an odd number of single stones.
lesson-misere-3-then = That completes Nim. Play the perfect computer without hints, or go on to games with other rules.

lesson-periods = Subtraction games and periods
lesson-periods-1-say = A new rule: one heap, and you must take exactly 1, 3 or 4 stones. Each cell is a size of the heap. Start at 0, the end of the game, and work up.
lesson-periods-1-then = 0 and 2, 7 and 9, 14 and 16: the pattern repeats every 7. That is called its period.
lesson-periods-2-say = A size depends only on the four sizes below it, so once four in a row repeat, the pattern goes on for ever. Use it on 100 stones: what is left over after dividing by 7?
lesson-periods-2-then = 100 is 14 sevens and 2 more, so it behaves like a heap of 2.
lesson-periods-3-say = Leave a multiple of 7, or 2 more than one, every turn.
lesson-periods-3-then = Every subtraction game has a period, so a short table answers for heaps of any size.

lesson-grundy = Mex and Grundy values
lesson-grundy-1-say = Give each size a value: the smallest of 0, 1, 2, ... that no move reaches. Taking 1, 3 or 4 from this heap leaves 3, 1 or 0. Read their values below. Which is the smallest one missing?
lesson-grundy-1-then = The moves reach 1, 1 and 0, so it is 2. The smallest missing number is called the mex, and the result is the heap's Grundy value.
lesson-grundy-2-say = Now 5 stones. The moves leave 4, 2 or 1. What is the mex of their values?
lesson-grundy-2-then = The moves reach 2, 0 and 1, so it is 3. Like a Nim heap of 3, it can be turned into any smaller value.
lesson-grundy-3-say = And 7 stones, which you know is a losing position. What is its Grundy value?
lesson-grundy-3-then = No move reaches a 0, so it is 0 itself. The losing positions are exactly those of value 0.

lesson-sums = Sums of games
lesson-sums-1-say = Two games at once: on your turn, move in either. The heap of 5 has Grundy value 3, so it acts like a Nim heap of 3. Beside it is a real one.
lesson-sums-1-then = Two equal Nim heaps, in disguise. If you raise a value, the computer just lowers it again.
lesson-sums-2-say = This works for any such game. In Kayles you knock down one pin or two neighbours, and a row of 5 has value 4. Change the Nim heap so that the values pair off.
lesson-sums-2-then = Replace each part by its Grundy value and play Nim: that is the Sprague-Grundy theorem.
lesson-sums-3-say = A whole game with three parts. The table shows each heap's Grundy value in binary. Leave every column even.
lesson-sums-3-then = That is the end of the course. Every game in the menu is Nim in disguise, as long as the last move wins.
