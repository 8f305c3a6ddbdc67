usage-unexpected = { $word }: 쓸 수 없는 인자입니다
usage-unknown-command = { $word }: 없는 명령입니다
usage-no-value = { $flag }에 값이 필요합니다
usage-bad-value = { $word }: { $flag }에 쓸 수 없는 값입니다
usage-bad-value-because = { usage-bad-value }. { $cause }
usage-with-choices = { $fault }(가능한 값: { $choices })
usage-takes-no-value = { $flag } 옵션에는 값을 붙이지 않습니다
usage-twice = { $flag } 옵션을 두 번 썼습니다
usage-conflict = { $flag } 옵션은 { $others } 옵션과 함께 쓸 수 없습니다
usage-missing = 빠진 인자가 있습니다: { $flags }
usage-not-utf8 = UTF-8로 읽을 수 없는 인자가 있습니다

usage-range = { $least }부터 { $most }까지의 정수를 쓰세요
usage-not-a-number = 0 이상의 정수를 쓰세요
usage-too-large = 값이 너무 큽니다

usage-did-you-mean = 혹시 { $likely } 아닐까요?
usage-command-goes-last = 실행할 명령은 -- 뒤에 쓰세요. 예: --test -- python3 main.py
usage-game-needs-command = 게임 이름 앞에 play 또는 analyze 명령을 쓰세요. 예: nimsum play { $game }
usage-misere-is-a-word = 상태에 쓰는 misere 앞에는 -- 기호를 붙이지 않습니다. 예: nim 3 4 misere
usage-see-help = 자세한 사용법: { $command } --help
