menu-nim-note = 돌 더미에서 마지막 돌을 가져가면 승리
menu-line-note = 막힌 숫자를 피해 번갈아 숫자 부르기
menu-more = 다른 게임
menu-more-note = 케일스, 위토프 게임, 게임의 합 등
menu-learn = 배우기
menu-learn-note = 짧은 강의로 배우는 필승 전략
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
menu-resume-unread = 지난번에 두다 만 판
menu-daily = 오늘의 퍼즐
menu-daily-note = { $left ->
    [1] 한 판 남음
    [2] 두 판 남음
   *[3] 누구나 똑같이 푸는 짧은 세 판
}
menu-start = 시작하기
menu-continue = 계속하기
menu-against = ◆ 컴퓨터({ shared-opponent })
menu-lesson = { $number }강

## What has been earned, and the entries under Challenges

menu-ladder-note = { $levels }개 레벨 가운데 이긴 레벨
menu-rush-note = 세 번 틀릴 때까지 이기는 수 찾기

menu-about = 운이 끼어들지 않는 2인용 게임들입니다. 어떤 상태에서든 둘 중 한쪽에는 필승 전략이 있습니다. 컴퓨터와 바로 겨뤄도 되고, 배우기에서 이기는 법부터 익혀도 됩니다. nim 3 4 5 같은 상태를 여기에 붙여 넣으면 그 판이 준비됩니다.
menu-open-help = 열기(클릭도 가능)
menu-choose-help = 열 것 고르기
menu-nothing-to-resume = 이어서 둘 판이 없습니다.

menu-more-about = 모두 님 게임의 규칙을 바꾼 게임입니다. 하나를 고른 다음 ? 키를 누르면 자세한 규칙이 나옵니다. 이기는 법은 마지막 세 강의에서 배웁니다.
menu-more-open-help = 이 게임 준비하기
