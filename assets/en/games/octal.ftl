octal-title = Octal games
octal-blurb = Take and split by a rule of your choice
octal-heading = Octal { $code }

octal-split = split a heap in two
# $digit is the code's digit for this take.
octal-take = { $digit ->
    [1] { $take ->
        [1] take a lone stone
       *[other] take { $take } if they are a whole heap
    }
    [2] take { $take } from an end but not the whole heap
    [3] take { $take } from an end
    [4] take { $take } from the middle
    [5] take { $take } from the middle or as a whole heap
    [6] take { $take } anywhere but not the whole heap
   *[7] take { $take } anywhere
}
octal-either = { $first }, or { $second }
octal-and-so-on = { $takes }, and so on
octal-full-rule = { $takes }; stones taken together are neighbours, and a gap splits the heap

octal-no-code = "octal" needs its rule, as in code=0.137
octal-not-allowed = { $take } cannot be taken: the rules allow { $allowed }
octal-stones = { $take } { $take ->
    [one] stone
   *[other] stones
}
octal-may-not-empty = taking { octal-stones } may not empty the heap
octal-may-not-shorten = taking { octal-stones } may not leave just one heap
octal-may-not-split = taking { octal-stones } may not split the heap
