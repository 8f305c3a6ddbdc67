expression-too-long = { IGA(expression-subject) } 한도인 { $most }자를 넘습니다
expression-subject = { $subject ->
   *[condition] 조건
    [rule] 규칙
}
expression-overflow = n = { $n }, k = { $k }일 때 조건에서 오버플로가 납니다. 값이 2^63보다 작아야 합니다
expression-overflow-somewhere = 조건이나 규칙에서 오버플로가 납니다. 값이 2^63보다 작아야 합니다
expression-unclear-negation = { $typed }: { $ours }의 뜻으로 읽었습니다. C에서는 { $theirs }의 뜻입니다

expression-mistake = { expression-subject }의 { $place }번째 글자({ $before } 뒤): { $cause }
expression-mistake-at-start = { expression-subject }의 첫 글자: { $cause }

expression-unexpected = { $expected } 자리에 온 것이 { $found }입니다
expression-end = 식의 끝
expression-a-term = { $subject ->
   *[condition] 수, n, k 또는 함수
    [rule] 수, 이름 또는 함수
}
expression-an-operator = 연산자
expression-a-closing-bracket = 연산자 또는 ")"
expression-single-equals = 비교할 때는 "=" 대신 "==" 기호를 쓰세요
expression-only-a-number = 참이나 거짓이 아니라 정수입니다. { $subject ->
   *[condition] k <= n / 2
    [rule] ... > 0
}처럼 비교하세요
expression-unknown-name = { $word }: 없는 이름입니다. 쓸 수 있는 이름은 n(더미의 크기), k(가져갈 개수), { $functions }입니다
expression-unknown-in-rule = { $word }: 없는 이름입니다. 여기서 쓸 수 있는 이름은 { $names }이고, 새 이름은 for 뒤에 씁니다. 함수는 { $functions }입니다
expression-too-deep = 괄호는 { $most }겹까지만 쓸 수 있습니다
expression-arguments = { $name } 함수에는 값이 { $count }개 필요합니다
expression-more-arguments = { $name } 함수에는 값이 둘 이상 필요합니다
expression-a-result = 대괄호로 묶은 더미
expression-a-clause = "for", "if" 또는 ";"
expression-a-free-name = 아직 쓰지 않은 이름
expression-no-range = 반복은 "for k in 1..3"처럼 쓰세요. 양 끝을 모두 포함합니다
expression-no-list = 목록으로는 반복할 수 없습니다. to=([n-1]; [n-3]; [n-4])처럼 하나씩 쓰세요
expression-pile-length = 이 더미에는 수가 { $count }개인데, 이 게임의 더미에는 { $width }개여야 합니다
