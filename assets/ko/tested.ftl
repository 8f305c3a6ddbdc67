## Starting it

tested-bad-seconds = 2나 0.5처럼 { $least }초부터 { $most }초까지의 값을 쓰세요
tested-bad-mebibytes = 256처럼 { $least }부터 { $most }까지의 정수를 MiB 단위로 쓰세요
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
tested-slowest = 가장 오래 걸린 테스트는 CPU 시간으로 { $slowest }초이고, 시간 제한은 { $limit }초입니다.
tested-peak-memory = 메모리는 최대 { $mebibytes } MiB를 썼습니다.
tested-wrong-lines = 주의: { $test }번째 테스트에서 값은 맞지만 줄바꿈이 문제의 출력 형식과 다릅니다. 채점 사이트에서는 틀릴 수 있습니다. 문제 보기: nimsum judge { $problem } --statement
tested-wrong-answer = 틀렸습니다: { $tests }번째 테스트({ $kind })
tested-crash = 런타임 에러: { $tests }번째 테스트({ $kind })
tested-time-limit = 시간 초과({ $limit }초): { $tests }번째 테스트({ $kind })
tested-memory-limit = 메모리 초과({ $limit } MiB): { $tests }번째 테스트({ $kind })
tested-verdict = { $verdict ->
    [slow] 시간 초과입니다.
    [memory] 메모리 초과입니다.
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
tested-crash-code = { $status }({ $name }) 오류로 끝났습니다.{ $name ->
    [STATUS_ACCESS_VIOLATION] { " " }배열 범위를 벗어났을 때 흔히 생깁니다.
    [STATUS_STACK_OVERFLOW] { " " }재귀가 너무 깊거나 지역 배열이 너무 클 때 생깁니다.
    [STATUS_INTEGER_DIVIDE_BY_ZERO] { " " }0으로 나눌 때 생깁니다.
    [STATUS_HEAP_CORRUPTION] { " " }vector의 범위 밖에 썼을 때 흔히 생깁니다.
    [STATUS_STACK_BUFFER_OVERRUN] { " " }assert가 실패했거나 예외를 잡지 않았을 때 흔히 생깁니다.
    [STATUS_DLL_NOT_FOUND] { " " }컴파일러의 라이브러리를 찾지 못했습니다. -static 옵션으로 컴파일하세요.
    [STATUS_ENTRYPOINT_NOT_FOUND] { " " }다른 컴파일러의 라이브러리를 불러왔습니다. -static 옵션으로 컴파일하세요.
   *[other] { "" }
}
tested-signal = { $signal } 시그널을 받고 끝났습니다.{ $signal ->
    [SIGSEGV] { " " }배열 범위를 벗어났거나 재귀가 끝나지 않을 때 흔히 생깁니다.
    [SIGFPE] { " " }0으로 나눌 때 흔히 생깁니다.
    [SIGABRT] { " " }assert가 실패했거나 예외를 잡지 않았을 때 흔히 생깁니다.
   *[other] { "" }
}
tested-messages = 오류 출력:
tested-repeated = [위의 { $lines }줄이 { $times }번 더 반복됨]
tested-left-out = [{ $lines }줄 생략]
tested-steps = 풀이:
tested-play = 이 입력을 게임으로 해 보려면:

## Time, memory and the stack

tested-used-time = CPU 시간을 { $time }초 썼습니다.
tested-stopped-at-time = CPU 시간을 { $time }초 쓴 뒤 중단했습니다.
tested-waited = 실제 시간으로 { $clock }초가 지나 중단했습니다. CPU 시간은 { $time }초이므로 무언가를 기다리고 있었을 수 있습니다.
tested-more-time = 시간 제한은 --time-limit 옵션으로 바꿉니다.
tested-more-time-for = 채점 사이트는 { $language } 프로그램에 C++보다 시간을 더 줍니다. 사이트의 제한을 확인해 --time-limit 옵션으로 주세요.
tested-used-memory = 메모리를 { $mebibytes } MiB 썼습니다.
tested-stopped-at-memory = 메모리를 { $mebibytes } MiB 썼을 때 중단했습니다.
tested-stack-java = Java는 스택 크기를 스스로 정합니다. 재귀가 원래 이만큼 깊다면 이렇게 실행하세요: java -Xss512m Main
tested-stack-python = Python은 재귀 깊이를 스스로 제한합니다. 재귀가 원래 이만큼 깊다면 맨 앞에 이렇게 쓰세요: import sys; sys.setrecursionlimit(10**6)
tested-stack-windows = Windows에서는 컴파일할 때 스택 크기가 정해집니다. 재귀가 원래 이만큼 깊다면 g++에는 -Wl,--stack,536870912 옵션을, Visual C++에는 /F536870912 옵션을 주세요.
