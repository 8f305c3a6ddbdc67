review-title = 복기 · { $game }
review-mistakes = 실수: { $first }, { $second }
review-mistakes-of = { shared-player-label } { $mistakes }회
review-about = 그래프는 그때그때 누가 이길 수 있었는지 보여 줍니다. 이길 수 있는 판을 놓친 수가 실수입니다. 내 실수는 가위표로, 컴퓨터의 실수는 느낌표로 나타냅니다. 판에는 실제 수가 보이고, 더 좋은 수는 초록색입니다.
review-timeline = 이길 수 있는 쪽

review-is-help = 끝나지 않은 판이라, 이제 이겨도 도움받은 승리로 기록됩니다.

review-move-number = { $all }수 중 { $number }수째
review-mistake = 실수입니다.
review-instead = { shared-player-start }{ $phrase }(이기는 수: { $better }).
review-reply = 이제 { shared-player } 이길 수 있습니다({ $phrase }).
review-winning = 이기는 수입니다.
review-already-lost = 여기서는 이기는 수가 없었습니다.
review-stops-here = 여기까지 했습니다. { shared-player } 이길 수 있습니다.

## Trying moves

review-trying-title = 해 보기
review-trying-from = { $number }번째 수부터
review-move-for = { $player ->
    [you] 내
   *[other] { shared-player-label }
} 차례입니다.
review-would-win = 이렇게 하면 { shared-player } 이깁니다.
review-play-help = 지금 차례인 쪽의 수 결정
review-undo-help = 방금 해 본 수 무르기

## Keys

review-step = 이동
review-step-help = 앞뒤 수로 가기
review-why = 이유
review-why-help = 이유 보기
review-far-help = 처음이나 끝으로 가기
review-next = 다음 실수
review-next-help = 내 다음 실수로 가기
review-computers-help = 컴퓨터의 다음 실수로 가기
review-try = 해 보기
review-try-help = 다른 수 해 보기
review-play-on = 이어 하기
review-play-on-help = 여기서부터 새 판으로 이어 하기
