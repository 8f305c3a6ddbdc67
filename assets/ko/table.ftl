table-bad-to = --to { $cause }
table-of-a-sum = 표는 게임 하나로만 만들 수 있습니다. 게임의 합은 하나씩 따로 만드세요
table-past-the-end = --to { $to }: 끝 번호 { $end }보다 큽니다
table-has-heaps = { $typed }: 표에는 모든 크기가 나오므로 { $game } 뒤의 더미는 빼고, 가장 큰 크기를 --to 옵션으로 주세요
table-whole-field = 격자는 전체를 보여 주므로 --to 옵션은 빼세요
table-needs-to = --to 100처럼 마지막 더미의 크기를 써야 합니다
table-no-game = 게임을 써야 합니다. 예: nimsum table kayles --to 100
table-too-long = { $last }까지의 표는 한도인 10^8칸을 넘습니다. --to 값을 줄이세요
table-over-budget = 이 표는 정해진 계산량 안에 만들 수 없습니다. --to 값을 줄이거나 --no-limit 옵션을 쓰세요
table-search-refused = { $cause }. 미제르 규칙은 모든 수를 하나씩 따져야 하기 때문입니다. --to { RO($reached) } 해 보세요

table-row = { $row ->
   *[heap] 더미
    [cell] 칸
    [pair] 쌍
}
table-heading = { $game }: { table-row } 0부터 { $last }까지
table-heading-pairs = { $game }: 더미 0부터 { $last }까지, 세로는 첫째 더미, 가로는 둘째 더미
table-legend-values =
    각 값은 그런디 수입니다.
    { "[0]" }은 차례인 사람이 지는 필패 { table-row }입니다.
table-legend-outcomes =
    W는 이기는 { table-row }입니다.
    { "[L]" }은 차례인 사람이 지는 필패 { table-row }입니다.
table-legend-blocked = #은 막힌 칸입니다.
table-legend-no-position = #은 이 게임에 없는 상태입니다.
table-legend-no-values = 이 크기에서는 그런디 수를 빨리 구할 수 없어 승패만 보여 줍니다.
table-period-starts = 여기부터 주기 시작:
table-guess-starts = 여기부터 되풀이되는 듯:

table-no-losers = 필패 { EUN(table-row) } 없습니다.
table-losers = 필패 { table-row } { $count }개: { $losers }.
table-first-losers = 필패 { table-row } { $count }개: { $losers } 외 { $more }개.

table-entries = { $entries ->
   *[values] 그런디 수
    [outcomes] 승패
}
table-period = { $length ->
    [1] 주기 1(증명됨): 크기 { $start }부터는 { IGA(table-entries) } 모두 같습니다.
   *[other] 주기 { $length }(증명됨): 크기 { $start }부터 { IGA(table-entries) } { $length }개마다 되풀이됩니다.
}
table-no-period-yet = 여기까지의 { table-entries }만으로는 주기를 증명할 수 없습니다. --to 값을 늘려 보세요.
table-guess = { $start }번 { table-row }부터 { table-entries }의 주기가 { $length }인 것으로 보입니다.{ $change ->
    [adding] { " " }한 주기마다 { $saltus }씩 커집니다.
    [subtracting] { " " }한 주기마다 { $saltus }씩 작아집니다.
   *[none] { "" }
} 증명된 것은 아닙니다.
