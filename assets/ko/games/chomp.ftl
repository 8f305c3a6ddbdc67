chomp-title = 촘프
chomp-blurb = 독을 피해 초콜릿 먹기
chomp-short-rule = 한 조각과 그 오른쪽 아래를 모두 먹기
chomp-full-rule = 초콜릿 한 조각을 골라 그 조각부터 오른쪽과 아래쪽을 모두 먹습니다. 맨 왼쪽 위 조각에는 독이 있어 먹을 수 없습니다
chomp-form = <줄> <칸>
chomp-move = { shared-of-part }{ $row }번 줄 { $column }번째 칸부터 { $tense ->
   *[plain] 먹기
    [present] 먹습니다
    [past] 먹었습니다
}

## Reading

chomp-expected = 초콜릿의 크기(예: chomp 4x7) 또는 각 줄의 길이(예: chomp 5 5 3)
chomp-longer-row = { $row }번 줄이 윗줄보다 깁니다. chomp 5 5 3처럼 긴 줄부터 쓰세요
chomp-no-poison = 첫 줄에는 독이 든 조각 하나는 있어야 합니다

## Illegal moves

chomp-poisoned = 1번 줄 첫 칸에는 독이 있습니다
chomp-no-square = { $row }번 줄 { $column }번째 칸에는 조각이 없습니다
