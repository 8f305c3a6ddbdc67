play-opponent-tricky = 이길 기회를 놓치지 않고, 질 때도 까다롭게 버팁니다
play-opponent-perfect = 이길 기회를 놓치지 않습니다
play-opponent-weaker = 마지막 { $moves }수만 완벽하게 합니다
play-opponent-human = 키보드 하나로 둘이서 합니다

play-deal-small = 무작위(작게)
play-deal-medium = 무작위(중간)
play-deal-large = 무작위(크게)

play-won = 승리
play-won-with-help = 도움받아 승리
play-lost = 패배
play-wins = { $player ->
    [you] 이겼습니다
    [computer] 컴퓨터가 이겼습니다
    [one] 플레이어 1이 이겼습니다
   *[two] 플레이어 2가 이겼습니다
}
play-can-win-in = { $moves ->
    [0] { shared-player-start }어떻게 해도 이깁니다.
   *[other] { shared-player-start }{ $moves }번 만에 이길 수 있습니다.
}
play-can-win = { shared-player-start }이길 수 있습니다.

play-nothing-to-undo = 아직 한 수도 없어서 무를 것이 없습니다.
play-nothing-to-redo = 무른 적이 없어서 되살릴 것도 없습니다.
play-cannot-swap = 순서는 컴퓨터와 할 때, 첫 수 전에만 바꿀 수 있습니다.
play-sides-are-set = 레벨과 오늘의 퍼즐에서는 순서를 바꿀 수 없습니다.
