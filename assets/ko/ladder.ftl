ladder-title = 사다리
ladder-about = 레벨마다 새 요령을 하나씩 익힙니다. 판은 매번 새로 나오고, 모두 이길 수 있는 판입니다. 이기면 별 하나를 받고 다음 레벨이 열립니다. 힌트, 조언, 무르기, 복기 없이 이기면 별 둘, 실수까지 없으면 별 셋입니다.
ladder-level = 레벨 { $number }
ladder-level-title = { ladder-level } · { $title }
ladder-stars = 별 { $stars }/{ $most }
ladder-against = 상대: { shared-opponent }
ladder-locked = 레벨 { EUL($before) } 깨면 열립니다.
ladder-unknown-level = { $word }: 없는 레벨입니다. 1부터 { $last }까지의 번호나 nimsum ladder --help에 나오는 이름을 쓰세요
ladder-not-open = 레벨 { EUN($number) } 아직 잠겨 있습니다. 레벨 { $next }부터 깨세요
ladder-closed = 잠김

## Keys

ladder-choose-help = 레벨 고르기(클릭으로 고르고, 다시 클릭하면 시작)
ladder-play-help = 이 레벨 시작하기
ladder-lesson-help = 이 요령을 다루는 강의 듣기
