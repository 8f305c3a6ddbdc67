store-missing = { $file }: 그런 파일이 없습니다
store-unreadable = { $file }: { $cause }. 파일은 그대로 두었습니다
store-unwritable = { $file }에 저장할 수 없습니다. { $cause }. 저장하지 않고 계속합니다
store-busy = 실행 중인 다른 nimsum이 { $file } 폴더를 잠갔습니다. 기록은 잃지 않으니 계속해도 됩니다

store-too-large = 최대 크기인 128 MiB를 넘습니다
store-too-new = 더 새로운 버전의 nimsum에서 만든 파일입니다(형식 { $version })
store-bad-key = { $key }: { $cause }
store-not-a-number = 정수가 아닙니다
store-not-a-date = { $word }: 날짜가 아닙니다. 2026-12-25나 2026-12-25T09:30:00+09:00처럼 쓰세요
store-unknown-key = { $word }: 알 수 없는 항목입니다
store-bad-move = { $number }번째 수: { $cause }
store-no-daily-game = 1부터 { $games }까지의 번호를 쓰세요
store-unexpected-key = "{ $word }": 알 수 없는 항목입니다. { $expected } 중에서 고르세요
store-unexpected-value = "{ $word }": 알 수 없는 값입니다. { $expected } 중에서 고르세요
store-missing-key = "{ $word }" 항목이 빠졌습니다
store-malformed = 형식이 잘못되었습니다({ $cause })
