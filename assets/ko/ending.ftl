ending-turned = 승부는 { $number }번째 차례에 갈렸습니다. { shared-player } { $phrase }.
ending-turned-short = { $number }수째에 승리를 놓쳤습니다.
ending-better = 더 좋은 수: { $better }.
ending-banner = 승리
ending-never-turned = { $player ->
    [computer] 처음부터 지는 판이라 어떻게 해도 막을 수 없었습니다.
   *[other] { shared-player-start }매번 함정을 넘겨주었습니다.
}
ending-what-a-trap-is = 함정(◎)을 넘겨받은 사람은 집니다.
ending-first-result = 기록에는 첫 결과({ $result })가 남습니다.
ending-stars = { $stars ->
    [1] 도움 없이 이기면 별을 하나 더 받습니다.
   *[2] 실수 없이 이기면 세 번째 별을 받습니다.
}

## What is newly earned

ending-new-stars = 별 { $stars }개를 새로 받았습니다.
ending-streak = { $days }일 연속입니다.
ending-first-win = 컴퓨터({ shared-opponent })를 처음으로 도움 없이 이겼습니다.

## The next step

ending-next = 다음
ending-next-help = 다음으로 넘어가기
ending-try-again = 다시 도전하기
ending-swap = { shared-player } 먼저 하는 순서로 한 판 더
ending-new-deal = 새 판으로 한 판 더
ending-level = 레벨 { $number } · { $title }
ending-daily-result = 퍼즐 결과 보기
ending-deal-again-help = 이 레벨을 새 판으로 다시 하기
