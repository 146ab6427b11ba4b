## The list of lessons

learn = Learn to play
learn-about = Short lessons on a real table, about ten minutes in all. Nothing to read first.
learn-start = Start the first lesson
learn-go-on = Go on: { $title }
learn-passed = passed
learn-first-battle = To your first battle!

## The coach

coach = Lesson
coach-title = Lesson { $number }. { $title }
coach-step = Step { $step } of { $steps }
coach-staged = The dice are staged.
coach-charged = In contact. Now press “Roll the dice”.
coach-astray = That is not quite what this step needs. No harm done!
coach-rewind = Take it back
coach-restart = Start again
coach-passed = Well done!
coach-next = Next lesson
coach-all = All lessons
coach-select = Select this unit
coach-press = Press here
