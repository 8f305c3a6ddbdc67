## Starting it

tested-bad-seconds = 2나 0.5처럼 { $least }초부터 { $most }초까지의 값을 쓰세요
tested-no-command = --test 옵션에는 프로그램을 실행하는 명령이 필요합니다. 예: nimsum judge { $problem } --test -- ./a.out
tested-cannot-start = { $program } 프로그램을 실행할 수 없습니다. { $cause }{ $advice ->
    [bare] . 이 폴더의 파일이라면 ./{ $program }처럼 쓰세요
    [source] . 소스 코드라면 컴파일하거나, -- python3 main.py처럼 인터프리터를 앞에 쓰세요
    [joined] . 명령은 셸을 거치지 않으니 따옴표를 빼세요
   *[none] { "" }
}
tested-testing = 채점 중
tested-shrinking = 틀린 테스트가 있어 더 작은 반례를 찾는 중: 지금 { $bytes }바이트
tested-cannot-save = 입력을 저장할 수 없습니다. { $cause }

## The verdict

tested-accepted = 맞았습니다! 테스트 { $tests }개를 모두 통과했습니다.
tested-slowest = 가장 오래 걸린 테스트는 { $slowest }초이고, 시간 제한은 { $limit }초입니다.
tested-wrong-answer = 틀렸습니다: { $tests }번째 테스트({ $kind })
tested-crash = 런타임 에러: { $tests }번째 테스트({ $kind })
tested-time-limit = 시간 초과({ $limit }초): { $tests }번째 테스트({ $kind })
tested-verdict = { $verdict ->
    [slow] 시간 초과입니다.
    [crash] 런타임 에러입니다.
   *[wrong] 틀렸습니다.
}
tested-seed = --seed { $seed } 옵션을 주면 같은 테스트를 다시 돌립니다.

## The input that shows it

tested-input = 찾은 반례 중 가장 작은 것:
tested-input-start = 찾은 반례 중 가장 작은 것({ $bytes }바이트)의 앞부분:
tested-saved = 저장한 파일:
tested-not-saved = 저장하지 않았습니다. --json 옵션을 주면 전부 볼 수 있습니다.
tested-expected = 정답:
tested-printed = 프로그램의 출력:
tested-printed-nothing = 프로그램이 아무것도 출력하지 않았습니다.
tested-differs = { $place }번째 정답은 { $expected }인데, 출력한 값은 { $got }입니다.
tested-too-short = { $place }번째 값({ $expected })이 나오기 전에 출력이 끝났습니다.
tested-too-long = 답은 맞지만 뒤에 출력이 더 있습니다: { $got }
tested-flooded = 출력이 { $mebibytes } MiB를 넘어 중단했습니다.
tested-status = 종료 코드가 { $status }입니다. 0으로 끝나야 합니다.
tested-signal = { $signal } 시그널을 받고 끝났습니다.{ $signal ->
    [SIGSEGV] { " " }배열 범위를 벗어났거나 재귀가 너무 깊을 때 흔히 생깁니다.
    [SIGFPE] { " " }0으로 나눌 때 흔히 생깁니다.
    [SIGABRT] { " " }assert가 실패했거나 예외를 잡지 않았을 때 흔히 생깁니다.
   *[other] { "" }
}
tested-messages = 오류 출력의 끝부분:
tested-steps = 풀이:
tested-play = 이 입력을 게임으로 두어 보려면:
