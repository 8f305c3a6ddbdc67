kayles-title = Kayles
kayles-blurb = Knock down one pin, or two side by side
kayles-short-rule = knock down 1 or 2 neighbours
kayles-full-rule = knock down one pin, or two that stand side by side; a gap splits the row
