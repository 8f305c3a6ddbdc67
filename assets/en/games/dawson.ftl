dawson-title = Dawson's Kayles
dawson-blurb = Knock down two pins side by side
dawson-short-rule = knock down 2 neighbours
dawson-full-rule = knock down two pins that stand side by side; a gap splits the row
