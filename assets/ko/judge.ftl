## Reading

judge-empty = 입력이 비어 있습니다. 맨 앞에 { $what } 값이 와야 합니다
judge-too-few = 정수가 모자랍니다. { $what } 값이 나오기 전에 입력이 끝났습니다
judge-too-many = 정수가 너무 많습니다. 입력은 { $word } 앞에서 끝나야 합니다
judge-extra-text = 필요 없는 글자가 있습니다. 입력은 { $word } 앞에서 끝나야 합니다
judge-out-of-range = { $word }: 범위를 벗어났습니다. { $what } 값은 { $least } 이상 { $most } 이하여야 합니다
judge-not-a-number = { $word }: 숫자로만 쓴 정수가 아닙니다. { $what } 값이 올 자리입니다
judge-wrong-separator = { judge-not-a-number }. 정수 사이에는 공백이나 줄바꿈만 쓰세요

## Every problem

judge-answer = 답:
judge-heading-why = 이유
judge-no-input-file = { $folder } 폴더에 입력을 쓸 수 없습니다. { $cause }
judge-kind-sample = 예제
judge-kind-small = 작은 입력
judge-kind-edge = 경계값 입력
judge-kind-largest = 최대 크기 입력, { $shape }, { $order }
judge-order-rising = 오름차순
judge-order-falling = 내림차순
judge-order-shuffled = 섞인 순서
judge-steps-left-out = 풀이 과정은 생략합니다. { $things ->
    [cells] 칸이
    [heaps] 더미가
    [vertices] 정점이
    [restaurants] 식당이
   *[levels] 레벨이
} { $most }개 이하일 때만 보여 주는데, 이 입력에는 { $count }개 있습니다.

## counting

judge-counting-summary = 막힌 수가 있을 때 먼저 부르는 사람이 이길까요?
judge-counting-end = 끝 번호 n
judge-counting-step = 한 번에 더하는 한도 k
judge-counting-blocked-number = 막힌 수
judge-counting-list-limit = 목록이 한도인 100만 개를 넘습니다
judge-counting-not-rising = { $before } 다음에 { IGA($cell) } 나왔습니다. 막힌 수는 오름차순으로 한 번씩만 주어집니다
judge-counting-shape-runs = 막힌 구간이 많은 경우
judge-counting-shape-scattered = k가 큰 경우
judge-counting-shape-short-steps = k가 작은 경우
judge-counting-shape-longest-game = k가 1인 경우
judge-counting-shape-lost = 끝부분만 막힌 경우
judge-counting-shape-nearly-all = 거의 다 막힌 경우
judge-counting-shape-all = 모두 막힌 경우
judge-counting-method = 끝에서부터 거꾸로 따집니다. 필패 칸으로 갈 수 있으면 필승 칸이고, 갈 수 없으면 필패 칸입니다.
judge-counting-heading-cell = 칸
judge-counting-heading-verdict = 차례인 사람의 승패
judge-counting-blocked = 막힘
judge-counting-no-move = 필패: 더 부르지 못함
judge-counting-losing = 필패: 필승 칸으로만 갈 수 있음
judge-counting-winning = 필승: { $cell } 부르기
judge-counting-landings = 이기는 쪽이 부르게 되는 수는 { $cells }입니다.
judge-counting-first-wins = 0번 칸은 필승입니다. 먼저 하는 사람이 { EUL($cell) } 불러서 이깁니다.
judge-counting-second-wins = 0번 칸은 필패입니다. 나중에 하는 사람이 이깁니다.

## nim-moves

judge-nim-summary = 님 게임에서 이기는 첫 수는 몇 가지일까요?
judge-nim-heaps = 더미 개수 N
judge-nim-heap = 더미 { $heaps }개 중 { $heap }번째
judge-nim-shape-random = 무작위 더미
judge-nim-shape-pairs = 같은 더미가 둘씩 있는 경우
judge-nim-shape-most-wins = 거의 모든 더미에 이기는 수가 있는 경우
judge-nim-method = 모든 더미의 XOR 값을 0으로 만들면 이깁니다. 지금 XOR 값은 { $sum }이므로 돌이 p개인 더미는 (p XOR { $sum })개가 되어야 합니다. 이 값이 p보다 작을 때만 그렇게 둘 수 있습니다.
judge-nim-heading-heap = 더미
judge-nim-heading-binary = 이진수
judge-nim-heading-target = p XOR { $sum }
judge-nim-heading-move = 이기는 수
judge-nim-none = 없음
judge-nim-take = { $stones }개 가져가기
judge-nim-total = 따라서 이기는 수는 { $wins }가지입니다.

## tree-queries

judge-tree-summary = 집합 안의 정점만 거쳐 연결되는 쌍은 몇 개일까요?
judge-tree-vertices = 정점 개수 N
judge-tree-edge-end = 간선 { $edges }개 중 { $edge }번째의 끝점
judge-tree-queries = 쿼리 개수 Q
judge-tree-query-size = { $query }번째 쿼리의 크기 K
judge-tree-query-vertex = { $query }번째 쿼리의 정점 { $size }개 중 { $place }번째
judge-tree-vertex-twice = { $query }번째 쿼리에 { $vertex }번 정점이 두 번 나옵니다
judge-tree-loop = 트리가 아닙니다. 간선 "{ $a } { $b }"의 양 끝이 같은 정점입니다
judge-tree-cycle = 트리가 아닙니다. 간선 "{ $a } { $b }" 때문에 사이클이 생깁니다
judge-tree-too-many-chosen = { $query }번째 쿼리에서 K의 합이 { IGA($chosen) } 되어 문제의 제한인 { EUL($most) } 넘습니다
judge-tree-shape-path = 일자 트리와 큰 집합
judge-tree-shape-broom = 끝에 잎이 많이 달린 일자 트리 전체
judge-tree-shape-powers = 집합 크기가 2의 거듭제곱 근처인 경우
judge-tree-shape-star = 중심이 모든 집합에 들어 있는 성형 트리
judge-tree-shape-large-sets = 무작위 트리와 큰 집합
judge-tree-shape-small-sets = 깊은 트리와 많은 쿼리
judge-tree-method = 1번 정점을 루트로 잡습니다. 쿼리마다, 고른 정점의 부모도 골랐으면 둘을 합칩니다. 정점이 s개인 그룹에는 쌍이 s(s-1)/2개 있습니다.
judge-tree-heading-parent = 부모
judge-tree-heading-children = 자식
judge-tree-heading-query = 쿼리
judge-tree-heading-pairs = 쌍
judge-tree-heading-groups = 그룹과 그룹별 쌍의 개수
judge-tree-first-queries = 쿼리 { $queries }개 중 처음 { $shown }개의 과정만 보여 줍니다.

## meal-plan

judge-meal-summary = 같은 음식이 연달아 나오지 않는 사전순 첫 순서는 무엇일까요?
judge-meal-restaurants = 식당 개수 N
judge-meal-type = 식당 { $all }곳 중 { $index }번째의 음식 종류
judge-meal-shape-random = 무작위 종류
judge-meal-shape-three-types = 종류가 셋인 경우
judge-meal-shape-powers = 종류 번호가 2의 거듭제곱 근처인 경우
judge-meal-shape-half = 한 종류가 정확히 절반인 경우
judge-meal-shape-over-half = 한 종류가 절반을 조금 넘는 경우
judge-meal-impossible = 식당 { $all }곳 중 { $most }곳이 { $food }번 음식을 팝니다. 하루걸러 가도 { $room }곳밖에 못 가므로 가능한 순서가 없습니다.
judge-meal-method = 날마다 어제와 종류가 다른 식당 중 번호가 가장 작은 곳을 고릅니다. 다만 한 종류가 남은 식당의 절반을 넘으면 그 종류부터 가야 합니다. 그런 일은 { $day }일 차에 { $food }번 음식에서 처음 생깁니다.
judge-meal-heading-day = 날
judge-meal-heading-index = 식당
judge-meal-heading-type = 종류
judge-meal-last = 마지막 남은 곳
judge-meal-forced = 남은 { $left }곳 중 { $alike }곳이 { $food }번 음식
judge-meal-would-repeat = { $index }번 식당은 { $food }번 음식이 겹침
judge-meal-smallest = 남은 곳 중 가장 작은 번호

## level-up

judge-level-summary = 레벨이 가장 낮은 K명을 M번 올리면 레벨은 어떻게 될까요?
judge-level-levels = 레벨 개수 N
judge-level-level = 레벨 { $all }개 중 { $index }번째
judge-level-rounds = 올리는 횟수 M
judge-level-raised = 한 번에 올리는 인원 K
judge-level-shape-half = 매번 절반을 올리는 경우
judge-level-shape-one = 매번 한 명만 올리는 경우
judge-level-shape-all = 모든 값이 최대인 경우
judge-level-shape-powers = 레벨이 2의 거듭제곱 근처인 경우
judge-level-shape-ties = 같은 레벨이 많은 경우
judge-level-shape-capped = 레벨 차이가 큰 경우
judge-level-points = { $points }점
judge-level-method = 모두 M x K = { EUL(judge-level-points) } 나눠 주는데, 한 명은 많아야 M = { $rounds }점을 받습니다. 그래서 물을 채우듯 낮은 레벨부터 채우되, 저마다 처음 레벨 + M이 상한입니다.
judge-level-filled = 레벨 { $water }까지 채우는 데 { $cost }점이 들고, { $next }까지 채우려면 { $next_cost }점이 듭니다.
judge-level-all-capped = 레벨 { $water }까지 채우는 데 { $cost }점이 들고, 그러면 모두 상한에 닿습니다.
judge-level-spare = { $points ->
    [0] 남는 점수는 없습니다.
   *[other] 남는 { EUN(judge-level-points) } 수면에 있는 사람에게 1점씩 나눠 줍니다.
}
judge-level-heading-start = 처음
judge-level-heading-cap = 상한
judge-level-heading-final = 결과
judge-level-above = 수면보다 높음
judge-level-spare-point = 수면에서 남는 1점을 받음
judge-level-capped = 상한에서 멈춤
judge-level-at-water = 수면까지 오름
