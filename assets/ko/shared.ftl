# Pieces of Korean grammar. The comments in ../en say what each message and variable is for.
#
# Sentences end in -습니다, requests in -세요 and questions in -까요. Labels and keys are nouns.
# A particle after a variable comes from EUL, EUN, IGA, GWA or RO, never from the text.
# On the number line one calls (부르다), so a sentence that may be shown there never has 두다.
# Only analyze, table and the judge say 필패 상태 in place of 함정.
# A number is 수, or 칸, 번호, 값 or 정수 where 수 could be read as a move or as in 할 수 있다.
# 숫자 is for digits, and for two titles that people type.
# Stones are taken with 가져가다, and 빼다 is arithmetic. A label too narrow for the verb has -2개.
#
#   move 수          position 상태               trap 함정           end of the line 끝 번호
#   heap 더미        group 묶음                  partner 짝
#   nim-sum 님 합    Grundy value 그런디 수      misere 미제르       part of a sum N번 게임
#   lesson 강의      step 단계                   ladder level 레벨   drill level 난이도
#   path 길          chapter 장                  match 승부
#   hint 힌트        tip 조언                    review 복기         undo 무르기

shared-sentence = { $phrase }.
shared-heading = { $phrase }
shared-list-or = { $others } 또는 { $last }
shared-list-and = { $others }, { $last }
shared-on-line = { $line }번째 줄: { $cause }
shared-in-file = { $file }: { $cause }
shared-winning-moves = 이기는 수 { $wins }가지
shared-moves = { $moves }수
shared-nim-sum = { $sum ->
    [0] 0이고, 차례인 사람이 0을 깰 수밖에 없습니다
   *[other] { $sum }이고, 한 수로 0을 만들 수 있습니다
}

## Piles, and what they are made of

shared-pile = { $pile ->
   *[heap] 더미
    [row] 줄
    [chocolate] 줄
    [stair] 계단
    [numbers] 더미
    [part] 게임
}
shared-piles = { shared-pile }
shared-piece = { $pile ->
   *[heap] 돌
    [row] 핀
    [chocolate] 조각
    [stair] 동전
}
shared-pieces = { shared-piece }
shared-acts-like = { $count ->
    [1] 이 { EUN(shared-pile) } 크기가 { $values }인 님 더미와 같습니다
   *[other] 각 { EUN(shared-piles) } 크기가 { $values }인 님 더미와 같습니다
}

## The groups that a heap splits into

shared-group = { $size }개짜리 묶음
shared-groups = { $size }개짜리

## A move. Its plain tense is a noun, so a sentence can hold it only after a colon.

# It follows the counter 개.
shared-take = { $tense ->
   *[plain] { " " }가져가기
    [present] 를 가져갑니다
    [past] 를 가져갔습니다
}
shared-of-part = { $sum_part ->
    [0] { "" }
   *[other] { $sum_part }번 게임의{ " " }
}
shared-in-part = { $sum_part ->
    [0] { "" }
   *[other] { $sum_part }번 게임에서{ " " }
}

## Players: as a subject, as a label, and as a subject that is left out if it is the reader

shared-player = { $player ->
    [you] 내가
   *[other] { IGA(shared-player-label) }
}
shared-player-label = { $player ->
   *[you] 나
    [computer] 컴퓨터
    [one] 플레이어 1
    [two] 플레이어 2
}
shared-player-start = { $player ->
    [you] { "" }
   *[other] { shared-player }{ " " }
}
shared-opponent = { $opponent ->
   *[perfect] 달인
    [tricky] 승부사
    [hard] 어려움
    [medium] 보통
    [easy] 쉬움
    [human] 사람
}
