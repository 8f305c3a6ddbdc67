daily-title = 오늘의 퍼즐
daily-about = 완벽한 컴퓨터와 짧게 세 판을 합니다. 같은 날에는 누구나 같은 문제를 풀고, 세 판 모두 이길 수 있습니다. 첫 도전만 기록되며, 하다 만 판은 나중에 이어서 할 수 있습니다. 이기든 지든 세 판을 마치면 연속 기록이 이어집니다. 다른 날짜의 퍼즐은 기록되지 않습니다.
daily-not-a-date = { $word }: 날짜가 아닙니다. 2026-12-25처럼 쓰세요
daily-game-title = 오늘의 퍼즐 · { $game }
daily-plain-title = { $date }의 퍼즐
daily-game-number = { $games }판 중 { $number }번째
daily-game-for-fun = { daily-game-number }(연습)
daily-date = { $date } { $weekday ->
   *[1] 월요일
    [2] 화요일
    [3] 수요일
    [4] 목요일
    [5] 금요일
    [6] 토요일
    [7] 일요일
}
daily-weekday = { $weekday ->
    [1] 월
    [2] 화
    [3] 수
    [4] 목
    [5] 금
    [6] 토
   *[7] 일
}
daily-streak = { $days }일 연속
daily-first-try-counts = 첫 도전만 기록됩니다.
daily-yesterday = 끝내지 않은 어제의 퍼즐도 오늘까지는 기록됩니다.
daily-plain-yesterday = { daily-yesterday } 이어서 하려면: nimsum daily --date { $date }
daily-done = 다 풀었습니다. 내일 새 퍼즐이 나옵니다.
daily-for-fun = 연습입니다. 오늘 퍼즐만 기록됩니다.
daily-begun = 진행 중

daily-share = nimsum { $date }  { $marks }  { $won }/{ $games }
daily-share-streak = { $line }  { daily-streak }
daily-share-for-fun = { $line }  연습
daily-copied = 복사했습니다. 복사가 안 되는 터미널이면 종료할 때 나오는 줄을 쓰세요.

## Keys

daily-play-help = 이 판 시작하기
daily-replay = 다시 하기
daily-replay-help = 연습 삼아 다시 하기
daily-copy = 복사
daily-copy-help = 친구에게 보낼 결과 복사하기
daily-choose-help = 판 고르기
daily-before = 전날
daily-before-help = 전날 퍼즐 보기
daily-after = 다음 날
daily-after-help = 다음 날 퍼즐 보기
