/* 25419, by trying every move from every cell. */
#include <stdio.h>

static char blocked[100001], wins[100001];

int main(void) {
    int n, k, cell;
    if (scanf("%d %d", &n, &k) != 2) return 1;
    while (scanf("%d", &cell) == 1) blocked[cell] = 1;
#ifdef BLOCKED_END /* Takes n for the end even when it is blocked. */
    blocked[n] = 0;
#endif
    for (cell = n - 1; cell >= 0; cell--)
        for (int to = cell + 1; to <= cell + k && to <= n && !wins[cell]; to++)
            wins[cell] = !blocked[to] && !wins[to];
    printf("%d\n", wins[0]);
    return 0;
}
