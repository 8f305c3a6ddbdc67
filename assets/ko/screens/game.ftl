game-against = 나 vs 컴퓨터({ shared-opponent })
game-match = { $sides } · { $own }:{ $other }
game-two-players = 플레이어 1 vs 플레이어 2

game-moved = { shared-player-start }{ $phrase }.
game-thinking = 컴퓨터가 생각하고 있습니다…
game-to-move = { $player ->
    [you] 내 차례입니다.
   *[other] { shared-player-label } 차례입니다.
}
game-tip = 조언 { $step }/{ $steps }:
game-lost-start = 상대가 실수하지 않으면 지는 판입니다.
game-confirm-leaving = 이 판을 그만두고 새로 시작할까요? 이 판은 지난 게임에 남습니다.

## Keys

game-play-help = 고른 대로 하기
game-hints = 힌트
game-hints-off = 힌트 끄기
game-hints-help = 힌트 켜고 끄기
game-next-win = 이기는 수
game-next-win-help = 다음 이기는 수
game-binary-help = 이진수와 그런디 수
game-binary = 이유
game-undo = 무르기
game-undo-help = 무르기
game-redo = 되살리기
game-redo-help = 되살리기
game-new-help = 새 판
game-again = 다시 하기
game-again-help = 다시 겨루기
game-swap = 순서 바꾸기
game-swap-help = 순서 바꿔 다시 겨루기
game-review-help = 복기하기
game-leave = 새 판
game-leave-help = 새 판 고르기
game-leave-too-help = 위와 같음
game-stay = 계속하기
game-stay-help = 이 판 계속하기
