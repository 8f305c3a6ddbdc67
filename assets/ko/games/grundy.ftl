grundy-title = 그런디 게임
grundy-blurb = 더미를 크기가 다른 둘로 나누기
grundy-short-rule = 더미를 크기가 다르게 나누기
grundy-full-rule = 더미 하나를 크기가 다른 두 더미로 나눕니다

grundy-empty-side = 양쪽에 모두 돌이 있게 나눠야 합니다
grundy-equal-sides = 두 더미의 크기가 달라야 합니다
grundy-period-unknown = 이 값에 주기가 있는지는 아직 아무도 풀지 못했습니다.
