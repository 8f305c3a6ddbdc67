kayles-title = 케일스
kayles-blurb = 핀 1개 또는 이웃한 2개 쓰러뜨리기
kayles-short-rule = 핀 1개나 이웃한 2개 쓰러뜨리기
kayles-full-rule = 핀 한 개나 나란히 선 핀 두 개를 쓰러뜨립니다. 빈자리가 생기면 줄이 둘로 나뉩니다
