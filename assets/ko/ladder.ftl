ladder-title = 레벨
ladder-about = 길 위의 게임은 매번 이길 수 있는 새 판을 냅니다. 이기면 별 하나, 힌트, 조언, 무르기, 복기 없이 이기면 둘, 실수까지 없으면 셋을 받습니다.
ladder-stars = 별 { $stars }/{ $most }
ladder-unknown-level = { $word }: 없는 레벨입니다. 1부터 { $last }까지의 번호나 nimsum ladder --help에 나오는 이름을 쓰세요
ladder-not-open = 레벨 { EUN($number) } 아직 열리지 않았습니다. 다음에 이길 레벨은 { $next }입니다. nimsum path 명령으로는 어디든 열 수 있습니다
ladder-closed = 잠김

## Keys

ladder-lesson-help = 이 요령을 다루는 강의 듣기
