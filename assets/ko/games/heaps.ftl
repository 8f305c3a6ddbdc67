heaps-form-take = <번호> <개수>
heaps-form-take-and-left = <번호> <개수> <왼쪽>
heaps-form-left = <번호> <왼쪽>
heaps-typing-note = <왼쪽>은 빈자리의 왼쪽에 남는 개수입니다.

heaps-taking = { $pile ->
    [row] 핀 { $take }개{ $tense ->
       *[plain] { " " }쓰러뜨리기
        [present] 를 쓰러뜨립니다
        [past] 를 쓰러뜨렸습니다
    }
   *[heap] { $take }개{ shared-take }
}
heaps-move = { shared-of-part }{ $number }번 { shared-pile }에서 { heaps-taking }
heaps-move-end = { shared-of-part }{ $number }번 { shared-pile } 끝에서 { heaps-taking }
heaps-move-middle = { shared-of-part }{ $number }번 { shared-pile }에서 양옆에 { $left }개, { $right }개를 남기고 { heaps-taking }
heaps-move-split = { shared-of-part }{ $number }번 { EUL(shared-pile) } { $left }개와 { $right }개로 { $tense ->
   *[plain] 나누기
    [present] 나눕니다
    [past] 나눴습니다
}

heaps-and-so-on = { $sizes } 등
heaps-why-leave = { EUL($sizes) } 남기면 이깁니다. 한 수로 { EUL($target) } 남길 수 있습니다.
heaps-why-cannot-leave = { EUL($sizes) } 남긴 쪽이 이깁니다. 이미 { $size }개라서 다시 그런 크기를 남길 수 없습니다.
heaps-why-twins = { $size }개짜리 { shared-piles } 둘이 똑같아서, 먼저 하는 사람을 다른 사람이 그대로 따라 할 수 있습니다.
heaps-why-halves = 한 수로 { $half }개짜리 { shared-piles } 둘을 남긴 다음 상대를 따라 하면 됩니다.
heaps-why-value = { $value ->
    [0] { $size }개짜리 { EUN(shared-pile) } 그런디 수가 0이라서 빈 님 더미와 같습니다. 다음에 두는 쪽이 집니다.
   *[other] { $size }개짜리 { EUN(shared-pile) } 크기가 { $value }(그런디 수)인 님 더미와 같고, 한 수로 0을 만들 수 있습니다.
}
heaps-why-remainders = { RO($period) } 나눈 나머지가 { $remainders }인 더미를 남기면 이깁니다. { EUL($size) } 나누면 { IGA($own) } 남습니다.
heaps-from-to = { $first }~{ $last }

## Misere play with a few exceptions

heaps-why-no-exception = { shared-acts-like }. 님 합은 { shared-nim-sum }. 미제르 규칙은 짧은 { shared-piles }만 남은 몇몇 경우에만 다릅니다.
heaps-why-exception = 님 합이 { $sum }이면 보통은 이기지만, 미제르 규칙에서 다음 경우는 집니다: { $mix }.
heaps-why-to-exception = 미제르 규칙에서 님 합과 상관없이 지는 상태를 한 수로 넘겨줄 수 있습니다: { $mix }.
heaps-exception-to-leave = 넘겨줄 미제르 예외: { $sizes }.
heaps-mix-one = 크기가 { $sizes }인 { shared-pile } 하나
heaps-mix-odd = 크기가 { $sizes }인 { shared-piles } 홀수 개
heaps-mix-even = 크기가 { $sizes }인 { shared-piles } 짝수 개
