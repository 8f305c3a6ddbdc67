editor-title = 판 편집
editor-done = 완료
editor-done-help = 이대로 정하기
editor-cancel-help = 바꾸지 않고 돌아가기
editor-far-help = 10씩 움직이기
editor-verdict = { $outcome ->
    [win] 먼저 하는 사람이 이길 수 있습니다.
   *[loss] 먼저 하는 사람이 집니다.
}
editor-too-slow = 편집하면서 풀기에는 너무 오래 걸리는 판입니다. 힌트는 게임을 시작하면 볼 수 있습니다.

## A track

editor-move = 이동
editor-block = 막기
editor-block-help = 막거나 풀기
editor-longer-help = 끝에 한 칸 붙이기
editor-shorter-help = 끝에서 한 칸 떼기
editor-longer-step-help = 한 번에 더하는 한도 늘리기
editor-shorter-step-help = 한 번에 더하는 한도 줄이기
editor-size-keys = { $shorter } { $longer } 길이   { $less } { $more } 한 번에 더하는 한도

## A field

editor-start-help = 이 칸에서 시작하기
editor-piece-help = 다음 말로 바꾸기
editor-add-column-help = 열 늘리기
editor-remove-column-help = 열 줄이기
editor-add-row-help = 행 늘리기
editor-remove-row-help = 행 줄이기
editor-field-keys = { $shorter } { $longer } 열   { $less } { $more } 행   { $start } 여기서 시작   { $piece } 다음 말

## Two piles as a grid

editor-token = 퀸 옮기기
editor-token-help = 퀸 옮기기

## Piles

editor-choose-help = 더미 고르기
editor-resize = 개수
editor-resize-help = 줄이거나 늘리기
editor-add = 추가
editor-add-help = 더미 추가하기
editor-remove = 삭제
editor-remove-help = 이 더미 없애기
