menu-nim-note = 돌 더미에서 마지막 돌을 가져가면 승리
menu-31-note = 차례대로 수를 1~3개씩 이어 부릅니다. 31을 부르면 패배
menu-blocked-line = 막힌 길
menu-blocked-short = 막힌 길
menu-line-note = 막힌 수를 피해 번갈아 부르기
menu-more = 다른 게임
menu-more-short = 더 보기
menu-more-note = 모든 게임과 직접 만드는 판
menu-practice = 연습
menu-practice-note = 내 실력에 맞춰 끝없이 나오는 문제
menu-past = 지난 게임
menu-progress = 내 기록
menu-progress-note = 진도와 전적, 지난 게임
menu-settings = 설정
menu-settings-note = 언어(Language), 색, 속도, 상대

## The first entry, which is the next thing to do

menu-resume = 이어 하기
menu-resume-note = { shared-moves }까지 진행
menu-resume-unread = 지난번에 하다 만 판
menu-daily = 오늘의 퍼즐
menu-daily-short = 퍼즐
menu-daily-note = { $left ->
    [1] 한 판 남음
    [2] 두 판 남음
   *[3] 누구나 똑같이 푸는 짧은 세 판
}
menu-start = 시작하기
menu-continue = 계속하기
menu-against = ◆ 컴퓨터({ shared-opponent })
menu-lesson = 강의
menu-questions = 문제 { $questions }개
menu-game = 게임

## Other tiles, and the help

menu-rush-note = 세 번 틀릴 때까지 이기는 수 찾기

menu-about = 이 게임들은 늘 한쪽에 필승 전략이 있고, 길을 따라가면 그 방법을 배웁니다. 처음 네 장은 30분쯤 걸리고, 가장 센 컴퓨터와의 승부로 끝납니다. 어느 칸이든 언제나 열 수 있고, 승부에서 이기면 그 앞은 건너뜁니다. nim 3 4 5 같은 상태를 여기에 붙여 넣으면 그 판이 준비됩니다.
menu-open-help = 열기
menu-page = 다른 장
menu-resume-key = 이어 하기
menu-resume-help = 하다 만 판 이어서 하기
menu-page-help = 길의 다음 장들 보기
menu-choose-help = 항목 고르기
menu-nothing-to-resume = 이어서 할 판이 없습니다.

menu-more-about = 게임을 고르면 시작 상태와 상대를 정할 수 있습니다. 거기서 ? 키를 누르면 자세한 규칙이 나옵니다.
menu-more-open-help = 이 게임 준비하기
