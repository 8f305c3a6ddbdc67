dawson-title = 도슨의 케일스
dawson-blurb = 이웃한 핀 둘 쓰러뜨리기
dawson-short-rule = 이웃한 핀 2개 쓰러뜨리기
dawson-full-rule = 나란히 선 핀 두 개를 쓰러뜨립니다. 빈자리가 생기면 줄이 둘로 나뉩니다
