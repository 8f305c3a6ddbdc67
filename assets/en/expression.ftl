# Why a condition, as in if=(k < n), or a rule, as in to=([n-1]), cannot be read or worked out.

expression-too-long = the { expression-subject } is past the limit of { $most } characters
expression-subject = { $subject ->
   *[condition] condition
    [rule] rule
}
expression-overflow = the condition overflows at n = { $n }, k = { $k }: its numbers must stay below 2^63
expression-overflow-somewhere = the condition or the rule overflows: its numbers must stay below 2^63
expression-unclear-negation = { $typed } is read as { $ours }, where C would read { $theirs }

## $cause is one of the phrases that follow.

expression-mistake = in the { expression-subject }, at character { $place }, after { $before }: { $cause }
expression-mistake-at-start = in the { expression-subject }, at character 1: { $cause }

expression-unexpected = expected { $expected }, but found { $found }
expression-end = its end
expression-a-term = { $subject ->
   *[condition] a number, n, k or a function
    [rule] a number, a name or a function
}
expression-an-operator = an operator
expression-a-closing-bracket = an operator or ")"
expression-single-equals = write "==" to compare, not "="
expression-only-a-number = this is a number, not true or false: compare it, as in { $subject ->
   *[condition] k <= n / 2
    [rule] ... > 0
}
expression-unknown-name = { $word } is unknown: the names are n (the heap), k (the take), { $functions }
expression-unknown-in-rule = { $word } is unknown: here there is { $names }, and "for" brings in a new name. The functions are { $functions }
expression-too-deep = brackets go at most { $most } deep
expression-arguments = { $name } takes { $count ->
    [one] one number
   *[other] two numbers
}
expression-more-arguments = { $name } takes two numbers or more
expression-a-result = what the pile becomes, in square brackets
expression-a-clause = "for", "if" or ";"
expression-a-free-name = a name that is not in use
expression-no-range = write a loop as in "for k in 1..3", which includes both ends
expression-no-list = a loop cannot go over a list. Give each move by itself, as in to=([n-1]; [n-3]; [n-4])
expression-pile-length = this pile has { $count } { $count ->
    [one] number
   *[other] numbers
}, but the game's piles have { $width }
