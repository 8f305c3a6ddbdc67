# Nobody knows how a user's word is read, so it takes a colon rather than a particle.

## Numbers

notation-negative = { $word }: 음수는 쓸 수 없습니다
notation-not-whole = { $word }: 정수가 아닙니다
notation-leading-zero = { $word }: 0으로 시작하면 뜻이 분명하지 않습니다. 앞의 0을 지우거나 띄지 말고 붙여 쓰세요
notation-too-large = { $word }: 한도인 10^18보다 큽니다
notation-thousands = { $word }: 쉼표는 값과 값을 나눌 때만 씁니다. 천은 1000이나 1_000으로 쓰세요

## What follows a game's name

notation-needs = "{ $game }" 뒤에 필요한 것: { $expected }
notation-extra-number = "{ $number }": 값이 너무 많습니다. { $game } 뒤에 필요한 것: { $expected }
notation-some-heaps = 더미 하나 이상(예: { $example })
notation-some-sizes = 정수 하나 이상(예: { $game } { $example })
notation-rectangle = { $word }: 4x7처럼 줄 수와 칸 수를 1 이상으로 쓰세요
notation-too-many-pieces = 너무 큽니다. { $game }의 { EUN(shared-piece) } { $most }개까지입니다
notation-too-many-moves = 너무 큽니다. { $game }에서 선택지는 { $most }가지까지입니다
notation-a-number = 정수
notation-stray-word = { $word }: { $game } 뒤에는 { $expected }만 올 수 있습니다
notation-misspelt-word = { $word }: { $game } 뒤에 올 수 없습니다. 비슷한 이름은 { $meant }입니다
notation-option-of-another = { $word }: { $game } 뒤에 올 수 없습니다. { $example } 같은 규칙은 { $other } 게임에 쓰세요
notation-missing-plus = { notation-stray-word }. 두 게임 사이에는 + 기호를 넣으세요
notation-missing-equals = "{ $name }"에는 { $example }처럼 등호와 값을 붙여야 합니다
notation-missing-value = "{ $name }=" 뒤에 값이 필요합니다
notation-stuck = { $word }: "{ $name }="의 값에 붙어 있습니다. 더미 앞은 띄어 쓰세요
notation-option-twice = "{ $name }" 옵션을 두 번 썼습니다
notation-list-limit = "{ $name }" 목록이 한도인 100만 개를 넘습니다
notation-open-bracket = "{ $name }=" 뒤에서 연 괄호를 목록 끝에서 닫지 않았습니다
notation-needs-brackets = { $example }처럼 "{ $name }="의 값은 괄호 안에 쓰세요. 셸에서는 따옴표로도 감싸야 합니다
notation-unclosed = "{ $name }=" 조건의 끝에 닫는 괄호가 { $open }개 모자랍니다
notation-open-range = { $word }: 범위의 끝이 없습니다
notation-backward-range = { $word }: 범위가 거꾸로입니다. { $last }-{ $first }처럼 쓰세요
notation-code-start = { $word }: code=0.137처럼 "0."이나 "4."으로 시작해야 합니다
notation-code-digit = { $word }: "{ $digit }" 자리가 잘못되었습니다. 각 자리는 0부터 7까지입니다
notation-code-length = { $word }: 한도인 { $most }자리를 넘습니다
notation-code-no-move = { $word }: 둘 수가 없습니다. 0이 아닌 자리가 있어야 합니다

## Whole positions

notation-text-limit = 상태를 적은 글이 한도인 64 MiB를 넘습니다
notation-heap-limit = 더미가 한도인 100만 개를 넘습니다
notation-stray-equals = step=3처럼 "=" 앞에 옵션 이름을 쓰세요
notation-stray-plus = kayles 5 + nim 3처럼 "+" 양쪽에 게임을 쓰세요
notation-empty = nim 3 4 5처럼 상태를 쓰세요
notation-sum-by-name = 게임의 합은 "sum" 대신 kayles 5 + nim 3처럼 + 기호로 쓰세요
notation-missing-game = { $word }: nim 3 4 5처럼 게임 이름부터 쓰세요
notation-unknown-game = { $word }: 없는 게임입니다. 영문 이름 { $names } 중에서 고르세요
notation-misspelt-game = { $word }: 없는 게임입니다. 비슷한 이름은 { $meant }입니다
notation-whole-position = { $word }: 이미 { $position } 상태를 뜻하므로 뒤에는 misere나 + 기호만 올 수 있습니다
notation-never-opened = 연 적이 없는 괄호를 닫았습니다
notation-never-closed = 연 괄호를 닫지 않았습니다

## Moves

notation-move-too-long = { $word }: 한 수에 쓰는 값이 너무 많습니다
notation-move-stray-sign = 그 자리에는 "{ $sign }" 기호를 쓸 수 없습니다
notation-move-empty = 수를 숫자로 입력하세요

## Warnings

notation-warning = 주의: { $cause }
notation-heap-after-list = { $word }: 더미로 읽었습니다. "{ $name }=" 목록에 넣으려면 쉼표로 이으세요
notation-commas-separate = { $word }: 쉼표에서 끊어 읽었습니다. 값 하나라면 { $joined }처럼 쓰세요

## The words for "game"

notation-words-game = 게임, 놀이
