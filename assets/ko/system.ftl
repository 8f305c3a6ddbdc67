system-not-found = 그런 파일이나 폴더가 없습니다
system-denied = 권한이 없습니다
system-is-a-folder = 파일이 아니라 폴더입니다
system-not-a-folder = 경로 중간에 폴더가 아닌 것이 있습니다
system-exists = 같은 이름의 파일이 이미 있습니다
system-read-only = 읽기 전용 디스크입니다
system-full = 디스크에 남은 공간이 없습니다
