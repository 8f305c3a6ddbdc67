## The list of lessons

## A lesson's step or a drill, on the board

learn-step = { $step }/{ $steps }단계
learn-lesson-done = 강의 완료
learn-banner = 완료
learn-found = { $heaps }번 더미에서 { $count }가지 찾음
learn-choose-first = 먼저 답을 고르세요.
learn-type-first = 먼저 수를 입력하세요.
learn-once-more = 확실히 익히도록 하나 더 해 보세요.

learn-yes = 예
learn-yes-help = 컴퓨터가 어떻게 해도 이길 수 있음
learn-no = 아니요
learn-no-help = 컴퓨터가 실수하지 않으면 이길 수 없음
learn-play-help = 고른 대로 하기
learn-mark = 표시
learn-mark-help = 표시하기
learn-mark-too-help = 표시하기
learn-check = 확인
learn-check-help = 답 확인하기
learn-pick-help = { shared-groups } 선택/해제
learn-choose-heap-help = 더미 고르기
learn-choose-reason-help = 이유 고르기
learn-reason-help = 이 이유 고르기
learn-type-cell-help = 칸 번호 입력하기
learn-type = 입력
learn-type-help = 답 입력하기
learn-answer = 정답
learn-answer-help = 정답 보기
learn-another = 하나 더
learn-step-back = 앞 단계로
learn-another-help = 이 단계를 새 문제로 다시 풀기
learn-reply = 컴퓨터의 수 보기
learn-reply-help = 컴퓨터가 어떻게 받는지 보기
learn-step-back-help = 앞 단계로 돌아가기
learn-retry = 다시 풀기
learn-try-another = 다른 수
learn-try-another-help = 두 수를 무르고 다른 수 해 보기
learn-retry-help = 무르고 다시 해 보기(틀린 기록은 남음)
learn-skip = 건너뛰기
learn-skip-help = 다른 문제로 넘어가기
learn-next = 다음
learn-next-help = 다음 문제로 가기
