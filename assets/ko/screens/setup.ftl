setup-title = 새 게임
setup-about = 상태를 직접 입력하거나 붙여 넣을 수 있습니다. 예: nim 3 4 5, count 12 step=3 blocked=2,4-5, subtract 10 take=1,3,4, kayles 5 + nim 3. 입력한 글은 Ctrl-U 키로 지웁니다.

setup-start = 시작 판
setup-deal-note = 이길 수 있는 판이 나옵니다
setup-own = 직접 만들기
setup-own-note = 아래에 입력하거나 판을 편집하세요
setup-own-sum-note = 아래에 입력하세요
setup-position = 판 표기
setup-ending = 승패 규칙
setup-misere-note = 미제르 규칙입니다
setup-first = 먼저 하기
setup-opponent = 상대
setup-game = 게임

setup-play-help = 게임 시작하기
setup-deal = 무작위
setup-deal-help = 이길 수 있는 판을 무작위로 만들기
setup-edit = 판 편집
setup-edit-help = 판을 보면서 고치기
