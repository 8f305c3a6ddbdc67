subtract-title = Subtraction
subtract-blurb = Only some amounts may be taken
subtract-short-rule = take { $amounts }
subtract-full-rule = take { $amounts } from one heap
subtract-named = { $name ->
   *[half] at most half of the heap
    [divisor] a divisor of the heap's size, but not the whole heap
    [coprime] a number sharing no factor but 1 with the heap's size
    [square] a square number (1, 4, 9 and so on)
    [prime] a prime number (2, 3, 5 and so on)
    [power] a power of two (1, 2, 4 and so on)
}
subtract-short-named = take { subtract-named }
subtract-full-named = choose one heap and take { subtract-named }
subtract-short-condition = take k from a heap of n if { $condition }
subtract-full-condition = take k stones from one heap of n, where { $condition }
subtract-short-both = take k = { $amounts } from a heap of n if { $condition }
subtract-full-both = take k stones from one heap of n, where k is { $amounts }, and { $condition }

subtract-no-amounts = "subtract" needs the amounts to take, as in take=1,3,4, or a condition, as in if=(k <= n / 2)
subtract-empty-list = "take=" is an empty list: give amounts, as in take=1,3,4
subtract-zero = "take=0" would let a game go on for ever: take at least 1
subtract-too-large = a heap of { $size } is past the limit of 10^7 for a condition, unless that has no n and comes with a take= of up to 100,000 amounts
subtract-try-a-rule = { $cause }. This is the same game as a rule, which tries fewer takes: { $game }

subtract-take-none = take at least 1
subtract-not-met = { $take } cannot be taken from { $size }: the rule is { $condition }
subtract-not-listed = { $take } cannot be taken: the amounts are { $amounts }
