# The contest problems: what is wrong with an input, the steps of `--explain`, and the kinds of test.

## Reading. $what is one of the phrases that name a number, further down.

judge-empty = the input is empty: expected { $what }
judge-too-few = too few numbers: the input ends before { $what }
judge-too-many = too many numbers: the input should end before { $word }
judge-extra-text = extra text: the input should end before { $word }
judge-out-of-range = { $word } is out of range: { $what } must be from { $least } to { $most }
judge-not-a-number = { $word } is not a whole number in plain digits: expected { $what }
judge-wrong-separator = { judge-not-a-number }; put only spaces or line breaks between numbers

## Every problem

judge-answer = Answer:
judge-heading-why = why
judge-no-input-file = its input cannot be written to { $folder }: { $cause }
judge-kind-sample = a sample
judge-kind-small = a small input
judge-kind-edge = an edge case
judge-kind-largest = a full-size input with { $shape }, { $order }
judge-order-rising = in rising order
judge-order-falling = in falling order
judge-order-shuffled = shuffled
judge-steps-left-out = The steps are left out: they are shown for up to { $most } { $things ->
    [cells] cells
    [heaps] heaps
    [vertices] vertices
    [restaurants] restaurants
   *[levels] levels
}, and this input has { $count }.

## counting

judge-counting-summary = Does the first player win on a line with blocked numbers?
judge-counting-end = the last number n
judge-counting-step = the longest step k
judge-counting-blocked-number = a blocked number
judge-counting-list-limit = the list is past the limit of a million numbers
judge-counting-not-rising = { $cell } follows { $before }: the judge lists the blocked numbers in rising order, each once
judge-counting-shape-runs = many runs of blocked numbers
judge-counting-shape-scattered = long steps
judge-counting-shape-short-steps = short steps
judge-counting-shape-longest-game = steps of 1
judge-counting-shape-lost = only the last numbers blocked
judge-counting-shape-nearly-all = nearly every number blocked
judge-counting-shape-all = every number blocked
judge-counting-method = Walk back from the end. A cell is winning for whoever must move from it if a losing cell is in reach, and losing if none is.
judge-counting-heading-cell = cell
judge-counting-heading-verdict = for the player to move
judge-counting-blocked = blocked
judge-counting-no-move = losing: no move
judge-counting-losing = losing: only winning cells in reach
judge-counting-winning = winning: say { $cell }
judge-counting-landings = The winner lands on { $cells }.
judge-counting-first-wins = Cell 0 is winning: the first player says { $cell } and wins.
judge-counting-second-wins = Cell 0 is losing: the second player wins.

## nim-moves

judge-nim-summary = How many first moves win a game of Nim?
judge-nim-heaps = the number of heaps N
judge-nim-heap = heap { $heap } of { $heaps }
judge-nim-shape-random = random heaps
judge-nim-shape-pairs = heaps in equal pairs
judge-nim-shape-most-wins = a win in nearly every heap
judge-nim-method = A move wins if it makes the XOR of the heaps 0. That XOR is now { $sum }, so a heap of p stones would have to become p XOR { $sum }, which is a move only if that is less than p.
judge-nim-heading-heap = heap
judge-nim-heading-binary = binary
judge-nim-heading-target = p XOR { $sum }
judge-nim-heading-move = winning move
judge-nim-none = none
judge-nim-take = take { $stones }
judge-nim-total = That makes { shared-winning-moves }.

## tree-queries

judge-tree-summary = How many pairs in a set of vertices are joined inside it?
judge-tree-vertices = the number of vertices N
judge-tree-edge-end = an end of edge { $edge } of { $edges }
judge-tree-queries = the number of queries Q
judge-tree-query-size = the size K of query { $query }
judge-tree-query-vertex = vertex { $place } of { $size } in query { $query }
judge-tree-vertex-twice = query { $query } names vertex { $vertex } twice
judge-tree-loop = the edges are no tree: "{ $a } { $b }" joins a vertex to itself
judge-tree-cycle = the edges are no tree: "{ $a } { $b }" closes a cycle
judge-tree-too-many-chosen = query { $query } brings the sum of all K to { $chosen }, and the judge's limit is { $most }
judge-tree-shape-path = one long path and large sets
judge-tree-shape-broom = a path that ends in many leaves, all in one set
judge-tree-shape-powers = set sizes around each power of two
judge-tree-shape-star = a star whose centre is in every set
judge-tree-shape-large-sets = a random tree and large sets
judge-tree-shape-small-sets = a deep tree and many queries
judge-tree-method = Root the tree at vertex 1. In each query, join every chosen vertex to its parent if that is chosen too. A group of s vertices then holds s(s-1)/2 pairs.
judge-tree-heading-parent = parent
judge-tree-heading-children = children
judge-tree-heading-query = query
judge-tree-heading-pairs = pairs
judge-tree-heading-groups = groups, each with its pairs
judge-tree-first-queries = Steps are shown for the first { $shown } of the { $queries } queries.

## meal-plan

judge-meal-summary = What is the first order with no food type twice in a row?
judge-meal-restaurants = the number of restaurants N
judge-meal-type = the type of restaurant { $index } of { $all }
judge-meal-shape-random = random types
judge-meal-shape-three-types = three types
judge-meal-shape-powers = types around each power of two
judge-meal-shape-half = one type at exactly half
judge-meal-shape-over-half = one type just over half
judge-meal-impossible = Type { $food } is served by { $most } of the { $all } restaurants. Even on every other day there is room for only { $room }, so no order works.
judge-meal-method = Each day, take the smallest index left whose type is not yesterday's, unless one type holds more than half of what is left and must go now. That first happens on day { $day }, with type { $food }.
judge-meal-heading-day = day
judge-meal-heading-index = index
judge-meal-heading-type = type
judge-meal-last = the last one
judge-meal-forced = type { $food } holds { $alike } of the { $left } left
judge-meal-would-repeat = { $index } would repeat type { $food }
judge-meal-smallest = the smallest left

## level-up

judge-level-summary = What are the levels after raising the K lowest M times?
judge-level-levels = the number of levels N
judge-level-level = level { $index } of { $all }
judge-level-rounds = the number of rounds M
judge-level-raised = the number K raised in a round
judge-level-shape-half = half the levels raised each round
judge-level-shape-one = one level raised each round
judge-level-shape-all = every number at its limit
judge-level-shape-powers = levels around each power of two
judge-level-shape-ties = many equal levels
judge-level-shape-capped = levels far apart
judge-level-points = { $points } { $points ->
    [one] point
   *[other] points
}
judge-level-method = The rounds hand out M x K = { judge-level-points }, and nobody gains more than M = { $rounds }. So the points fill the levels from below like water, each up to its cap of start + M.
judge-level-filled = Filling to level { $water } takes { $cost }, and level { $next } would take { $next_cost }.
judge-level-all-capped = Filling to level { $water } takes { $cost }, and everybody is then at their cap.
judge-level-spare = { $points ->
    [0] No point is spare.
   *[other] That leaves { judge-level-points } to hand out singly at the water.
}
judge-level-heading-start = start
judge-level-heading-cap = cap
judge-level-heading-final = final
judge-level-above = above the water
judge-level-spare-point = at the water, and a spare point
judge-level-capped = stopped by the cap
judge-level-at-water = at the water
