help-heading-usage = 사용법
help-heading-commands = 명령
help-heading-arguments = 인자
help-heading-options = 옵션
help-help = 도움말을 보여 줍니다
help-version = 버전을 보여 줍니다
help-default = [기본값: { $value }]
help-values = [가능한 값: { $values }]

## nimsum

help-nimsum = 이길 기회를 놓치지 않는 컴퓨터와 님 게임을 하며 필승 전략을 배웁니다
help-heading-everywhere = 공통 옵션
help-nimsum-lang = 언어 [기본값: 설정이나 로캘을 따름. 터미널이 아닌 곳으로 출력하면 영어]
help-nimsum-ascii = 한글 말고는 ASCII 문자만 씁니다
help-nimsum-no-mouse = 마우스를 쓰지 않습니다
help-nimsum-no-save = 디스크에 아무것도 저장하지 않습니다
help-nimsum-no-limit = 몇 초로 정해 둔 계산량 제한을 풉니다
help-nimsum-examples =
    예시:
      nimsum                      첫 화면 열기
      nimsum play nim 3 4 5       바로 게임 시작하기
      nimsum daily                오늘의 퍼즐 풀기
      nimsum path                 이기는 법 배우기
      nimsum analyze nim 11 15 8  누가 어떻게, 왜 이기는지 보기

    환경 변수:
      NIMSUM_HOME  모든 파일을 저장할 폴더
      NO_COLOR     색 쓰지 않기

## path

help-path = 길을 따라가며 이기는 법을 배웁니다
help-path-stop = 칸의 번호나 제목, 또는 장의 제목. 없으면 다음 칸
help-path-seed = 시드가 같으면 같은 판이 나오고 컴퓨터도 똑같이 합니다
help-path-json = 칸마다 JSON 객체 하나를 출력합니다
help-path-plain = 한 줄씩 주고받는 텍스트 모드로 합니다(화면 낭독기, 스크립트용)
help-path-examples =
    예시:
      nimsum path
      nimsum path 15
      nimsum path --plain

    칸:
    { $list }

## play

help-play = 바로 게임을 시작합니다
help-play-position = 상태나 예제 이름. 게임 이름만 쓰면 이길 수 있는 판이 무작위로 나옵니다 [기본값: nim]
help-play-opponent = 상대 [기본값: 설정을 따름. 설정이 없으면 화면에서는 tricky, 텍스트 모드에서는 perfect]
help-play-first = 먼저 할 사람 [기본값: you, 예제는 정해진 대로]
help-play-hints = 힌트를 켜고 시작합니다
help-play-no-hints = 설정과 상관없이 힌트를 끄고 시작합니다
help-play-seed = 시드가 같으면 같은 판이 나오고 컴퓨터도 똑같이 합니다
help-play-plain = 한 줄씩 주고받는 텍스트 모드로 합니다(화면 낭독기, 스크립트용)
help-play-examples =
    예시:
      nimsum play nim 3 4 5 --hints
      nimsum play count 12 step=3 blocked=2,4,5,8,11,12
      nimsum play marienbad --opponent easy
      nimsum play kayles misere --seed 7

    예제:
    { $list }

## ladder

help-ladder = 레벨을 번호로 골라 합니다. 이기면 다음 레벨이 열립니다
help-ladder-level = 레벨 번호나 이름. 없으면 길이 열립니다
help-ladder-seed = 시드가 같으면 같은 판이 나오고 컴퓨터도 똑같이 합니다
help-ladder-json = 레벨마다 그 시드의 판을 담은 JSON 객체를 출력합니다
help-ladder-plain = 레벨 목록을 글로 보거나, 한 레벨을 텍스트 모드로 합니다
help-ladder-examples =
    예시:
      nimsum ladder
      nimsum ladder 3
      nimsum ladder --json --seed 7

    레벨:
    { $list }

## daily

help-daily = 오늘의 퍼즐을 풉니다. 누구나 같은 세 판을 합니다
help-daily-date = 다른 날의 퍼즐(기록되지 않음)
help-daily-json = 퍼즐을 JSON 객체 하나로 출력합니다
help-daily-plain = 한 줄씩 주고받는 텍스트 모드로 합니다(화면 낭독기, 스크립트용)
help-daily-examples =
    예시:
      nimsum daily
      nimsum daily --date 2027-01-05 --json

## rush

help-rush = 세 번 틀릴 때까지 점점 어려운 판에서 이기는 수를 찾습니다
help-rush-seed = 시드가 같으면 같은 문제가 나옵니다
help-rush-plain = 한 줄씩 주고받는 텍스트 모드로 합니다(화면 낭독기, 스크립트용)
help-rush-examples =
    예시:
      nimsum rush
      nimsum rush --seed 7

## learn

help-learn = 길 위의 강의를 듣습니다
help-learn-lesson = 강의 번호나 이름, 또는 exam. 없으면 다음 강의
help-learn-plain = 한 줄씩 주고받는 텍스트 모드로 합니다(화면 낭독기, 스크립트용)
help-learn-examples =
    예시:
      nimsum learn
      nimsum learn 7
      nimsum learn exam

    강의:
    { $list }

## practice

help-practice = 연습 문제를 끝없이 풀거나 학습지를 만듭니다
help-practice-game = { $list } 중 하나, 또는 all [기본값: nim, count]
help-practice-drill = 문제 유형 [기본값: 전부]
help-practice-theme = 님 게임이나 수 부르기의 주제 [기본값: 강의에서 배운 주제]
help-practice-level = 난이도를 1부터 9 사이에서 고정합니다 [기본값: 내 실력에 맞춤. 학습지는 1부터 6까지]
help-practice-misere = 마지막에 하면 지는 게임만 냅니다 [기본값: 10강을 마치면 가끔]
help-practice-normal = 마지막에 하면 이기는 게임만 냅니다
help-practice-from = 직접 만든 문제 파일. 한 줄에 상태나 예제 이름을 하나씩 쓰고, # 뒤는 주석입니다. --drill 옵션이 없으면 승패를 묻습니다
help-practice-seed = 시드가 같으면 같은 문제가 나옵니다
help-practice-print = N문제짜리 학습지를 정답과 함께 출력합니다. --from 옵션을 쓰면 N은 생략해도 됩니다
help-practice-html = 브라우저에서 인쇄할 수 있는 웹 페이지로 출력합니다
help-practice-key = 정답을 넣을 곳. 문제와 정답을 따로 뽑을 때는 --seed 값을 같게 하세요 [기본값: last, 맨 뒤 새 쪽]
help-practice-title = 학습지 제목
help-practice-output = 학습지를 FILE에 UTF-8로 저장합니다. 같은 이름의 파일은 덮어씁니다
help-practice-json = 문제마다 JSON 객체를 하나씩 출력합니다
help-practice-plain = 한 줄씩 주고받는 텍스트 모드로 합니다(화면 낭독기, 스크립트용)
help-practice-examples =
    예시:
      nimsum practice
      nimsum practice --theme regroup --drill find-the-move
      nimsum practice --game wythoff --level 3
      nimsum practice --print 20 --seed 7 --html --output worksheet.html
      nimsum practice --from questions.txt --print --key none

## progress

help-progress = 강의 진도, 전적, 연습 기록과 다음에 할 일을 보여 줍니다
help-progress-json = JSON 객체 하나로 출력합니다
help-progress-examples =
    예시:
      nimsum progress
      nimsum progress --json

## resume

help-resume = 하다 만 판이나 저장한 파일을 이어서 합니다
help-resume-file = 저장한 게임 파일
help-resume-plain = 한 줄씩 주고받는 텍스트 모드로 합니다(화면 낭독기, 스크립트용)
help-resume-examples =
    예시:
      nimsum resume
      nimsum resume game.toml --plain

## review

help-review = 최근 판이나 저장한 파일을 복기하며 실수를 찾습니다
help-review-file = 저장한 게임 파일. 끝나지 않은 판을 복기하면 나중에 이겨도 도움받은 것으로 칩니다
help-review-json = 복기 결과를 JSON 객체 하나로 출력합니다
help-review-plain = 복기 결과를 글로 출력합니다
help-review-examples =
    예시:
      nimsum review
      nimsum review game.toml --json

## analyze

help-analyze = 누가 어떤 수로, 왜 이기는지 알려 줍니다
help-analyze-position = 상태나 예제 이름. 생략하면 표준 입력에서 한 줄에 하나씩 읽습니다
help-analyze-json = 상태마다 JSON 객체를 하나씩 출력합니다
help-analyze-outcome = 상태마다 win 또는 loss만 한 줄씩 출력합니다
help-analyze-max-moves = 이기는 수를 몇 가지까지 보여 줄지 정합니다
help-analyze-examples =
    예시:
      nimsum analyze nim 11 15 8
      nimsum analyze kayles 5 + nim 3 --json
      nimsum analyze 'subtract 12 9 if=(k < n and n % k == 0)'
      nimsum analyze 'rule [25,7] to=([a-k*b, b] for k in 1..a/b; [a, b-k*a] for k in 1..b/a)'
      nimsum analyze --outcome < positions.txt

## table

help-table = 더미 크기별 승패와 그런디 수, 주기를 표로 보여 줍니다
help-table-game = kayles, subtract take=1,3,4처럼 더미를 뺀 상태. 수 부르기나 격자도 됩니다. 생략하면 표준 입력에서 한 줄에 하나씩 읽습니다
help-table-to = 마지막 더미의 크기(최대 10^8). 수 부르기에서는 마지막 칸이고, 생략하면 끝까지입니다
help-table-json = 글 대신 JSON 객체 하나를 출력합니다
help-table-examples =
    예시:
      nimsum table kayles --to 200
      nimsum table subtract take=1,3,4 misere --to 30
      nimsum table count 12 step=3 blocked=2,4,5,8,11,12
      nimsum table grid 6 8 moves=knight
      nimsum table wythoff --to 15
      nimsum table 'rule to=([n-1]; [n/2] if n > 0)' --to 40
      nimsum table octal code=0.16 --to 1e6 --json

## judge

help-judge = 대회 문제를 풀어 주거나 내 프로그램을 채점합니다
help-judge-in-full =
    { help-judge }

    백준 온라인 저지의 다섯 문제를 다룹니다. 입력을 주면 정답을 채점 형식 그대로 출력합니다. 프로그램을 주면 채점하고, 틀리면 되도록 작은 반례를 찾아 줍니다. 프로그램은 샌드박스 없이 내 권한으로 실행됩니다.
help-judge-problem = 문제 번호나 이름. 생략하면 문제 목록을 보여 줍니다
help-judge-file = 입력 파일. 생략하거나 -를 쓰면 표준 입력
help-judge-command = --test 옵션으로 채점할 프로그램과 인자. 셸을 거치지 않고 실행합니다
help-judge-statement = 문제와 제한, 예제를 보여 줍니다
help-judge-explain = 답보다 먼저 풀이를 보여 줍니다. 입력이 작으면 과정도 모두 보여 줍니다
help-judge-play = FILE의 입력을 게임으로 해 봅니다(counting, nim-moves만)
help-judge-test = COMMAND를 채점합니다. 종료 코드는 맞으면 0, 틀리면 1, 실행하지 못하면 2입니다
help-judge-time-limit = 테스트 하나의 CPU 시간 제한(초)
help-judge-memory-limit = 테스트 하나의 메모리 제한(MiB). 생략하면 제한하지 않습니다
help-judge-json = 채점 결과를 JSON으로 출력합니다
help-judge-generate = 문제의 조건에 맞는 입력을 만듭니다
help-judge-seed = 시드가 같으면 같은 입력이 나옵니다
help-judge-check = 입력이 문제의 제한에 맞는지 확인합니다
help-judge-examples =
    예시:
      nimsum judge                                  문제 목록 보기
      nimsum judge 25419 --statement                문제 읽기
      nimsum judge 25419 --test -- ./a.out          내 프로그램 채점하기
      nimsum judge 25406 --test -- python3 main.py  파이썬 프로그램 채점하기
      nimsum judge 25402 input.txt                  입력 파일의 답 구하기
      echo 3 11 15 8 | nimsum judge nim-moves       표준 입력의 답 구하기
      nimsum judge level-up input.txt --explain     풀이 과정 보기
      nimsum judge counting input.txt --play        입력을 게임으로 해 보기
      nimsum judge meal-plan --generate max         최대 크기 입력 만들기

## completions

help-completions = 셸에서 명령과 옵션을 자동 완성하는 스크립트를 출력합니다
help-completions-shell = 셸 이름
help-completions-examples =
    예시:
      nimsum completions bash > ~/.local/share/bash-completion/completions/nimsum
      nimsum completions fish > ~/.config/fish/completions/nimsum.fish

## man

help-man = man 페이지를 출력합니다
help-man-examples =
    예시:
      nimsum man > nimsum.1
