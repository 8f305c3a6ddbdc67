/* 16895, by trying every move. */
#include <stdio.h>

static int heaps[1000];

int main(void) {
    int n, size, sum = 0, wins = 0;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < n; i++) {
        if (scanf("%d", &size) != 1) return 1;
        heaps[i] = size;
        sum ^= size;
    }
    for (int heap = 0; heap < n; heap++)
        for (int left = 0; left < heaps[heap]; left++) wins += (sum ^ heaps[heap] ^ left) == 0;
    printf("%d\n", wins);
    return 0;
}
