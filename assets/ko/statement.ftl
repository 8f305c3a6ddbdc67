statement-input = 입력
statement-output = 출력
statement-limits = 제한
statement-sample-input = 예제 입력
statement-sample-output = 예제 출력

statement-counting = 두 사람이 0에서 시작해 번갈아 수를 부릅니다. 자기 차례에는 바로 앞의 수에 1 이상 k 이하를 더한 수를 하나 부릅니다. n보다 큰 수와 막힌 수는 부르지 못하지만, 막힌 수를 건너뛰는 것은 됩니다. 더 부르지 못하는 사람이 집니다. 둘 다 최선을 다하면 먼저 하는 사람이 이길까요?
statement-counting-input =
    첫째 줄에 n과 k가 주어집니다.
    둘째 줄에 막힌 수가 오름차순으로 주어집니다. 개수는 따로 주지 않습니다.
statement-counting-output = 먼저 하는 사람이 이기면 1, 아니면 0을 출력합니다.
statement-counting-limits =
    1 <= n <= 100,000, 1 <= k <= 100
    막힌 수는 하나 이상이고, 모두 다르며, 1 이상 n 이하입니다.
statement-counting-note = 3, 6, 8, 10을 차례로 부를 수밖에 없어서 나중에 하는 사람이 이깁니다.

statement-nim = 돌 더미가 N개 있습니다. 두 사람이 번갈아 더미 하나에서 돌을 한 개 이상 가져가고, 마지막 돌을 가져가는 사람이 이깁니다. 상대가 최선을 다해도 이기는 첫 수는 몇 가지일까요? 크기가 같아도 더미가 다르면 다른 수로 셉니다.
statement-nim-input =
    첫째 줄에 N이 주어집니다.
    둘째 줄에 더미 N개의 크기가 주어집니다.
statement-nim-output = 이기는 첫 수가 몇 가지인지 출력합니다. 없으면 0입니다.
statement-nim-limits = 1 <= N <= 1,000이고, 더미마다 돌이 1개 이상 1,000개 이하 있습니다.
statement-nim-note = 7 15 8, 11 3 8, 11 15 4 가운데 하나를 남기면 이깁니다.

statement-tree = 정점이 1번부터 N번까지 있는 트리가 있습니다. 어느 두 정점 사이에도 경로가 하나뿐입니다. 쿼리마다 정점의 집합이 주어집니다. 집합 안의 두 정점 u < v 가운데, 경로가 집합 밖의 정점을 지나지 않는 쌍이 몇 개인지 구하세요.
statement-tree-input =
    첫째 줄에 N이 주어집니다.
    다음 N-1줄에 간선의 두 끝점이 순서 없이 주어집니다.
    다음 줄에 Q가 주어집니다.
    다음 Q줄에 K와, 서로 다른 정점 K개가 순서 없이 주어집니다.
statement-tree-output = 쿼리마다 쌍의 개수를 한 줄에 하나씩 출력합니다.
statement-tree-limits =
    1 <= N <= 250,000, 1 <= Q <= 100,000, 1 <= K <= N
    K의 합은 1,000,000 이하입니다.
statement-tree-note = 트리는 1-2-3-4로 이어져 있습니다. 1, 2, 4 가운데 3을 지나지 않고 이어지는 쌍은 1과 2뿐입니다.

statement-meal = 식당이 1번부터 N번까지 있고, 식당마다 한 종류의 음식을 팝니다. 하루에 한 곳씩 모든 식당에 한 번씩 가되, 같은 종류를 이틀 연달아 먹지 않으려고 합니다. 그런 순서 가운데 사전순으로 가장 앞서는 것을 구하세요. 첫날의 번호가 가장 작고, 같으면 둘째 날의 번호가 가장 작은 식입니다.
statement-meal-input =
    첫째 줄에 N이 주어집니다.
    둘째 줄에 각 식당의 음식 종류가 주어집니다.
statement-meal-output = 식당 번호를 그 순서대로 한 줄에 출력합니다. 그런 순서가 없으면 -1입니다.
statement-meal-limits = 2 <= N <= 300,000이고, 음식 종류는 1 이상 N 이하입니다.
statement-meal-note = 1번 식당부터 가면 마지막 이틀에 2번 음식만 남습니다.

statement-level = 캐릭터 N명을 키웁니다. 한 번 훈련하면 레벨이 가장 낮은 K명의 레벨이 1씩 오릅니다. 레벨이 같으면 누구를 골라도 됩니다. M번 훈련한 뒤의 레벨을 구하세요.
statement-level-input =
    첫째 줄에 N이 주어집니다.
    둘째 줄에 레벨 N개가 주어집니다.
    셋째 줄에 M과 K가 주어집니다.
statement-level-output = 훈련을 마친 레벨 N개를 오름차순으로 한 줄에 출력합니다.
statement-level-limits =
    1 <= K <= N <= 100,000
    M과 각 레벨은 1 이상 1,000,000,000 이하입니다.
statement-level-note = 레벨을 작은 것부터 쓰면 1 4 5 5 7에서 2 5 5 6 7, 3 6 6 6 7, 4 6 7 7 7을 거쳐 5 7 7 7 8이 됩니다.
