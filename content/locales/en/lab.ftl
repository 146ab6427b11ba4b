# The lab: its refusals, its measures and its reports.

## Refusals

problem-unknown-setting = The ruleset has no setting “{ $name }”. { $hint }
problem-sweep-values = A sweep needs from 2 to { $most } different values. Change its range or its step.
problem-tournament-size = A tournament needs from 2 to { $most } entrants, not { $count }.
problem-same-entrant = “{ $name }” is entered twice.
problem-no-threads = The threads would not start: { $cause }.
problem-series-failed = A fault in the program stopped the battles: { $cause }.
problem-not-results = These are not the lab’s results, or they are damaged: { $detail }.
problem-results-format = These results have format { $found }, and this program reads format { $known }.
problem-seeds-overlap = Battles { $first }–{ $last } are in these results and in the earlier ones, and would count twice. Give each run its own range with --from.
problem-different-studies =
    These results cannot be merged with the earlier ones: { $part ->
        [kind] they are of another study
        [seed] they have another seed
        [bots] other bots played them
        [rules] they have other rules
        [field] they have another scenario
        [armies] they have other armies or profiles
       *[program] they come from a version of the program that plays differently
    }.
