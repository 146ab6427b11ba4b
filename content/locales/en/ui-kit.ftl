# The starter kit's page.

kit-child = Playing with a child of seven?
kit-child-link = Begin with a first game: one sheet, ten minutes.
kit-first = A first game
kit-on-screen = Play it on screen:
kit-play-page = Against the computer
kit-play-person = Two at one screen
kit-bricks = Save the bricks as:
kit-mpd = LDraw model
kit-xml = BrickLink list
kit-csv = Table of parts
