/* 16895, by trying every move. */
#include <stdio.h>

int main(void) {
    int n, heaps[1000], sum = 0, wins = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++) {
        if (scanf("%d", &heaps[i]) != 1) return 1;
        sum ^= heaps[i];
    }
    for (int i = 0; i < n; i++) {
#ifdef TAKES_NOTHING /* Counts leaving a heap as it is. */
        wins += sum == 0;
#endif
        for (int left = 0; left < heaps[i]; left++) wins += (sum ^ heaps[i] ^ left) == 0;
    }
    printf("%d\n", wins);
    return 0;
}
