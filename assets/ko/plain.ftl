plain-commands = "힌트", "무르기", "다시", "도움말", "종료"도 입력할 수 있습니다.
plain-commands-in-lesson = "힌트", "정답", "도움말", "종료"도 입력할 수 있습니다.
plain-commands-in-practice = "힌트", "정답", "건너뛰기", "도움말", "종료"도 입력할 수 있습니다.
plain-commands-without-help = "도움말", "종료"도 입력할 수 있습니다.
plain-lost-start = 상대가 실수하지 않으면 지는 판입니다. 순서를 바꾸려면 "바꾸기"를 입력하세요.
plain-position = 상태: { $position }
plain-to-move = { $player ->
    [you] 내
   *[other] { shared-player-label }
} 차례입니다.
plain-reply = 컴퓨터: { $typed } ({ $phrase })
plain-hint = 힌트: { $hint }
plain-best-move = 좋은 수는 { $typed }입니다({ $phrase }).
plain-undone = 한 수 물렀습니다.
plain-redone = 무른 수를 되살렸습니다.
plain-swapped = 순서를 바꿨습니다.
plain-illegal = 그렇게는 할 수 없습니다. { $cause }. 규칙을 보려면 "도움말"을 입력하세요.
plain-lesson-helps = 강의에서 배울 수 있습니다: nimsum learn { $number }
plain-question = 문제: { $question }
plain-no-tip = 이 문제에는 힌트가 없습니다. 답을 보려면 "정답"을 입력하세요.
plain-no-help = 여기서는 도움을 받을 수 없습니다.
plain-rush = { $score }점, 남은 기회 { $lives }번
plain-how-yes-or-no = "예" 또는 "아니요"를 입력하세요.
plain-how-cells = 번호를 띄어서 입력하세요.
plain-how-pairs = 0 0, 1 2처럼 둘씩 묶어 입력하세요.
plain-how-groups = 4 1처럼 묶음의 크기를 입력하세요.
plain-how-number = 정수 하나를 입력하세요.

## Commands. ㅂ is what the q key gives while Hangul is being typed.

plain-words-quit = 종료, 끝, 끝내기, 그만, 나가기, ㅂ
plain-words-hint = 힌트
plain-words-help = 도움말, 도움, 규칙
plain-words-undo = 무르기, 되돌리기, 취소, 실행 취소
plain-words-redo = 다시, 다시 두기, 다시 하기, 다시 실행
plain-words-swap = 바꾸기, 순서 바꾸기, 교대
plain-words-answer = 정답, 답
plain-words-skip = 건너뛰기, 넘기기
plain-words-yes = 예, 네, 응
plain-words-no = 아니요, 아니오, 아니
