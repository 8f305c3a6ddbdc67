command-needs-terminal = 터미널에서만 실행할 수 있습니다. 터미널이 없으면 nimsum play --plain 또는 nimsum --help 명령을 써 보세요
command-no-console = 이 창에는 Windows 콘솔이 없어서 글로 진행합니다. 전체 화면으로 하려면 "winpty nimsum"으로 실행하거나 Windows 터미널을 쓰세요
command-needs-utf8 = --lang { $code } 옵션에는 LC_ALL=C.UTF-8 같은 UTF-8 로캘이 필요해서 영어로 보여 줍니다
command-solving = 계산 중
command-end-of-input = { $system ->
    [windows] Ctrl-Z, Enter
   *[unix] Ctrl-D
}
command-type-positions = 상태를 한 줄에 하나씩 입력하고, 끝나면 { command-end-of-input } 키를 누르세요
command-type-games = 게임을 한 줄에 하나씩 입력하고, 끝나면 { command-end-of-input } 키를 누르세요
command-type-moves = 수를 한 줄에 하나씩 입력하고, 끝나면 { command-end-of-input } 키를 누르세요
command-type-problem = { $problem } 문제의 입력을 넣고, 끝나면 { command-end-of-input } 키를 누르세요

## analyze

command-bad-lines = { $lines }개 줄은 풀지 못했습니다
command-outcome = { $outcome ->
    [win] 차례인 사람이 이깁니다.
   *[loss] 차례인 사람이 집니다.
}
command-outcome-and-length = { $outcome ->
    [win] 차례인 사람이 이깁니다. 둘 다 최선을 다하면 합쳐서 { shared-moves } 만에 끝납니다.
   *[loss] 차례인 사람이 집니다. 둘 다 최선을 다하면 합쳐서 { shared-moves } 만에 끝납니다.
}
command-grundy-value = 그런디 수: { $value }
command-all-wins = { shared-winning-moves }:
command-uncounted-wins = 이기는 수가 너무 많아 다 세지 못했습니다. 처음 { $listed }가지:
command-first-wins = { shared-winning-moves } 중 처음 { $listed }가지:

## judge

command-unknown-problem = { $word }: 없는 문제입니다. { $problems } 중에서 고르세요
command-no-problem = 먼저 문제를 고르세요: { $problems }
command-judge-extra-word = { $word }: 여기에 올 수 없습니다. 프로그램을 채점하려면 --test 옵션이 필요합니다
command-test-takes-no-file = --test 옵션은 입력을 직접 만들기 때문에 파일을 받지 않습니다. 실행할 명령은 모두 -- 뒤에 쓰세요
command-within-limits = 입력이 문제의 제한에 맞습니다.
command-not-a-game = { $problem } 문제는 게임이 아닙니다. --play 옵션은 { $games } 문제에서만 됩니다
command-play-needs-file = 내 수를 표준 입력으로 받기 때문에 --play 옵션에는 입력 파일이 필요합니다
command-source-as-input = { $file } 파일은 입력이 아니라 프로그램입니다. 채점하려면 nimsum judge { $problem } --test -- python3 main.py처럼 실행 명령을 쓰세요
command-cannot-read-file = { $file } 파일을 읽을 수 없습니다. { $cause }
command-cannot-write-file = { $file } 파일에 쓸 수 없습니다. { $cause }
command-cannot-read-input = 표준 입력을 읽을 수 없습니다. { $cause }

## learn, practice, resume and review

command-unknown-lesson = { $word }: 없는 강의입니다. 1부터 { $last }까지의 번호, exam, 또는 nimsum learn --help에 나오는 이름을 쓰세요
command-cannot-print-win-it = "win-it" 문제는 상대가 있어야 해서 학습지로 만들 수 없습니다
command-print-needs-number = --print 20처럼 문제 수를 쓰세요. --from 옵션으로 파일을 줄 때만 생략할 수 있습니다
command-output-is-input = --output 파일이 문제 파일과 같아서 덮어쓰게 됩니다. 다른 이름을 쓰세요
command-no-questions = 상태가 하나도 들어 있지 않습니다
command-too-many-questions = 상태가 { $most }개를 넘습니다
command-no-unfinished-game = 하다 만 판이 없습니다. nimsum play 명령으로 시작하세요
command-no-saved-game = 저장한 판이 없습니다. nimsum play 명령으로 시작하세요
command-review-start = 시작: { $position }
command-review-leader = { shared-player } 이길 수 있는 판이었습니다.
command-review-move = { $number }. { shared-player-label }: { $typed } ({ $phrase })
command-review-mistake = 이 수로 승기를 놓쳤습니다. 더 좋은 수: { $better }
command-review-unfinished = 아직 끝나지 않은 판입니다.
command-panic = nimsum에 오류가 생겨 종료했습니다. 화면에 나온 수는 모두 저장했습니다. 다음 내용을 개발자에게 알려 주세요: { $cause }
