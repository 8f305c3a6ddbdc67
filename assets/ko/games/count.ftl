count-title = 수 부르기
count-blurb = 막힌 수를 피해 번갈아 부르기
count-heading = { $end }까지 부르기
count-short-rule = { $step ->
    [1] 1
   *[other] 1~{ $step }
}개씩 부르기
count-full-rule = 앞사람이 부른 수에 { $step ->
    [1] 1을
   *[other] 1~{ $step } 중 하나를
} 더해 부릅니다. 막힌 수는 건너뛰어도 되지만 부르면 안 되고, 끝을 넘어가도 안 됩니다
count-rule = 차례대로 수를 { $step ->
    [1] 1
   *[other] 1~{ $step }
}개씩 이어 부릅니다.
count-rule-blocked = 막힌 수는 건너뛰어도 되지만, 거기서 멈추면 안 됩니다.
count-rule-blocked-short = 빨간 칸에서는 멈출 수 없습니다.
count-ending = { $ending ->
    [misere] { EUL($end) } 부르면 패배
   *[normal] { EUL($end) } 부르면 승리
}
count-ending-early = { $ending ->
    [misere] 마지막에 부르면 패배
   *[normal] 마지막에 부르면 승리
}
count-setting = { count-heading }: 지금 { $at }까지 왔습니다
count-setting-blocked = { count-heading }: 지금 { $at }까지 왔고, 막힌 수는 { $blocked }입니다
count-form = <수>
count-typing = { $number }처럼 마지막에 부를 수를 입력하세요. { $run }처럼 이어서 써도 되고, +{ $step }처럼 더할 값을 써도 됩니다.
count-move = { shared-in-part }{ $tense ->
   *[plain] { $number } 부르기
    [present] { EUL($number) } 부릅니다
    [past] { EUL($number) } 불렀습니다
}

count-expected = 끝 번호 하나(예: count 12 step=3 blocked=2,4,5)
count-step-zero = "step=0"이면 부를 수가 없습니다. 1 이상으로 쓰세요
count-start-past-end = "at={ $at }": 끝 번호 { $end }보다 큽니다
count-blocked-past-end = 막힌 수 { IGA($cell) } 끝 번호 { $end }보다 큽니다
count-start-blocked = { EUN($at) } 지금 서 있는 칸이라서 막을 수 없습니다
count-table-needs-end = count 12 step=3처럼 끝 번호를 써야 합니다

count-not-above = { EUN($number) } 방금 부른 { $at }보다 크지 않습니다
count-past-end = { EUN($number) } 끝 번호 { $end }보다 큽니다
count-too-far = { EUN($number) } 너무 멉니다. { $at }에서는 { $reach }까지만 부를 수 있습니다
count-blocked = { EUN($number) } 막혀 있습니다
count-not-a-run = 수를 여러 개 쓸 때는 { $at } 다음부터 차례대로 이어야 합니다
count-meant-to-add = { count-not-above }. { $number }개를 이어 부르려면 +{ $number }처럼 쓰세요

count-series = { $first }, { $second }, ..., { $last }
count-why-pattern = 불러야 하는 수는 { $stride } 간격으로 { $cells }입니다.
count-why-last = { EUL($cell) } 부르면 상대는 더 부르지 못합니다.
count-why-in-reach = { EUL($cell) } 부르면, 상대가 무엇을 불러도 { EUL($next) } 부를 수 있습니다.
count-why-before-last = { EUL($cell) } 부르면 상대는 마지막 수를 불러야만 합니다.
count-why-too-far = { $at }에서는 { $cell }에 닿지 못하고, 무엇을 불러도 상대는 닿습니다.
count-why-only-last = { $at }에서는 무엇을 불러도 마지막 수가 되어 집니다.

count-tip = { $ending ->
    [misere] 끝에서부터 생각하세요. { EUL($finish) } 부르는 사람이 집니다.
   *[normal] 끝에서부터 생각하세요. { EUL($finish) } 부르는 사람이 이깁니다.
}
count-method = 마지막 함정에서부터, 지금 닿는 칸이 나올 때까지 { $stride }씩 거꾸로 세어 보세요.
count-method-blocked = 마지막 함정에서부터 { $stride }씩 거꾸로 세어 보세요. 막힌 수에 걸리면 그 앞의 막히지 않은 수에서 이어 갑니다.
count-mistake-blocked = 막힌 수가 없다면 { IGA($said) } 맞습니다. 이 판의 함정은 { $target }입니다.
count-mistake-short = 함정인 { $target }까지 불러야 했는데 모자랐습니다.
count-mistake-past = 함정인 { EUL($target) } 불러야 했는데 지나쳤습니다.
