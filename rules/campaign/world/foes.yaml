# MH3. A stat block has a side; a re-skin has the block that it is `like`, and states only what differs.
# Whoever leads a group brings others of the block that theirs `leads`. Each move is a situation for a fight.

# The dead (M34).
- id: rotter
  side: dead
  life: 2
  attack: 1
  motive: feeding
  common: 14
  moves:
    - {id: clutch, force: blow, does: [forward -1, attack]} # one gets a grip and will not let go
- id: brute # big, and fresher than most
  side: dead
  life: 4
  attack: 2
  motive: feeding
  leads: rotter
  common: 2
  moves:
    - {id: slam, force: blow, does: [hurt 3]} # the big one throws you into something
- id: mobber # frail, quick to gather, never alone
  side: dead
  life: 1
  attack: 1
  motive: feeding
  bunches: true
  common: 3
  moves:
    - {id: drag-down, force: blow, does: [bite, hurt 1]} # their weight takes you to one knee

- {id: crawler, like: rotter, life: 1, moves: [{id: ankle-grab, force: quiet, does: [injure ankle]}]} # has no legs
- {id: bloater, like: rotter, life: 3, moves: [{id: bursts, force: quiet, does: [forward -1, fear 1]}]} # has been in water
- {id: patient, like: rotter, moves: [{id: drip-stand, force: warning, does: [noise 1, more]}]} # drags a drip stand
- {id: cinder, like: rotter, life: 1, moves: [{id: smolders, force: blow, does: [hurt 2 I]}]} # burned, and still smoking
- {id: biker, like: rotter, armor: protection, moves: [{id: head-butt, force: blow, does: [hurt 2, forward -1]}]} # in leathers and a helmet
- {id: linebacker, like: brute, life: 5, armor: protection, moves: [{id: tackle, force: blow, does: [hurt 2, spill]}]}
- {id: riot-cop, like: brute, life: 3, armor: heavy, moves: [{id: shield-pin, force: blow, does: [hurt 2, light -1]}]}
- {id: piano-mover, like: brute, life: 6, moves: [{id: bear-hug, force: blow, does: [hurt 2, injure shoulder]}]}
- {id: firefighter, like: brute, armor: protection, moves: [{id: man-down-alarm, force: warning, does: [noise 2]}]} # the alarm on its harness
- {id: screamer, like: mobber, moves: [{id: screams, force: warning, does: [more, noise 1]}]} # still has a voice
- {id: tour-guide, like: mobber, moves: [{id: herded, force: quiet, does: [light -1, abandon]}]} # with the tour behind it
- {id: convict, like: mobber, life: 2, moves: [{id: chain-trip, force: blow, does: [hurt 1, forward -1]}]} # a road crew, still chained together
- {id: jogger, like: mobber, life: 2, moves: [{id: keeps-pace, force: warning, does: [followed]}]}

# Bad guys (M35).
- id: scum-bag
  side: bad
  life: 3
  weapon: tire-iron
  motive: easy-pickings
  common: 2
  moves:
    - {id: dirty-trick, force: blow, does: [forward -1, hurt 1]}
- id: goon
  side: bad
  life: 4
  weapon: pipe
  motive: orders
  leads: scum-bag
  common: 2
  moves:
    - {id: works-you-over, force: blow, does: [attack, light -1]}
- id: bad-ass
  side: bad
  life: 5
  armor: light
  weapon: pistol
  motive: reputation
  leads: goon
  moves:
    - id: hostage # takes the Ally who is along by the collar, and names a price
      force: blow
      who: along
      ways:
        - {name: ransom, does: [spill, resources -3, who-ties, abandon, clear]}
        - {name: rush, roll: guts, hit: [wound 3, who-ties], partial: [who-hurt 3, wound 3], miss: [who-hurt 6]}

- {id: pickpocket, like: scum-bag, life: 2, weapon: knife, motive: debts, moves: [{id: lifts, force: quiet, does: [resources -2, luxuries -1]}]}
- {id: drunk, like: scum-bag, life: 4, weapon: stick, motive: thirst, moves: [{id: lit-bottle, force: blow, does: [hurt 2 I, noise 1]}]}
- {id: false-deputy, like: scum-bag, weapon: revolver, motive: authority, moves: [{id: confiscates, force: blow, does: [rob]}]}
- {id: decoy, like: scum-bag, weapon: knife, motive: hunger, moves: [{id: plays-hurt, force: blow, does: [hurt 3 P]}]} # shams an injury
- {id: bouncer, like: goon, life: 6, weapon: bat, motive: the-door, moves: [{id: arm-lock, force: blow, does: [hurt 1, injure shoulder]}]}
- {id: dog-handler, like: goon, life: 3, weapon: stick, motive: dog-food, moves: [{id: slips-the-leash, force: blow, does: [hurt 2, fear 1]}]}
- {id: wrecker, like: goon, armor: protection, weapon: crowbar, motive: breaking-things, moves: [{id: smashes, force: quiet, when: weapon, does: [break]}]}

# The chiefs of the gangs in groups.yaml. They are met only at their camps.
- {id: warden, like: bad-ass, weapon: shotgun, motive: order, common: 0, moves: [{id: whistle, force: warning, does: [more]}]}
- {id: deacon, like: bad-ass, life: 6, weapon: machete, motive: the-flock, common: 0, moves: [{id: sermon, force: quiet, does: [fear 1, forward -1]}]}
- {id: repo-boss, like: bad-ass, life: 4, weapon: revolver, motive: the-ledger, common: 0, moves: [{id: repossesses, force: blow, does: [rob]}]}
- {id: tracker, like: bad-ass, armor: protection, weapon: hunting-rifle, motive: blood, common: 0, moves: [{id: marks-you, force: warning, does: [hurt 1, hasten]}]}

# Good guys (M36). They fight only someone who robs them.
- id: companion
  side: good
  life: 5
  armor: protection
  weapon: bat
  motive: their-people
  leads: follower
  moves:
    - {id: makes-a-stand, force: blow, does: [attack, fear 1]}
- id: follower
  side: good
  life: 3
  weapon: stick
  motive: getting-by
  moves:
    - id: surrenders # they drop their weapons and beg you to leave them something
      force: quiet
      ways:
        - {name: relent, does: [abandon, clear]}
        - {name: take-it, does: [clear, fear 1]}

- {id: bus-driver, like: companion, weapon: tire-iron, motive: the-route, moves: [{id: leans-on-the-horn, force: warning, does: [noise 2]}]}
- {id: toastmaster, like: companion, life: 4, weapon: golf-club, motive: the-couple, moves: [{id: shames-you, force: quiet, does: [fear 1]}]}
- {id: team-captain, like: companion, life: 6, weapon: hammer, motive: the-team, moves: [{id: bowls, force: blow, does: [hurt 2, injure ankle]}]}
- {id: corporal, like: companion, armor: light, weapon: pistol, motive: the-muster, moves: [{id: covering-fire, force: blow, does: [hurt 2 P, noise 1]}]}
- {id: baker, like: follower, life: 4, weapon: cleaver, motive: the-oven, moves: [{id: flour, force: quiet, does: [forward -2]}]}
- {id: orderly, like: follower, life: 5, motive: the-rounds, moves: [{id: sedative, force: quiet, does: [forward -1, light -2]}]}
- {id: choirmaster, like: follower, life: 2, motive: the-missing-parts, moves: [{id: calls-the-rest, force: warning, does: [more]}]}
