octal-title = 8진 게임
octal-blurb = 직접 정한 규칙으로 가져가고 나누기
octal-heading = 8진 게임 { $code }

octal-split = 더미를 둘로 나누기
octal-take = { $digit ->
    [1] { $take }개짜리 더미 비우기
    [2] 더미를 비우지 않고 끝에서 { $take }개 가져가기
    [3] 끝에서 { $take }개 가져가기
    [4] 중간에서 { $take }개 가져가기
    [5] 중간에서 또는 통째로 { $take }개 가져가기
    [6] 더미를 비우지 않고 어디서든 { $take }개 가져가기
   *[7] 어디서든 { $take }개 가져가기
}
octal-either = { $first } 또는 { $second }
octal-and-so-on = { $takes } 등
octal-full-rule = 이렇게 둡니다: { $takes }. 함께 가져가는 돌은 이웃해야 하고, 빈자리가 생기면 더미가 둘로 나뉩니다

octal-no-code = "octal"에는 code=0.137처럼 규칙을 써야 합니다
octal-not-allowed = { $take }개는 가져갈 수 없습니다. 가져갈 수 있는 개수는 { $allowed }입니다
octal-stones = 돌 { $take }개
octal-may-not-empty = { EUL(octal-stones) } 가져갈 때는 더미를 비울 수 없습니다
octal-may-not-shorten = { EUL(octal-stones) } 가져갈 때는 한 더미로 남기면 안 됩니다
octal-may-not-split = { EUL(octal-stones) } 가져갈 때는 더미를 나눌 수 없습니다
