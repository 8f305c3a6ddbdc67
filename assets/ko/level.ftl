level-one-each = 하나씩
level-one-each-idea = 돌을 하나씩만 남기세요. 넘겨받은 사람이 지는 함정입니다.

level-mirror = 거울
level-mirror-idea = 두 더미를 똑같이 만든 다음, 상대를 따라 하세요.

level-threes = 셋씩
level-threes-idea = 끝에서부터 3씩 거꾸로 세고, 그 수만 부르세요.

level-fours = 넷씩
level-fours-idea = 3까지 더할 수 있으면, 두 사람이 합쳐 늘 4씩 갈 수 있습니다.

level-after-you = 먼저 하세요
level-after-you-idea = 컴퓨터가 먼저 합니다. 매번 제대로 받아치면 이깁니다.

level-long-stride = 큰 걸음
level-long-stride-idea = 두 사람의 걸음을 합쳐 가장 큰 걸음보다 1 크게 하세요.

level-roadblock = 막힌 길
level-roadblock-idea = 부르려던 수가 막혔으면 그 앞의 수를 노리세요.

level-short-road = 짧아진 길
level-short-road-idea = 끝이 막혔으니 깃발에서부터 거꾸로 세어 보세요.

level-twins = 쌍둥이
level-twins-idea = 크기가 같은 두 더미만 남기고, 그다음부터 따라 하세요.

level-one-two-three = 하나, 둘, 셋
level-one-two-three-idea = 더미가 1, 2, 3이면 순서와 상관없이 함정입니다.

level-two-pairs = 두 쌍
level-two-pairs-idea = 두 곳에서 동시에 상대를 따라 하세요.

level-stepping-stones = 징검다리
level-stepping-stones-idea = 한 칸만 막혀도 그 앞의 함정이 모두 밀릴 수 있습니다.

level-wall = 벽
level-wall-idea = 벽은 아무도 넘지 못합니다. 벽 바로 앞에서부터 거꾸로 세어 보세요.

level-groups = 하나, 둘, 넷
level-groups-idea = 더미를 4개, 2개, 1개짜리 묶음으로 나누고 짝을 맞추세요.

level-making-change = 잔돈 바꾸기
level-making-change-idea = 큰 묶음을 헐어서 작은 묶음의 짝을 만들어 주세요.

level-eights = 여덟
level-eights-idea = 8개짜리 묶음이 나옵니다. 짝이 없는 가장 큰 묶음부터 보세요.

level-crowd = 북적북적
level-crowd-idea = 더미가 많을 때는 크기별로 묶음이 홀수 개인지 세어 보세요.

level-dont-say-it = 부르면 안 되는 숫자
level-dont-say-it-idea = 마지막 수를 부르면 지니까 그 앞의 수를 노리세요.

level-last-stone = 마지막 돌
level-last-stone-idea = 마지막 돌을 가져가면 집니다. 따라 하다가 끝에 하나만 남기세요.

level-late-switch = 막판 작전 변경
level-late-switch-idea = 큰 더미가 하나만 남으면 1개짜리 더미를 홀수 개 남기세요.

level-sixteens = 열여섯
level-sixteens-idea = 16개짜리 묶음이 나오고, 컴퓨터는 빈틈이 없습니다.

level-poisoned-path = 가시밭길
level-poisoned-path-idea = 막히지 않은 마지막 수를 부르면 지고, 길도 곳곳이 막혔습니다.

level-grand-marienbad = 그랜드 마리앙바드
level-grand-marienbad-idea = 다섯 가지 묶음의 짝을 맞추다가 제때 작전을 바꾸세요.

level-great-wall = 만리장성
level-great-wall-idea = 넘을 수 있는 벽도 있습니다. 진짜 벽 앞의 수를 부르면 집니다.

level-odd-steps = 들쭉날쭉
level-odd-steps-idea = 정해진 개수만 가져갈 수 있어도 함정은 되풀이됩니다.

level-two-values = 두 그런디 수
level-two-values-idea = 더미마다 그런디 수를 구해서 둘을 같게 만드세요.

level-skittles = 볼링
level-skittles-idea = 줄을 똑같이 반으로 나누세요.

level-staircase = 계단
level-staircase-idea = 홀수 번째 계단만 보고 님 게임을 하세요.

level-queen = 퀸
level-queen-idea = 가로, 세로, 대각선마다 함정이 하나씩입니다. 0 0부터 찾으세요.

level-fibonacci = 피보나치
level-fibonacci-idea = 더미를 피보나치 수의 합으로 나타내고 가장 작은 항만큼 가져가세요.

level-unequal-halves = 짝짝이
level-unequal-halves-idea = 나누면 게임이 둘이 됩니다. 두 그런디 수의 님 합을 구하세요.

level-medley = 메들리
level-medley-idea = 게임 셋도 알고 보면 님 게임의 돌 더미 셋입니다.

level-match-nim = 승부 1/2: 님 게임
level-match-nim-idea = 모든 묶음의 짝을 맞추세요. 힌트를 켜고 연습해도 됩니다.

level-match-line = 승부 2/2: 막힌 길
level-match-line-idea = 부르기 전에 끝에서부터 함정을 찾으세요.
