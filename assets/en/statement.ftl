# The statements of the contest problems, for `judge --statement`. They give nothing of a method away.

statement-input = Input
statement-output = Output
statement-limits = Limits
statement-sample-input = Sample input
statement-sample-output = Sample output

statement-counting = Two players count upwards from 0, in turns. A turn says a number that is 1 to k more than the last one said. It may not be above n, and may not be one of the blocked numbers, though it may jump over them. Whoever has nothing to say loses. If both play their best, does the first player win?
statement-counting-input =
    A line with n and k.
    A line with the blocked numbers, in rising order, with no count before them.
statement-counting-output = 1 if the first player wins, or else 0.
statement-counting-limits =
    1 <= n <= 100,000 and 1 <= k <= 100.
    At least one number is blocked. All are different, and from 1 to n.
statement-counting-note = Every move is forced: 3, 6, 8, 10. The second player says the last.

statement-nim = There are N heaps of stones. Two players take turns, and a turn takes one or more stones from one heap. Whoever takes the last stone wins. How many different first moves win against the best play? Moves in different heaps are different, even if the heaps are of one size.
statement-nim-input =
    A line with N.
    A line with the sizes of the N heaps.
statement-nim-output = The number of winning first moves, which may be 0.
statement-nim-limits = 1 <= N <= 1,000, and each heap has 1 to 1,000 stones.
statement-nim-note = The three moves leave 7 15 8, or 11 3 8, or 11 15 4.

statement-tree = A tree has the vertices 1 to N, so exactly one path joins any two of them. Each query gives a set of vertices. Count the pairs u < v in the set whose path passes through no vertex outside it.
statement-tree-input =
    A line with N.
    N-1 lines with the two ends of an edge, in any order and either way round.
    A line with Q.
    Q lines, each with K and then K different vertices in any order.
statement-tree-output = A line with the count for each query.
statement-tree-limits =
    1 <= N <= 250,000, 1 <= Q <= 100,000 and 1 <= K <= N.
    All the K add up to 1,000,000 at most.
statement-tree-note = The tree is the path 1-2-3-4. Of 1, 2 and 4, only 1 and 2 are joined without 3.

statement-meal = There are N restaurants, numbered from 1, and each serves one type of food. You will eat at each of them once, one a day, and never want the same type two days running. Of all such orders, find the one that comes first: it has the lowest number on the first day, then the lowest on the second, and so on.
statement-meal-input =
    A line with N.
    A line with the type of each restaurant.
statement-meal-output = A line with the restaurants in that order, or -1 if there is no such order.
statement-meal-limits = 2 <= N <= 300,000, and each type is from 1 to N.
statement-meal-note = Starting at restaurant 1 would leave two of type 2 for the last two days.

statement-level = You train N characters, each with a level. In one round the K characters with the lowest levels gain one level each; among equals it does not matter who is chosen. What are the levels after M rounds?
statement-level-input =
    A line with N.
    A line with the N levels.
    A line with M and K.
statement-level-output = A line with the N final levels, in rising order.
statement-level-limits =
    1 <= K <= N <= 100,000.
    M and each level are from 1 to 1,000,000,000.
statement-level-note = In order, the levels go from 1 4 5 5 7 to 2 5 5 6 7, 3 6 6 6 7, 4 6 7 7 7 and 5 7 7 7 8.
