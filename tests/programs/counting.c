/* 25419, by trying every move from every cell. */
#include <stdio.h>

static int list[100000];
static char blocked[100001], wins[100001];

int main(void) {
    int n, k, cell, count = 0;
    if (scanf("%d %d", &n, &k) != 2) return 1;
    while (scanf("%d", &cell) == 1) list[count++] = cell;
    for (int i = 0; i < count; i++) blocked[list[i]] = 1;
    for (int from = n - 1; from >= 0; from--)
        for (int to = from + 1; to <= from + k && to <= n && !wins[from]; to++)
            wins[from] = !blocked[to] && !wins[to];
    printf("%d\n", wins[0]);
    return 0;
}
