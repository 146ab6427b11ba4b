## The lab's page

lab-title = Lab
lab-about = Bots play thousands of battles and you get the numbers, with error bars and battles to watch. People may play differently.

lab-ready = Ready questions
lab-ready-note = These are about the built-in edition, not the one in use.
lab-ready-rear = What if a rear attack gave +3?
lab-ready-armies = Is any army too strong?
lab-ready-first = Does it pay to go first?
lab-ready-rounds = How many rounds should a battle last?
lab-ready-flank = What if a flank attack could pick any of the four?
lab-ready-wounds = How many wounds should a warrior have?

lab-recent = Your latest studies
lab-under-way = under way
lab-own-file = { $name } (yours)
lab-deleted-file = (deleted)

## The form

lab-own = Ask your own question
lab-kind = Kind of study
lab-kind-change = Change a rule
lab-kind-change-about = The same battles are played with and without your change, to show what it alters.
lab-kind-rulesets = Two editions
lab-kind-rulesets-about = The same battles are played by each edition’s rules, to show where they differ.
lab-kind-armies = Two armies
lab-kind-armies-about = Each army fights the same opponent from both sides of the table, to show which does better.
lab-kind-series = A series
lab-kind-series-about = One battle, played many times: who wins, which rules come up, and where figures fall.
lab-kind-sweep = A range of values
lab-kind-sweep-about = One number takes each value in turn, and the results are plotted against it.
lab-kind-army-tournament = Army tournament
lab-kind-army-tournament-about = Every army fights every other, from both sides of the table.
lab-kind-bot-tournament = Bot tournament
lab-kind-bot-tournament-about = Every bot plays every other, with the same army.

lab-part = Part of the rules, or a profile
lab-abilities = Abilities
lab-terrain = Terrain
lab-profiles = Profiles
lab-knob = What to change
lab-new-value = New value (now: { $value })
lab-on = yes
lab-off = no
lab-add-change = Add another change
lab-drop-change = Remove the change: { $name }
lab-profile-note = A profile matters only if one of the armies below has such figures.
lab-from = From
lab-to = To
lab-step = Step
lab-other-rules = Rules on trial
lab-other-army = Army on trial
lab-compared-with = Compared with
lab-no-rulesets = You have no edition of your own yet. Make one
lab-opponent = Their opponent
lab-red-bot = Red is played by
lab-blue-bot = Blue is played by
lab-entrants = Who takes part
lab-first-army = First army
lab-second-army = Second army
lab-one-army = Army for both sides
lab-bot = Both sides are played by
lab-battles = Battles in all
lab-seed = Seed for the dice
lab-battles-note = Four times the battles halve the error bars. Stronger bots think far longer, so they get through fewer. The same seed gives the same battles.
lab-start = Start the study

## A study

lab-study = A study
lab-waiting =
    { $ahead ->
        [0] The lab is busy. Your study is next.
        [one] The lab is busy. One study is ahead of yours in the queue.
       *[other] The lab is busy. { $ahead } studies are ahead of yours in the queue.
    }
lab-playing = The bots are playing…
lab-writing = Writing the report…
lab-writing-note = The battles to watch are being played again. With the strongest bots that can take a minute or more.
lab-progress = Battles played
lab-played = Battles played: { $played }.
lab-played-of = Battles played: { $played } of { $total }.
lab-played-none = Too little was played for a report.
lab-seconds-left = About { $seconds } s left
lab-minutes-left = About { $minutes } min left
lab-keep-open = Keep the game open in this tab: a study goes on only while somebody is waiting for it.
lab-stop = Stop and show the results
lab-leave-queue = Leave the queue
lab-cut-cancelled = Stopped early.
lab-cut-out-of-time = Stopped at this server’s time limit.
lab-cut-unwatched = Stopped because the page was closed.
lab-save-page = Save the report
lab-save-csv = Save battles (CSV)
lab-ask-again = Change the question

## A report's link to a battle

replay-link-refused = This battle could not be opened
replay-link-damaged = The link is damaged: part of it may have been lost in copying. The report also offers the battle as a file, which the first page opens.
replay-link-too-large = The link holds far more than any battle.
