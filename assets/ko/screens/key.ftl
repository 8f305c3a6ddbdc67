key-name-enter = Enter
key-name-space = Space
key-name-tab = Tab
key-name-escape = Esc
key-switch-input = 한글 입력이 켜져 있습니다. 한/영 키를 눌러 바꾸세요.
key-name-far = Shift ←→
key-name-pages = PgUp PgDn
key-name-ends = Home End

## Everywhere

key-back = 뒤로
key-back-help = 뒤로
key-help = 도움말
key-help-help = 도움말
key-quit = 종료
key-quit-help = 종료
key-repaint-help = 다시 그리기
key-suspend-help = fg 명령까지 멈추기

## Lists and forms

key-choose = 선택
key-choose-row-help = 항목 고르기
key-change = 변경
key-change-help = 값 바꾸기
key-jump-help = 멀리 이동하기
key-open = 열기
key-start = 시작
key-cancel = 취소
key-scroll = 스크롤
key-scroll-help = 위아래로 스크롤하기
key-mistakes = 실수
key-mistakes-help = 다른 실수 보기

## Boards

key-choose-move-help = 수 고르기
key-choose-cell-help = 칸 고르기
key-type-move-help = 수 입력하기
key-large-steps-help = 여러 칸씩
key-scroll-board-help = 스크롤
key-play = 결정
key-play-game = 시작
key-review = 복기
key-tip = 조언
key-tip-help = 조언 보기
