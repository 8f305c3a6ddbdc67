# The ideas that drills and the exam are about.

theme-plain-line = plain line
theme-plain-line-about = nothing is blocked
theme-blocked = blocked trap
theme-blocked-about = a blocked number moves the traps
theme-wall = wall
theme-wall-about = the game ends early
theme-misere-line = misere line
theme-misere-line-about = whoever says the last number loses
theme-two-heaps = two heaps
theme-two-heaps-about = make them equal
theme-regroup = regroup
theme-regroup-about = three heaps or more, to pair off
theme-misere-ending = misere ending
theme-misere-ending-about = the last stone loses
