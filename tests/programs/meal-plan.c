/* 25406, with a tournament tree for the type with most left, and one for the earliest index. */
#include <stdio.h>

enum { MOST = 300000, NONE = MOST + 1 };
static int n, food[NONE], later[NONE];
/* For each type: its first index that is left, and minus how many are left. Least wins in both. */
static int earliest[NONE], shortage[NONE];
static int by_index[2 * NONE], by_count[2 * NONE];

static void set(int *tree, int *keys, int type, int key) {
    keys[type] = key;
    tree[n + type - 1] = type;
    for (int at = (n + type - 1) / 2; at > 0; at /= 2)
        tree[at] = tree[2 * at + (keys[tree[2 * at + 1]] < keys[tree[2 * at]])];
}

int main(void) {
    if (scanf("%d", &n) != 1) return 1;
    for (int type = 0; type <= n; type++) earliest[type] = NONE;
    for (int i = 1; i <= n; i++)
        if (scanf("%d", &food[i]) != 1) return 1;
    for (int i = n; i > 0; i--) {
        later[i] = earliest[food[i]];
        set(by_index, earliest, food[i], i);
        set(by_count, shortage, food[i], shortage[food[i]] - 1);
    }
    int commonest = by_count[1], yesterday = 0;
    if (-2 * shortage[commonest] > n + 1) return puts("-1") < 0;
    for (int left = n; left > 0; left--) {
        commonest = by_count[1];
        int today = -2 * shortage[commonest] > left ? commonest : by_index[1];
        if (today == yesterday) {
            int index = earliest[yesterday];
            set(by_index, earliest, yesterday, NONE);
            today = by_index[1];
            set(by_index, earliest, yesterday, index);
        }
        if (earliest[today] == NONE) break;
        printf("%d ", earliest[today]);
        set(by_index, earliest, today, later[earliest[today]]);
        set(by_count, shortage, today, shortage[today] + 1);
        yesterday = today;
    }
    return 0;
}
