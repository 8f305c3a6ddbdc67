# The title of each preset in ../presets.toml, by its name.

preset-classic = Three, four, five
preset-marienbad = Marienbad
preset-three-ways = Eleven, fifteen, eight
preset-stepping-stones = Stepping stones
preset-baskin-robbins = Baskin-Robbins 31
preset-wall = The wall
preset-race-to-100 = Race to 100
preset-one-three-four = One, three or four
preset-squares = Subtract a square
preset-two-piles = Two heaps
preset-ten-pins = Ten pins
preset-rip-van-winkle = Rip Van Winkle's puzzle
preset-dozen = A dozen pins
preset-dawsons-chess = Dawson's chess
preset-officers = Officers
preset-thirteen = Thirteen stones
preset-corner-the-queen = Corner the queen
preset-twenty = Twenty stones
preset-four-stairs = Four stairs
preset-pins-and-stones = Pins and stones
preset-medley = Medley
