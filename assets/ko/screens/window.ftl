window-too-small = 창이 너무 작습니다
window-needs = { $width }x{ $height } 이상으로 키우세요. 게임은 그대로 있습니다. 종료: { $quit }
window-busy = 계산 중... 종료: { $quit }

## The help

window-help = 도움말
window-more = ↓ 더 보기
window-do-it = 실행

## While a long game is solved

window-solving = 계산 중
window-working = 게임을 끝까지 계산하고 있습니다
window-solving-about = 컴퓨터는 시작하기 전에 게임 전체를 한 번 계산합니다. 그 뒤로는 바로 응답합니다.
window-solving-cancel-help = 멈추고 돌아가기
