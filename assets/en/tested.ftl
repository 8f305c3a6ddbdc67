# What `judge --test` says of a student's program.

## Starting it

tested-bad-seconds = expected seconds from { $least } to { $most }, such as 2 or 0.5
tested-bad-mebibytes = expected whole MiB from { $least } to { $most }, such as 256
tested-no-command = --test needs the command that runs your program, as in: nimsum judge { $problem } --test -- ./a.out
tested-cannot-start = cannot start { $program }: { $cause }{ $advice ->
    [bare] ; for the file in this folder, write ./{ $program }
    [source] ; if it is source code, compile it, or put its interpreter first, as in: -- python3 main.py
    [joined] ; no shell reads the command, so leave out the quotes around it
   *[none] { "" }
}
tested-testing = Testing
tested-shrinking = A test failed. Looking for a smaller input: { $bytes } bytes so far
tested-cannot-save = cannot save the input: { $cause }

## The verdict. $kind is the kind of input, from judge.ftl.

tested-accepted = Accepted: all { $tests } tests passed.
tested-slowest = The slowest took { $slowest } s of processor time, and the limit is { $limit } s.
tested-peak-memory = The peak memory was { $mebibytes } MiB.
tested-wrong-lines = Warning: on test { $test } the numbers are right, but the lines are not those that the statement asks for. A site may refuse that. To read it: nimsum judge { $problem } --statement
tested-wrong-answer = Wrong answer on test { $tests }, { $kind }.
tested-crash = Crash on test { $tests }, { $kind }.
tested-time-limit = Over the time limit of { $limit } s on test { $tests }, { $kind }.
tested-memory-limit = Over the memory limit of { $limit } MiB on test { $tests }, { $kind }.
tested-verdict = { $verdict ->
    [slow] Too slow.
    [memory] Too much memory.
    [crash] Crash.
   *[wrong] Wrong answer.
}
tested-seed = --seed { $seed } runs the same tests again.

## The input that shows it

tested-input = The smallest failing input found:
tested-input-start = The smallest failing input found has { $bytes } bytes, and starts:
tested-saved = It is saved as:
tested-not-saved = It is not saved. --json prints all of it.
tested-expected = Expected:
tested-printed = Your program printed:
tested-printed-nothing = Your program printed nothing.
tested-differs = Number { $place } of the answer should be { $expected }, not { $got }.
tested-too-short = The output ends before number { $place } of the answer, which is { $expected }.
tested-too-long = The answer is right, but more follows it: { $got }
tested-flooded = It was stopped after { $mebibytes } MiB of output.
tested-status = It ended with status { $status }, where the judge wants 0.
tested-crash-code = It was ended with { $status }, { $name }{ $name ->
    [STATUS_ACCESS_VIOLATION] : often an index out of range.
    [STATUS_STACK_OVERFLOW] : recursion that is too deep, or a large local array.
    [STATUS_INTEGER_DIVIDE_BY_ZERO] : a division by zero.
    [STATUS_HEAP_CORRUPTION] : often a write past the end of a vector.
    [STATUS_STACK_BUFFER_OVERRUN] : often a failed assertion, or an exception that nothing caught.
    [STATUS_DLL_NOT_FOUND] : a library of the compiler is missing. Compile with -static.
    [STATUS_ENTRYPOINT_NOT_FOUND] : a library of another compiler was loaded. Compile with -static.
   *[other] .
}
tested-signal = It was ended by signal { $signal }{ $signal ->
    [SIGSEGV] : often an index out of range, or recursion that never ends.
    [SIGFPE] : often a division by zero.
    [SIGABRT] : often a failed assertion, or an exception that nothing caught.
   *[other] .
}
tested-messages = Its messages:
tested-repeated = [{ $lines ->
    [one] the line
   *[other] the { $lines } lines
} above, { $times } more times]
tested-left-out = [{ $lines } { $lines ->
    [one] line
   *[other] lines
} left out]
tested-steps = How to solve it:
tested-play = To play this input:

## Time, memory and the stack

tested-used-time = It took { $time } s of processor time.
tested-stopped-at-time = It was stopped after { $time } s of processor time.
tested-waited = It was stopped after { $clock } s on the clock, of which it computed for { $time } s: it may be asleep, or waiting for something.
tested-more-time = --time-limit sets another limit.
tested-more-time-for = Sites allow { $language } more time than C++: see what yours allows, and give that as --time-limit.
tested-used-memory = It used { $mebibytes } MiB.
tested-stopped-at-memory = It was stopped at { $mebibytes } MiB.
tested-stack-java = Java sets its own stack. If your recursion is meant to go this deep, run it as: java -Xss512m Main
tested-stack-python = Python limits its own recursion. If yours is meant to go this deep, start with: import sys; sys.setrecursionlimit(10**6)
tested-stack-windows = On Windows the stack is set when a program is compiled. If your recursion is meant to go this deep, give g++ the flag -Wl,--stack,536870912 or give Visual C++ the flag /F536870912
