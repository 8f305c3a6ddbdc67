condition-too-long = 조건이 한도인 { $most }자를 넘습니다
condition-overflow = n = { $n }, k = { $k }일 때 조건에서 오버플로가 납니다. 값이 2^63보다 작아야 합니다
condition-overflow-somewhere = 조건에서 오버플로가 납니다. 값이 2^63보다 작아야 합니다

condition-mistake = 조건의 { $place }번째 글자({ $before } 뒤): { $cause }
condition-mistake-at-start = 조건의 첫 글자: { $cause }

condition-unexpected = { $expected } 자리에 온 것이 { $found }입니다
condition-end = 조건의 끝
condition-a-term = 숫자, n, k 또는 함수
condition-an-operator = 연산자
condition-an-opening-bracket = "("
condition-a-closing-bracket = 연산자 또는 ")"
condition-single-equals = 비교할 때는 "=" 대신 "==" 기호를 쓰세요
condition-only-a-number = 참이나 거짓이 아니라 숫자입니다. k <= n / 2처럼 비교하세요
condition-unknown-name = { $word }: 없는 이름입니다. 쓸 수 있는 이름은 n(더미의 크기), k(가져갈 개수), { $names }입니다
condition-too-deep = 괄호는 { $most }겹까지만 쓸 수 있습니다
condition-arguments = { $name } 함수에는 숫자가 { $count }개 필요합니다
