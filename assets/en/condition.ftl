# Why a condition on the take, as in if=(k < n), cannot be read or worked out.

condition-too-long = the condition is past the limit of { $most } characters
condition-overflow = the condition overflows at n = { $n }, k = { $k }: its numbers must stay below 2^63
condition-overflow-somewhere = the condition overflows: its numbers must stay below 2^63

## $cause is one of the phrases that follow.

condition-mistake = in the condition, at character { $place }, after { $before }: { $cause }
condition-mistake-at-start = in the condition, at character 1: { $cause }

condition-unexpected = expected { $expected }, but found { $found }
condition-end = its end
condition-a-term = a number, n, k or a function
condition-an-operator = an operator
condition-an-opening-bracket = "("
condition-a-closing-bracket = an operator or ")"
condition-single-equals = write "==" to compare, not "="
condition-only-a-number = this is a number, not true or false: compare it, as in k <= n / 2
condition-unknown-name = { $word } is unknown: the names are n (the heap), k (the take), { $names }
condition-too-deep = brackets go at most { $most } deep
condition-arguments = { $name } takes { $count ->
    [one] one number
   *[other] two numbers
}
