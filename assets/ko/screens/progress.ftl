progress-about = 연습 문제는 도움 없이 한 번에 맞혀야 정답으로 칩니다. 난이도는 1부터 9까지입니다. 줄 끝은 최근에 푼 문제로, 네모는 정답이고 가위표는 오답입니다. 전적에는 각 판의 첫 결과만 남습니다. 힌트, 조언, 무르기, 복기를 쓰고 이기면 도움받은 승리입니다.

progress-next = 다음:
progress-stop = { $title }({ $chapter })
progress-practise = 연습({ progress-skill })
progress-past = 지난 게임
progress-past-help = 지난 게임을 복기하거나 이어서 하기
progress-do-it-help = 추천받은 대로 하기

## The tables

progress-entry = { $name }: { $value }
progress-lessons = 강의
progress-later = 이후의 장
progress-of-stars = 별(총 { $most })
progress-of-lessons = 강의(총 { $all })
progress-days = 연속 일수
progress-best-rush = 러시 최고
progress-lessons-done = { $done }/{ $all }
progress-exam-not-taken = 아직 안 봄
progress-exam = { $passed ->
    [0] 합격 전
   *[other] 합격
}, 최고 { $games }판 중 { $best }승
progress-ladder = 레벨 { $won }/{ $levels }, 별 { $stars }/{ $most }
progress-daily = { $days }일 연속, 최고 { $best }일
progress-rush = 최고 { $best }점
progress-games = 전적
progress-won = 승리
progress-won-with-help = 도움받아 승리
progress-lost = 패배
progress-drills = 연습
progress-skill = { $game }: { $drill }
progress-level = 난이도
progress-level-of = 난이도 { $level }/{ $most }
progress-right = 정답률
progress-streak = 연속
progress-best = 최고
