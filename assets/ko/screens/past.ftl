past-games = { $games }판
past-about = 게임은 한 수마다 작은 파일로 저장됩니다. 이 파일을 보내 주면 받은 사람도 nimsum resume FILE 또는 nimsum review FILE 명령으로 열 수 있습니다.
past-none = 아직 한 판도 없습니다. 하고 나면 여기에 남습니다.

past-daily = { $date } 퍼즐 { $number }번
past-won = 승리({ shared-opponent }), { shared-moves }
past-won-with-help = 도움받아 승리({ shared-opponent }), { shared-moves }
past-lost = 패배({ shared-opponent }), { shared-moves }
past-unfinished = 진행 중({ shared-opponent }), { shared-moves }
past-player-won = { shared-player-label } 승리, { shared-moves }
past-unfinished-for-two = 진행 중, { shared-moves }
past-unreadable = 읽을 수 없음({ $open } 키로 이유 보기)

past-open-help = 이어서 하기(끝난 판은 복기)
past-review-help = 복기하기(진행 중인 판은 도움받은 것으로 기록)
