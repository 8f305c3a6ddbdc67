hint-leaves-trap = 함정을 넘겨줍니다.
hint-last-move = 이렇게 하면 이깁니다.
hint-match = { $outcome ->
    [loss] 두 더미가 똑같아서 어떻게 해도 상대가 받아칩니다.
   *[win] { $ending ->
        [misere] 두 더미를 똑같이 만드세요.
       *[normal] 두 더미를 똑같이 만들고, 그 뒤로는 따라 하세요.
    }
}
hint-groups = { $outcome ->
    [loss] 모든 묶음에 짝이 있어서, 어떻게 가져가도 짝이 깨집니다.
   *[win] 모든 묶음에 짝이 있게 만드세요.
}
hint-grid = { $outcome ->
    [loss] 갈 수 있는 함정이 없습니다.
   *[win] 함정 칸으로 옮기세요.
}
hint-heap = { $outcome ->
    [loss] 함정을 남기는 수가 없습니다.
   *[win] 함정이 남도록 가져가세요.
}
hint-marks = { $outcome ->
    [loss] 함정을 남기는 수가 없습니다.
   *[win] 표시된 수가 함정을 남깁니다.
}
hint-values = { $outcome ->
    [loss] 어떻게 해도 님 합 0이 깨집니다.
   *[win] 님 합을 0으로 만드세요.
}
