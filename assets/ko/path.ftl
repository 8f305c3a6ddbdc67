path-chapter-two-heaps = 두 더미
path-chapter-counting = 수 부르기
path-chapter-secret = 님의 비밀
path-chapter-match = 컴퓨터 이기기
path-chapter-binary = 이진수와 XOR
path-chapter-longer-lines = 더 긴 길
path-chapter-misere = 마지막이 지는 게임
path-chapter-large-boards = 큰 판
path-chapter-other-games = 다른 게임들
path-chapter-sums = 그런디 수

## The card that winning the match earns. It is copied as text.

path-banner = 우승
path-card-title = nimsum에서 컴퓨터를 이겼습니다.{ $stars ->
    [0] { "" }
   *[other] { " " }★ { $stars }
}
path-card-nim = 님 게임: 1, 2, 4개짜리 묶음의 짝을 모두 맞춥니다.
path-card-line = 수 부르기: 끝에서부터 거꾸로 세고, 함정만 부릅니다.
path-copy-help = 카드 복사하기
path-see-card = 카드 받기
path-needs-no-help = 승부는 도움 없이 이겨야 합니다.

## Plain play and the command

path-stop = { $number }/{ $stops } { $chapter }: { $title }
path-finished = 길을 끝까지 걸었습니다.
path-goes-on = 이어서 하려면: nimsum path
path-unknown-stop = { $word }: 길에 없습니다. 1부터 { $last }까지의 번호나, nimsum path --help에 나오는 제목을 쓰세요
